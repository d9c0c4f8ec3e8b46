"""From IR to machine code and its figures. Private to promote-dl."""
