"""What the command line and the back end say about a run."""

#: input whole_program()
#: `--whole-program` was given.

#: input budget_option(Name: symbol, Amount: number)
#: A budget set with `--budget`.

#: input strict_arrays()
#: `--strict-arrays` was given.

#: input tuning_trial(Choice: symbol)
#: `--tune` is trying this choice for every kernel.

#: input tuning_result(K: function, Choice: symbol, StackBytes: number, Registers: number, Occupancy: number)
#: What `--tune` found, as `measured` has it in a rule file.

#: input occupancy_option(Occupancy: number)
#: `--min-occupancy` was given.

#: input tied_option(K: function)
#: `--tune` found that K must be a `tied_kernel`.

#: input out_of_rounds()
#: The module has been rewritten as many times as one run allows.
