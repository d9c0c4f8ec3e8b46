"""What the command line and the back end say about a run."""

#: input whole_program()
#: `--whole-program` was given.

#: input budget_option(Name: symbol, Amount: number)
#: A budget set with `--budget`.

#: input strict_arrays()
#: `--strict-arrays` was given.

#: input tuning_trial(Choice: symbol)
#: Tuning is trying this choice for every kernel. Where no back end can judge, the choice is "no-registers".

#: input tuning_kernel_trial(K: function, Choice: symbol)
#: Tuning is trying this choice for the kernel K.

#: input tuning_result(K: function, Choice: symbol, StackBytes: number, Registers: number, Occupancy: number)
#: What tuning found, as `measured` has it in a rule file.

#: input tuning_detail(K: function, C: symbol, Waves: number, Spills: number, Local: number, All: number, Flat: number)
#: Likewise for `measured_detail`.

#: input tuning_variant(Choice: symbol, Base: symbol, Cap: number, CleansUp: number)
#: Likewise for `choice_variant`.

#: input tuning_rank(Choice: symbol, Rank: number)
#: Likewise for `choice_rank`.

#: input occupancy_option(Occupancy: number)
#: `--min-occupancy` was given.

#: input tied_option(K: function)
#: Tuning found that K must be a `tied_kernel`.

#: input counts_every_object()
#: `measure` wants the accesses of each slot, and decides nothing.

#: input out_of_rounds()
#: The module has been rewritten as many times as one run allows.
