"""May an instruction read, write or capture a pointer, by itself or in a callee?

    define internal void @f(ptr %p, ptr %q) {
      store i32 0, ptr %p       ; so each call of @f writes through its first argument
      call void @g(ptr %q)      ; does anything with %q, unless the attributes or exact definition of @g say less
"""

+pointer_mode("reads")
+pointer_mode("writes")
+pointer_mode("captures")

#: internal mod_ref(I: instruction, Base: value, Mode: symbol)
#: I, or what it calls, may do this with the pointer: "reads", "writes" or "captures".
mod_ref(I, Base, "reads") <= load(I, Base, _, _, _)
mod_ref(I, Base, "writes") <= store(I, Base, _, _, _)
mod_ref(I, Base, "reads") <= copy(I, _, _, Base, _, _)
mod_ref(I, Base, "writes") <= copy(I, Base, _, _, _, _)
mod_ref(I, Base, "writes") <= fill(I, Base, _, _)
mod_ref(I, Base, Mode) <= irregular_access(I, Base, _) & access_mode(Mode)
mod_ref(I, Base, "captures") <= irregular_access(I, Base, "volatile")
mod_ref(I, Base, "captures") <= address_escapes(I, Base, _)
mod_ref(C, Base, Mode) <= unbound_argument(C, Base) & pointer_mode(Mode)
mod_ref(C, Base, Mode) <= parameter_mod_ref(Q, Mode) & binds(C, Q, Base, _)

#: internal parameter_mod_ref(P: value, Mode: symbol)
#: A call may do this with the pointer that it is given for P.
parameter_mod_ref(P, Mode) <= (
    mod_ref(_, Base, Mode) & based_on(Base, P) & parameter(P, _, _) & ~parameter_never(P, Mode))
parameter_mod_ref(P, Mode) <= parameter(P, F, _) & ~exact(F) & pointer_mode(Mode) & ~parameter_never(P, Mode)
parameter_mod_ref(P, "reads") <= byval(P)

# The callee may access memory through a captured copy of the pointer, even one that does not outlive the call.
parameter_mod_ref(P, Mode) <= (
    mod_ref(_, Base, "captures") & based_on(Base, P) & parameter(P, _, _) & access_mode(Mode)
    & ~parameter_never(P, Mode))
