"""What should people be told about each code that `blocked` can hold?

    store volatile i32 1, ptr %p        ; `%p` is kept: a volatile access must stay where it is [volatile]

A rule file with a `veto` adds its own code here.
"""

#: open reason(Code: symbol, Certainty: symbol, Message: symbol)
#: Message completes "`x` is kept: ...". Certainty is "unsafe" (promotion would break what the IR asks for), "unproven"
#: (it may be safe, but the rules cannot tell), "unprofitable" or "unsupported".

#: open witness_label(Code: symbol, Text: symbol)
#: The words under the witness.

#: open advice(Code: symbol, Text: symbol)
#: The `help:` line, for the reasons that a user can do something about.

# How the pointer is used

+reason("forwarded", "unproven", "it is passed on to a parameter that has to stay a pointer")
+witness_label("forwarded", "passed on here")

+reason("variable-index", "unproven", "it is indexed with a run-time value, and that could not become selects")
+witness_label("variable-index", "indexed here")
+advice("variable-index", "narrow the index with a mask or a test, or keep the array in a variable of its own")

+reason("left-to-back-end", "unprofitable", "the back end can index it in registers, for less than selects cost")
+witness_label("left-to-back-end", "indexed here")
+advice("left-to-back-end", "if `measure` still shows stack, pass `--budget back-end-elements=0`, and raise `access-price` if the selects are then too costly")

+reason("resident-slice", "unproven", "a callee may or may not access bytes that a run-time index keeps in memory")
+witness_label("resident-slice", "as values, they would be accessed at this call in any case")
+advice("resident-slice", "keep the indexed array in a variable of its own")

+reason("merged-pointer", "unproven", "its address goes into a phi or select that could not become a choice between values")
+witness_label("merged-pointer", "the pointer is chosen here")
+advice("merged-pointer", "choose between values, not between their addresses")

+reason("stored", "unproven", "its address is stored in memory, where it could not be followed")
+witness_label("stored", "the address is stored here")
+advice("stored", "store the value, not its address")

+reason("converted", "unproven", "its address is converted to an integer")
+witness_label("converted", "converted here")
+advice("converted", "do address arithmetic on the pointer itself, with no cast to an integer")

+reason("compared", "unproven", "its address is compared, and the result may depend on where it lives")
+witness_label("compared", "compared here")
+advice("compared", "let the caller pass the outcome of the comparison as a flag")

+reason("returned", "unproven", "its address may be returned, and could not be followed from there")
+witness_label("returned", "returned here")
+advice("returned", "return the value, not its address")

+reason("used-as-value", "unproven", "its address is used as a value, and could not be followed from there")
+witness_label("used-as-value", "the address is used here")

+reason("volatile", "unsafe", "a volatile access must stay where it is")
+witness_label("volatile", "this access is volatile")
+advice("volatile", "drop `volatile`, if no device or signal handler shares the memory")

+reason("atomic", "unsafe", "an atomic access must stay where it is")
+witness_label("atomic", "this access is atomic")
+advice("atomic", "use a plain access, if no other thread shares the memory")

+reason("variable-length", "unproven", "the number of bytes accessed is not a constant")
+witness_label("variable-length", "the length is not known here")
+advice("variable-length", "give memcpy, memmove or memset a constant size, or a small bound")

+reason("variable-size", "unsupported", "its size is not a constant")
+witness_label("variable-size", "allocated here")
+advice("variable-size", "give the array a fixed size")

+reason("too-large", "unprofitable", "one access covers too much of it to cut into registers")
+witness_label("too-large", "accessed in bulk here")
+advice("too-large", "copy or clear only the fields in use; `--budget copy-bytes=N` sets the limit for memcpy and memset, and `aggregate-parts=N` for a load or store")

+reason("unsupported-type", "unsupported", "part of it, or of its function's signature, has a type that cannot be passed in slices")
+witness_label("unsupported-type", "the type is needed here")

+reason("out-of-bounds", "unsafe", "an access falls outside the object")
+witness_label("out-of-bounds", "this reaches outside it")
+advice("out-of-bounds", "make the object as large as the code that uses it expects")

+reason("offset-overwritten", "unproven", "could not prove that the field its offsets come from is left unchanged")
+witness_label("offset-overwritten", "this may change that field")

# Where the pointer is passed

+reason("external-call", "unproven", "it is passed to a function whose body is not in this module")
+witness_label("external-call", "passed here")
+advice("external-call", "put `promote-dl cc` before the link command too, and for CUDA add `-foffload-lto`; or, if it only reads a local variable, state `+only_reads(\"callee\", position)` in a --rules file")

