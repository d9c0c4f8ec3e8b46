"""Which pointers into an object are known only at run time, and what else may they point to?

    %a = getelementptr float, ptr %s, i64 %i        ; into %s, at a variable offset
    %b = select i1 %c, ptr %s, ptr %t               ; into one of two slots
    %m = call ptr @min(ptr %s, ptr @limit)          ; into %s, or into other memory

Such a pointer can become two integers: a tag that names the object, and an offset.
"""

is_variable(V) <= indexes(V, _)
is_variable(V) <= merges(V, _, _)
is_variable(V) <= returned_choice(V, _, _, _)
is_variable(V) <= is_variable(Base) & returned_pointer(V, Base, _)

#: internal variable_pointer(V: value, O: value)
#: V may point into O, but is not O plus a constant.
variable_pointer(V, O) <= is_variable(V) & based_on(V, O)

#: internal has_other_origin(V: value)
#: The variable pointer V may also come from elsewhere than a slot or parameter of its function. It may be null.
has_other_origin(V) <= variable_pointer(V, _) & derived_from(V, Base) & ~based_on(Base, _)
has_other_origin(V) <= has_other_origin(Base) & derived_from(V, Base)
has_other_origin(V) <= returns_other_memory(G) & parameter(Q, G, _) & returned_choice(V, Q, _, _)

#: internal returns_other_memory(F: function)
#: F chooses the pointer that it returns, and it may not be one of its arguments.
returns_other_memory(F) <= returns_choice(F, _) & returns_pointer(F, Base, _) & ~based_on(Base, _)
returns_other_memory(F) <= returns_choice(F, _) & returns_pointer(F, Base, _) & has_other_origin(Base)
returns_other_memory(F) <= (
    returns_choice(F, _) & returns_pointer(F, Base, _) & based_on(Base, O) & ~returns_choice(F, O))

#: internal may_stay_pointer(V: value, O: value)
#: Where O becomes values, V may still be needed as a pointer to something else. Slots can be made to leave memory
#: together, but a clone may promote one parameter and keep another.
may_stay_pointer(V, O) <= has_other_origin(V) & variable_pointer(V, O)
may_stay_pointer(V, O) <= several_origins(V) & may_be_parameter(V) & variable_pointer(V, O)
may_be_parameter(V) <= variable_pointer(V, P) & parameter(P, _, _)

#: internal several_origins(V: value)
#: V may point into more than one object.
several_origins(V) <= (origin_count[V] == N) & (N > 1)
(origin_count[V] == len_(O)) <= variable_pointer(V, O)

# Comparisons

compared(I, O, Relation) <= compares(I, Base, _, Relation) & based_on(Base, O)
depends_on_address(I) <= compared(I, _, "signed")
depends_on_address(I) <= compared(I, _, _) & compares(I, Base, _, _) & ~based_on(Base, _)
depends_on_address(I) <= compared(I, _, _) & compares(I, Base, _, _) & has_other_origin(Base)
depends_on_address(I) <= compared(I, O, "unsigned") & compared(I, Other, _) & (O != Other)
depends_on_address(I) <= compared(I, P, _) & parameter(P, _, _) & compared(I, Other, _) & (P != Other)

#: internal compares_offsets(I: instruction, O: value)
#: Tags and offsets can answer the comparison I of pointers into O: both are into one object, or they test slots for
#: equality.
compares_offsets(I, O) <= compared(I, O, _) & ~depends_on_address(I)
