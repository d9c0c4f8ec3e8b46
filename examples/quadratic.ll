; ModuleID = 'quadratic.cu'
source_filename = "quadratic.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write)
define dso_local noundef zeroext i1 @_Z5rootsffPfS_(float noundef %b, float noundef %c, ptr noundef writeonly captures(none) %low, ptr noundef writeonly captures(none) %high) local_unnamed_addr #0 {
entry:
  %mul = fmul contract float %b, %b
  %mul1 = fmul contract float %c, 4.000000e+00
  %sub = fsub contract float %mul, %mul1
  %cmp = fcmp contract uge float %sub, 0.000000e+00
  br i1 %cmp, label %if.end, label %cleanup

if.end:                                           ; preds = %entry
  %0 = tail call contract float @llvm.sqrt.f32(float %sub)
  %add = fsub contract float %0, %b
  %div4 = fmul contract float %add, 5.000000e-01
  %fneg = fneg contract float %b
  %sub2 = fsub contract float %fneg, %0
  %div = fmul contract float %sub2, 5.000000e-01
  store float %div, ptr %low, align 4, !tbaa !7
  store float %div4, ptr %high, align 4, !tbaa !7
  br label %cleanup

cleanup:                                          ; preds = %entry, %if.end
  ret i1 %cmp
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @chord(ptr noundef readonly captures(none) %b, ptr noundef readonly captures(none) %c, ptr noundef writeonly captures(none) %lengths) local_unnamed_addr #3 {
entry:
  %low = alloca float, align 4
  %high = alloca float, align 4
  %0 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  call void @llvm.lifetime.start.p0(ptr nonnull %low) #5
  store float 0.000000e+00, ptr %low, align 4, !tbaa !7
  call void @llvm.lifetime.start.p0(ptr nonnull %high) #5
  store float 0.000000e+00, ptr %high, align 4, !tbaa !7
  %idxprom = zext nneg i32 %0 to i64
  %arrayidx = getelementptr inbounds nuw float, ptr %b, i64 %idxprom
  %1 = load float, ptr %arrayidx, align 4, !tbaa !7
  %arrayidx2 = getelementptr inbounds nuw float, ptr %c, i64 %idxprom
  %2 = load float, ptr %arrayidx2, align 4, !tbaa !7
  %call = call noundef zeroext i1 @_Z5rootsffPfS_(float noundef %1, float noundef %2, ptr noundef nonnull %low, ptr noundef nonnull %high) #5
  %3 = load float, ptr %high, align 4, !tbaa !7
  %4 = load float, ptr %low, align 4, !tbaa !7
  %sub = fsub contract float %3, %4
  %arrayidx4 = getelementptr inbounds nuw float, ptr %lengths, i64 %idxprom
  store float %sub, ptr %arrayidx4, align 4, !tbaa !7
  call void @llvm.lifetime.end.p0(ptr nonnull %high) #5
  call void @llvm.lifetime.end.p0(ptr nonnull %low) #5
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx88,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx88,+sm_80" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"float", !5, i64 0}
