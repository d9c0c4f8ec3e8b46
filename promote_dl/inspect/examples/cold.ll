; Kept: %digits in kernel
; Note: Only a huge angle takes the slow path, as in a maths library's sine.
; Fix 1: say that the slow path is the usual one

target triple = "nvptx64-nvidia-cuda"

declare float @llvm.fabs.f32(float)

define ptx_kernel void @kernel(float %angle, i64 %i) {
  %digits = alloca [7 x i32]
  %size = call float @llvm.fabs.f32(float %angle)
  %huge = fcmp ogt float %size, 1.0e+05
  br i1 %huge, label %slow, label %done
;1   br i1 %huge, label %slow, label %done, !prof !0
slow:
  %at = getelementptr inbounds i32, ptr %digits, i64 %i
  store i32 1, ptr %at
  br label %done
done:
  ret void
}

!0 = !{!"branch_weights", i32 2000, i32 1}