+reason("unknown-callee", "unproven", "it is passed to an indirect call, to inline assembly, or as a variadic argument")
+witness_label("unknown-callee", "passed here")
+advice("unknown-callee", "call the function by name, or pass it the address of a temporary copy")

+reason("mismatched-call", "unsafe", "a call disagrees with its callee's type or calling convention")
+witness_label("mismatched-call", "this call")
+advice("mismatched-call", "make the caller's declaration match the definition")

+reason("operand-bundle", "unsupported", "a call carries an operand bundle, whose meaning may depend on the arguments")
+witness_label("operand-bundle", "this call")

+reason("frozen-caller", "unsupported", "a call that takes it is in a function whose body must not change")
+witness_label("frozen-caller", "this call cannot be edited")

+reason("vector-abi", "unsafe", "caller and callee have different target features, so they may pass its value differently")
+witness_label("vector-abi", "this call")
+advice("vector-abi", "build caller and callee with the same target features")

+reason("incompatible-attributes", "unproven", "caller and callee differ in whether they may use address zero or float registers")
+witness_label("incompatible-attributes", "this call")
+advice("incompatible-attributes", "build both with the same -fno-delete-null-pointer-checks, -mno-implicit-float and -msoft-float")

+reason("recursive-offset", "unproven", "a recursive call moves the pointer along, so the bytes used have no known end")
+witness_label("recursive-offset", "moved along here")

+reason("recursive-pointer", "unprofitable", "it holds a pointer and its function is recursive, so promotion might never end")
+witness_label("recursive-pointer", "the recursion")

+reason("too-large-to-copy", "unprofitable", "a call only reads it, but a copy for that call would be too large")
+witness_label("too-large-to-copy", "this call would need the copy")
+advice("too-large-to-copy", "raise the limit with `--budget loan-bytes=N`")

+reason("already-temporary", "unprofitable", "it is written only so that calls can read it, so a copy would gain nothing")
+witness_label("already-temporary", "this call needs it in memory")

# Why a copy cannot give way to its source or its destination

+reason("copy-written", "unproven", "it may be written, so it must be a copy of what was passed")
+witness_label("copy-written", "this may write it")

+reason("copy-address", "unproven", "its address may matter, so it must be a copy of what was passed")
+witness_label("copy-address", "the address is needed here")

+reason("source-written", "unproven", "it is a copy, and its source may change or go while it is still read")
+witness_label("source-written", "the source may be written, freed or shared with another thread here")
+advice("source-written", "declare the source `restrict`, if nothing else writes it; or finish with the copy first")

+reason("destination-visible", "unproven", "it is built and then copied out, and its destination could be seen half built")
+witness_label("destination-visible", "something else may see the destination, or the function may leave, here")
+advice("destination-visible", "declare the destination `restrict`, if nothing else reaches it")

+reason("copy-placement", "unsupported", "it is a copy, and not all of its uses could take a pointer to the other side")
+witness_label("copy-placement", "this may rely on the copy's alignment, address space, type or place in the code")

+reason("copy-is-cheaper", "unprofitable", "it is a copy, but doing without it would take more memory, or too many clones")
+witness_label("copy-is-cheaper", "the cost would come from here")

+reason("too-many-copies", "unproven", "it may be a needless copy, but its function has too many to check each")
+witness_label("too-many-copies", "the copy is made here")
+advice("too-many-copies", "divide the function, or raise `--budget walk-steps=N`")

# Why the accesses to a slot stay flat

+reason("flat-use", "unsupported", "its accesses stay flat, because not every use of it could take a private pointer")
+witness_label("flat-use", "this needs a flat pointer")

+reason("flat-argument", "unproven", "its accesses stay flat, because not every call can pass a private pointer")
+witness_label("flat-argument", "this call passes a flat pointer")

+reason("flat-is-cheaper", "unprofitable", "it stays flat, because a private pointer is not worth another clone")
+witness_label("flat-is-cheaper", "the clone would not use it, or is over the budget `versions`")

+reason("split-accesses", "unprofitable", "it stays flat, because a private pointer would split its accesses into words while most others stay flat")
+witness_label("split-accesses", "this would take several instructions")

# What else may see the memory

+reason("clobbered", "unproven", "could not prove that it is unchanged between the call and its load")
+witness_label("clobbered", "this may write the same bytes first")
+advice("clobbered", "pass a local variable, or mark the parameter __restrict__")

+reason("read-after-store", "unproven", "could not prove that nothing reads its store before the function returns")
+witness_label("read-after-store", "this may read the same bytes")
+advice("read-after-store", "pass a local variable, or mark the parameter __restrict__")

