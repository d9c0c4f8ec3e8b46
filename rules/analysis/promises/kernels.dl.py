"""Which kernels can run a function?

    define amdgpu_kernel void @k() {
      call void @f()                  ; @k can run @f, all that @f can, and any function whose address is taken
"""

#: internal may_run(K: function, F: function)
#: A launch of the kernel K may run the defined function F.
may_run(K, K) <= kernel(K) & has_body(K)
may_run(K, G) <= may_run(K, F) & calls(F, G)
may_run(K, G) <= may_run(K, F) & calls_indirectly(F) & address_taken(G)

calls(F, G) <= has_kernel() & callee(C, G, _) & has_body(G) & call(C, F, _)
calls_indirectly(F) <= has_kernel() & call(C, F, _) & ~callee(C, _, _)
has_kernel() <= kernel(_)

#: internal address_taken(G: function)
#: G is no kernel, and may be called through a pointer or an alias.
address_taken(G) <= mentions_function(_, G) & has_body(G) & ~kernel(G)
address_taken(G) <= trait(G, "mentioned-outside") & has_body(G) & ~kernel(G)
