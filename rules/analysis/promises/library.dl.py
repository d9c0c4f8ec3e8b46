"""What do the functions of the C library do, where they are declared without attributes?

    declare i64 @strlen(ptr)      ; only reads its argument 0, and always returns
"""

#: internal library(F: function)
#: F is the C library's. A module means something else by a name that it defines, calls `nobuiltin` or gives another
#: prototype.
library(F) <= has_prototype(F) & ~has_body(F) & ~not_builtin(F)
not_builtin(F) <= call_marked(C, "nobuiltin") & callee(C, F, _)
not_builtin(F) <= has_attribute(Set, "no-builtins") & function(Caller, Set) & call(C, Caller, _) & callee(C, F, _)

has_prototype(F) <= signature(F, "ccc i32 (ptr)") & F.in_(("atoi", "puts"))
has_prototype(F) <= signature(F, "ccc i32 (ptr, ptr)") & F.in_(("strcmp", "fputs"))
has_prototype(F) <= signature(F, "ccc i32 (ptr, ...)") & (F == "printf")
has_prototype(F) <= signature(F, "ccc ptr (ptr, ptr)") & (F == "strcpy")
has_prototype(F) <= signature(F, "ccc ptr (ptr, i32)") & F.in_(("strchr", "strrchr"))
has_prototype(F) <= signature(F, "ccc i32 (i32)") & F.in_(("abs", "labs"))
has_prototype(F) <= signature(F, "ccc i64 (i64)") & F.in_(("labs", "llabs"))
has_prototype(F) <= signature(F, "ccc double (double)") & F.in_((
    "fabs", "floor", "ceil", "trunc", "sqrt", "sin", "cos", "tan", "exp", "log"))
has_prototype(F) <= signature(F, "ccc float (float)") & F.in_((
    "fabsf", "floorf", "ceilf", "truncf", "sqrtf", "sinf", "cosf", "tanf", "expf", "logf"))
has_prototype(F) <= signature(F, "ccc double (double, double)") & F.in_((
    "fmin", "fmax", "copysign", "pow", "atan2", "fmod"))
has_prototype(F) <= signature(F, "ccc float (float, float)") & F.in_((
    "fminf", "fmaxf", "copysignf", "powf", "atan2f", "fmodf"))
has_prototype(F) <= signature(F, "ccc double (double, ptr)") & F.in_(("frexp", "modf", "lgamma_r"))
has_prototype(F) <= signature(F, "ccc float (float, ptr)") & F.in_(("frexpf", "modff", "lgammaf_r"))
has_prototype(F) <= signature(F, "ccc double (double, double, ptr)") & (F == "remquo")
has_prototype(F) <= signature(F, "ccc float (float, float, ptr)") & (F == "remquof")
has_prototype(F) <= signature(F, "ccc void (double, ptr, ptr)") & (F == "sincos")
has_prototype(F) <= signature(F, "ccc void (float, ptr, ptr)") & (F == "sincosf")
has_prototype(F) <= signature(F, "ccc double (double, i32)") & (F == "ldexp")
has_prototype(F) <= signature(F, "ccc float (float, i32)") & (F == "ldexpf")

# These have a size_t: where a pointer has 32 bits, and where it has 64.
+sized_prototype("strlen", "ccc i32 (ptr)", "ccc i64 (ptr)")
+sized_prototype("strnlen", "ccc i32 (ptr, i32)", "ccc i64 (ptr, i64)")
+sized_prototype("strncmp", "ccc i32 (ptr, ptr, i32)", "ccc i32 (ptr, ptr, i64)")
+sized_prototype("memcmp", "ccc i32 (ptr, ptr, i32)", "ccc i32 (ptr, ptr, i64)")
+sized_prototype("bcmp", "ccc i32 (ptr, ptr, i32)", "ccc i32 (ptr, ptr, i64)")
+sized_prototype("strncpy", "ccc ptr (ptr, ptr, i32)", "ccc ptr (ptr, ptr, i64)")
+sized_prototype("memcpy", "ccc ptr (ptr, ptr, i32)", "ccc ptr (ptr, ptr, i64)")
+sized_prototype("memmove", "ccc ptr (ptr, ptr, i32)", "ccc ptr (ptr, ptr, i64)")
+sized_prototype("memchr", "ccc ptr (ptr, i32, i32)", "ccc ptr (ptr, i32, i64)")
+sized_prototype("memset", "ccc ptr (ptr, i32, i32)", "ccc ptr (ptr, i32, i64)")
+sized_prototype("fwrite", "ccc i32 (ptr, i32, i32, ptr)", "ccc i64 (ptr, i64, i64, ptr)")
has_prototype(F) <= sized_prototype(F, Signature, _) & signature(F, Signature) & type_kind("ptr", _, 32)
has_prototype(F) <= sized_prototype(F, _, Signature) & signature(F, Signature) & type_kind("ptr", _, 64)

+reads_argument("strlen", 0)
+reads_argument("strnlen", 0)
+reads_argument("strcmp", 0)
+reads_argument("strcmp", 1)
+reads_argument("strncmp", 0)
+reads_argument("strncmp", 1)
+reads_argument("memcmp", 0)
+reads_argument("memcmp", 1)
+reads_argument("bcmp", 0)
+reads_argument("bcmp", 1)
+reads_argument("memcpy", 1)
+reads_argument("memmove", 1)
+reads_argument("strcpy", 1)
+reads_argument("strncpy", 1)
+reads_argument("atoi", 0)
+reads_argument("puts", 0)
+reads_argument("fputs", 0)
+reads_argument("printf", 0)
+reads_argument("fwrite", 0)

only_reads(F, Position) <= reads_argument(F, Position) & library(F)

# These work on their arguments alone, and always return.
self_contained(F) <= library(F) & F.in_((
    "strlen", "strnlen", "strcmp", "strncmp", "strchr", "strrchr", "strcpy", "strncpy",
    "memcmp", "bcmp", "memchr", "memcpy", "memmove", "memset", "frexp", "frexpf", "modf", "modff",
    "abs", "labs", "llabs", "fabs", "fabsf", "floor", "floorf", "ceil", "ceilf", "trunc", "truncf",
    "fmin", "fminf", "fmax", "fmaxf", "copysign", "copysignf"))

# And these may set errno besides.
computes(F) <= self_contained(F)
computes(F) <= library(F) & F.in_((
    "sqrt", "sqrtf", "sin", "sinf", "cos", "cosf", "tan", "tanf", "exp", "expf", "log", "logf", "pow", "powf",
    "atan2", "atan2f", "fmod", "fmodf", "ldexp", "ldexpf"))

never(F, "writes") <= self_contained(F)
never(F, "diverges") <= computes(F)
never(F, Effect) <= computes(F) & effect_name(Effect) & (Effect != "writes")

# gfortran's `print` and `write`, for scalars. An asynchronous one reads its argument later, up to a `wait`.
only_reads(F, 1) <= signature(F, "ccc void (ptr, ptr, i32)") & ~has_body(F) & ~waits_for_output() & F.in_((
    "_gfortran_transfer_integer_write", "_gfortran_transfer_real_write", "_gfortran_transfer_real128_write",
    "_gfortran_transfer_complex_write", "_gfortran_transfer_complex128_write", "_gfortran_transfer_logical_write"))
waits_for_output() <= function(F, _) & F.in_(("_gfortran_st_wait", "_gfortran_st_wait_async"))
