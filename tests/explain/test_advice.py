"""Advice fits the case: following it frees the slot, and none is given that could not be followed."""

import pytest

KERNEL = 'extern "C" __global__ void k(float *io, int *links, int n) {{\n{}\n}}\n'
SLOW = "static __device__ __attribute__((noinline)) "
HEAVY = "for (int j = 0; j < n; j++) io[j] += io[j + i];"
FILL = "\n#pragma unroll\nfor (int i = 0; i < 48; i++) a[i] = io[i] * n;\n"
TRAVERSAL = """
  int stack[64], depth = 1;
  stack[0] = 0;
  while (depth) {
    int node = stack[--depth];
    if (links[2 * node] > 0) stack[depth++] = links[2 * node];
    if (links[2 * node + 1] > 0) stack[depth++] = links[2 * node + 1];
    io[0] += node;
  }"""


def left(analysis):
    return [each for each in analysis.slots if each.decision != "removed"]


def help_on(analysis):
    (slot,) = left(analysis)
    return slot.reasons[0].help


# For each: the source, the words of its advice, and the edit that follows it.
EDITS = {
    "counted loop": (
        KERNEL.format(f"float a[48];{FILL}#pragma nounroll\nfor (int i = 0; i < 48; i++) {{ io[i] = a[i]; {HEAVY} }}"),
        "put `#pragma unroll` on each loop",
        ("#pragma nounroll", "#pragma unroll"),
    ),
    "open loop": (
        KERNEL.format(f"float a[48];{FILL}for (int i = 0; i < n; i++) io[2 * i + 99] = a[i];"),
        "run the loop to the array's length under `#pragma unroll`, and test the count inside it",
        ("for (int i = 0; i < n; i++)", "#pragma unroll\nfor (int i = 0; i < 48; i++) if (i < n)"),
    ),
    "pointer that walks": (
        KERNEL.format(f"float a[48];{FILL}#pragma nounroll\nfor (float *p = a; p != a + n; p++) io[99] *= *p;"),
        "run the loop to the array's length under `#pragma unroll`, and test the count inside it",
        (
            "nounroll\nfor (float *p = a; p != a + n; p++)",
            "unroll\nfor (float *p = a; p != a + 48; p++) if (p < a + n)",
        ),
    ),
    "index from data": (
        KERNEL.format(f"float a[48];{FILL}io[0] = a[links[0]];"),
        "narrow it with a mask or a test",
        ("links[0]", "links[0] & 3"),
    ),
    "index from the caller": (
        SLOW + "float at(float *a, int i) { return a[i]; }\n"
        f"{KERNEL.format(f'float a[48];{FILL}io[0] = at(a, 3) * at(a, 40);')}",
        "inline this function, and unroll",
        ("noinline", "always_inline"),
    ),
    "printf": (
        'extern "C" __device__ int printf(const char *, ...);\n' + KERNEL.format('printf("%d %f %f", n, *io, io[1]);'),
        "this is the buffer in which `printf` takes its arguments; drop the call",
        ('printf("%d %f %f", n, *io, io[1]);', ""),
    ),
    "too many registers": (
        "struct Big { float v[100]; };\n"
        + SLOW
        + "void turn(Big &b) {\n#pragma unroll\nfor (int i = 1; i < 100; i++) b.v[i] *= b.v[i - 1]; }\n"
        + KERNEL.format(f"Big b; float *a = b.v;{FILL}turn(b); *io = b.v[99] + b.v[20];"),
        "inline the function",
        ("noinline", "always_inline"),
    ),
    "volatile": (KERNEL.format("volatile int v = n; links[0] = v;"), "drop `volatile`", ("volatile ", "")),
    "callee that must write": (
        "__device__ void fetch(int *p);\n" + KERNEL.format("int v; fetch(&v); links[0] = v;"),
        "put `promote-dl cc` before the link command too, and for CUDA add `-foffload-lto`",
        ("__device__ void fetch(int *p);", SLOW + "void fetch(int *p) { *p = __nvvm_read_ptx_sreg_clock(); }"),
    ),
}


@pytest.mark.parametrize("case", EDITS)
def test_following_the_advice_frees_the_slot(built, case):
    source, words, edit = EDITS[case]
    advice = help_on(built(source))
    assert words in advice
    assert ("unroll" in advice, "only_reads" in advice) == ("unroll" in words, False)
    assert not left(built(source.replace(*edit)))


def test_a_traversal_stack_stays_and_no_budget_is_offered(built, why):
    text = why(built(KERNEL.format(TRAVERSAL)), "k", "stack")
    assert "help: it is a stack whose depth depends on the data" in text
    assert "has to stay in memory" in text
    assert "unroll" not in text
    assert "--budget" not in text


