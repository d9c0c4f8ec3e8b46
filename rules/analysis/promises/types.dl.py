"""Which types cannot stand for the bytes that they were loaded from?

    %flag = load i1, ptr %p                    ; keeps one bit of the byte
    %ref = load ptr addrspace(7), ptr %p       ; has no integer form, if the data layout says "ni:7"
"""

#: internal loses_bits(T: type)
#: Loading a T and storing it again may change the bytes.
loses_bits(T) <= type_kind(T, _, Bits) & (Bits % 8 != 0)
loses_bits(T) <= loses_bits(Element) & vector(T, _, Element)

# LLVM normalises these when it folds or moves them, and a union may hold any bytes.
+loses_bits("bfloat")
+loses_bits("x86_fp80")
+loses_bits("ppc_fp128")

#: internal non_integral_type(T: type)
#: T is a non-integral pointer, or a vector of them.
non_integral_type(T) <= non_integral(Space) & pointer_type(Space, T)
non_integral_type(T) <= non_integral_type(Element) & vector(T, _, Element)
