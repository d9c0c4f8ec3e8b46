"""Translate a module to host code that holds no pointer, and that runs on the runtime."""
