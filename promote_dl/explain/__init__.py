"""Turn derived relations and proofs into reports. Private to promote-dl."""
