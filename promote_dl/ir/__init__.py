"""Read and print LLVM IR. Private to promote-dl."""
