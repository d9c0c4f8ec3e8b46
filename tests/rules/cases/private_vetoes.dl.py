"""A user keeps the parameters and slots of one function as they are."""

veto(O, "frozen", O) <= tracked_object(O, "vetoed")