def test_unrolling_is_not_offered_while_another_index_depends_on_data(built):
    source = SLOW + "float at(float *a, int *i) { return a[*i]; }\n"
    source += KERNEL.format("float a[48];\nfor (int i = 0; i < n; i++) a[i] = io[i] * i;\nio[0] = at(a, links);")
    assert help_on(built(source)).startswith("the index depends on the data")


def test_unrolling_is_not_offered_for_more_than_registers_hold(built):
    body = "float a[900];\nfor (int i = 0; i < 900; i++) a[i] = io[i] * i;\n"
    advice = help_on(built(KERNEL.format(body + "for (int i = 0; i < 900; i++) io[i] = a[899 - i];")))
    assert advice.startswith("the index counts a loop of constant length; the array has to stay in memory")


def test_an_array_in_a_variable_of_its_own_frees_the_other_members(built):
    source = "struct S { float sum, a[200]; };\n__device__ void fill(float *);\n"
    source += KERNEL.format("S s; s.sum = 0; fill(s.a);\nfor (int i = 0; i < n; i++) io[i] = s.sum += s.a[links[i]];")
    assert "give it its own variable" in help_on(built(source))
    (slot,) = left(built(source.replace("S s;", "S s; float a[200];").replace("s.a", "a")))
    assert slot.bytes == 800


def test_a_slot_of_a_library_gets_no_advice_to_edit_it(built):
    header = f"__device__ inline void sum_tree(float *io, int *links) {{{TRAVERSAL}\n}}\n"
    source = '#include "third_party/tree.h"\n' + KERNEL.format("sum_tree(io, links);")
    advice = help_on(built(source, headers={"third_party/tree.h": header}))
    assert advice.endswith("stays as long as your code calls `sum_tree`")


def test_the_buffer_of_a_sine_needs_nothing(built):
    """A stand-in for libdevice's: the same name and shape, with budgets that leave the buffer in memory."""
    header = """__device__ inline float sinf(float x) {
      int words[7];
      #pragma nounroll
      for (int i = 0; i < 7; i++) words[i] = x * i;
      return words[int(x)];
    }"""
    source = '#include "vendor/maths.h"\n' + KERNEL.format("*io = sinf(*io);")
    analysis = built(source, headers={"vendor/maths.h": header}, budgets={"array-elements": 4})
    assert help_on(analysis) == "nothing need be done: `sinf` touches it only to reduce a huge angle"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("int e; return frexp(x, &e) + e;", "nothing can be done: the library returns a result"),
        ("double s[2]; sincos(x, s, s + 1); return s[0] * s[1];", "nothing can be done: the library returns a result"),
        ("char s[40] = {x}; return puts(s);", "nothing can be done: the C library's routine needs it in memory"),
        ('int e; scanf("%d", &e); return e;', "pass the address of a temporary copy"),
    ],
)
def test_only_reads_is_not_offered_for_the_c_library(built, body, words):
    prototypes = "double frexp(double, int *); void sincos(double, double *, double *);\n"
    prototypes += "int puts(const char *), scanf(const char *, ...);\n"
    assert help_on(built(f"{prototypes}double f(double x) {{ {body} }}", "a.c")).startswith(words)


def test_nobody_is_asked_to_link_an_intrinsic(built):
    source = "int f(int n, ...) { __builtin_va_list v; __builtin_va_start(v, n); return __builtin_va_arg(v, int); }"
    assert help_on(built(source, "a.c")).startswith("nothing can be done: an intrinsic")


def test_only_reads_is_offered_where_it_frees_the_slot(built, tmp_path):
    source = "void show(int *);\nint f(int n) { int sum = n; show(&sum); sum *= 3; show(&sum); return sum; }"
    assert "`+only_reads(" in help_on(built(source, "a.c"))
    (tmp_path / "own.dl.py").write_text('+only_reads("show", 0)\n')
    assert not left(built(source, "a.c", rules=[tmp_path / "own.dl.py"]))


def test_a_device_library_that_is_not_linked_is_asked_for(built):
    source = 'extern "C" __device__ float __nv_frexpf(float, int *);\n'
    source += KERNEL.format("int e; *io = __nv_frexpf(*io, &e) + e;")
    assert help_on(built(source)).startswith("link in the device library")


def test_a_kernel_parameter_that_is_not_written_is_not_copied(built, why):
    source = """struct Shape { int size[40]; };
    extern "C" __global__ void k(Shape shape, int skip, int *io) { shape.size[skip] = 1; *io = shape.size[*io]; }"""
    text = why(built(source), "k", "shape")
    assert "is still copied" in text
    assert "help: leave the parameter as it is" in text
    assert "[kernel]" not in text
    followed = source.replace("shape.size[skip] = 1; *io =", "*io = *io == skip ? 1 :")
    assert built(followed).arguments[0].copy is None


def test_a_pointer_that_no_slot_reaches_needs_nothing(built):
    analysis = built("int at(int *table, int i) { return table[i]; }", "a.c")
    assert analysis.arguments[0].reasons[0].help.startswith("nothing need be done")
