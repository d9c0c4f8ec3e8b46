"""Ask the real back ends what a module costs. Private to promote-dl."""
