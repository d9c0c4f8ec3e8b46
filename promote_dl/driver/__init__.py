"""The functions behind the public API, and the pipeline that they run."""
