"""What debug information says: names, places, and whose code it is. Private to promote-dl."""
