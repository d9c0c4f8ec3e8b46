# Nothing here knows of promote-dl. Name a compiler and the launcher, for either language or both:
#
#   cmake -S . -B build -DCMAKE_CUDA_COMPILER=clang++ -DCMAKE_CUDA_COMPILER_LAUNCHER='promote-dl;cc'
#   cmake -S . -B build -DCMAKE_HIP_COMPILER=clang++ -DCMAKE_HIP_COMPILER_LAUNCHER='promote-dl;cc'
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
endif()

if(CMAKE_HIP_COMPILER)
  enable_language(HIP)
  # ROCm 5 adds options that inline every function, even one marked noinline.
  set_target_properties(hip-lang::device PROPERTIES INTERFACE_COMPILE_OPTIONS "")
  add_executable(spheres_hip spheres.hip)
endif()