+reason("write-after-store", "unproven", "could not prove that nothing overwrites its store before the function returns")
+witness_label("write-after-store", "this may write the same bytes")
+advice("write-after-store", "pass a local variable, or mark the parameter __restrict__")

+reason("synchronises", "unproven", "could not prove that no other thread uses it during the call")
+witness_label("synchronises", "this may synchronise with another thread")
+advice("synchronises", "pass a local variable")

+reason("exit-after-store", "unproven", "could not prove that the function returns once it has stored")
+witness_label("exit-after-store", "this may throw, exit or never end")
+advice("exit-after-store", "pass a local variable, or make the store the last thing that the function does")

+reason("conditional-store", "unproven", "it is not written on every path, and an added store could fault or race")
+witness_label("conditional-store", "may be reached without the store")
+advice("conditional-store", "pass a local variable, or write it on every path")

+reason("may-be-null", "unproven", "the function tests it for null, and a caller may pass null")
+witness_label("may-be-null", "tested here")
+advice("may-be-null", "pass a local variable, or move the test to the caller")

+reason("may-trap", "unproven", "could not prove that the caller may load it: the callee does not always do so")
+witness_label("may-trap", "a load before this call might fault")
+advice("may-trap", "pass a local variable, take a C++ reference, or load it before any branch or call")

+reason("address-space", "unsupported", "the caller cannot make these accesses in the pointer's address space")
+witness_label("address-space", "declared here")

+reason("captured", "unproven", "the caller's variable may have had its address given away by the time of the call")
+witness_label("captured", "other code may reach it during this call")
+advice("captured", "pass a fresh local variable, whose address goes nowhere else")

+reason("overlapping-arguments", "unproven", "another argument of a call may reach the same bytes, and one of the two writes")
+witness_label("overlapping-arguments", "both are passed here")
+advice("overlapping-arguments", "pass a separate variable for each argument")

+reason("store-before-unwind", "unproven", "an exception may follow a store to it, and the caller may then read it")
+witness_label("store-before-unwind", "this call has a handler")
+advice("store-before-unwind", "store after the last call that can throw, or mark those calls noexcept")

# The function

+reason("kernel", "unsafe", "the host launches this kernel, so its signature is fixed")
+witness_label("kernel", "a kernel parameter")

+reason("optnone", "unsupported", "its function is marked optnone")
+witness_label("optnone", "in an optnone function")
+advice("optnone", "compile with -O1 or higher, or add `-Xclang -disable-O0-optnone` to -O0")

+reason("noipa", "unsupported", "its function is marked noipa, which forbids changes across calls")
+witness_label("noipa", "in a noipa function")
+advice("noipa", "remove the noipa attribute")

+reason("replaceable", "unsafe", "the linker or loader may replace its function with another")
+witness_label("replaceable", "in a replaceable function")
+advice("replaceable", "make the function static, or drop `weak`; with -fPIC, pass -fno-semantic-interposition")

+reason("naked", "unsafe", "its function is naked, so the assembly in it depends on the signature and the frame")
+witness_label("naked", "in a naked function")

+reason("coroutine", "unsupported", "its function is a coroutine that has not been split yet")
+witness_label("coroutine", "in a coroutine")

+reason("variadic", "unsupported", "its function takes a variable number of arguments")
+witness_label("variadic", "in a variadic function")
+advice("variadic", "give the function a fixed list of parameters")

+reason("musttail", "unsafe", "a musttail call needs the signatures at both its ends to stay as they are")
+witness_label("musttail", "tied to a musttail call")
+advice("musttail", "drop `musttail`, if the stack may grow")

+reason("calling-convention", "unsupported", "a special calling convention, ABI attribute or function prefix fixes how it is passed")
+witness_label("calling-convention", "declared here")

+reason("entry-exit-code", "unproven", "code that is added or patched in at its function's entry or return may rely on the signature")
+witness_label("entry-exit-code", "in such a function")
+advice("entry-exit-code", "build without split stacks, XRay, -pg, -finstrument-functions, patchable entries and -fzero-call-used-regs")

+reason("instrumented", "unsupported", "a sanitizer, or speculative load hardening, guards its function's accesses where they are")
+witness_label("instrumented", "in an instrumented function")
+advice("instrumented", "build without -fsanitize and -mspeculative-load-hardening")

+reason("unknown-attribute", "unsupported", "its function, or a call that takes it, has an attribute that promote-dl does not know")
+witness_label("unknown-attribute", "the attribute applies here")
+advice("unknown-attribute", "if it has no bearing on calls or accesses, state `+harmless_attribute(\"name\")` in a --rules file")

