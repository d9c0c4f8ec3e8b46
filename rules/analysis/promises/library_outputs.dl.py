"""Which library routines return a result through a pointer?

    declare void @sincos(double, ptr, ptr)        ; writes through both, and keeps neither

libdevice and OCML are usually linked in, and then their bodies speak for themselves.
"""

output_argument(F, 1) <= library(F) & F.in_((
    "frexp", "frexpf", "modf", "modff", "lgamma_r", "lgammaf_r", "sincos", "sincosf"))
output_argument(F, 2) <= library(F) & F.in_(("remquo", "remquof", "sincos", "sincosf"))

# The other names are reserved, so no prototype need be checked.
declared(F) <= parameter(_, F, _) & ~has_body(F)
output_argument(F, 1) <= declared(F) & F.in_((
    "__nv_frexp", "__nv_frexpf", "__nv_modf", "__nv_modff",
    "__nv_sincos", "__nv_sincosf", "__nv_sincospi", "__nv_sincospif", "__nv_fast_sincosf",
    "__ocml_fract_f16", "__ocml_fract_f32", "__ocml_fract_f64",
    "__ocml_frexp_f16", "__ocml_frexp_f32", "__ocml_frexp_f64",
    "__ocml_lgamma_r_f16", "__ocml_lgamma_r_f32", "__ocml_lgamma_r_f64",
    "__ocml_modf_f16", "__ocml_modf_f32", "__ocml_modf_f64",
    "__ocml_sincos_f16", "__ocml_sincos_f32", "__ocml_sincos_f64",
    "__ocml_sincospi_f16", "__ocml_sincospi_f32", "__ocml_sincospi_f64"))
output_argument(F, 2) <= declared(F) & F.in_((
    "__nv_remquo", "__nv_remquof",
    "__nv_sincos", "__nv_sincosf", "__nv_sincospi", "__nv_sincospif", "__nv_fast_sincosf",
    "__ocml_remquo_f16", "__ocml_remquo_f32", "__ocml_remquo_f64"))

only_writes(F, Position) <= output_argument(F, Position)

# They may set errno, and do nothing else.
never(F, "diverges") <= output_argument(F, _)
never(F, Effect) <= output_argument(F, _) & effect_name(Effect) & (Effect != "writes")

# flang's `read`, `print` and `write`. It passes other scalars by value, and an array by way of a descriptor.
# Its runtime completes even an asynchronous transfer at once.
only_writes(F, 1) <= declared(F) & F.in_((
    "_FortranAioInputAscii", "_FortranAioInputComplex32", "_FortranAioInputComplex64", "_FortranAioInputInteger",
    "_FortranAioInputLogical", "_FortranAioInputReal32", "_FortranAioInputReal64"))
only_reads(F, 1) <= declared(F) & F.in_((
    "_FortranAioInputDescriptor", "_FortranAioOutputAscii", "_FortranAioOutputDescriptor"))
