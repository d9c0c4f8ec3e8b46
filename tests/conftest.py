"""What every test run shares."""

import os
import tempfile


def pytest_configure(config):
    """Compiled rules are cached for this run alone. Child processes, xdist's workers included, inherit the folder."""
    if not hasattr(config, "workerinput"):
        cache = tempfile.TemporaryDirectory(prefix="promote-dl-cache-", ignore_cleanup_errors=True)
        config.add_cleanup(cache.cleanup)
        os.environ["XDG_CACHE_HOME"] = cache.name
