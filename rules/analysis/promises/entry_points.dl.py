"""Which functions can code outside the module call?

    define internal void @f(ptr %p)      ; none can call this
    define void @g(ptr %p)               ; any can, unless the module is a whole program
    define i32 @main()                   ; the runtime does, even then
"""

#: open entry_point(F: function)
#: The host or the runtime may call F by its name, even with `--whole-program`.
entry_point(F) <= starts_program(F)
entry_point(F) <= linkable(F) & called_by_name(F)
entry_point(F) <= trait(F, "dllexport")
entry_point(F) <= trait(F, "section")

# It may be a kernel or a shader, of a kind that the target does not name.
entry_point(F) <= linkable(F) & convention(F, Convention) & ~plain_convention(Convention)

# A program may replace these, and the C or C++ library then calls its version.
entry_point(F) <= linkable(F) & F.in_((
    "aligned_alloc", "free", "malloc_usable_size", "memalign", "posix_memalign", "pvalloc", "realloc", "valloc"))

# Likewise the reserved names, and `new` and `delete` as Itanium and Microsoft mangle them.
entry_point(F) <= linkable(F) & (F.startswith(Prefix) == True) & Prefix.in_((
    "__", "_Zna", "_Znw", "_Zda", "_Zdl", "??2@", "??3@", "??_U@", "??_V@"))

starts_program(F) <= kernel(F) & has_body(F)
starts_program(F) <= linkable(F) & F.in_(("main", "wmain", "WinMain", "wWinMain", "_start", "_QQmain", "MAIN__"))

# An `available_externally` body is only a copy of one that lies elsewhere.
linkable(F) <= linkage(F, Linkage) & has_body(F) & Linkage.not_in_(("internal", "private", "available_externally"))

#: internal internalizable(F: function)
#: F would count as internal with `--whole-program`. A module that starts no program is a library, and has none.
internalizable(F) <= is_program() & linkable(F) & ~entry_point(F)
is_program() <= starts_program(_)

#: internalized(F: function)
#: F counts as internal because of `--whole-program`.
internalized(F) <= whole_program() & internalizable(F)

#: internal exported(F: function)
#: Other modules can name F.
exported(F) <= linkage(F, Linkage) & Linkage.not_in_(("internal", "private")) & ~internalized(F)

#: internal shadows_library(F: function)
#: F is local to the module, and has the name of a routine that an optimisation or the back end may start to call.
shadows_library(F) <= called_by_name(F) & has_body(F) & ~exported(F)
