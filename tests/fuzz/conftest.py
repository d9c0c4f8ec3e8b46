"""fuzz/ is not installed with the package, so it is imported from the checkout."""

import sys

from support import REPOSITORY

sys.path.append(str(REPOSITORY))
