"""`promote-dl cc`: run a compiler's command with the rewrite between its optimiser and its code generator."""
