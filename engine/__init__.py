"""Load, check and evaluate Datalog. Private to promote-dl."""
