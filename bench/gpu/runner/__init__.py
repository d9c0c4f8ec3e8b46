"""What runs beside the GPU. It is copied into the folder, and may import only the standard library and `markdown`."""
