; ModuleID = 'render.hip'
source_filename = "render.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Hit = type { %struct.Vec, float, i32 }
%struct.Vec = type { float, float, float }
%struct.Ray = type { %struct.Vec, %struct.Vec }
%struct.Node = type { %struct.Vec, float, i32, i32 }
%struct.Path = type { %struct.Vec, %struct.Vec, i32 }
%struct.Bins = type { [24 x float] }

@__const.trace.nearest = private unnamed_addr addrspace(4) constant %struct.Hit { %struct.Vec zeroinitializer, float 1.000000e+09, i32 -1 }, align 4
@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @trace(ptr addrspace(1) noundef readonly captures(none) %nodes.coerce, ptr addrspace(1) noundef readonly captures(none) %rays.coerce, ptr addrspace(1) noundef writeonly captures(none) %hits.coerce) local_unnamed_addr #0 !dbg !14 {
entry:
  %ray = alloca %struct.Ray, align 4, addrspace(5)
  %hit = alloca %struct.Hit, align 4, addrspace(5)
  %nearest.sroa.0 = alloca %struct.Vec, align 8, addrspace(5)
  %pending = alloca [40 x i32], align 16, addrspace(5)
  %node = alloca %struct.Node, align 4, addrspace(5)
  %ray.ascast = addrspacecast ptr addrspace(5) %ray to ptr
  %hit.ascast = addrspacecast ptr addrspace(5) %hit to ptr
  %node.ascast = addrspacecast ptr addrspace(5) %node to ptr
    #dbg_value(ptr addrspace(1) %nodes.coerce, !44, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr addrspace(1) %rays.coerce, !45, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr addrspace(1) %hits.coerce, !46, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %ray) #9, !dbg !60
    #dbg_declare(ptr addrspace(5) %ray, !47, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !61)
  %0 = tail call i32 @llvm.amdgcn.workitem.id.x(), !dbg !62
  %idxprom = zext nneg i32 %0 to i64, !dbg !63
  %arrayidx = getelementptr inbounds nuw %struct.Ray, ptr addrspace(1) %rays.coerce, i64 %idxprom, !dbg !63
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noundef align 4 dereferenceable(24) %ray, ptr addrspace(1) noundef align 4 dereferenceable(24) %arrayidx, i64 24, i1 false), !dbg !63, !tbaa.struct !64
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %hit) #9, !dbg !67
    #dbg_declare(ptr addrspace(5) %hit, !48, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !68)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %nearest.sroa.0), !dbg !67
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) noundef align 8 dereferenceable(12) %nearest.sroa.0, ptr addrspace(4) noundef align 4 dereferenceable(12) @__const.trace.nearest, i64 12, i1 false), !dbg !69
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %pending) #9, !dbg !70
    #dbg_declare(ptr addrspace(5) %pending, !50, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !71)
  store i32 0, ptr addrspace(5) %pending, align 16, !dbg !72, !tbaa !10
    #dbg_value(i32 1, !54, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !73)
  %right = getelementptr inbounds nuw i8, ptr addrspace(5) %node, i32 20
  %left = getelementptr inbounds nuw i8, ptr addrspace(5) %node, i32 16
  %distance = getelementptr inbounds nuw i8, ptr addrspace(5) %hit, i32 12
  %nearest.sroa.6.0.hit.ascast.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(5) %hit, i32 16
  br label %for.body, !dbg !74

for.cond.cleanup:                                 ; preds = %cleanup
    #dbg_value(ptr addrspace(1) %hits.coerce, !46, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr addrspace(1) %hits.coerce, !46, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
  %arrayidx23 = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %hits.coerce, i64 %idxprom, !dbg !75
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) noundef align 4 dereferenceable(12) %arrayidx23, ptr addrspace(5) noundef align 8 dereferenceable(12) %nearest.sroa.0, i64 12, i1 false), !dbg !76, !tbaa.struct !77
  %nearest.sroa.5.0.arrayidx23.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx23, i64 12, !dbg !76
  store float %nearest.sroa.5.2, ptr addrspace(1) %nearest.sroa.5.0.arrayidx23.sroa_idx, align 4, !dbg !76, !tbaa !65
  %nearest.sroa.6.0.arrayidx23.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx23, i64 16, !dbg !76
  store i32 %nearest.sroa.6.2, ptr addrspace(1) %nearest.sroa.6.0.arrayidx23.sroa_idx, align 4, !dbg !76, !tbaa !10
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %pending) #9, !dbg !78
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %nearest.sroa.0), !dbg !78
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %hit) #9, !dbg !78
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %ray) #9, !dbg !78
  ret void, !dbg !78

for.body:                                         ; preds = %entry, %cleanup
  %depth.035 = phi i32 [ 1, %entry ], [ %depth.2, %cleanup ]
  %nearest.sroa.5.034 = phi float [ 1.000000e+09, %entry ], [ %nearest.sroa.5.2, %cleanup ]
  %nearest.sroa.6.033 = phi i32 [ -1, %entry ], [ %nearest.sroa.6.2, %cleanup ]
    #dbg_value(i32 %depth.035, !54, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !73)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %node) #9, !dbg !79
    #dbg_declare(ptr addrspace(5) %node, !56, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !80)
  %dec = add nsw i32 %depth.035, -1, !dbg !81
    #dbg_value(i32 %dec, !54, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !73)
  %arrayidx6 = getelementptr inbounds i32, ptr addrspace(5) %pending, i32 %dec, !dbg !82
  %1 = load i32, ptr addrspace(5) %arrayidx6, align 4, !dbg !82, !tbaa !10
  %idxprom7 = sext i32 %1 to i64, !dbg !83
  %arrayidx8 = getelementptr inbounds %struct.Node, ptr addrspace(1) %nodes.coerce, i64 %idxprom7, !dbg !83
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noundef align 4 dereferenceable(24) %node, ptr addrspace(1) noundef align 4 dereferenceable(24) %arrayidx8, i64 24, i1 false), !dbg !83, !tbaa.struct !84
  %call = call fastcc noundef zeroext i1 @_ZL9intersectRK4NodeRK3RayP3Hit(ptr noundef nonnull align 4 dereferenceable(24) %node.ascast, ptr noundef nonnull align 4 dereferenceable(24) %ray.ascast, ptr noundef %hit.ascast) #9, !dbg !85
  br i1 %call, label %if.end, label %cleanup, !dbg !87, !llvm.loop !88

if.end:                                           ; preds = %for.body
  %2 = load i32, ptr addrspace(5) %right, align 4, !dbg !91, !tbaa !93
  %tobool.not = icmp eq i32 %2, 0, !dbg !96
  br i1 %tobool.not, label %if.else, label %if.then9, !dbg !96

if.then9:                                         ; preds = %if.end
  %3 = load i32, ptr addrspace(5) %left, align 4, !dbg !97, !tbaa !99
    #dbg_value(i32 %depth.035, !54, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !73)
  store i32 %3, ptr addrspace(5) %arrayidx6, align 4, !dbg !100, !tbaa !10
  %inc13 = add nuw nsw i32 %depth.035, 1, !dbg !101
    #dbg_value(i32 %inc13, !54, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !73)
  %arrayidx15 = getelementptr inbounds nuw i32, ptr addrspace(5) %pending, i32 %depth.035, !dbg !102
  store i32 %2, ptr addrspace(5) %arrayidx15, align 4, !dbg !103, !tbaa !10
  br label %cleanup, !dbg !104

if.else:                                          ; preds = %if.end
  %4 = load float, ptr addrspace(5) %distance, align 4, !dbg !105, !tbaa !107
  %cmp17 = fcmp contract olt float %4, %nearest.sroa.5.034, !dbg !109
  br i1 %cmp17, label %if.then18, label %cleanup, !dbg !109

