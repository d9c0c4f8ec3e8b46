"""Account for each kernel's stack, and hold it to limits. Private to promote-dl."""
