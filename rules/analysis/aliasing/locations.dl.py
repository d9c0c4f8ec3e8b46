"""Which accesses would promotion move to the caller, and which instructions would a store move past?

    define void @f(ptr %p) {
      %v = load i32, ptr %p, !tbaa !int       ; would move up to the entry
      store i32 0, ptr %p, !tbaa !int         ; would move down to the return,
      call void @g()                          ; past this call

A location is all that a parameter's accesses of one TBAA type use; the type "" stands for any. Other pointers lie at
no known offset from the parameter, so nothing but the type could tell its slices apart.
"""

#: internal location_read(P: value, Type: symbol, I: instruction)
#: I reads this location, in the caller's memory.
location_read(P, Type, I) <= reads_parameter(P, I) & ~byval(P) & access_type(I, Type)
location_read(P, "", I) <= reads_parameter(P, I) & ~byval(P) & ~access_type(I, _)

location_write(P, Type, I) <= writes_parameter(P, I) & access_type(I, Type)
location_write(P, "", I) <= writes_parameter(P, I) & ~access_type(I, _)

#: internal after_write(P: value, Type: symbol, I: instruction)
#: I may run after a write of this location. A store that sinks must mind readers and exits too, which Memory SSA does
#: not chain, so this visits every instruction.
after_write(P, Type, Next) <= location_write(P, Type, I) & next_point(I, Next)
after_write(P, Type, Next) <= after_write(P, Type, Point) & next_point(Point, Next)
