"""Write the accounts of kernels' stacks as one HTML page."""