if.then18:                                        ; preds = %if.else
  call void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) noundef align 8 dereferenceable(12) %nearest.sroa.0, ptr addrspace(5) noundef align 4 dereferenceable(12) %hit, i64 12, i1 false), !dbg !110, !tbaa.struct !77
  %nearest.sroa.6.0.copyload31 = load i32, ptr addrspace(5) %nearest.sroa.6.0.hit.ascast.sroa_idx, align 4, !dbg !110, !tbaa !10
  br label %cleanup, !dbg !112

cleanup:                                          ; preds = %if.then9, %if.then18, %if.else, %for.body
  %nearest.sroa.6.2 = phi i32 [ %nearest.sroa.6.033, %for.body ], [ %nearest.sroa.6.033, %if.then9 ], [ %nearest.sroa.6.0.copyload31, %if.then18 ], [ %nearest.sroa.6.033, %if.else ], !dbg !69
  %nearest.sroa.5.2 = phi float [ %nearest.sroa.5.034, %for.body ], [ %nearest.sroa.5.034, %if.then9 ], [ %4, %if.then18 ], [ %nearest.sroa.5.034, %if.else ], !dbg !69
  %depth.2 = phi i32 [ %dec, %for.body ], [ %inc13, %if.then9 ], [ %dec, %if.then18 ], [ %dec, %if.else ], !dbg !113
    #dbg_value(i32 %depth.2, !54, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !73)
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %node) #9, !dbg !114
  %cmp.not = icmp eq i32 %depth.2, 0, !dbg !115
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !dbg !74
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define internal fastcc noundef zeroext i1 @_ZL9intersectRK4NodeRK3RayP3Hit(ptr noundef nonnull readonly align 4 captures(none) dereferenceable(24) %node, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(24) %ray, ptr noundef writeonly captures(none) initializes((0, 20)) %hit) unnamed_addr #3 !dbg !116 {
entry:
    #dbg_value(ptr %node, !123, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
    #dbg_value(ptr %ray, !124, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
    #dbg_value(ptr %hit, !125, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  %z9 = getelementptr inbounds nuw i8, ptr %ray, i64 8, !dbg !130
  %0 = load float, ptr %z9, align 4, !dbg !130, !tbaa !131
  %z11 = getelementptr inbounds nuw i8, ptr %node, i64 8, !dbg !133
  %1 = load float, ptr %z11, align 4, !dbg !133, !tbaa !134
  %sub12 = fsub contract float %0, %1, !dbg !135
  %along = getelementptr inbounds nuw i8, ptr %ray, i64 12, !dbg !136
  %agg.tmp13.sroa.0.0.copyload = load float, ptr %along, align 4, !dbg !137, !tbaa !65
  %agg.tmp13.sroa.2.0.along.sroa_idx = getelementptr inbounds nuw i8, ptr %ray, i64 16, !dbg !137
    #dbg_declare(ptr undef, !138, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !144)
    #dbg_declare(ptr undef, !143, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !146)
    #dbg_value(float %add8.i, !127, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
    #dbg_declare(ptr undef, !138, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !147)
    #dbg_declare(ptr undef, !143, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !149)
  %mul7.i36 = fmul contract float %sub12, %sub12, !dbg !150
  %radius = getelementptr inbounds nuw i8, ptr %node, i64 12, !dbg !151
  %2 = load <2 x float>, ptr %radius, align 4, !dbg !151
    #dbg_value(float %add, !128, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  %left = getelementptr inbounds nuw i8, ptr %node, i64 16, !dbg !152
  %3 = load i32, ptr %left, align 4, !dbg !152, !tbaa !99
  %4 = load <2 x float>, ptr %ray, align 4, !dbg !153, !tbaa !65
  %5 = load <2 x float>, ptr %node, align 4, !dbg !154, !tbaa !65
  %6 = fsub contract <2 x float> %4, %5, !dbg !155
  %7 = extractelement <2 x float> %6, i64 0, !dbg !156
  %mul.i = fmul contract float %7, %agg.tmp13.sroa.0.0.copyload, !dbg !157
  %8 = load <2 x float>, ptr %agg.tmp13.sroa.2.0.along.sroa_idx, align 4, !dbg !137, !tbaa !65
  %9 = shufflevector <2 x float> %6, <2 x float> poison, <2 x i32> <i32 1, i32 poison>, !dbg !158
  %10 = insertelement <2 x float> %9, float %sub12, i64 1, !dbg !158
  %11 = fmul contract <2 x float> %10, %8, !dbg !158
  %12 = extractelement <2 x float> %11, i64 0, !dbg !159
  %add.i = fadd contract float %mul.i, %12, !dbg !159
  %13 = extractelement <2 x float> %11, i64 1, !dbg !160
  %add8.i = fadd contract float %add.i, %13, !dbg !160
  %14 = insertelement <2 x float> %2, float %add8.i, i64 1, !dbg !161
  %15 = fmul contract <2 x float> %14, %14, !dbg !161
  %16 = fmul contract <2 x float> %6, %6, !dbg !156
  %shift = shufflevector <2 x float> %16, <2 x float> poison, <2 x i32> <i32 1, i32 poison>, !dbg !162
  %foldExtExtBinop = fadd contract <2 x float> %16, %shift, !dbg !162
  %add.i35 = extractelement <2 x float> %foldExtExtBinop, i64 0, !dbg !162
  %add8.i37 = fadd contract float %add.i35, %mul7.i36, !dbg !163
  %17 = extractelement <2 x float> %15, i64 1, !dbg !164
  %sub17 = fsub contract float %17, %add8.i37, !dbg !164
  %18 = extractelement <2 x float> %15, i64 0, !dbg !165
  %add = fadd contract float %18, %sub17, !dbg !165
  %fneg = fneg contract float %add8.i, !dbg !166
  %19 = tail call contract float @llvm.sqrt.f32(float %add), !dbg !167
  %sub20 = fsub contract float %fneg, %19, !dbg !168
  store <2 x float> %6, ptr %hit, align 4, !dbg !169, !tbaa !65
  %ref.tmp.sroa.0.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %hit, i64 8, !dbg !169
  store float %sub12, ptr %ref.tmp.sroa.0.sroa.5.0..sroa_idx, align 4, !dbg !169, !tbaa !65
  %ref.tmp.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr %hit, i64 12, !dbg !169
  store float %sub20, ptr %ref.tmp.sroa.4.0..sroa_idx, align 4, !dbg !169, !tbaa !65
  %ref.tmp.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %hit, i64 16, !dbg !169
  store i32 %3, ptr %ref.tmp.sroa.5.0..sroa_idx, align 4, !dbg !169, !tbaa !10
  %cmp = fcmp contract ogt float %add, 0.000000e+00, !dbg !170
  ret i1 %cmp, !dbg !171
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @shade(ptr addrspace(1) noundef readonly captures(none) %nodes.coerce, ptr addrspace(1) noundef readonly captures(none) %rays.coerce, ptr addrspace(1) noundef captures(none) %paths.coerce, i32 noundef %bounces) local_unnamed_addr #0 !dbg !172 {
entry:
  %ray = alloca %struct.Ray, align 4, addrspace(5)
  %path = alloca %struct.Path, align 4, addrspace(5)
  %hit = alloca %struct.Hit, align 4, addrspace(5)
  %ray.ascast = addrspacecast ptr addrspace(5) %ray to ptr
  %path.ascast = addrspacecast ptr addrspace(5) %path to ptr
  %hit.ascast = addrspacecast ptr addrspace(5) %hit to ptr
  %0 = addrspacecast ptr addrspace(1) %nodes.coerce to ptr
    #dbg_value(ptr addrspace(1) %nodes.coerce, !183, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !192)
    #dbg_value(ptr addrspace(1) %rays.coerce, !184, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !192)
    #dbg_value(ptr addrspace(1) %paths.coerce, !185, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !192)
    #dbg_value(i32 %bounces, !186, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !192)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %ray) #9, !dbg !193
    #dbg_declare(ptr addrspace(5) %ray, !187, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !194)
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x(), !dbg !195
  %idxprom = zext nneg i32 %1 to i64, !dbg !196
  %arrayidx = getelementptr inbounds nuw %struct.Ray, ptr addrspace(1) %rays.coerce, i64 %idxprom, !dbg !196
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noundef align 4 dereferenceable(24) %ray, ptr addrspace(1) noundef align 4 dereferenceable(24) %arrayidx, i64 24, i1 false), !dbg !196, !tbaa.struct !64
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %path) #9, !dbg !197
    #dbg_declare(ptr addrspace(5) %path, !188, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !198)
  %arrayidx5 = getelementptr inbounds nuw %struct.Path, ptr addrspace(1) %paths.coerce, i64 %idxprom, !dbg !199
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noundef align 4 dereferenceable(28) %path, ptr addrspace(1) noundef align 4 dereferenceable(28) %arrayidx5, i64 28, i1 false), !dbg !199, !tbaa.struct !200
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %hit) #9, !dbg !201
    #dbg_declare(ptr addrspace(5) %hit, !189, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !202)
    #dbg_value(i32 0, !190, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !203)
  %cmp13 = icmp sgt i32 %bounces, 0, !dbg !204
  br i1 %cmp13, label %land.rhs, label %for.cond.cleanup, !dbg !206

