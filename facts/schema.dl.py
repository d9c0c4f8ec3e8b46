"""What the IR says, before any rule has run.

A function is its name. Parameters, blocks, instructions and globals are numbers. A block's instructions follow its
own number without gaps, so `I - 1` is the point before `I`. Arithmetic, lifetime markers and debug intrinsics
have no number, and an instruction in an unreachable block has no effects. A pointer is given as a base and a constant
byte offset, with casts and constant getelementptrs looked through. Positions count from 0.
"""

# Functions

#: input function(F: function, Attributes: attributes)
#: F is declared or defined.

#: input has_body(F: function)
#: F is defined here.

#: input linkage(F: function, Linkage: symbol)
#: "external", "internal", "linkonce_odr" and so on.

#: input convention(F: function, Convention: symbol)
#: "ccc", "fastcc" and so on.

#: input trait(F: function, Trait: symbol)
#: "variadic", "intrinsic", "dllexport", "section", "prefix-data",
#: "dso_local" (so marked, hidden or protected, or the object format lets no loader replace it),
#: "block-address" (a blockaddress names one of its blocks),
#: "mentioned-outside" (a global, an alias, metadata, assembly, a header or an instruction without a number names it),
#: "uses-comdat-local" (it is in a comdat, and names an internal or private symbol that is in one),
#: "assembly-label" (its inline assembly defines a named label), or
#: "assembly-directive" (that may define some other name, by a macro or a directive such as `.macro` or `.shared`).

#: input clone_of(F: function, Original: symbol)
#: F has the name that the rewriter gives to a clone of Original.

#: input personality_routine(F: function, Routine: symbol)
#: The routine that handles the exceptions of F.

#: input signature(F: function, Signature: symbol)
#: Its convention, type and in-memory parameters: all that a call must agree with.

#: input signature_part(F: function, Side: symbol, Position: number, Type: type)
#: The scalars and vectors that a defined function takes ("arguments") and returns ("results").

#: input features(F: function, Processor: symbol, Features: symbol)
#: The "target-cpu" and "target-features" of a defined function; "" when absent.

#: input lists_feature(Features: symbol, Feature: symbol)
#: One entry of a "target-features" string, such as "-sse".

#: input annotation(List: symbol, F: function, Key: symbol)
#: The named metadata List has an entry for F that holds the string Key.

#: input annotation_value(F: function, Key: symbol, Value: number)
#: In such an entry, this integer follows the string Key.

#: input module_flag(Name: symbol, Value: number)
#: An integer entry of `!llvm.module.flags`.

#: input mentions_function(I: instruction, F: function)
#: I uses the address of F other than to call it.

# Attributes

#: input attributes(Of: value, Attributes: attributes)
#: The attributes of a pointer parameter.

#: input has_attribute(Attributes: attributes, Name: symbol)
#: Names come without their arguments. `captures(none)` is "nocapture". A string attribute that could pass for a
#: keyword keeps its quotes.

#: input string_attribute(Attributes: attributes, Name: symbol, Value: symbol)
#: The attribute is written `"Name"="Value"`, or `"Name"` if the value is "".

#: input attribute_number(Attributes: attributes, Name: symbol, Position: number, Value: number)
#: The value of the string attribute is a list of numbers, such as "1,256", and holds this one.

#: input allows(Attributes: attributes, Location: symbol, Mode: symbol)
#: As attributes of a function or call, these allow "reads" or "writes" of "argmem", "inaccessiblemem", "other" ...

# Control flow

#: input block(B: block, F: function, Terminator: instruction)

#: input entry(F: function, B: block)

#: input edge(From: block, To: block)

#: input immediate_dominator(B: block, Dominator: block)

#: input frontier(B: block, Join: block)
#: Join is in the dominance frontier of B.

#: input instruction(I: instruction, B: block, F: function)

#: input leaves(I: instruction, F: function, How: symbol)
#: I leaves F: How is "returns" or "unwinds".

#: input back_edge(Terminator: instruction)
#: Every cycle of blocks runs through one of these.

#: input loop_must_progress(Terminator: instruction)
#: Its loop has `llvm.loop.mustprogress`.

#: input block_frequency(B: block, Times: number)
#: B runs about this often in 64 runs of its function: a power of two, up to 32,768. Rarer blocks have no row, and none
#: has where the budget `loop-iterations` is 0.

#: input unlikely_block(B: block)
#: Every path to B takes a branch whose odds are under one in a thousand. Stated only beside `block_frequency`.

#: input unknown_instruction(I: instruction)
#: The reader does not know this opcode.

# Where pointers come from

#: input parameter(P: value, F: function, Position: number)
#: P is a pointer parameter.

#: input slot(S: value, F: function)
#: S is an alloca.

#: input slot_trait(S: value, Trait: symbol)
#: "inalloca" or "swifterror".

#: input global_variable(G: value, Linkage: symbol)

#: input constant_variable(G: value)
#: G is never written.

#: input extent(V: value, Bytes: number)
#: The size of a slot or global, or the bytes that a parameter's `dereferenceable`, `byval` or `byref` promises.

