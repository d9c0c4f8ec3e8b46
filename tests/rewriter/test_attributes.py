"""What a new signature outdates, on the function and on its calls."""

import pytest


def pair(result="i32", before="", parameters="ptr %p", after="", call="call", metadata="", rest=""):
    """A function and a call that state the same attributes."""
    value, name = ("void", "") if result == "void" else (f"{result} zeroinitializer", "%r = ")
    return f"""
define internal {before} {result} @f({parameters}) {after} {{
  ret {value}
}}
define void @g(ptr %p, ptr %q) {{
  {name}{call} {before} {result} @f({parameters}) {after}{metadata}
  ret void
}}
{rest}
"""


def header_and_call(result):
    return result.header("f"), next(text for text in result.body("g") if "@f" in text)


@pytest.mark.parametrize(("slices", "is_kept"), [("in i32 @0", True), ("out i32 @0", False)])
def test_facts_about_the_result_last_only_as_long_as_it_does(rewrite, slices, is_kept):
    text = pair("ptr", "nonnull", "ptr %p, ptr returned %q", call="tail call")
    header, call = header_and_call(rewrite(text, promote={"f": {0: slices}}))
    assert {"nonnull" in header, "returned" in header, "nonnull" in call, "returned" in call} == {is_kept}
    assert "tail" in call


def test_flags_and_metadata_of_a_changed_result_go(rewrite):
    text = pair("float", call="notail call nnan", metadata=", !fpmath !0, !other !0", rest="!0 = !{float 2.5}")
    _, call = header_and_call(rewrite(text, promote={"f": {0: "out i32 @0"}}))
    assert call == "%r.out = notail call { float, i32 } @f(), !other !0"


@pytest.mark.parametrize(
    ("slices", "is_kept"), [("in i32 @0", True), ("in i32 @0; in i32 @4", False), ("out i32 @0", False)]
)
def test_sret_stays_only_where_it_is_legal(rewrite, slices, is_kept):
    result = rewrite(pair("void", parameters="ptr %p, ptr sret(i32) %q"), promote={"f": {0: slices}})
    assert ["sret" in line for line in header_and_call(result)] == [is_kept, is_kept]


def test_a_changed_group_is_written_out(rewrite):
    groups = 'attributes #0 = { nounwind alignstack=16 allocsize(1) "alloc-family"="x" }\nattributes #1 = { cold }'
    text = pair("ptr", parameters="ptr %p, i64 allocalign 8", after="#0 #1", rest=groups).replace("8)", "%n)", 1)
    for line in header_and_call(rewrite(text, promote={"f": {0: ""}})):
        assert ") nounwind alignstack(16) #1" in line
        assert "alloc" not in line


@pytest.mark.parametrize(
    ("old", "slices", "new"),
    [
        ("memory(readwrite, argmem: read)", "in ptr @0", "memory(readwrite)"),
        ("memory(write, argmem: read)", "in ptr @0", "memory(write, argmem: readwrite)"),
        ("memory(argmem: read)", "in ptr @0", "memory(argmem: read)"),
        ("memory(readwrite, argmem: read)", "in i64 @0", "memory(readwrite, argmem: read)"),
    ],
)
def test_the_target_of_a_new_pointer_argument_is_argument_memory(rewrite, old, slices, new):
    assert all(new in line for line in header_and_call(rewrite(pair(after=old), promote={"f": {0: slices}})))


def test_a_new_vector_raises_the_legal_width_on_both_sides(rewrite):
    text = pair(rest='attributes #0 = { "min-legal-vector-width"="0" }').replace("{\n", "#0 {\n")
    result = rewrite(text, promote={"f": {0: "in <8 x float> @0"}})
    assert all('"min-legal-vector-width"="256"' in result.header(name) for name in "fg")


def test_only_the_copy_that_takes_the_name_keeps_the_comdat(rewrite):
    text = pair(rest='$f = comdat any\n!0 = !{i64 0, !"type"}').replace("{\n", "comdat !type !0 {\n", 1)
    assert rewrite(text, promote={"f": {0: ""}}).header("f") == "define internal i32 @f() comdat {"
    result = rewrite(text.replace("internal", "linkonce_odr dso_local"), promote={"f": {0: ""}})
    assert result.header("f.promoted") == "define internal i32 @f.promoted() {"
