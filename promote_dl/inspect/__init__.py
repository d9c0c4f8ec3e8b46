"""Look at the relations themselves: queries, the reference and exported facts. Private to promote-dl."""