#: input alignment(V: value, Bytes: number)
#: The stated alignment of a slot, global or parameter.

#: input space(V: value, Space: number)
#: The address space of a base.

#: input address_space_cast(F: function, From: number, To: number)
#: The facts of F look through an addrspacecast between these spaces.

#: input indexes(V: value, Base: value)
#: V is a getelementptr of Base with an index that is not constant.

#: input may_wrap_index(V: value)
#: That getelementptr is not `inbounds`, and lies outside address space 0, where offsets may wrap at another width.

#: input merges(V: value, Base: value, Offset: number)
#: V is a phi or select that may yield this pointer. Undef and poison are left out.

#: input pointer_step(V: value, Base: value, Low: number, High: number, Stride: number)
#: The getelementptr, phi or select V may add Low, Low + Stride and so on up to High to Base, which may come from a slot
#: or a parameter. If V moves round a loop, Base is where that starts. A step that may wrap around goes 2^27 either way.

#: input unknown_step(V: value)
#: `pointer_step` does not describe V: it is reached in over 64 ways, moves round a loop by way of a call, or steps over
#: a type with no fixed size in bytes.

#: input subscript(V: value, Base: value, Offset: number)
#: The getelementptr V counts elements, as `a[i]` does, and not bytes. Element 0 is at Base + Offset.

#: input inbounds(V: value)
#: That subscript is marked inbounds.

#: input forms_address(Base: value, Offset: number)
#: This address must lie within its object, though nothing may access it: a getelementptr passes it on its way, or a
#: parameter's `dereferenceable_or_null` or `sret` reaches up to it.

#: input scalar_array(S: value, Count: number, Element: type)
#: The slot S is declared as an array of this many scalars.

#: input array_member(S: value, Start: number, End: number)
#: The slot S is declared as a struct, and these bytes of it as an array, a vector or a union.

#: input result(V: value, Call: instruction, Field: number)
#: V is a pointer that Call returns: plainly (field 0), or as a field of a struct.

#: input unknown_pointer(V: value)
#: V was loaded, or made in some other way that says nothing of what it points to.

#: input null_pointer(V: value)
#: V is the null of address space 0.

# What instructions do with pointers

#: input load(I: instruction, Base: value, Offset: number, Size: number, Type: type)
#: A plain load. One of an aggregate has a row for each scalar or vector in it.

#: input store(I: instruction, Base: value, Offset: number, Size: number, Type: type)
#: A plain store, likewise.

#: input copy(I: instruction, To: value, ToOffset: number, From: value, FromOffset: number, Size: number)
#: A plain memcpy or memmove of constant size.

#: input memmove(I: instruction)
#: The two ranges of this `copy` may overlap.

#: input fill(I: instruction, Base: value, Offset: number, Size: number)
#: A plain memset of constant size.

#: input piecewise_copy(I: instruction, First: value, To: value, At: number, From: value, Start: number, Size: number)
#: The instructions from First to I are loads and stores that copy from From + Start to To + At as many bytes as a slot
#: at one end has. If From is a slot, the loads have no other use. Stated only if that slot is indexed, chosen,
#: passed to a call or part of a `copy`.

#: input copied_piece(Store: instruction, Load: instruction, S: value, From: value, Distance: number)
#: Whichever bytes of such a slot S the store writes, Load has read them Distance further on in a global or parameter.

#: input typed_copy(I: instruction)
#: This `copy` has TBAA metadata, as one of a struct does. Its two ends may still differ in type.

#: input writes_constant(I: instruction, S: value, Offset: number, Size: number)
#: This `store` or `fill` writes plain bytes to the slot S, to which none at a constant offset writes a variable.

#: input lifetime_marker(Next: instruction, Base: value)
#: Just before Next, a call of `llvm.lifetime.start` or `llvm.lifetime.end` names this pointer.

#: input excludes_spaces(I: instruction)
#: I has `!noalias.addrspace`.

#: input irregular_access(I: instruction, Base: value, Why: symbol)
#: Any other access: "volatile", "atomic", "variable-length", "unsupported-type" (scalable or opaque), or
#: "too-large" (an aggregate over the budget `aggregate-parts`).

#: input unsized_access(I: instruction, Base: value, Offset: number, Mode: symbol)
#: The "variable-length" memcpy, memmove or memset I "reads" or "writes" from this address on.

#: input unsized_alignment(I: instruction, Base: value, Offset: number, Bytes: number)
#: Unless its length is 0, this address has that alignment.

#: input copy_length(I: instruction, Most: number, Unit: number)
#: Its length is a multiple of Unit, and at most Most unless that is over `largest_object`.

#: input ordering(I: instruction, Ordering: symbol)
#: Of an atomic access or a fence.

#: input access_alignment(I: instruction, Base: value, Offset: number, Bytes: number)
#: I promises that Base + Offset has this alignment.

#: input access_type(I: instruction, Node: symbol)
#: The TBAA type that a load or store accesses, within the budget `tbaa-depth`.

#: input type_parent(Node: symbol, Parent: symbol)
#: The tree of TBAA types.

