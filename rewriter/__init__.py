"""Apply a plan of decisions to a module. Private to promote-dl."""
