; ModuleID = 'smooth.cl'
source_filename = "smooth.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

; Function Attrs: convergent norecurse nounwind
define spir_kernel void @smooth(ptr addrspace(1) noundef align 4 captures(none) %samples, ptr addrspace(1) noundef writeonly align 4 captures(none) %history, ptr addrspace(1) noundef writeonly align 8 captures(none) %errors, ptr addrspace(3) noundef align 4 captures(none) %tile) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
entry:
  %low.i = alloca i32, align 4
  %high.i = alloca i32, align 4
  %moved.i = alloca i64, align 8
  %call.i = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #7
  %call1.i = tail call spir_func i64 @_Z14get_local_sizej(i32 noundef 0) #7
  %arrayidx.i = getelementptr inbounds nuw i32, ptr addrspace(1) %samples, i64 %call.i
  %0 = load i32, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %low.i) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %high.i) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %moved.i) #8
  %arrayidx2.i = getelementptr inbounds nuw i32, ptr addrspace(3) %tile, i64 %call.i
  %arrayidx3.i = getelementptr inbounds nuw i32, ptr addrspace(1) %history, i64 %call.i
  tail call spir_func void @publish(ptr addrspace(3) noundef %arrayidx2.i, i32 noundef %0, ptr addrspace(1) noundef %arrayidx3.i) #8
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #9
  %add.i = add i64 %call.i, -1
  %sub.i = add i64 %add.i, %call1.i
  %rem.i = urem i64 %sub.i, %call1.i
  %arrayidx4.i = getelementptr inbounds nuw i32, ptr addrspace(3) %tile, i64 %rem.i
  %1 = load i32, ptr addrspace(3) %arrayidx4.i, align 4, !tbaa !3
  %add5.i = add i64 %call.i, 1
  %rem6.i = urem i64 %add5.i, %call1.i
  %arrayidx7.i = getelementptr inbounds nuw i32, ptr addrspace(3) %tile, i64 %rem6.i
  %2 = load i32, ptr addrspace(3) %arrayidx7.i, align 4, !tbaa !3
  call spir_func void @order(i32 noundef %1, i32 noundef %2, ptr noundef %low.i, ptr noundef %high.i) #8
  %3 = load i32, ptr %low.i, align 4, !tbaa !3
  %4 = load i32, ptr %high.i, align 4, !tbaa !3
  %call8.i = call spir_func i32 @bound(i32 noundef %0, i32 noundef %3, i32 noundef %4, ptr noundef %moved.i) #8
  store i32 %call8.i, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !3
  %5 = load i64, ptr %moved.i, align 8, !tbaa !11
  %arrayidx10.i = getelementptr inbounds nuw i64, ptr addrspace(1) %errors, i64 %call.i
  store i64 %5, ptr addrspace(1) %arrayidx10.i, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(ptr nonnull %moved.i) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %high.i) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %low.i) #8
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define spir_func void @__clang_ocl_kern_imp_smooth(ptr addrspace(1) noundef align 4 captures(none) %samples, ptr addrspace(1) noundef writeonly align 4 captures(none) %history, ptr addrspace(1) noundef writeonly align 8 captures(none) %errors, ptr addrspace(3) noundef align 4 captures(none) %tile) local_unnamed_addr #1 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
entry:
  %low = alloca i32, align 4
  %high = alloca i32, align 4
  %moved = alloca i64, align 8
  %call = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #7
  %call1 = tail call spir_func i64 @_Z14get_local_sizej(i32 noundef 0) #7
  %arrayidx = getelementptr inbounds nuw i32, ptr addrspace(1) %samples, i64 %call
  %0 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %low) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %high) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %moved) #8
  %arrayidx2 = getelementptr inbounds nuw i32, ptr addrspace(3) %tile, i64 %call
  %arrayidx3 = getelementptr inbounds nuw i32, ptr addrspace(1) %history, i64 %call
  tail call spir_func void @publish(ptr addrspace(3) noundef %arrayidx2, i32 noundef %0, ptr addrspace(1) noundef %arrayidx3) #8
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #9
  %add = add i64 %call, -1
  %sub = add i64 %add, %call1
  %rem = urem i64 %sub, %call1
  %arrayidx4 = getelementptr inbounds nuw i32, ptr addrspace(3) %tile, i64 %rem
  %1 = load i32, ptr addrspace(3) %arrayidx4, align 4, !tbaa !3
  %add5 = add i64 %call, 1
  %rem6 = urem i64 %add5, %call1
  %arrayidx7 = getelementptr inbounds nuw i32, ptr addrspace(3) %tile, i64 %rem6
  %2 = load i32, ptr addrspace(3) %arrayidx7, align 4, !tbaa !3
  call spir_func void @order(i32 noundef %1, i32 noundef %2, ptr noundef %low, ptr noundef %high) #8
  %3 = load i32, ptr %low, align 4, !tbaa !3
  %4 = load i32, ptr %high, align 4, !tbaa !3
  %call8 = call spir_func i32 @bound(i32 noundef %0, i32 noundef %3, i32 noundef %4, ptr noundef %moved) #8
  store i32 %call8, ptr addrspace(1) %arrayidx, align 4, !tbaa !3
  %5 = load i64, ptr %moved, align 8, !tbaa !11
  %arrayidx10 = getelementptr inbounds nuw i64, ptr addrspace(1) %errors, i64 %call
  store i64 %5, ptr addrspace(1) %arrayidx10, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(ptr nonnull %moved) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %high) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %low) #8
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z14get_local_sizej(i32 noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write)
define internal spir_func void @publish(ptr addrspace(3) noundef writeonly captures(none) initializes((0, 4)) %cell, i32 noundef %sample, ptr addrspace(1) noundef writeonly captures(none) initializes((0, 4)) %previous) unnamed_addr #4 {
entry:
  store i32 %sample, ptr addrspace(1) %previous, align 4, !tbaa !3
  store i32 %sample, ptr addrspace(3) %cell, align 4, !tbaa !3
  ret void
}

; Function Attrs: convergent nounwind
declare spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write)
define internal spir_func void @order(i32 noundef %a, i32 noundef %b, ptr noundef nonnull writeonly captures(none) initializes((0, 4)) %low, ptr noundef nonnull writeonly captures(none) initializes((0, 4)) %high) unnamed_addr #4 {
entry:
  %cond = tail call i32 @llvm.smin.i32(i32 %a, i32 %b)
  store i32 %cond, ptr %low, align 4, !tbaa !3
  %cond5 = tail call i32 @llvm.smax.i32(i32 %a, i32 %b)
  store i32 %cond5, ptr %high, align 4, !tbaa !3
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write)
define internal spir_func noundef i32 @bound(i32 noundef %sample, i32 noundef %low, i32 noundef %high, ptr noundef nonnull writeonly captures(none) initializes((0, 8)) %moved) unnamed_addr #4 {
entry:
  %cmp = icmp slt i32 %sample, %low
  %cond = tail call i32 @llvm.smin.i32(i32 %sample, i32 %high)
  %cond5 = select i1 %cmp, i32 %low, i32 %cond
  %conv = sext i32 %cond5 to i64
  %conv6 = sext i32 %sample to i64
  %sub = sub nsw i64 %conv, %conv6
  store i64 %sub, ptr %moved, align 8, !tbaa !11
  ret i32 %cond5
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #6

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { convergent nounwind willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i32 1, i32 1, i32 1, i32 3}
!8 = !{!"none", !"none", !"none", !"none"}
!9 = !{!"int*", !"int*", !"long*", !"int*"}
!10 = !{!"", !"", !"", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"long", !5, i64 0}
