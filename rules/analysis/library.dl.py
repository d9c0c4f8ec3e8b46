"""What do the functions of the C library do, where they are declared without attributes?

    declare i64 @strlen(ptr)      ; only reads its argument 0, and always returns
"""

# A module that defines one of these names, or calls it `nobuiltin`, means something else by it.
library(F) <= function(F, _) & ~has_body(F) & ~not_builtin(F)
not_builtin(F) <= call_marked(C, "nobuiltin") & callee(C, F, _)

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

# gfortran's `print` and `write`, for scalars.
+reads_argument("_gfortran_transfer_integer_write", 1)
+reads_argument("_gfortran_transfer_real_write", 1)
+reads_argument("_gfortran_transfer_real128_write", 1)
+reads_argument("_gfortran_transfer_complex_write", 1)
+reads_argument("_gfortran_transfer_complex128_write", 1)
+reads_argument("_gfortran_transfer_logical_write", 1)

only_reads(F, Position) <= reads_argument(F, Position) & library(F)

# These work on their arguments alone, and always return.
self_contained(F) <= library(F) & F.in_((
    "strlen", "strnlen", "strcmp", "strncmp", "strchr", "strrchr", "strcpy", "strncpy",
    "memcmp", "bcmp", "memchr", "memcpy", "memmove", "memset", "frexp", "frexpf", "modf", "modff"))

# So do these, unless a pointer among the arguments shows that the name means something else.
arithmetic(F) <= library(F) & ~parameter(_, F, _)
self_contained(F) <= arithmetic(F) & F.in_((
    "abs", "labs", "llabs", "fabs", "fabsf", "floor", "floorf", "ceil", "ceilf", "trunc", "truncf",
    "fmin", "fminf", "fmax", "fmaxf", "copysign", "copysignf"))

# And these may set errno besides.
computes(F) <= self_contained(F)
computes(F) <= arithmetic(F) & F.in_((
    "sqrt", "sqrtf", "sin", "sinf", "cos", "cosf", "tan", "tanf", "exp", "expf", "log", "logf", "pow", "powf",
    "atan2", "atan2f", "fmod", "fmodf", "ldexp", "ldexpf"))

never(F, "writes") <= self_contained(F)
never(F, "diverges") <= computes(F)
never(F, Effect) <= computes(F) & effect_name(Effect) & (Effect != "writes")
