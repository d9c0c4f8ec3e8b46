# Nothing here knows of promote-dl. Name a compiler and the launcher, for either language or both:
#
#   cmake -S . -B build -DCMAKE_CUDA_COMPILER=clang++ -DCMAKE_CUDA_COMPILER_LAUNCHER='promote-dl;cc'
#   cmake -S . -B build -DCMAKE_HIP_COMPILER=clang++ -DCMAKE_HIP_COMPILER_LAUNCHER='promote-dl;cc'
#
# The target spheres_linked has relocatable device code, which is rewritten at the link. For that, add
# -DCMAKE_CUDA_LINKER_LAUNCHER='promote-dl;cc', which takes CMake 4.1.
cmake_minimum_required(VERSION 3.26)

set(CMAKE_BUILD_TYPE Release CACHE STRING "Code that is not optimised is not rewritten")
set(CMAKE_CUDA_ARCHITECTURES 80 CACHE STRING "NVIDIA GPUs to compile for")
set(CMAKE_HIP_ARCHITECTURES gfx90a CACHE STRING "AMD GPUs to compile for")
project(spheres LANGUAGES NONE)

if(NOT CMAKE_CUDA_COMPILER AND NOT CMAKE_HIP_COMPILER)
  message(FATAL_ERROR "Set CMAKE_CUDA_COMPILER or CMAKE_HIP_COMPILER to a clang++")
endif()

if(CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  add_executable(spheres_cuda spheres.cu)

  # The kernel's callee is in a file of its own. -foffload-lto keeps both as IR until they are linked.
  add_executable(spheres_linked EXCLUDE_FROM_ALL spheres.cu intersect.cu)
  target_compile_definitions(spheres_linked PRIVATE INTERSECT_IS_LINKED)
  target_compile_options(spheres_linked PRIVATE -fgpu-rdc --offload-new-driver -foffload-lto)
  target_link_options(spheres_linked PRIVATE --offload-link -foffload-lto)
endif()

if(CMAKE_HIP_COMPILER)
  enable_language(HIP)
  # ROCm 5 adds options that inline every function, even one marked noinline.
  set_target_properties(hip-lang::device PROPERTIES INTERFACE_COMPILE_OPTIONS "")
  add_executable(spheres_hip spheres.hip)
endif()
