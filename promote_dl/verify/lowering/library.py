"""What is known about functions outside the module, by name."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


HOST_INTRINSICS = _words(
    """abs smax smin umax umin scmp ucmp bitreverse bswap ctpop ctlz cttz fshl fshr
    sadd ssub smul uadd usub umul sshl ushl fptosi fptoui lround llround lrint llrint
    fabs copysign floor ceil trunc rint nearbyint round roundeven canonicalize is.fpclass vector.reduce
    minnum maxnum minimum maximum minimumnum maximumnum fma fmuladd sqrt pow powi ldexp frexp modf
    sin cos tan asin acos atan atan2 sinh cosh tanh sincos exp exp2 exp10 log log2 log10"""
)
"""The first words of the intrinsics that every back end compiles, and that touch no memory."""

POISON_IF_ASKED = _words("abs ctlz cttz")
"""Their last argument asks for poison on an edge case."""

IGNORED_INTRINSICS = (
    *("llvm.dbg.", "llvm.experimental.noalias.", "llvm.invariant.", "llvm.prefetch", "llvm.donothing"),
    *("llvm.sideeffect", "llvm.var.annotation", "llvm.fake.use", "llvm.pseudoprobe", "llvm.va_end"),
    *("llvm.is.constant", "llvm.experimental.convergence."),
)
IDENTITIES = (
    *("llvm.expect.", "llvm.launder.", "llvm.strip.invariant", "llvm.threadlocal.address", "llvm.ssa.copy"),
    *("llvm.ptr.annotation", "llvm.annotation", "llvm.arithmetic.fence"),
)

HOST_MATHS = _words(
    """sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 log log2 log10 log1p sqrt cbrt
    erf erfc tgamma fabs floor ceil trunc round rint nearbyint"""
)
HOST_MATHS_OF_TWO = _words("pow atan2 fmod hypot fmin fmax fdim copysign remainder nextafter")

FORMULAS = {
    "add": (2, ["fadd {t} {0}, {1}"]),
    "mul": (2, ["fmul {t} {0}, {1}"]),
    "div": (2, ["fdiv {t} {0}, {1}"]),
    "rcp": (1, ["fdiv {t} 1.0, {0}"]),
    "rsqrt": (1, ["call {t} @llvm.sqrt.{s}({t} {0})", "fdiv {t} 1.0, {last}"]),
    "fma": (3, ["call {t} @llvm.fma.{s}({t} {0}, {t} {1}, {t} {2})"]),
    "saturate": (1, ["call {t} @llvm.maxnum.{s}({t} {0}, {t} 0.0)", "call {t} @llvm.minnum.{s}({t} {last}, {t} 1.0)"]),
}
"""How many arguments each takes, all of the result's type, and its instructions."""

_CLASS_MASKS = {"isnan": 0x3, "isinf": 0x204, "isfinite": 0x1F8, "finite": 0x1F8}

CLASS_TESTS = {name + width: mask for name, mask in _CLASS_MASKS.items() for width in ("", "f", "d")}
"""The mask of `llvm.is.fpclass` for each test of a device library. An arbitrary answer would make most results NaN."""

CONVERSIONS = {
    "d2i.lo": ("i32 (double)", "bitcast double {0} to i64", "trunc i64 {last} to i32"),
    "d2i.hi": ("i32 (double)", "bitcast double {0} to <2 x i32>", "extractelement <2 x i32> {last}, i32 1"),
    "lohi.i2d": (
        "double (i32, i32)",
        "insertelement <2 x i32> zeroinitializer, i32 {0}, i32 0",
        "insertelement <2 x i32> {last}, i32 {1}, i32 1",
        "bitcast <2 x i32> {last} to double",
    ),
}
"""The type of each, and its instructions."""

ONLY_READ = _words(
    """printf fprintf puts fputs putchar putc fputc fwrite fflush perror vprintf atoi atol atof abs labs llabs
    ldexp ldexpf strnlen strchr strrchr strstr memchr __errno_location __cxa_guard_release __cxa_atexit"""
)
ONLY_TOUCH_ARGUMENTS = _words(
    "strcpy strncpy frexp frexpf modf modff sincos sincosf lgamma_r lgammaf_r remquo remquof sprintf snprintf"
)
"""Compilers know these, and those of ONLY_READ, even where a declaration has no attributes."""

FORTRAN_OUTPUT = re.compile(r"_gfortran_transfer_\w+_write")
EMULATED = _words("memcpy memmove memset memcmp bcmp strlen strcmp strncmp calloc realloc free")
ALLOCATORS = _words("malloc _Znwm _Znam _Znwj _Znaj _ZnwmSt11align_val_t _ZnamSt11align_val_t __rust_alloc")
DEALLOCATORS = ("_ZdlPv", "_ZdaPv", "__rust_dealloc")
EXITS = _words("exit _exit _Exit")
THROWS = ("__cxa_throw", "__cxa_rethrow", "__cxa_allocate_exception", "_Unwind_", "_CxxThrowException")
JUMPS = _words("setjmp _setjmp __sigsetjmp sigsetjmp longjmp _longjmp siglongjmp __longjmp_chk vfork")
