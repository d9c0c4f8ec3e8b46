"""Lower IR to the relations of schema.dl.py. Private to promote-dl."""