#: input tests_null(I: instruction, Base: value, Offset: number, Space: number)
#: I tests the pointer for equality with the null of Space.

#: input compares(I: instruction, Base: value, Offset: number, Relation: symbol)
#: I compares this pointer with one that is not null, for "equality", or for "unsigned" or "signed" order.

#: input escapes(I: instruction, Base: value, How: symbol)
#: I lets the address itself out: "stored", "converted", "compared", "returned" or "used-as-value"; or
#: "merged-pointer", if I is a phi, select or call that may yield a pointer into over 64 slots and parameters.

#: input always_returns(F: function, Field: number, Base: value, Offset: number)
#: Every return of F yields this pointer in this field. Such a return is not in `escapes`.

#: input returns_pointer(F: function, Base: value, Offset: number)
#: Some return of F yields this pointer, as its whole result.

# Calls

#: input call(C: instruction, F: function, Attributes: attributes)
#: C is a call, invoke or callbr in F. Lifetime markers, debug intrinsics and memory intrinsics are not.

#: input callee(C: instruction, G: function, Signature: symbol)
#: C names the function G, and calls it with this signature. An undeclared intrinsic has no other facts.

#: input tail_marker(C: instruction, Marker: symbol)
#: "musttail"; or "tail" if it is so marked and only a return follows.

#: input markable_call(C: instruction, Mark: symbol)
#: C calls a defined function, and is no invoke, `musttail` or `notail`. Mark is "tail" or "none", whatever follows it.

#: input operand_bundle(C: instruction, Tag: symbol)
#: C carries an operand bundle with this tag.

#: input argument(C: instruction, Position: number, Base: value, Offset: number)

#: input argument_extent(C: instruction, Position: number, Bytes: number)
#: C says that this argument is null or dereferenceable, for more bytes than its callee does.

#: input unwinds_to(C: instruction, Handler: block)
#: C is an invoke.

#: input result_escapes(C: instruction, I: instruction)
#: I uses the struct that C returns whole, pointers and all.

#: input recursive_call(C: instruction)
#: C lies on a cycle of direct calls.

# Constants in memory. An integer N is given as offset N from the base 0.

#: input scaled_index(V: value, Base: value, Offset: number, Constant: number, Index: instruction, Scale: number)
#: To Base + Offset, the getelementptr V adds Constant + Scale * the integer that the load Index yields.

#: input stored_value(Store: instruction, Base: value, Offset: number)
#: What a store of a pointer or an integer stores, in a function with a `scaled_index`. The base of a value that is
#: neither constant nor loaded is the store itself.

#: input initial_value(G: value, Offset: number, Size: number, Base: value, BaseOffset: number)
#: A pointer or integer in the initializer of a constant that such a function may reach, within `table-bytes`.

# What unrolling would make constant. A loop is the branch that closes it. These are estimates, and are stated only in a
# function where a loop counts an index into a slot, and the budget `unrolled-instructions` is not 0.

#: input foldable(I: instruction)
#: LLVM could work out this pointer into a slot, or the address and the value of this store to one.

#: input folds_with_loop(I: instruction, L: instruction)
#: For that, the loop L must be unrolled.

#: input folds_with_contents(I: instruction, S: value)
#: For that, the slot S must hold constants.

#: input counted_loop(L: instruction, Trips: number, Size: number)
#: Such a loop runs at most this often. Unrolled, it has so many instructions for each iteration.

#: input inner_loop(L: instruction, Outer: instruction)
#: Outer is the nearest `counted_loop` around L.

#: input loop_property(L: instruction, Name: symbol)
#: It is in the `!llvm.loop` of a `counted_loop`. The mark that LLVM leaves on a remainder loop of its own is left out.

# Values that have no address. Such an instruction may have a number that lies outside its block's.

#: input indexes_lane(I: instruction, F: function, T: type)
#: I is an extractelement or insertelement of the vector type T, with an index that is not constant.

#: input selects_parameters(I: instruction, F: function, Position: number)
#: I selects between two parameters, or members of parameters, that have no other use. The first has this position.

# Types

#: input type_kind(T: type, Kind: symbol, Bits: number)
#: Kind is "integer", "float", "pointer", "vector" or "other".

#: input vector(T: type, Count: number, Element: type)

#: input integer_type(Bytes: number, T: type)
#: From 1 byte up to the budget `integer-bytes`.

#: input pointer_type(Space: number, T: type)

#: input non_integral(Space: number)
#: Pointers of this space have no stable integer form.

#: input largest_offset(Bytes: number)
#: Offsets up to this far either way do not wrap around, in any address space.

#: input largest_object(Bytes: number)
#: `pointer_step` holds for objects of up to this size.

# Facts that the rules must ask for

#: input registers_needed(F: function, Registers: number)
#: At most this many 32-bit registers hold live values at once, in F and its callees together.

#: input registers_at_call(C: instruction, Live: number, Callee: number)
#: So many are live across C, in its function and the callers of that, and so many its callee needs beside the values
#: that it loads from and stores to its pointer parameters.

#: input left_in_memory(P: value, Start: number, End: number)
#: These bytes of the parameter P are to stay in memory, so that the others may fit the registers.