+reason("asynchronous-exceptions", "unsupported", "its function handles Windows structured exceptions, which any call or access may raise")
+witness_label("asynchronous-exceptions", "in a function with __try, or built with /EHa")
+advice("asynchronous-exceptions", "move the __try to a function of its own")

+reason("address-space-cast", "unproven", "its function casts between address spaces, and the target does not say that the result is the same object")
+witness_label("address-space-cast", "in a function with such a cast")
+advice("address-space-cast", "if the cast keeps the object, state `+cast_keeps_object(from, to)` in a --rules file")

+reason("local-symbol", "unsupported", "its function uses a local symbol of a comdat, or defines a label or a macro in assembly, so a copy might not link")
+witness_label("local-symbol", "in a function that cannot be copied")
+advice("local-symbol", "make the function static; in assembly, use a numbered label or `%=`, and no macro")

+reason("returns-twice", "unsupported", "its function calls setjmp, or something else that returns twice")
+witness_label("returns-twice", "in a function that may be re-entered")
+advice("returns-twice", "move the setjmp to a function of its own")

+reason("block-address", "unsupported", "the address of a label in its function is taken")
+witness_label("block-address", "in a function whose labels are addressed")
+advice("block-address", "use a switch in place of the computed goto")

+reason("not-duplicable", "unsupported", "its function makes a noduplicate, deoptimising or llvm.localescape call, so it cannot be copied")
+witness_label("not-duplicable", "in a function that cannot be copied")
+advice("not-duplicable", "mark a `noduplicate` callee `convergent` instead, if that is what it needs")

+reason("tail-recursion", "unproven", "could not prove that a recursive tail call would stay a jump, so the stack might grow")
+witness_label("tail-recursion", "this call might need a frame")
+advice("tail-recursion", "mark the call `notail` if the recursion is shallow, or write it as a loop")

+reason("unknown-instruction", "unsupported", "its function has an instruction that promote-dl does not know")
+witness_label("unknown-instruction", "in such a function")

# Profit

+reason("exported", "unprofitable", "other modules may call its function, and a copy would free no stack slot")
+witness_label("exported", "in an exported function")
+advice("exported", "make the function static, or internalize the linked module")

+reason("address-taken", "unprofitable", "its function's address is taken, and a copy would free no stack slot")
+witness_label("address-taken", "the function may be called indirectly")
+advice("address-taken", "take the address of a wrapper that calls the function")

+reason("never-called", "unprofitable", "nothing calls its function")
+witness_label("never-called", "in an unused function")

+reason("no-gain", "unprofitable", "its values would take more registers, and no stack slot would be freed")
+witness_label("no-gain", "too wide to pay")
+advice("no-gain", "use fewer of its fields, or raise `--budget in-place-registers=N` (or `null-registers=N`, if a call passes null)")

+reason("over-budget", "unprofitable", "its values need more registers than the signature has left")
+witness_label("over-budget", "too wide")
+advice("over-budget", "inline the function, use fewer of its fields, or raise `--budget argument-registers=N` or `result-registers=N`")

+reason("crowded-out", "unprofitable", "it would fit the registers alone, but not beside the function's other parameters")
+witness_label("crowded-out", "no room is left for it")
+advice("crowded-out", "raise `--budget argument-registers=N` or `result-registers=N`")

+reason("too-many-versions", "unprofitable", "calls differ in which arguments can travel as values, and it could take too many clones of its function")
+witness_label("too-many-versions", "values at some calls, a pointer at others")
+advice("too-many-versions", "pass a local variable at every call, or raise `--budget versions=N`")

+reason("register-pressure", "unprofitable", "the registers for its values would cost a kernel more than its accesses do")
+witness_label("register-pressure", "cheaper in memory")
+advice("register-pressure", "this is an estimate, which the back end may overrule; or raise the kernel's register limit, or `--budget light-registers=N`")

+reason("costly-selects", "unprofitable", "the selects that would replace its run-time index cost more than its accesses do")
+witness_label("costly-selects", "an access would take a select for each element")
+advice("costly-selects", "index it with constants, or make it smaller; or raise `--budget access-price=N`")

+reason("cold", "unprofitable", "only an unlikely path uses it, and its registers would be taken on every path")
+witness_label("cold", "cheaper in memory")
+advice("cold", "it costs no time; if its path is not rare, say so with `__builtin_expect`")

+reason("tuned", "unprofitable", "the back end has not found a kernel better off with it in registers")
+witness_label("tuned", "left alone for that kernel's sake")
+advice("tuned", "`--min-occupancy N` grants a trade of occupancy for less stack")

+reason("round-limit", "unsupported", "the run reached its limit of rounds first")
+witness_label("round-limit", "still to be examined")
+advice("round-limit", "run promote-dl again on the rewritten module")
