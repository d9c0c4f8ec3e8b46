"""One rule file for each target."""
