// One of mmcv's operators, chosen by a macro. Taking a kernel's address instantiates it.
#if defined(MMCV_CONVEX)
#include "convex_iou_cuda_kernel.cuh"
auto *iou = &convex_iou_cuda_kernel<float>;
auto *giou = &convex_giou_cuda_kernel<float>;
#elif defined(MMCV_ROTATED)
#include "box_iou_rotated_cuda.cuh"
auto *rotated = &box_iou_rotated_cuda_kernel<float>;
#elif defined(MMCV_MINAREA)
#include "min_area_polygons_cuda.cuh"
auto *polygons = &min_area_polygons_cuda_kernel<float>;
#elif defined(MMCV_IOU3D)
#include "iou3d_cuda_kernel.cuh"
#elif defined(MMCV_KNN)
#include "knn_cuda_kernel.cuh"
auto *neighbours = &knn_forward_cuda_kernel<float>;
#endif