land.rhs:                                         ; preds = %entry, %for.body
  %i.014 = phi i32 [ %inc, %for.body ], [ 0, %entry ]
    #dbg_value(i32 %i.014, !190, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !203)
  %idxprom6 = zext nneg i32 %i.014 to i64, !dbg !207
  %arrayidx7 = getelementptr inbounds nuw %struct.Node, ptr %0, i64 %idxprom6, !dbg !207
  %call = call fastcc noundef zeroext i1 @_ZL9intersectRK4NodeRK3RayP3Hit(ptr noundef nonnull align 4 dereferenceable(24) %arrayidx7, ptr noundef nonnull align 4 dereferenceable(24) %ray.ascast, ptr noundef %hit.ascast) #9, !dbg !208
  br i1 %call, label %for.body, label %for.cond.cleanup, !dbg !209

for.cond.cleanup:                                 ; preds = %land.rhs, %for.body, %entry
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) noundef align 4 dereferenceable(28) %arrayidx5, ptr addrspace(5) noundef align 4 dereferenceable(28) %path, i64 28, i1 false), !dbg !210, !tbaa.struct !200
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %hit) #9, !dbg !211
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %path) #9, !dbg !211
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %ray) #9, !dbg !211
  ret void, !dbg !211

for.body:                                         ; preds = %land.rhs
  call fastcc void @_ZL7scatterRK3HitP3RayP4Path(ptr noundef nonnull align 4 dereferenceable(20) %hit.ascast, ptr noundef nonnull %ray.ascast, ptr noundef nonnull %path.ascast) #9, !dbg !212
  %inc = add nuw nsw i32 %i.014, 1, !dbg !213
    #dbg_value(i32 %inc, !190, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !203)
  %exitcond.not = icmp eq i32 %inc, %bounces, !dbg !204
  br i1 %exitcond.not, label %for.cond.cleanup, label %land.rhs, !dbg !206, !llvm.loop !214
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define internal fastcc void @_ZL7scatterRK3HitP3RayP4Path(ptr noundef nonnull readonly align 4 captures(none) dereferenceable(20) %hit, ptr noundef captures(none) %ray, ptr noundef captures(none) %path) unnamed_addr #3 !dbg !216 {
entry:
    #dbg_value(ptr %hit, !223, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !227)
    #dbg_value(ptr %ray, !224, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !227)
    #dbg_value(ptr %path, !225, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !227)
  %seed = getelementptr inbounds nuw i8, ptr %path, i64 24, !dbg !228
  %0 = load i32, ptr %seed, align 4, !dbg !228, !tbaa !229
  %mul = mul i32 %0, 1664525, !dbg !231
  %add = add i32 %mul, 1013904223, !dbg !232
  store i32 %add, ptr %seed, align 4, !dbg !233, !tbaa !229
  %along = getelementptr inbounds nuw i8, ptr %ray, i64 12, !dbg !234
  %agg.tmp.sroa.3.0.along.sroa_idx = getelementptr inbounds nuw i8, ptr %ray, i64 20, !dbg !235
  %agg.tmp.sroa.3.0.copyload = load float, ptr %agg.tmp.sroa.3.0.along.sroa_idx, align 4, !dbg !235, !tbaa !65
  %agg.tmp2.sroa.3.0.normal.sroa_idx = getelementptr inbounds nuw i8, ptr %hit, i64 8, !dbg !236
  %agg.tmp2.sroa.3.0.copyload = load float, ptr %agg.tmp2.sroa.3.0.normal.sroa_idx, align 4, !dbg !236, !tbaa !65
    #dbg_declare(ptr undef, !138, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !237)
    #dbg_declare(ptr undef, !143, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !239)
  %shr = lshr i32 %add, 8, !dbg !240
  %conv = uitofp nneg i32 %shr to float, !dbg !241
  %1 = load <2 x float>, ptr %along, align 4, !dbg !235, !tbaa !65
  %2 = load <2 x float>, ptr %hit, align 4, !dbg !236, !tbaa !65
  %3 = insertelement <2 x float> %1, float %agg.tmp.sroa.3.0.copyload, i64 1, !dbg !242
  %4 = insertelement <2 x float> %2, float %agg.tmp2.sroa.3.0.copyload, i64 1, !dbg !242
  %5 = fmul contract <2 x float> %3, %4, !dbg !242
  %foldExtExtBinop = fmul contract <2 x float> %1, %2, !dbg !243
  %shift = shufflevector <2 x float> %foldExtExtBinop, <2 x float> poison, <2 x i32> <i32 1, i32 poison>, !dbg !244
  %foldExtExtBinop59 = fadd contract <2 x float> %5, %shift, !dbg !244
  %shift61 = shufflevector <2 x float> %foldExtExtBinop59, <2 x float> poison, <2 x i32> <i32 poison, i32 0>, !dbg !245
  %foldExtExtBinop62 = fadd contract <2 x float> %shift61, %5, !dbg !245
  %6 = insertelement <2 x float> %foldExtExtBinop62, float %conv, i64 0, !dbg !246
  %7 = fmul contract <2 x float> %6, <float 0x3E30000000000000, float 2.000000e+00>, !dbg !246
  %shift64 = shufflevector <2 x float> %7, <2 x float> poison, <2 x i32> <i32 1, i32 poison>, !dbg !247
  %foldExtExtBinop65 = fadd contract <2 x float> %7, %shift64, !dbg !247
  %add6 = extractelement <2 x float> %foldExtExtBinop65, i64 0, !dbg !247
    #dbg_value(float %add6, !226, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !227)
  %8 = shufflevector <2 x float> %foldExtExtBinop65, <2 x float> poison, <2 x i32> zeroinitializer, !dbg !248
  %9 = fmul contract <2 x float> %2, %8, !dbg !248
  %10 = fsub contract <2 x float> %1, %9, !dbg !249
  store <2 x float> %10, ptr %along, align 4, !dbg !250, !tbaa !65
  %weight = getelementptr inbounds nuw i8, ptr %path, i64 12, !dbg !251
  %z31 = getelementptr inbounds nuw i8, ptr %path, i64 20, !dbg !252
  %11 = load float, ptr %z31, align 4, !dbg !252, !tbaa !253
  %mul32 = fmul contract float %add6, %11, !dbg !254
  %12 = load <2 x float>, ptr %weight, align 4, !dbg !255, !tbaa !65
  %13 = fmul contract <2 x float> %12, %8, !dbg !256
  store <2 x float> %13, ptr %weight, align 4, !dbg !257, !tbaa !65
  store float %mul32, ptr %z31, align 4, !dbg !257, !tbaa !65
  %distance = getelementptr inbounds nuw i8, ptr %hit, i64 12, !dbg !258
  %14 = load float, ptr %distance, align 4, !dbg !258, !tbaa !107
  %15 = extractelement <2 x float> %13, i64 0, !dbg !259
  %mul36 = fmul contract float %15, %14, !dbg !259
  %16 = load float, ptr %path, align 4, !dbg !260, !tbaa !261
  %add38 = fadd contract float %16, %mul36, !dbg !260
  store float %add38, ptr %path, align 4, !dbg !260, !tbaa !261
  ret void, !dbg !262
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @expose(ptr addrspace(1) noundef readonly captures(none) %paths.coerce, i32 noundef %count, i32 noundef %middle, ptr addrspace(1) noundef writeonly captures(none) %gains.coerce) local_unnamed_addr #0 !dbg !263 {
entry:
  %histogram = alloca %struct.Bins, align 4, addrspace(5)
  %total = alloca float, align 4, addrspace(5)
  %radius = alloca float, align 4, addrspace(5)
  %height = alloca float, align 4, addrspace(5)
  %histogram.ascast = addrspacecast ptr addrspace(5) %histogram to ptr
  %total.ascast = addrspacecast ptr addrspace(5) %total to ptr
  %radius.ascast = addrspacecast ptr addrspace(5) %radius to ptr
  %height.ascast = addrspacecast ptr addrspace(5) %height to ptr
    #dbg_value(ptr addrspace(1) %paths.coerce, !270, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !295)
    #dbg_value(i32 %count, !271, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !295)
    #dbg_value(i32 %middle, !272, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !295)
    #dbg_value(ptr addrspace(1) %gains.coerce, !273, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !295)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %histogram) #9, !dbg !296
    #dbg_declare(ptr addrspace(5) %histogram, !274, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !297)
  call void @llvm.memset.p5.i64(ptr addrspace(5) noundef align 4 dereferenceable(96) %histogram, i8 0, i64 96, i1 false), !dbg !297
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %total) #9, !dbg !298
  store float 0.000000e+00, ptr addrspace(5) %total, align 4, !dbg !299, !tbaa !65
    #dbg_value(i32 0, !289, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !300)
  %cmp8 = icmp sgt i32 %count, 0, !dbg !301
  %0 = tail call i32 @llvm.amdgcn.workitem.id.x()
  br i1 %cmp8, label %for.body, label %for.cond.cleanup, !dbg !302

