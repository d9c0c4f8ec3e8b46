"""May LLVM add calls of a function, because of its name?

    define internal void @sincosf(float %x, ptr %s, ptr %c)     ; the back end calls this for a sinf beside a cosf
    define internal i32 @putchar(ptr %c)                        ; promoted to take an i32, it would get `printf("x")`

Such a call binds to the module's own function, so the original must stay under its name, as an exported one does.
"""

#: internal called_by_name(F: function)
#: F has the name of a routine that an optimisation or the back end may start to call.

# What calls of the C library are simplified to, and what loops and memory intrinsics become.
called_by_name(F) <= function(F, _) & F.in_((
    "bcmp", "bzero", "calloc", "fputc", "fputs", "fwrite", "malloc", "memccpy", "memchr", "memcmp", "memcpy", "memmove",
    "mempcpy", "memrchr", "memset", "memset_pattern16", "putchar", "puts", "snprintf", "sprintf", "stpcpy", "stpncpy",
    "strcat", "strchr", "strcpy", "strdup", "strlcat", "strlcpy", "strlen", "strncat", "strncmp", "strncpy",
    "vsnprintf", "vsprintf", "wcslen"))

# Maths with results in memory, and the functions that other maths is simplified to.
called_by_name(F) <= function(F, _) & F.in_((
    "frexp", "frexpf", "frexpl", "modf", "modff", "modfl", "sincos", "sincosf", "sincosl", "acosf", "acoshf", "asinf",
    "asinhf", "atan2f", "atanf", "atanhf", "cbrtf", "ceilf", "cosf", "coshf", "exp10", "exp10f", "exp10l", "exp2",
    "exp2f", "exp2l", "expf", "expm1f", "fabsf", "floorf", "fmaxf", "fminf", "ldexp", "ldexpf", "ldexpl", "log10f",
    "log1pf", "log2f", "logbf", "logf", "nearbyintf", "powf", "rintf", "roundf", "sinf", "sinhf", "sqrt", "sqrtf",
    "sqrtl", "tanf", "tanhf", "truncf"))

# An attribute may name one, as "probe-stack", "trap-func-name" and "instrument-function-entry" do.
called_by_name(F) <= string_attribute(_, _, F) & has_body(F)

# The routines of compiler-rt and libatomic that take a pointer.
called_by_name(F) <= function(F, _) & F.in_((
    "__divmodsi4", "__divmoddi4", "__divmodti4", "__udivmodsi4", "__udivmoddi4", "__udivmodti4", "__mulosi4",
    "__mulodi4", "__muloti4"))
called_by_name(F) <= has_body(F) & (F.startswith(Prefix) == True) & Prefix.in_(("__aeabi_", "__atomic_", "__sync_"))
