// mmcv includes CUDA's header under HIP too, and uses nothing of it.