for.cond.cleanup.loopexit:                        ; preds = %for.body
  %.pre = load float, ptr addrspace(5) %total, align 4, !dbg !303, !tbaa !65
  br label %for.cond.cleanup, !dbg !304

for.cond.cleanup:                                 ; preds = %entry, %for.cond.cleanup.loopexit
  %1 = phi float [ %.pre, %for.cond.cleanup.loopexit ], [ 0.000000e+00, %entry ], !dbg !303
    #dbg_value(ptr addrspace(1) %gains.coerce, !273, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !295)
    #dbg_value(ptr addrspace(1) %gains.coerce, !273, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !295)
    #dbg_value(ptr %histogram.ascast, !307, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !311)
    #dbg_value(i32 %middle, !309, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !311)
  %arrayidx.i = getelementptr inbounds float, ptr addrspace(5) %histogram, i32 %middle, !dbg !304
  %2 = load float, ptr addrspace(5) %arrayidx.i, align 4, !dbg !312, !tbaa !65
  %div = fdiv contract float %2, %1, !dbg !313
  %idxprom4 = zext nneg i32 %0 to i64, !dbg !314
  %arrayidx5 = getelementptr inbounds nuw float, ptr addrspace(1) %gains.coerce, i64 %idxprom4, !dbg !314
  store float %div, ptr addrspace(1) %arrayidx5, align 4, !dbg !315, !tbaa !65
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %total) #9, !dbg !316
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %histogram) #9, !dbg !316
  ret void, !dbg !316

for.body:                                         ; preds = %entry, %for.body
  %i.09 = phi i32 [ %inc, %for.body ], [ 0, %entry ]
    #dbg_value(i32 %i.09, !289, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !300)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %radius) #9, !dbg !317
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %height) #9, !dbg !317
  %mul = shl nsw i32 %i.09, 6, !dbg !318
  %add = add nuw i32 %mul, %0, !dbg !319
  %idxprom = zext i32 %add to i64, !dbg !320
  %arrayidx = getelementptr inbounds nuw %struct.Path, ptr addrspace(1) %paths.coerce, i64 %idxprom, !dbg !320
  %agg.tmp.sroa.0.0.copyload = load float, ptr addrspace(1) %arrayidx, align 4, !dbg !320, !tbaa !65
  %agg.tmp.sroa.2.0.colour.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 4, !dbg !320
  %agg.tmp.sroa.2.0.copyload = load float, ptr addrspace(1) %agg.tmp.sroa.2.0.colour.sroa_idx, align 4, !dbg !320, !tbaa !65
  %agg.tmp.sroa.3.0.colour.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 8, !dbg !320
  %agg.tmp.sroa.3.0.copyload = load float, ptr addrspace(1) %agg.tmp.sroa.3.0.colour.sroa_idx, align 4, !dbg !320, !tbaa !65
  call fastcc void @_ZL8to_polar3VecPfS0_(float %agg.tmp.sroa.0.0.copyload, float %agg.tmp.sroa.2.0.copyload, float %agg.tmp.sroa.3.0.copyload, ptr noundef %radius.ascast, ptr noundef %height.ascast) #9, !dbg !321
  %3 = load float, ptr addrspace(5) %radius, align 4, !dbg !322, !tbaa !65
  %mul3 = fmul contract float %3, 2.400000e+01, !dbg !323
  %conv = fptosi float %mul3 to i32, !dbg !324
  %4 = load float, ptr addrspace(5) %height, align 4, !dbg !325, !tbaa !65
  call fastcc void @_ZL10add_sampleR4BinsILi24EEifPf(ptr noundef nonnull align 4 dereferenceable(96) %histogram.ascast, i32 noundef %conv, float noundef %4, ptr noundef nonnull %total.ascast) #9, !dbg !326
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %height) #9, !dbg !327
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %radius) #9, !dbg !327
  %inc = add nuw nsw i32 %i.09, 1, !dbg !328
    #dbg_value(i32 %inc, !289, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !300)
  %exitcond.not = icmp eq i32 %inc, %count, !dbg !301
  br i1 %exitcond.not, label %for.cond.cleanup.loopexit, label %for.body, !dbg !302, !llvm.loop !329
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write)
define internal fastcc void @_ZL8to_polar3VecPfS0_(float %v.coerce0, float %v.coerce1, float %v.coerce2, ptr noundef writeonly captures(none) initializes((0, 4)) %radius, ptr noundef writeonly captures(none) initializes((0, 4)) %height) unnamed_addr #4 !dbg !331 {
entry:
    #dbg_declare(ptr undef, !335, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !338)
    #dbg_value(ptr %radius, !336, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !339)
    #dbg_value(ptr %height, !337, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !339)
  %0 = insertelement <2 x float> poison, float %v.coerce0, i64 0, !dbg !340
  %1 = insertelement <2 x float> %0, float %v.coerce1, i64 1, !dbg !340
  %2 = fmul contract <2 x float> %1, %1, !dbg !340
  %shift = shufflevector <2 x float> %2, <2 x float> poison, <2 x i32> <i32 1, i32 poison>, !dbg !341
  %foldExtExtBinop = fadd contract <2 x float> %2, %shift, !dbg !341
  %add = extractelement <2 x float> %foldExtExtBinop, i64 0, !dbg !341
  %3 = tail call contract float @llvm.sqrt.f32(float %add), !dbg !342
  store float %3, ptr %radius, align 4, !dbg !343, !tbaa !65
  %div = fdiv contract float %v.coerce2, %3, !dbg !344
  store float %div, ptr %height, align 4, !dbg !345, !tbaa !65
  ret void, !dbg !346
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define internal fastcc void @_ZL10add_sampleR4BinsILi24EEifPf(ptr noundef nonnull align 4 captures(none) dereferenceable(96) %bins, i32 noundef %bin, float noundef %weight, ptr noundef captures(none) %total) unnamed_addr #3 !dbg !347 {
entry:
    #dbg_value(ptr %bins, !352, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !356)
    #dbg_value(i32 %bin, !353, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !356)
    #dbg_value(float %weight, !354, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !356)
    #dbg_value(ptr %total, !355, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !356)
    #dbg_value(ptr %bins, !307, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !357)
    #dbg_value(i32 %bin, !309, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !357)
  %idxprom.i = sext i32 %bin to i64, !dbg !359
  %arrayidx.i = getelementptr inbounds float, ptr %bins, i64 %idxprom.i, !dbg !359
  %0 = load float, ptr %arrayidx.i, align 4, !dbg !360, !tbaa !65
  %add = fadd contract float %weight, %0, !dbg !360
  store float %add, ptr %arrayidx.i, align 4, !dbg !360, !tbaa !65
  %1 = load float, ptr %total, align 4, !dbg !361, !tbaa !65
  %add1 = fadd contract float %weight, %1, !dbg !361
  store float %add1, ptr %total, align 4, !dbg !361, !tbaa !65
  ret void, !dbg !362
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define protected amdgpu_kernel void @clear(ptr addrspace(1) noundef writeonly captures(none) %paths.coerce) local_unnamed_addr #5 !dbg !363 {
entry:
    #dbg_value(ptr addrspace(1) %paths.coerce, !367, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !368)
  %0 = tail call i32 @llvm.amdgcn.workitem.id.x(), !dbg !369
  %idxprom = zext nneg i32 %0 to i64, !dbg !370
  %arrayidx = getelementptr inbounds nuw %struct.Path, ptr addrspace(1) %paths.coerce, i64 %idxprom, !dbg !370
  store <2 x float> zeroinitializer, ptr addrspace(1) %arrayidx, align 4, !dbg !371, !tbaa !65
  %ref.tmp.sroa.5.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 8, !dbg !371
  store <2 x float> <float 0.000000e+00, float 1.000000e+00>, ptr addrspace(1) %ref.tmp.sroa.5.0.arrayidx.sroa_idx, align 4, !dbg !371, !tbaa !65
  %ref.tmp.sroa.7.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 16, !dbg !371
  store <2 x float> splat (float 1.000000e+00), ptr addrspace(1) %ref.tmp.sroa.7.0.arrayidx.sroa_idx, align 4, !dbg !371, !tbaa !65
  %ref.tmp.sroa.9.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 24, !dbg !371
  store i32 %0, ptr addrspace(1) %ref.tmp.sroa.9.0.arrayidx.sroa_idx, align 4, !dbg !371, !tbaa !10
  ret void, !dbg !372
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #7

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) noalias writeonly captures(none), ptr addrspace(5) noalias readonly captures(none), i64, i1 immarg) #7

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(5) noalias readonly captures(none), i64, i1 immarg) #7

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(4) noalias readonly captures(none), i64, i1 immarg) #7

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p5.i64(ptr addrspace(5) writeonly captures(none), i8, i64, i1 immarg) #8

