// The three OpenCL built-ins that smooth.cl calls, for one dimension, so that it links with no device library.

#define builtin __attribute__((overloadable, always_inline)) static

builtin size_t get_local_id(uint dimension) { return __builtin_amdgcn_workitem_id_x(); }

builtin size_t get_local_size(uint dimension) { return __builtin_amdgcn_workgroup_size_x(); }

builtin void barrier(cl_mem_fence_flags flags) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
