"""Time kernels on an NVIDIA GPU. The folder is built on any machine, and run on one that has the device."""
