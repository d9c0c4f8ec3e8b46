"""What tests in every folder share."""

import os
import shutil
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parent.parent


def tool(name):
    """The path of a program. Without it the test skips, except in CI."""
    if path := shutil.which(name):
        return path
    if os.environ.get("PROMOTE_DL_REQUIRE_TOOLS"):
        pytest.fail(f"{name} is not on PATH")
    pytest.skip(f"{name} is not on PATH")