attributes #0 = { mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "amdgpu-agpr-alloc"="0" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "render.hip", directory: ".", checksumkind: CSK_MD5, checksum: "5c833449136e76ed29ca9bfe352c9eef")
!2 = !{!3}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!5 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 8, !"PIC Level", i32 2}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C++ TBAA"}
!14 = distinct !DISubprogram(name: "trace", scope: !1, file: !1, line: 48, type: !15, scopeLine: 48, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !43)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !31, !37}
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64, dwarfAddressSpace: 1)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !1, line: 12, size: 192, flags: DIFlagTypePassByValue, elements: !20, identifier: "_ZTS4Node")
!20 = !{!21, !28, !29, !30}
!21 = !DIDerivedType(tag: DW_TAG_member, name: "centre", scope: !19, file: !1, line: 12, baseType: !22, size: 96)
!22 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Vec", file: !1, line: 9, size: 96, flags: DIFlagTypePassByValue, elements: !23, identifier: "_ZTS3Vec")
!23 = !{!24, !26, !27}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !22, file: !1, line: 9, baseType: !25, size: 32)
!25 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!26 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !22, file: !1, line: 9, baseType: !25, size: 32, offset: 32)
!27 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !22, file: !1, line: 9, baseType: !25, size: 32, offset: 64)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "radius", scope: !19, file: !1, line: 12, baseType: !25, size: 32, offset: 96)
!29 = !DIDerivedType(tag: DW_TAG_member, name: "left", scope: !19, file: !1, line: 12, baseType: !3, size: 32, offset: 128)
!30 = !DIDerivedType(tag: DW_TAG_member, name: "right", scope: !19, file: !1, line: 12, baseType: !3, size: 32, offset: 160)
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64, dwarfAddressSpace: 1)
!32 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !33)
!33 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Ray", file: !1, line: 10, size: 192, flags: DIFlagTypePassByValue, elements: !34, identifier: "_ZTS3Ray")
!34 = !{!35, !36}
!35 = !DIDerivedType(tag: DW_TAG_member, name: "from", scope: !33, file: !1, line: 10, baseType: !22, size: 96)
!36 = !DIDerivedType(tag: DW_TAG_member, name: "along", scope: !33, file: !1, line: 10, baseType: !22, size: 96, offset: 96)
!37 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !38, size: 64, dwarfAddressSpace: 1)
!38 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Hit", file: !1, line: 11, size: 160, flags: DIFlagTypePassByValue, elements: !39, identifier: "_ZTS3Hit")
!39 = !{!40, !41, !42}
!40 = !DIDerivedType(tag: DW_TAG_member, name: "normal", scope: !38, file: !1, line: 11, baseType: !22, size: 96)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "distance", scope: !38, file: !1, line: 11, baseType: !25, size: 32, offset: 96)
!42 = !DIDerivedType(tag: DW_TAG_member, name: "node", scope: !38, file: !1, line: 11, baseType: !3, size: 32, offset: 128)
!43 = !{!44, !45, !46, !47, !48, !49, !50, !54, !56}
!44 = !DILocalVariable(name: "nodes", arg: 1, scope: !14, file: !1, line: 48, type: !17)
!45 = !DILocalVariable(name: "rays", arg: 2, scope: !14, file: !1, line: 48, type: !31)
!46 = !DILocalVariable(name: "hits", arg: 3, scope: !14, file: !1, line: 48, type: !37)
!47 = !DILocalVariable(name: "ray", scope: !14, file: !1, line: 49, type: !33)
!48 = !DILocalVariable(name: "hit", scope: !14, file: !1, line: 50, type: !38)
!49 = !DILocalVariable(name: "nearest", scope: !14, file: !1, line: 50, type: !38)
!50 = !DILocalVariable(name: "pending", scope: !14, file: !1, line: 51, type: !51)
!51 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 1280, elements: !52)
!52 = !{!53}
!53 = !DISubrange(count: 40)
!54 = !DILocalVariable(name: "depth", scope: !55, file: !1, line: 53, type: !3)
!55 = distinct !DILexicalBlock(scope: !14, file: !1, line: 53, column: 3)
!56 = !DILocalVariable(name: "node", scope: !57, file: !1, line: 54, type: !19)
!57 = distinct !DILexicalBlock(scope: !58, file: !1, line: 53, column: 35)
!58 = distinct !DILexicalBlock(scope: !55, file: !1, line: 53, column: 3)
!59 = !DILocation(line: 0, scope: !14)
!60 = !DILocation(line: 49, column: 3, scope: !14)
!61 = !DILocation(line: 49, column: 7, scope: !14)
!62 = !DILocation(line: 49, column: 18, scope: !14)
!63 = !DILocation(line: 49, column: 13, scope: !14)
!64 = !{i64 0, i64 4, !65, i64 4, i64 4, !65, i64 8, i64 4, !65, i64 12, i64 4, !65, i64 16, i64 4, !65, i64 20, i64 4, !65}
!65 = !{!66, !66, i64 0}
!66 = !{!"float", !12, i64 0}
!67 = !DILocation(line: 50, column: 3, scope: !14)
!68 = !DILocation(line: 50, column: 7, scope: !14)
!69 = !DILocation(line: 50, column: 12, scope: !14)
!70 = !DILocation(line: 51, column: 3, scope: !14)
!71 = !DILocation(line: 51, column: 7, scope: !14)
!72 = !DILocation(line: 52, column: 14, scope: !14)
!73 = !DILocation(line: 0, scope: !55)
!74 = !DILocation(line: 53, column: 3, scope: !55)
!75 = !DILocation(line: 64, column: 3, scope: !14)
!76 = !DILocation(line: 64, column: 14, scope: !14)
!77 = !{i64 0, i64 4, !65, i64 4, i64 4, !65, i64 8, i64 4, !65, i64 12, i64 4, !65, i64 16, i64 4, !10}
!78 = !DILocation(line: 65, column: 1, scope: !14)
!79 = !DILocation(line: 54, column: 5, scope: !57)
!80 = !DILocation(line: 54, column: 10, scope: !57)
!81 = !DILocation(line: 54, column: 31, scope: !57)
!82 = !DILocation(line: 54, column: 23, scope: !57)
!83 = !DILocation(line: 54, column: 17, scope: !57)
!84 = !{i64 0, i64 4, !65, i64 4, i64 4, !65, i64 8, i64 4, !65, i64 12, i64 4, !65, i64 16, i64 4, !10, i64 20, i64 4, !10}
!85 = !DILocation(line: 55, column: 10, scope: !86)
!86 = distinct !DILexicalBlock(scope: !57, file: !1, line: 55, column: 9)
!87 = !DILocation(line: 55, column: 9, scope: !86)
!88 = distinct !{!88, !74, !89, !90}
!89 = !DILocation(line: 63, column: 3, scope: !55)
!90 = !{!"llvm.loop.mustprogress"}
!91 = !DILocation(line: 57, column: 14, scope: !92)
!92 = distinct !DILexicalBlock(scope: !57, file: !1, line: 57, column: 9)
!93 = !{!94, !11, i64 20}
!94 = !{!"_ZTS4Node", !95, i64 0, !66, i64 12, !11, i64 16, !11, i64 20}
!95 = !{!"_ZTS3Vec", !66, i64 0, !66, i64 4, !66, i64 8}
!96 = !DILocation(line: 57, column: 9, scope: !92)
!97 = !DILocation(line: 58, column: 31, scope: !98)
!98 = distinct !DILexicalBlock(scope: !92, file: !1, line: 57, column: 21)
!99 = !{!94, !11, i64 16}
!100 = !DILocation(line: 58, column: 24, scope: !98)
!101 = !DILocation(line: 59, column: 20, scope: !98)
!102 = !DILocation(line: 59, column: 7, scope: !98)
!103 = !DILocation(line: 59, column: 24, scope: !98)
!104 = !DILocation(line: 60, column: 5, scope: !98)
!105 = !DILocation(line: 60, column: 20, scope: !106)
!106 = distinct !DILexicalBlock(scope: !92, file: !1, line: 60, column: 16)
!107 = !{!108, !66, i64 12}
!108 = !{!"_ZTS3Hit", !95, i64 0, !66, i64 12, !11, i64 16}
!109 = !DILocation(line: 60, column: 29, scope: !106)
!110 = !DILocation(line: 61, column: 15, scope: !111)
!111 = distinct !DILexicalBlock(scope: !106, file: !1, line: 60, column: 49)
!112 = !DILocation(line: 62, column: 5, scope: !111)
!113 = !DILocation(line: 0, scope: !57)
!114 = !DILocation(line: 63, column: 3, scope: !58)
!115 = !DILocation(line: 53, column: 29, scope: !58)
!116 = distinct !DISubprogram(name: "intersect", linkageName: "_ZL9intersectRK4NodeRK3RayP3Hit", scope: !1, file: !1, line: 22, type: !117, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !122)
!117 = !DISubroutineType(types: !118)
!118 = !{!119, !120, !121, !37}
!119 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!120 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !18, size: 64, dwarfAddressSpace: 1)
!121 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !32, size: 64, dwarfAddressSpace: 1)
!122 = !{!123, !124, !125, !126, !127, !128}
!123 = !DILocalVariable(name: "node", arg: 1, scope: !116, file: !1, line: 22, type: !120)
!124 = !DILocalVariable(name: "ray", arg: 2, scope: !116, file: !1, line: 22, type: !121)
!125 = !DILocalVariable(name: "hit", arg: 3, scope: !116, file: !1, line: 22, type: !37)
!126 = !DILocalVariable(name: "out", scope: !116, file: !1, line: 23, type: !22)
!127 = !DILocalVariable(name: "half", scope: !116, file: !1, line: 24, type: !25)
!128 = !DILocalVariable(name: "square", scope: !116, file: !1, line: 25, type: !25)
!129 = !DILocation(line: 0, scope: !116)
!130 = !DILocation(line: 23, column: 79, scope: !116)
!131 = !{!132, !66, i64 8}
!132 = !{!"_ZTS3Ray", !95, i64 0, !95, i64 12}
!133 = !DILocation(line: 23, column: 95, scope: !116)
!134 = !{!94, !66, i64 8}
!135 = !DILocation(line: 23, column: 81, scope: !116)
!136 = !DILocation(line: 24, column: 29, scope: !116)
!137 = !DILocation(line: 24, column: 25, scope: !116)
!138 = !DILocalVariable(name: "a", arg: 1, scope: !139, file: !1, line: 20, type: !22)
!139 = distinct !DISubprogram(name: "dot", linkageName: "_ZL3dot3VecS_", scope: !1, file: !1, line: 20, type: !140, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !142)
!140 = !DISubroutineType(types: !141)
!141 = !{!25, !22, !22}
!142 = !{!138, !143}
!143 = !DILocalVariable(name: "b", arg: 2, scope: !139, file: !1, line: 20, type: !22)
!144 = !DILocation(line: 20, column: 33, scope: !139, inlinedAt: !145)
!145 = distinct !DILocation(line: 24, column: 16, scope: !116)
!146 = !DILocation(line: 20, column: 40, scope: !139, inlinedAt: !145)
!147 = !DILocation(line: 20, column: 33, scope: !139, inlinedAt: !148)
!148 = distinct !DILocation(line: 25, column: 32, scope: !116)
!149 = !DILocation(line: 20, column: 40, scope: !139, inlinedAt: !148)
!150 = !DILocation(line: 20, column: 80, scope: !139, inlinedAt: !148)
!151 = !DILocation(line: 25, column: 53, scope: !116)
!152 = !DILocation(line: 26, column: 54, scope: !116)
!153 = !DILocation(line: 23, column: 23, scope: !116)
!154 = !DILocation(line: 23, column: 39, scope: !116)
!155 = !DILocation(line: 23, column: 25, scope: !116)
!156 = !DILocation(line: 20, column: 56, scope: !139, inlinedAt: !148)
!157 = !DILocation(line: 20, column: 56, scope: !139, inlinedAt: !145)
!158 = !DILocation(line: 20, column: 68, scope: !139, inlinedAt: !145)
!159 = !DILocation(line: 20, column: 62, scope: !139, inlinedAt: !145)
!160 = !DILocation(line: 20, column: 74, scope: !139, inlinedAt: !145)
!161 = !DILocation(line: 25, column: 60, scope: !116)
!162 = !DILocation(line: 20, column: 62, scope: !139, inlinedAt: !148)
!163 = !DILocation(line: 20, column: 74, scope: !139, inlinedAt: !148)
!164 = !DILocation(line: 25, column: 30, scope: !116)
!165 = !DILocation(line: 25, column: 46, scope: !116)
!166 = !DILocation(line: 26, column: 16, scope: !116)
!167 = !DILocation(line: 26, column: 24, scope: !116)
!168 = !DILocation(line: 26, column: 22, scope: !116)
!169 = !DILocation(line: 26, column: 8, scope: !116)
!170 = !DILocation(line: 27, column: 17, scope: !116)
!171 = !DILocation(line: 27, column: 3, scope: !116)
!172 = distinct !DISubprogram(name: "shade", scope: !1, file: !1, line: 67, type: !173, scopeLine: 67, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !182)
!173 = !DISubroutineType(types: !174)
!174 = !{null, !17, !31, !175, !3}
!175 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !176, size: 64, dwarfAddressSpace: 1)
!176 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Path", file: !1, line: 13, size: 224, flags: DIFlagTypePassByValue, elements: !177, identifier: "_ZTS4Path")
!177 = !{!178, !179, !180}
!178 = !DIDerivedType(tag: DW_TAG_member, name: "colour", scope: !176, file: !1, line: 13, baseType: !22, size: 96)
!179 = !DIDerivedType(tag: DW_TAG_member, name: "weight", scope: !176, file: !1, line: 13, baseType: !22, size: 96, offset: 96)
!180 = !DIDerivedType(tag: DW_TAG_member, name: "seed", scope: !176, file: !1, line: 13, baseType: !181, size: 32, offset: 192)
!181 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!182 = !{!183, !184, !185, !186, !187, !188, !189, !190}
!183 = !DILocalVariable(name: "nodes", arg: 1, scope: !172, file: !1, line: 67, type: !17)
!184 = !DILocalVariable(name: "rays", arg: 2, scope: !172, file: !1, line: 67, type: !31)
!185 = !DILocalVariable(name: "paths", arg: 3, scope: !172, file: !1, line: 67, type: !175)
!186 = !DILocalVariable(name: "bounces", arg: 4, scope: !172, file: !1, line: 67, type: !3)
!187 = !DILocalVariable(name: "ray", scope: !172, file: !1, line: 68, type: !33)
!188 = !DILocalVariable(name: "path", scope: !172, file: !1, line: 69, type: !176)
!189 = !DILocalVariable(name: "hit", scope: !172, file: !1, line: 70, type: !38)
!190 = !DILocalVariable(name: "i", scope: !191, file: !1, line: 71, type: !3)
!191 = distinct !DILexicalBlock(scope: !172, file: !1, line: 71, column: 3)
!192 = !DILocation(line: 0, scope: !172)
!193 = !DILocation(line: 68, column: 3, scope: !172)
!194 = !DILocation(line: 68, column: 7, scope: !172)
!195 = !DILocation(line: 68, column: 18, scope: !172)
!196 = !DILocation(line: 68, column: 13, scope: !172)
!197 = !DILocation(line: 69, column: 3, scope: !172)
!198 = !DILocation(line: 69, column: 8, scope: !172)
!199 = !DILocation(line: 69, column: 15, scope: !172)
!200 = !{i64 0, i64 4, !65, i64 4, i64 4, !65, i64 8, i64 4, !65, i64 12, i64 4, !65, i64 16, i64 4, !65, i64 20, i64 4, !65, i64 24, i64 4, !10}
!201 = !DILocation(line: 70, column: 3, scope: !172)
!202 = !DILocation(line: 70, column: 7, scope: !172)
!203 = !DILocation(line: 0, scope: !191)
!204 = !DILocation(line: 71, column: 21, scope: !205)
!205 = distinct !DILexicalBlock(scope: !191, file: !1, line: 71, column: 3)
!206 = !DILocation(line: 71, column: 31, scope: !205)
!207 = !DILocation(line: 71, column: 44, scope: !205)
!208 = !DILocation(line: 71, column: 34, scope: !205)
!209 = !DILocation(line: 71, column: 3, scope: !191)
!210 = !DILocation(line: 73, column: 15, scope: !172)
!211 = !DILocation(line: 74, column: 1, scope: !172)
!212 = !DILocation(line: 72, column: 5, scope: !205)
!213 = !DILocation(line: 71, column: 67, scope: !205)
!214 = distinct !{!214, !209, !215, !90}
!215 = !DILocation(line: 72, column: 29, scope: !191)
!216 = distinct !DISubprogram(name: "scatter", linkageName: "_ZL7scatterRK3HitP3RayP4Path", scope: !1, file: !1, line: 30, type: !217, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !222)
!217 = !DISubroutineType(types: !218)
!218 = !{null, !219, !221, !175}
!219 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !220, size: 64, dwarfAddressSpace: 1)
!220 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !38)
!221 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64, dwarfAddressSpace: 1)
!222 = !{!223, !224, !225, !226}
!223 = !DILocalVariable(name: "hit", arg: 1, scope: !216, file: !1, line: 30, type: !219)
!224 = !DILocalVariable(name: "ray", arg: 2, scope: !216, file: !1, line: 30, type: !221)
!225 = !DILocalVariable(name: "path", arg: 3, scope: !216, file: !1, line: 30, type: !175)
!226 = !DILocalVariable(name: "turn", scope: !216, file: !1, line: 32, type: !25)
!227 = !DILocation(line: 0, scope: !216)
!228 = !DILocation(line: 31, column: 22, scope: !216)
!229 = !{!230, !11, i64 24}
!230 = !{!"_ZTS4Path", !95, i64 0, !95, i64 12, !11, i64 24}
!231 = !DILocation(line: 31, column: 27, scope: !216)
!232 = !DILocation(line: 31, column: 37, scope: !216)
!233 = !DILocation(line: 31, column: 14, scope: !216)
!234 = !DILocation(line: 32, column: 29, scope: !216)
!235 = !DILocation(line: 32, column: 24, scope: !216)
!236 = !DILocation(line: 32, column: 36, scope: !216)
!237 = !DILocation(line: 20, column: 33, scope: !139, inlinedAt: !238)
!238 = distinct !DILocation(line: 32, column: 20, scope: !216)
!239 = !DILocation(line: 20, column: 40, scope: !139, inlinedAt: !238)
!240 = !DILocation(line: 32, column: 62, scope: !216)
!241 = !DILocation(line: 32, column: 50, scope: !216)
!242 = !DILocation(line: 20, column: 56, scope: !139, inlinedAt: !238)
!243 = !DILocation(line: 20, column: 68, scope: !139, inlinedAt: !238)
!244 = !DILocation(line: 20, column: 62, scope: !139, inlinedAt: !238)
!245 = !DILocation(line: 20, column: 74, scope: !139, inlinedAt: !238)
!246 = !DILocation(line: 32, column: 68, scope: !216)
!247 = !DILocation(line: 32, column: 48, scope: !216)
!248 = !DILocation(line: 33, column: 37, scope: !216)
!249 = !DILocation(line: 33, column: 30, scope: !216)
!250 = !DILocation(line: 33, column: 14, scope: !216)
!251 = !DILocation(line: 34, column: 25, scope: !216)
!252 = !DILocation(line: 34, column: 78, scope: !216)
!253 = !{!230, !66, i64 20}
!254 = !DILocation(line: 34, column: 80, scope: !216)
!255 = !DILocation(line: 34, column: 32, scope: !216)
!256 = !DILocation(line: 34, column: 34, scope: !216)
!257 = !DILocation(line: 34, column: 16, scope: !216)
!258 = !DILocation(line: 35, column: 42, scope: !216)
!259 = !DILocation(line: 35, column: 36, scope: !216)
!260 = !DILocation(line: 35, column: 18, scope: !216)
!261 = !{!230, !66, i64 0}
!262 = !DILocation(line: 36, column: 1, scope: !216)
!263 = distinct !DISubprogram(name: "expose", scope: !1, file: !1, line: 76, type: !264, scopeLine: 76, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !269)
!264 = !DISubroutineType(types: !265)
!265 = !{null, !266, !3, !3, !268}
!266 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !267, size: 64, dwarfAddressSpace: 1)
!267 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !176)
!268 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64, dwarfAddressSpace: 1)
!269 = !{!270, !271, !272, !273, !274, !288, !289, !291, !294}
!270 = !DILocalVariable(name: "paths", arg: 1, scope: !263, file: !1, line: 76, type: !266)
!271 = !DILocalVariable(name: "count", arg: 2, scope: !263, file: !1, line: 76, type: !3)
!272 = !DILocalVariable(name: "middle", arg: 3, scope: !263, file: !1, line: 76, type: !3)
!273 = !DILocalVariable(name: "gains", arg: 4, scope: !263, file: !1, line: 76, type: !268)
!274 = !DILocalVariable(name: "histogram", scope: !263, file: !1, line: 77, type: !275)
!275 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Bins<24>", file: !1, line: 15, size: 768, flags: DIFlagTypePassByValue, elements: !276, templateParams: !286, identifier: "_ZTS4BinsILi24EE")
!276 = !{!277, !281}
!277 = !DIDerivedType(tag: DW_TAG_member, name: "weights", scope: !275, file: !1, line: 16, baseType: !278, size: 768)
!278 = !DICompositeType(tag: DW_TAG_array_type, baseType: !25, size: 768, elements: !279)
!279 = !{!280}
!280 = !DISubrange(count: 24)
!281 = !DISubprogram(name: "operator[]", linkageName: "_ZN4BinsILi24EEixEi", scope: !275, file: !1, line: 17, type: !282, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!282 = !DISubroutineType(types: !283)
!283 = !{!284, !285, !3}
!284 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !25, size: 64, dwarfAddressSpace: 1)
!285 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !275, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 1)
!286 = !{!287}
!287 = !DITemplateValueParameter(name: "N", type: !3, value: i32 24)
!288 = !DILocalVariable(name: "total", scope: !263, file: !1, line: 78, type: !25)
!289 = !DILocalVariable(name: "i", scope: !290, file: !1, line: 79, type: !3)
!290 = distinct !DILexicalBlock(scope: !263, file: !1, line: 79, column: 3)
!291 = !DILocalVariable(name: "radius", scope: !292, file: !1, line: 80, type: !25)
!292 = distinct !DILexicalBlock(scope: !293, file: !1, line: 79, column: 35)
!293 = distinct !DILexicalBlock(scope: !290, file: !1, line: 79, column: 3)
!294 = !DILocalVariable(name: "height", scope: !292, file: !1, line: 80, type: !25)
!295 = !DILocation(line: 0, scope: !263)
!296 = !DILocation(line: 77, column: 3, scope: !263)
!297 = !DILocation(line: 77, column: 12, scope: !263)
!298 = !DILocation(line: 78, column: 3, scope: !263)
!299 = !DILocation(line: 78, column: 9, scope: !263)
!300 = !DILocation(line: 0, scope: !290)
!301 = !DILocation(line: 79, column: 21, scope: !293)
!302 = !DILocation(line: 79, column: 3, scope: !290)
!303 = !DILocation(line: 84, column: 37, scope: !263)
!304 = !DILocation(line: 17, column: 48, scope: !305, inlinedAt: !310)
!305 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZN4BinsILi24EEixEi", scope: !275, file: !1, line: 17, type: !282, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !281, retainedNodes: !306)
!306 = !{!307, !309}
!307 = !DILocalVariable(name: "this", arg: 1, scope: !305, type: !308, flags: DIFlagArtificial | DIFlagObjectPointer)
!308 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !275, size: 64, dwarfAddressSpace: 1)
!309 = !DILocalVariable(name: "i", arg: 2, scope: !305, file: !1, line: 17, type: !3)
!310 = distinct !DILocation(line: 84, column: 17, scope: !263)
!311 = !DILocation(line: 0, scope: !305, inlinedAt: !310)
!312 = !DILocation(line: 84, column: 17, scope: !263)
!313 = !DILocation(line: 84, column: 35, scope: !263)
!314 = !DILocation(line: 84, column: 3, scope: !263)
!315 = !DILocation(line: 84, column: 15, scope: !263)
!316 = !DILocation(line: 85, column: 1, scope: !263)
!317 = !DILocation(line: 80, column: 5, scope: !292)
!318 = !DILocation(line: 81, column: 23, scope: !292)
!319 = !DILocation(line: 81, column: 27, scope: !292)
!320 = !DILocation(line: 81, column: 14, scope: !292)
!321 = !DILocation(line: 81, column: 5, scope: !292)
!322 = !DILocation(line: 82, column: 36, scope: !292)
!323 = !DILocation(line: 82, column: 34, scope: !292)
!324 = !DILocation(line: 82, column: 31, scope: !292)
!325 = !DILocation(line: 82, column: 45, scope: !292)
!326 = !DILocation(line: 82, column: 5, scope: !292)
!327 = !DILocation(line: 83, column: 3, scope: !293)
!328 = !DILocation(line: 79, column: 31, scope: !293)
!329 = distinct !{!329, !302, !330, !90}
!330 = !DILocation(line: 83, column: 3, scope: !290)
!331 = distinct !DISubprogram(name: "to_polar", linkageName: "_ZL8to_polar3VecPfS0_", scope: !1, file: !1, line: 43, type: !332, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !334)
!332 = !DISubroutineType(types: !333)
!333 = !{null, !22, !268, !268}
!334 = !{!335, !336, !337}
!335 = !DILocalVariable(name: "v", arg: 1, scope: !331, file: !1, line: 43, type: !22)
!336 = !DILocalVariable(name: "radius", arg: 2, scope: !331, file: !1, line: 43, type: !268)
!337 = !DILocalVariable(name: "height", arg: 3, scope: !331, file: !1, line: 43, type: !268)
!338 = !DILocation(line: 43, column: 50, scope: !331)
!339 = !DILocation(line: 0, scope: !331)
!340 = !DILocation(line: 44, column: 33, scope: !331)
!341 = !DILocation(line: 44, column: 39, scope: !331)
!342 = !DILocation(line: 44, column: 13, scope: !331)
!343 = !DILocation(line: 44, column: 11, scope: !331)
!344 = !DILocation(line: 45, column: 17, scope: !331)
!345 = !DILocation(line: 45, column: 11, scope: !331)
!346 = !DILocation(line: 46, column: 1, scope: !331)
!347 = distinct !DISubprogram(name: "add_sample", linkageName: "_ZL10add_sampleR4BinsILi24EEifPf", scope: !1, file: !1, line: 38, type: !348, scopeLine: 38, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !351)
!348 = !DISubroutineType(types: !349)
!349 = !{null, !350, !3, !25, !268}
!350 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !275, size: 64, dwarfAddressSpace: 1)
!351 = !{!352, !353, !354, !355}
!352 = !DILocalVariable(name: "bins", arg: 1, scope: !347, file: !1, line: 38, type: !350)
!353 = !DILocalVariable(name: "bin", arg: 2, scope: !347, file: !1, line: 38, type: !3)
!354 = !DILocalVariable(name: "weight", arg: 3, scope: !347, file: !1, line: 38, type: !25)
!355 = !DILocalVariable(name: "total", arg: 4, scope: !347, file: !1, line: 38, type: !268)
!356 = !DILocation(line: 0, scope: !347)
!357 = !DILocation(line: 0, scope: !305, inlinedAt: !358)
!358 = distinct !DILocation(line: 39, column: 3, scope: !347)
!359 = !DILocation(line: 17, column: 48, scope: !305, inlinedAt: !358)
!360 = !DILocation(line: 39, column: 13, scope: !347)
!361 = !DILocation(line: 40, column: 10, scope: !347)
!362 = !DILocation(line: 41, column: 1, scope: !347)
!363 = distinct !DISubprogram(name: "clear", scope: !1, file: !1, line: 87, type: !364, scopeLine: 87, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !366)
!364 = !DISubroutineType(types: !365)
!365 = !{null, !175}
!366 = !{!367}
!367 = !DILocalVariable(name: "paths", arg: 1, scope: !363, file: !1, line: 87, type: !175)
!368 = !DILocation(line: 0, scope: !363)
!369 = !DILocation(line: 87, column: 86, scope: !363)
!370 = !DILocation(line: 87, column: 49, scope: !363)
!371 = !DILocation(line: 87, column: 61, scope: !363)
!372 = !DILocation(line: 87, column: 93, scope: !363)
