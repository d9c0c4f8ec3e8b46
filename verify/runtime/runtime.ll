source_filename = "runtime.c"
%struct.Run = type { i32, i32, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i8, i8, i8, i8 }
%struct.Object = type { i64, i64, i64, i64, i64, ptr }
%struct.Program = type { ptr, ptr, ptr, ptr, i64, i64, i64, i64, i64, i64, i64, ptr }
%struct.Page = type { i64, i64, i32, [3 x i8], [32 x i32], [3 x [32 x i32]], [32 x i32] }
%struct.Choice = type { i32, i32, i64 }
%struct.Read = type { i32, i32 }
%struct.Mutation = type { i32, i32, i32, i32, i64, i32 }
%struct.anon = type { i64, i64 }
%struct.Mismatch = type { ptr, i32 }
%struct.Site = type { i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64 }
%struct.Variable = type { i64, i64, i64, [2 x ptr], [2 x i64] }
%struct.Accesses = type { i64, i64 }
%struct.Block = type { i64, i64, i64, %struct.Input }
%struct.Input = type { i64, i32, i32 }
%struct.Edge = type { i64, i64, i64, i64, i64, i64, i64 }
%struct.SiteState = type { i64, i32, i32 }
@run = internal unnamed_addr global %struct.Run zeroinitializer, align 8
@stack_tags = internal unnamed_addr global [4194304 x i32] zeroinitializer, align 16
@stack = internal global [4194304 x i32] zeroinitializer, align 16
@work = internal unnamed_addr global i64 0, align 8
@stack_top = internal unnamed_addr global i64 0, align 8
@live_count = internal unnamed_addr global i64 0, align 8
@next_slot = internal unnamed_addr global i64 0, align 8
@objects = global [65536 x %struct.Object] zeroinitializer, align 16
@live_slots = internal unnamed_addr global [2048 x ptr] zeroinitializer, align 16
@program = internal unnamed_addr global %struct.Program zeroinitializer, align 8
@staged = internal global [65536 x i32] zeroinitializer, align 16
@buffer = global [65536 x i8] zeroinitializer, align 64
@is_recorded = internal unnamed_addr global i8 0, align 1
@answer_key = internal unnamed_addr global i64 0, align 8
@next_argument = internal unnamed_addr global i64 0, align 8
@landing = internal global [64 x i64] zeroinitializer, align 16
@last_entered = internal unnamed_addr global ptr null, align 8
@input_number = internal unnamed_addr global i64 0, align 8
@entered = internal unnamed_addr global ptr null, align 8
@entered_count = internal unnamed_addr global i64 0, align 8
@watched_block = internal unnamed_addr global i64 0, align 8
@input_seed = internal unnamed_addr global i64 0, align 8
@watched_visits = internal unnamed_addr global i64 0, align 8
@read_count = internal unnamed_addr global i64 0, align 8
@reads_before_watched = internal unnamed_addr global i64 0, align 8
@variable_windows = internal unnamed_addr global ptr null, align 8
@site_states = internal unnamed_addr global ptr null, align 8
@frontier = internal unnamed_addr global ptr null, align 8
@slot_accesses = internal unnamed_addr global ptr null, align 8
@touched_slots = internal unnamed_addr global ptr null, align 8
@blocks = internal unnamed_addr global ptr null, align 8
@reached = internal unnamed_addr global ptr null, align 8
@reached_count = internal unnamed_addr global i64 0, align 8
@search = internal unnamed_addr global ptr null, align 8
@mutations_in_use = internal unnamed_addr global i64 0, align 8
@mutation_count = internal unnamed_addr global i64 0, align 8
@undefined = local_unnamed_addr global [65536 x i8] zeroinitializer, align 64
@buckets = internal unnamed_addr global [524288 x i32] zeroinitializer, align 16
@pages = internal global [262144 x %struct.Page] zeroinitializer, align 16
@page_count = internal unnamed_addr global i64 0, align 8
@touched_count = internal unnamed_addr global i64 0, align 8
@choices = internal unnamed_addr global [262144 x %struct.Choice] zeroinitializer, align 16
@reads = internal unnamed_addr global [65536 x %struct.Read] zeroinitializer, align 16
@choice_count = internal unnamed_addr global i64 0, align 8
@mutations = internal global [2097152 x %struct.Mutation] zeroinitializer, align 16
@aliasable_count = internal unnamed_addr global i64 0, align 8
@aliasable = internal unnamed_addr global [16 x %struct.anon] zeroinitializer, align 16
@input_object_count = internal unnamed_addr global i64 0, align 8
@uninitialised_byte.first = internal unnamed_addr constant [5 x i8] c"\00\FF?\01\C2", align 1
@mismatch_count = internal unnamed_addr global i64 0, align 8
@mismatches = internal global [8388608 x %struct.Mismatch] zeroinitializer, align 16
@frontier_is_stale = internal unnamed_addr global i1 false, align 1
@frontier_count = internal unnamed_addr global i64 0, align 8
@parent_read_count = internal unnamed_addr global i64 0, align 8
@parent_choice_count = internal unnamed_addr global i64 0, align 8
@parent_reads = internal unnamed_addr global [65536 x %struct.Read] zeroinitializer, align 16
@parent_choices = internal unnamed_addr global [262144 x %struct.Choice] zeroinitializer, align 16
define void @reset_slot(i64 noundef %0) local_unnamed_addr #0 {
  %2 = icmp ult i64 %0, 4294967296
  %3 = select i1 %2, i64 20, i64 40
  %4 = lshr i64 %0, %3
  %5 = and i64 %4, 65535
  %6 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %5
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load i64, ptr %7, align 16
  %9 = icmp eq i64 %8, 3
  br i1 %9, label %10, label %32
10:
  %11 = load i64, ptr %6, align 16
  %12 = icmp eq i64 %11, %0
  br i1 %12, label %13, label %32
13:
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %17 = load i64, ptr %16, align 8
  %18 = shl i64 %17, 2
  tail call void @llvm.memset.p0.i64(ptr align 4 %15, i8 0, i64 %18, i1 false)
  %19 = load i32, ptr @run, align 8
  %20 = icmp eq i32 %19, 2
  %21 = load i64, ptr %16, align 8
  br i1 %20, label %22, label %28
22:
  %23 = load ptr, ptr %14, align 8
  %24 = ptrtoint ptr %23 to i64
  %25 = sub i64 %24, ptrtoint (ptr @stack to i64)
  %26 = getelementptr inbounds i8, ptr @stack_tags, i64 %25
  %27 = shl i64 %21, 2
  tail call void @llvm.memset.p0.i64(ptr nonnull align 4 %26, i8 0, i64 %27, i1 false)
  br label %28
28:
  %29 = lshr i64 %21, 8
  %30 = load i64, ptr @work, align 8
  %31 = add i64 %30, %29
  store i64 %31, ptr @work, align 8
  br label %32
32:
  ret void
}
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1
define i64 @new_slot(i64 noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #3 {
  %5 = mul i64 %1, %0
  %6 = icmp ugt i64 %0, 262144
  %7 = icmp ugt i64 %5, 262144
  %8 = or i1 %6, %7
  br i1 %8, label %23, label %9
9:
  %10 = load i64, ptr @stack_top, align 8
  %11 = add i64 %10, %5
  %12 = load i32, ptr @run, align 8
  %13 = icmp ne i32 %12, 1
  %14 = zext i1 %13 to i64
  %15 = lshr exact i64 4194304, %14
  %16 = icmp ugt i64 %11, %15
  br i1 %16, label %23, label %17
17:
  %18 = load i64, ptr @live_count, align 8
  %19 = lshr exact i64 2048, %14
  %20 = icmp ult i64 %18, %19
  br i1 %20, label %21, label %23
21:
  %22 = load i64, ptr @next_slot, align 8
  br label %24
23:
  tail call void @stop(i32 noundef 4) #21
  unreachable
24:
  %25 = phi i64 [ %22, %21 ], [ %26, %24 ]
  %26 = add i64 %25, 1
  %27 = and i64 %25, 2047
  %28 = or disjoint i64 %27, 2048
  %29 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %28
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 16
  %31 = load i64, ptr %30, align 16
  %32 = icmp eq i64 %31, 0
  br i1 %32, label %33, label %24, !llvm.loop !3
33:
  %34 = getelementptr inbounds nuw i8, ptr %29, i64 16
  store i64 %26, ptr @next_slot, align 8
  %35 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 8), align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %54, label %37
37:
  %38 = lshr i64 %35, 29
  %39 = xor i64 %38, %35
  %40 = mul i64 %39, -7046029254386353131
  %41 = add nuw nsw i64 %27, 2049
  %42 = add i64 %41, %40
  %43 = lshr i64 %42, 32
  %44 = xor i64 %43, %42
  %45 = mul i64 %44, -2960836687051489901
  %46 = lshr i64 %45, 32
  %47 = xor i64 %46, %45
  %48 = mul i64 %47, -2960836687051489901
  %49 = lshr i64 %48, 32
  %50 = xor i64 %49, %48
  %51 = sub i64 0, %2
  %52 = and i64 %51, 262143
  %53 = and i64 %52, %50
  br label %54
54:
  %55 = phi i64 [ %53, %37 ], [ %2, %33 ]
  %56 = shl nuw nsw i64 %28, 20
  %57 = or disjoint i64 %56, 524288
  %58 = add i64 %57, %55
  %59 = getelementptr inbounds nuw i32, ptr @stack, i64 %10
  store i64 %58, ptr %29, align 16
  %60 = getelementptr inbounds nuw i8, ptr %29, i64 8
  store i64 %5, ptr %60, align 8
  store i64 3, ptr %34, align 16
  %61 = getelementptr inbounds nuw i8, ptr %29, i64 24
  store i64 0, ptr %61, align 8
  %62 = getelementptr inbounds nuw i8, ptr %29, i64 32
  store i64 %3, ptr %62, align 16
  %63 = getelementptr inbounds nuw i8, ptr %29, i64 40
  store ptr %59, ptr %63, align 8
  %64 = add nuw nsw i64 %18, 1
  store i64 %64, ptr @live_count, align 8
  %65 = getelementptr inbounds nuw ptr, ptr @live_slots, i64 %18
  store ptr %29, ptr %65, align 8
  store i64 %11, ptr @stack_top, align 8
  %66 = icmp ult i64 %58, 4294967296
  %67 = select i1 %66, i64 20, i64 40
  %68 = lshr i64 %58, %67
  %69 = and i64 %68, 65535
  %70 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %69
  %71 = getelementptr inbounds nuw i8, ptr %70, i64 16
  %72 = load i64, ptr %71, align 16
  %73 = icmp eq i64 %72, 3
  br i1 %73, label %74, label %96
74:
  %75 = load i64, ptr %70, align 16
  %76 = icmp eq i64 %75, %58
  br i1 %76, label %77, label %96
77:
  %78 = getelementptr inbounds nuw i8, ptr %70, i64 40
  %79 = load ptr, ptr %78, align 8
  %80 = getelementptr inbounds nuw i8, ptr %70, i64 8
  %81 = load i64, ptr %80, align 8
  %82 = shl i64 %81, 2
  tail call void @llvm.memset.p0.i64(ptr align 4 %79, i8 0, i64 %82, i1 false)
  %83 = icmp eq i32 %12, 2
  %84 = load i64, ptr %80, align 8
  br i1 %83, label %85, label %91
85:
  %86 = load ptr, ptr %78, align 8
  %87 = ptrtoint ptr %86 to i64
  %88 = sub i64 %87, ptrtoint (ptr @stack to i64)
  %89 = getelementptr inbounds i8, ptr @stack_tags, i64 %88
  %90 = shl i64 %84, 2
  tail call void @llvm.memset.p0.i64(ptr nonnull align 4 %89, i8 0, i64 %90, i1 false)
  br label %91
91:
  %92 = lshr i64 %84, 8
  %93 = load i64, ptr @work, align 8
  %94 = add i64 %93, %92
  store i64 %94, ptr @work, align 8
  %95 = load i64, ptr %29, align 16
  br label %96
96:
  %97 = phi i64 [ %58, %54 ], [ %58, %74 ], [ %95, %91 ]
  ret i64 %97
}
define void @stop(i32 noundef %0) local_unnamed_addr #4 {
  store i32 %0, ptr getelementptr inbounds nuw (i8, ptr @run, i64 4), align 4
  tail call void @_longjmp(ptr noundef nonnull @landing, i32 noundef 1) #22
  unreachable
}
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5
define i64 @stack_save() local_unnamed_addr #6 {
  %1 = load i64, ptr @live_count, align 8
  ret i64 %1
}
define void @stack_restore(i64 noundef %0) local_unnamed_addr #7 {
  %2 = load i64, ptr @live_count, align 8
  %3 = icmp ugt i64 %2, %0
  br i1 %3, label %4, label %19
4:
  %5 = load i64, ptr @stack_top, align 8
  br label %6
6:
  %7 = phi i64 [ %16, %6 ], [ %2, %4 ]
  %8 = phi i64 [ %14, %6 ], [ %5, %4 ]
  %9 = getelementptr ptr, ptr @live_slots, i64 %7
  %10 = getelementptr i8, ptr %9, i64 -8
  %11 = load ptr, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = sub i64 %8, %13
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store i64 0, ptr %15, align 8
  %16 = add i64 %7, -1
  %17 = icmp ugt i64 %16, %0
  br i1 %17, label %6, label %18, !llvm.loop !6
18:
  store i64 %14, ptr @stack_top, align 8
  store i64 %0, ptr @live_count, align 8
  br label %19
19:
  ret void
}
define range(i64 524288, -549755813887) i64 @heap_allocate(i64 noundef %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = icmp ult i64 %1, 64
  %4 = select i1 %3, i64 1536, i64 33280
  store i64 %4, ptr getelementptr inbounds nuw (i8, ptr @run, i64 88), align 8
  %5 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 96), align 8
  %6 = add i64 %5, %4
  switch i64 %6, label %8 [
    i64 65536, label %7
    i64 2048, label %7
  ]
7:
  tail call void @stop(i32 noundef 4) #21
  unreachable
8:
  %9 = add i64 %5, 1
  store i64 %9, ptr getelementptr inbounds nuw (i8, ptr @run, i64 96), align 8
  %10 = icmp ult i64 %6, 4096
  %11 = select i1 %10, i64 524288, i64 549755813888
  %12 = icmp ugt i64 %0, %11
  br i1 %12, label %13, label %14
13:
  tail call void @stop(i32 noundef 4) #21
  unreachable
14:
  %15 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %6
  %16 = select i1 %10, i64 20, i64 40
  %17 = shl i64 %6, %16
  %18 = add nuw i64 %17, %11
  store i64 %18, ptr %15, align 16
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 %0, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %15, i64 16
  store i64 4, ptr %20, align 16
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 24
  store i64 0, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %15, i64 32
  store i64 %9, ptr %22, align 16
  %23 = getelementptr inbounds nuw i8, ptr %15, i64 40
  store ptr null, ptr %23, align 8
  ret i64 %18
}
define void @heap_free(i64 noundef %0) local_unnamed_addr #8 {
  %2 = icmp ult i64 %0, 4294967296
  %3 = select i1 %2, i64 20, i64 40
  %4 = lshr i64 %0, %3
  %5 = and i64 %4, 65535
  %6 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %5
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load i64, ptr %7, align 16
  switch i64 %8, label %15 [
    i64 4, label %9
    i64 1, label %11
  ]
9:
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %10, align 8
  br label %11
11:
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %13 = load i64, ptr %12, align 8
  %14 = or i64 %13, 16
  store i64 %14, ptr %12, align 8
  br label %15
15:
  ret void
}
define i64 @add_index(i64 noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #8 {
  %6 = icmp ult i64 %0, 4294967296
  %7 = select i1 %6, i64 20, i64 40
  %8 = lshr i64 %0, %7
  %9 = and i64 %8, 65535
  %10 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %9
  %11 = mul i64 %2, %1
  %12 = add i64 %11, %0
  %13 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %14 = load i64, ptr %13, align 16
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %16, label %19
16:
  %17 = icmp eq i64 %9, 0
  %18 = select i1 %17, i64 4611686568183201792, i64 %12
  br label %52
19:
  %20 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %1, i64 %2)
  %21 = extractvalue { i64, i1 } %20, 1
  %22 = extractvalue { i64, i1 } %20, 0
  br i1 %21, label %52, label %23
23:
  %24 = icmp ult i64 %12, 4294967296
  %25 = select i1 %24, i64 20, i64 40
  %26 = lshr i64 %12, %25
  %27 = and i64 %26, 65535
  %28 = icmp samesign eq i64 %27, %9
  br i1 %28, label %29, label %52
29:
  %30 = and i64 %4, 2
  %31 = icmp ne i64 %30, 0
  %32 = icmp slt i64 %22, 0
  %33 = and i1 %32, %31
  br i1 %33, label %52, label %34
34:
  %35 = icmp eq i64 %14, 3
  br i1 %35, label %36, label %52
36:
  %37 = and i64 %4, 1
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %45, label %39
39:
  %40 = load i64, ptr %10, align 16
  %41 = sub i64 %12, %40
  %42 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %43 = load i64, ptr %42, align 8
  %44 = icmp ugt i64 %41, %43
  br i1 %44, label %52, label %45
45:
  %46 = icmp ugt i64 %3, 1
  %47 = icmp uge i64 %1, %3
  %48 = and i1 %46, %47
  %49 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2, !range !7, !noundef !8
  %50 = zext i1 %48 to i8
  %51 = or i8 %49, %50
  store i8 %51, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2
  br label %52
52:
  %53 = phi i64 [ %18, %16 ], [ 4611686568183201792, %39 ], [ 4611686568183201792, %19 ], [ 4611686568183201792, %29 ], [ 4611686568183201792, %23 ], [ %12, %45 ], [ %12, %34 ]
  ret i64 %53
}
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64) #9
define void @check_noalias(i64 noundef %0, i64 noundef %1) local_unnamed_addr #8 {
  %3 = icmp ult i64 %0, 4294967296
  %4 = select i1 %3, i64 20, i64 40
  %5 = lshr i64 %0, %4
  %6 = and i64 %5, 65535
  %7 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %6
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %9 = load i64, ptr %8, align 8
  %10 = and i64 %9, 128
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %12, label %23
12:
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %14 = load i64, ptr %13, align 16
  %15 = icmp eq i64 %14, 1
  br i1 %15, label %16, label %23
16:
  %17 = icmp ult i64 %1, 4294967296
  %18 = select i1 %17, i64 20, i64 40
  %19 = lshr i64 %1, %18
  %20 = and i64 %19, 65535
  %21 = icmp samesign eq i64 %6, %20
  %22 = zext i1 %21 to i8
  br label %23
23:
  %24 = phi i8 [ 1, %2 ], [ 0, %12 ], [ %22, %16 ]
  %25 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2, !range !7, !noundef !8
  %26 = or i8 %25, %24
  store i8 %26, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2
  %27 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 107), align 1, !range !7, !noundef !8
  %28 = trunc i64 %9 to i8
  %29 = lshr i8 %28, 2
  %30 = and i8 %29, 1
  %31 = or i8 %27, %30
  store i8 %31, ptr getelementptr inbounds nuw (i8, ptr @run, i64 107), align 1
  ret void
}
define void @load(i64 noundef %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = load ptr, ptr @program, align 8
  %4 = zext i32 %1 to i64
  %5 = getelementptr inbounds nuw %struct.Site, ptr %3, i64 %4
  %6 = tail call fastcc ptr @accessed(i64 noundef %0, ptr noundef %5, i1 noundef zeroext false) #23
  %7 = load i64, ptr %5, align 8
  tail call fastcc void @read_cells(ptr noundef nonnull %6, i64 noundef %0, i64 noundef %7, ptr noundef nonnull @staged) #23
  %8 = load i64, ptr %5, align 8
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %24, label %11
10:
  br i1 %19, label %23, label %24
11:
  %12 = phi i1 [ %19, %11 ], [ false, %2 ]
  %13 = phi i64 [ %20, %11 ], [ 0, %2 ]
  %14 = getelementptr inbounds nuw i32, ptr @staged, i64 %13
  %15 = load i32, ptr %14, align 4
  %16 = trunc i32 %15 to i8
  %17 = getelementptr inbounds nuw i8, ptr @buffer, i64 %13
  store i8 %16, ptr %17, align 1
  %18 = icmp ugt i32 %15, 511
  %19 = or i1 %12, %18
  %20 = add nuw i64 %13, 1
  %21 = load i64, ptr %5, align 8
  %22 = icmp ult i64 %20, %21
  br i1 %22, label %11, label %10, !llvm.loop !9
23:
  tail call fastcc void @read_input(i64 noundef %0, i32 noundef %1) #23
  br label %24
24:
  %25 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %43, label %28
28:
  %29 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %30 = load i64, ptr %29, align 8
  %31 = icmp ult i64 %30, 8
  %32 = shl nuw nsw i64 %30, 3
  %33 = sub nuw nsw i64 64, %32
  %34 = lshr i64 -1, %33
  %35 = select i1 %31, i64 %34, i64 -1
  %36 = load i64, ptr @buffer, align 64
  %37 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %38 = load i64, ptr %37, align 8
  %39 = sub i64 %36, %38
  %40 = and i64 %35, %39
  %41 = icmp ult i64 %40, %26
  br i1 %41, label %43, label %42
42:
  store i8 1, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2
  br label %43
43:
  ret void
}
define internal fastcc void @read_cells(ptr noundef readonly captures(none) %0, i64 noundef %1, i64 noundef %2, ptr noundef writeonly captures(none) %3) unnamed_addr #10 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8
  %7 = icmp eq i64 %6, 3
  br i1 %7, label %13, label %8
8:
  %9 = icmp eq i64 %2, 0
  br i1 %9, label %103, label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %32
13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load ptr, ptr %14, align 8
  %16 = load i64, ptr %0, align 8
  %17 = sub i64 %1, %16
  %18 = getelementptr inbounds nuw i32, ptr %15, i64 %17
  %19 = icmp eq i64 %2, 0
  br i1 %19, label %103, label %20
20:
  %21 = phi i64 [ %30, %20 ], [ 0, %13 ]
  %22 = getelementptr inbounds nuw i32, ptr %18, i64 %21
  %23 = load i32, ptr %22, align 4
  %24 = icmp eq i32 %23, 0
  %25 = load i8, ptr @undefined, align 64
  %26 = zext i8 %25 to i32
  %27 = or disjoint i32 %26, 256
  %28 = select i1 %24, i32 %27, i32 %23
  %29 = getelementptr inbounds nuw i32, ptr %3, i64 %21
  store i32 %28, ptr %29, align 4
  %30 = add nuw i64 %21, 1
  %31 = icmp eq i64 %30, %2
  br i1 %31, label %103, label %20, !llvm.loop !10
32:
  %33 = phi i64 [ 0, %10 ], [ %100, %97 ]
  %34 = phi ptr [ null, %10 ], [ %43, %97 ]
  %35 = phi i64 [ %1, %10 ], [ %101, %97 ]
  %36 = icmp eq ptr %34, null
  %37 = and i64 %35, 31
  %38 = icmp eq i64 %37, 0
  %39 = select i1 %36, i1 true, i1 %38
  br i1 %39, label %40, label %42
40:
  %41 = tail call fastcc ptr @page_at(ptr noundef %0, i64 noundef %35) #23
  br label %42
42:
  %43 = phi ptr [ %41, %40 ], [ %34, %32 ]
  %44 = load i32, ptr @run, align 8
  %45 = getelementptr inbounds nuw i8, ptr %43, i64 152
  %46 = zext i32 %44 to i64
  %47 = getelementptr inbounds nuw [32 x i32], ptr %45, i64 %46
  %48 = getelementptr inbounds nuw i32, ptr %47, i64 %37
  %49 = load i32, ptr %48, align 4
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %51, label %97
51:
  %52 = getelementptr inbounds nuw i8, ptr %43, i64 8
  %53 = load i64, ptr %52, align 8
  %54 = icmp eq i64 %53, 0
  br i1 %54, label %55, label %81
55:
  %56 = load i64, ptr %11, align 8
  %57 = and i64 %56, 64
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %81, label %59
59:
  %60 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  %61 = load i64, ptr %12, align 8
  %62 = getelementptr inbounds nuw %struct.Variable, ptr %60, i64 %61
  %63 = load i64, ptr %43, align 8
  %64 = add i64 %63, %37
  %65 = load i64, ptr %0, align 8
  %66 = sub i64 %64, %65
  %67 = getelementptr inbounds nuw i8, ptr %62, i64 40
  %68 = icmp eq i32 %44, 1
  %69 = zext i1 %68 to i64
  %70 = getelementptr inbounds nuw i64, ptr %67, i64 %69
  %71 = load i64, ptr %70, align 8
  %72 = icmp ult i64 %66, %71
  br i1 %72, label %73, label %97
73:
  %74 = getelementptr inbounds nuw i8, ptr %62, i64 24
  %75 = getelementptr inbounds nuw ptr, ptr %74, i64 %69
  %76 = load ptr, ptr %75, align 8
  %77 = getelementptr inbounds nuw i8, ptr %76, i64 %66
  %78 = load i8, ptr %77, align 1
  %79 = zext i8 %78 to i32
  %80 = or disjoint i32 %79, 256
  br label %97
81:
  %82 = load i64, ptr %5, align 8
  switch i64 %82, label %89 [
    i64 4, label %83
    i64 5, label %97
  ]
83:
  %84 = icmp eq i32 %44, 2
  br i1 %84, label %85, label %97
85:
  %86 = load i8, ptr @undefined, align 64
  %87 = zext i8 %86 to i32
  %88 = or disjoint i32 %87, 256
  br label %97
89:
  %90 = ptrtoint ptr %43 to i64
  %91 = sub i64 %90, ptrtoint (ptr @pages to i64)
  %92 = sdiv exact i64 %91, 664
  %93 = shl nsw i64 %92, 5
  %94 = or disjoint i64 %37, 512
  %95 = add nsw i64 %94, %93
  %96 = trunc i64 %95 to i32
  br label %97
97:
  %98 = phi i32 [ %49, %42 ], [ 256, %59 ], [ 256, %83 ], [ %80, %73 ], [ %88, %85 ], [ %96, %89 ], [ 256, %81 ]
  %99 = getelementptr inbounds nuw i32, ptr %3, i64 %33
  store i32 %98, ptr %99, align 4
  %100 = add nuw i64 %33, 1
  %101 = add i64 %35, 1
  %102 = icmp eq i64 %100, %2
  br i1 %102, label %103, label %32, !llvm.loop !11
103:
  ret void
}
define internal fastcc nonnull ptr @accessed(i64 noundef %0, ptr noundef readonly captures(none) %1, i1 noundef zeroext %2) unnamed_addr #3 {
  %4 = load i64, ptr %1, align 8
  %5 = icmp ult i64 %0, 4294967296
  %6 = select i1 %5, i64 20, i64 40
  %7 = lshr i64 %0, %6
  %8 = and i64 %7, 65535
  %9 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %11 = load i64, ptr %10, align 16
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %22, label %13
13:
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %15 = load i64, ptr %14, align 8
  %16 = icmp ugt i64 %4, %15
  br i1 %16, label %22, label %17
17:
  %18 = load i64, ptr %9, align 16
  %19 = sub i64 %0, %18
  %20 = sub nuw i64 %15, %4
  %21 = icmp ugt i64 %19, %20
  br i1 %21, label %22, label %23
22:
  tail call void @stop(i32 noundef 2) #21
  unreachable
23:
  %24 = load i64, ptr @work, align 8
  %25 = add i64 %24, 1
  store i64 %25, ptr @work, align 8
  %26 = icmp ne i64 %11, 3
  %27 = load i32, ptr @run, align 8
  %28 = icmp eq i32 %27, 2
  %29 = select i1 %26, i1 true, i1 %28
  br i1 %29, label %53, label %30
30:
  %31 = load ptr, ptr @slot_accesses, align 8
  %32 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %33 = load i64, ptr %32, align 16
  %34 = getelementptr inbounds nuw %struct.Accesses, ptr %31, i64 %33
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %37, label %47
37:
  %38 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %47
41:
  %42 = trunc i64 %33 to i32
  %43 = load ptr, ptr @touched_slots, align 8
  %44 = load i64, ptr @touched_count, align 8
  %45 = add i64 %44, 1
  store i64 %45, ptr @touched_count, align 8
  %46 = getelementptr inbounds nuw i32, ptr %43, i64 %44
  store i32 %42, ptr %46, align 4
  br label %47
47:
  %48 = select i1 %2, i64 8, i64 0
  %49 = getelementptr inbounds nuw i8, ptr %34, i64 %48
  %50 = load i64, ptr %49, align 8
  %51 = add i64 %50, 1
  store i64 %51, ptr %49, align 8
  %52 = load i64, ptr %10, align 16
  br label %53
53:
  %54 = phi i64 [ %11, %23 ], [ %52, %47 ]
  %55 = icmp eq i64 %54, 3
  br i1 %55, label %56, label %63
56:
  %57 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %58 = load i64, ptr %57, align 8
  %59 = add i64 %58, -1
  %60 = and i64 %59, %0
  %61 = icmp ne i64 %60, 0
  %62 = zext i1 %61 to i8
  br label %63
63:
  %64 = phi i8 [ 0, %53 ], [ %62, %56 ]
  %65 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 105), align 1, !range !7, !noundef !8
  %66 = or i8 %65, %64
  store i8 %66, ptr getelementptr inbounds nuw (i8, ptr @run, i64 105), align 1
  br i1 %28, label %67, label %68
67:
  tail call fastcc void @check_promises(ptr noundef nonnull %9, i64 noundef %0, ptr noundef nonnull %1, i1 noundef zeroext %2) #23
  br label %68
68:
  ret ptr %9
}
define internal fastcc void @read_input(i64 noundef %0, i32 noundef %1) unnamed_addr #10 {
  %3 = load ptr, ptr @program, align 8
  %4 = zext i32 %1 to i64
  %5 = getelementptr inbounds nuw %struct.Site, ptr %3, i64 %4
  %6 = load i64, ptr %5, align 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %27, label %8
8:
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %10 = load i64, ptr %9, align 8
  br label %17
11:
  %12 = phi i64 [ %18, %17 ], [ %90, %84 ]
  %13 = phi i64 [ %19, %17 ], [ %88, %84 ]
  %14 = phi i32 [ %20, %17 ], [ %86, %84 ]
  %15 = phi i64 [ %22, %17 ], [ %89, %84 ]
  %16 = icmp ult i64 %15, %12
  br i1 %16, label %17, label %27, !llvm.loop !12
17:
  %18 = phi i64 [ %6, %8 ], [ %12, %11 ]
  %19 = phi i64 [ %10, %8 ], [ %13, %11 ]
  %20 = phi i32 [ 0, %8 ], [ %14, %11 ]
  %21 = phi i64 [ 0, %8 ], [ %15, %11 ]
  %22 = add i64 %19, %21
  %23 = tail call i64 @llvm.umin.i64(i64 %22, i64 %18)
  %24 = icmp ult i64 %21, %23
  br i1 %24, label %25, label %11
25:
  %26 = add i64 %21, %0
  br label %28
27:
  ret void
28:
  %29 = phi i32 [ %20, %25 ], [ %86, %84 ]
  %30 = phi i64 [ %21, %25 ], [ %87, %84 ]
  %31 = phi i32 [ 0, %25 ], [ %85, %84 ]
  %32 = getelementptr inbounds nuw i32, ptr @staged, i64 %30
  %33 = load i32, ptr %32, align 4
  %34 = icmp ult i32 %33, 512
  br i1 %34, label %84, label %35
35:
  %36 = add i32 %33, -512
  %37 = lshr i32 %36, 5
  %38 = zext nneg i32 %37 to i64
  %39 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %38
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 24
  %41 = and i32 %33, 31
  %42 = zext nneg i32 %41 to i64
  %43 = getelementptr inbounds nuw i32, ptr %40, i64 %42
  %44 = load i32, ptr %43, align 4
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %46, label %66
46:
  %47 = icmp eq i32 %31, 0
  br i1 %47, label %48, label %51
48:
  %49 = tail call fastcc i32 @choose(i32 noundef %1, i64 noundef %26) #23
  %50 = add i32 %49, 1
  br label %51
51:
  %52 = phi i32 [ %31, %46 ], [ %50, %48 ]
  %53 = shl i32 %52, 8
  %54 = add i32 %52, -1
  %55 = zext i32 %54 to i64
  %56 = getelementptr inbounds nuw %struct.Choice, ptr @choices, i64 %55
  %57 = getelementptr inbounds nuw i8, ptr %56, i64 8
  %58 = load i64, ptr %57, align 8
  %59 = sub nuw i64 %30, %21
  %60 = shl i64 %59, 3
  %61 = and i64 %60, 56
  %62 = lshr i64 %58, %61
  %63 = trunc i64 %62 to i32
  %64 = and i32 %63, 255
  %65 = or disjoint i32 %64, %53
  store i32 %65, ptr %43, align 4
  br label %66
66:
  %67 = phi i32 [ %44, %35 ], [ %65, %51 ]
  %68 = phi i32 [ %31, %35 ], [ %52, %51 ]
  %69 = trunc i32 %67 to i8
  %70 = getelementptr inbounds nuw i8, ptr @buffer, i64 %30
  store i8 %69, ptr %70, align 1
  %71 = lshr i32 %67, 8
  %72 = icmp eq i32 %71, %29
  %73 = load i32, ptr @run, align 8
  %74 = icmp ne i32 %73, 0
  %75 = select i1 %72, i1 true, i1 %74
  %76 = load i64, ptr @read_count, align 8
  %77 = icmp eq i64 %76, 65536
  %78 = select i1 %75, i1 true, i1 %77
  br i1 %78, label %84, label %79
79:
  %80 = add i64 %76, 1
  store i64 %80, ptr @read_count, align 8
  %81 = getelementptr inbounds nuw %struct.Read, ptr @reads, i64 %76
  %82 = add nsw i32 %71, -1
  store i32 %1, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %81, i64 4
  store i32 %82, ptr %83, align 4
  br label %84
84:
  %85 = phi i32 [ %31, %28 ], [ %68, %66 ], [ %68, %79 ]
  %86 = phi i32 [ %29, %28 ], [ %29, %66 ], [ %71, %79 ]
  %87 = add nuw i64 %30, 1
  %88 = load i64, ptr %9, align 8
  %89 = add i64 %88, %21
  %90 = load i64, ptr %5, align 8
  %91 = tail call i64 @llvm.umin.i64(i64 %89, i64 %90)
  %92 = icmp ult i64 %87, %91
  br i1 %92, label %28, label %11, !llvm.loop !13
}
define void @store(i64 noundef %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = load ptr, ptr @program, align 8
  %4 = zext i32 %1 to i64
  %5 = getelementptr inbounds nuw %struct.Site, ptr %3, i64 %4
  %6 = load i64, ptr %5, align 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %14
8:
  %9 = tail call fastcc ptr @accessed(i64 noundef %0, ptr noundef nonnull %5, i1 noundef zeroext true) #23
  %10 = load i64, ptr %5, align 8
  tail call fastcc void @write_cells(ptr noundef nonnull %9, i64 noundef %0, i64 noundef %10) #23
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %12, 1
  br i1 %13, label %24, label %42
14:
  %15 = phi i64 [ %21, %14 ], [ 0, %2 ]
  %16 = getelementptr inbounds nuw i8, ptr @buffer, i64 %15
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  %19 = or disjoint i32 %18, 256
  %20 = getelementptr inbounds nuw i32, ptr @staged, i64 %15
  store i32 %19, ptr %20, align 4
  %21 = add nuw i64 %15, 1
  %22 = load i64, ptr %5, align 8
  %23 = icmp ult i64 %21, %22
  br i1 %23, label %14, label %8, !llvm.loop !14
24:
  %25 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = icmp ugt i64 %26, 3
  br i1 %27, label %28, label %42
28:
  %29 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %30 = load i64, ptr %29, align 8
  %31 = icmp eq i64 %30, 3
  br i1 %31, label %42, label %32
32:
  %33 = icmp eq i64 %26, 4
  %34 = load float, ptr @buffer, align 64
  %35 = fcmp uno float %34, 0.000000e+00
  %36 = load double, ptr @buffer, align 64
  %37 = fcmp uno double %36, 0.000000e+00
  %38 = select i1 %33, i1 %35, i1 %37
  %39 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 104), align 8, !range !7, !noundef !8
  %40 = zext i1 %38 to i8
  %41 = or i8 %39, %40
  store i8 %41, ptr getelementptr inbounds nuw (i8, ptr @run, i64 104), align 8
  br label %42
42:
  ret void
}
define internal fastcc void @write_cells(ptr noundef readonly captures(none) %0, i64 noundef %1, i64 noundef %2) unnamed_addr #10 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load i64, ptr %4, align 8
  %6 = and i64 %5, 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %9, label %8
8:
  tail call void @stop(i32 noundef 1) #21
  unreachable
9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, 3
  br i1 %12, label %15, label %13
13:
  %14 = icmp eq i64 %2, 0
  br i1 %14, label %50, label %22
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %17 = load ptr, ptr %16, align 8
  %18 = load i64, ptr %0, align 8
  %19 = sub i64 %1, %18
  %20 = getelementptr inbounds nuw i32, ptr %17, i64 %19
  %21 = shl i64 %2, 2
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 4 %20, ptr nonnull align 16 @staged, i64 %21, i1 false)
  br label %50
22:
  %23 = phi i64 [ %47, %39 ], [ 0, %13 ]
  %24 = phi ptr [ %41, %39 ], [ null, %13 ]
  %25 = phi i64 [ %48, %39 ], [ %1, %13 ]
  %26 = icmp eq ptr %24, null
  %27 = and i64 %25, 31
  %28 = icmp eq i64 %27, 0
  %29 = select i1 %26, i1 true, i1 %28
  br i1 %29, label %33, label %30
30:
  %31 = load i32, ptr @run, align 8
  %32 = zext i32 %31 to i64
  br label %39
33:
  %34 = tail call fastcc ptr @page_at(ptr noundef %0, i64 noundef %25) #23
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 20
  %36 = load i32, ptr @run, align 8
  %37 = zext i32 %36 to i64
  %38 = getelementptr inbounds nuw i8, ptr %35, i64 %37
  store i8 1, ptr %38, align 1
  br label %39
39:
  %40 = phi i64 [ %32, %30 ], [ %37, %33 ]
  %41 = phi ptr [ %24, %30 ], [ %34, %33 ]
  %42 = getelementptr inbounds nuw i32, ptr @staged, i64 %23
  %43 = load i32, ptr %42, align 4
  %44 = getelementptr inbounds nuw i8, ptr %41, i64 152
  %45 = getelementptr inbounds nuw [32 x i32], ptr %44, i64 %40
  %46 = getelementptr inbounds nuw i32, ptr %45, i64 %27
  store i32 %43, ptr %46, align 4
  %47 = add nuw i64 %23, 1
  %48 = add i64 %25, 1
  %49 = icmp eq i64 %47, %2
  br i1 %49, label %50, label %22, !llvm.loop !15
50:
  ret void
}
define void @copy(i64 noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #3 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %19, label %5
5:
  %6 = tail call fastcc ptr @accessed_in_bulk(i64 noundef %1, i64 noundef %2, i1 noundef zeroext false) #23
  %7 = tail call fastcc ptr @accessed_in_bulk(i64 noundef %0, i64 noundef %2, i1 noundef zeroext true) #23
  %8 = icmp ugt i64 %0, %1
  br label %9
9:
  %10 = phi i64 [ 0, %5 ], [ %17, %9 ]
  %11 = sub nuw i64 %2, %10
  %12 = tail call i64 @llvm.umin.i64(i64 %11, i64 65536)
  %13 = sub i64 %11, %12
  %14 = select i1 %8, i64 %13, i64 %10
  %15 = add i64 %14, %1
  tail call fastcc void @read_cells(ptr noundef nonnull %6, i64 noundef %15, i64 noundef %12, ptr noundef nonnull @staged) #23
  %16 = add i64 %14, %0
  tail call fastcc void @write_cells(ptr noundef nonnull %7, i64 noundef %16, i64 noundef %12) #23
  %17 = add i64 %12, %10
  %18 = icmp ult i64 %17, %2
  br i1 %18, label %9, label %19, !llvm.loop !16
19:
  ret void
}
define internal fastcc nonnull ptr @accessed_in_bulk(i64 noundef %0, i64 noundef range(i64 1, 0) %1, i1 noundef zeroext %2) unnamed_addr #3 {
  %4 = icmp ult i64 %0, 4294967296
  %5 = select i1 %4, i64 20, i64 40
  %6 = lshr i64 %0, %5
  %7 = and i64 %6, 65535
  %8 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %10 = load i64, ptr %9, align 16
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %21, label %12
12:
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = icmp ugt i64 %1, %14
  br i1 %15, label %21, label %16
16:
  %17 = load i64, ptr %8, align 16
  %18 = sub i64 %0, %17
  %19 = sub nuw i64 %14, %1
  %20 = icmp ugt i64 %18, %19
  br i1 %20, label %21, label %22
21:
  tail call void @stop(i32 noundef 2) #21
  unreachable
22:
  %23 = icmp ugt i64 %1, 8388608
  br i1 %23, label %24, label %25
24:
  tail call void @stop(i32 noundef 4) #21
  unreachable
25:
  %26 = add nuw nsw i64 %1, 15
  %27 = lshr i64 %26, 4
  %28 = load i64, ptr @work, align 8
  %29 = add i64 %28, %27
  store i64 %29, ptr @work, align 8
  %30 = icmp ne i64 %10, 3
  %31 = load i32, ptr @run, align 8
  %32 = icmp eq i32 %31, 2
  %33 = select i1 %30, i1 true, i1 %32
  br i1 %33, label %56, label %34
34:
  %35 = load ptr, ptr @slot_accesses, align 8
  %36 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %37 = load i64, ptr %36, align 16
  %38 = getelementptr inbounds nuw %struct.Accesses, ptr %35, i64 %37
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %51
41:
  %42 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %43 = load i64, ptr %42, align 8
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %45, label %51
45:
  %46 = trunc i64 %37 to i32
  %47 = load ptr, ptr @touched_slots, align 8
  %48 = load i64, ptr @touched_count, align 8
  %49 = add i64 %48, 1
  store i64 %49, ptr @touched_count, align 8
  %50 = getelementptr inbounds nuw i32, ptr %47, i64 %48
  store i32 %46, ptr %50, align 4
  br label %51
51:
  %52 = select i1 %2, i64 8, i64 0
  %53 = getelementptr inbounds nuw i8, ptr %38, i64 %52
  %54 = load i64, ptr %53, align 8
  %55 = add i64 %54, %27
  store i64 %55, ptr %53, align 8
  br label %56
56:
  %57 = lshr i64 %1, 4
  %58 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %59 = add i64 %58, %57
  store i64 %59, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  ret ptr %8
}
define void @fill(i64 noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #3 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %23, label %5
5:
  %6 = tail call fastcc ptr @accessed_in_bulk(i64 noundef %0, i64 noundef %2, i1 noundef zeroext true) #23
  %7 = tail call i64 @llvm.umin.i64(i64 %2, i64 65536)
  %8 = trunc i64 %1 to i32
  %9 = and i32 %8, 255
  %10 = or disjoint i32 %9, 256
  br label %11
11:
  %12 = phi i64 [ 0, %5 ], [ %14, %11 ]
  %13 = getelementptr inbounds nuw i32, ptr @staged, i64 %12
  store i32 %10, ptr %13, align 4
  %14 = add nuw nsw i64 %12, 1
  %15 = icmp eq i64 %14, %7
  br i1 %15, label %16, label %11, !llvm.loop !17
16:
  %17 = phi i64 [ %21, %16 ], [ 0, %11 ]
  %18 = add i64 %17, %0
  %19 = sub nuw i64 %2, %17
  %20 = tail call i64 @llvm.umin.i64(i64 %19, i64 65536)
  tail call fastcc void @write_cells(ptr noundef nonnull %6, i64 noundef %18, i64 noundef %20) #23
  %21 = add i64 %17, 65536
  %22 = icmp ult i64 %21, %2
  br i1 %22, label %16, label %23, !llvm.loop !18
23:
  ret void
}
define void @pass_value(i64 noundef %0) local_unnamed_addr #3 {
  %2 = icmp eq i64 %0, 0
  %3 = load i8, ptr @is_recorded, align 1, !range !7
  br i1 %2, label %4, label %6
4:
  %5 = trunc nuw i8 %3 to i1
  br i1 %5, label %37, label %42
6:
  %7 = load i64, ptr @answer_key, align 8
  %8 = trunc nuw i8 %3 to i1
  br label %10
9:
  br i1 %8, label %37, label %42
10:
  %11 = phi i64 [ 0, %6 ], [ %35, %33 ]
  %12 = phi i64 [ %7, %6 ], [ %34, %33 ]
  %13 = getelementptr inbounds nuw i8, ptr @buffer, i64 %11
  %14 = load i8, ptr %13, align 1
  %15 = zext i8 %14 to i32
  %16 = or disjoint i32 %15, 256
  %17 = getelementptr inbounds nuw i32, ptr @staged, i64 %11
  store i32 %16, ptr %17, align 4
  br i1 %8, label %33, label %18
18:
  %19 = zext i8 %14 to i64
  %20 = lshr i64 %12, 29
  %21 = xor i64 %20, %12
  %22 = mul i64 %21, -7046029254386353131
  %23 = add nuw nsw i64 %19, 1
  %24 = add i64 %23, %22
  %25 = lshr i64 %24, 32
  %26 = xor i64 %25, %24
  %27 = mul i64 %26, -2960836687051489901
  %28 = lshr i64 %27, 32
  %29 = xor i64 %28, %27
  %30 = mul i64 %29, -2960836687051489901
  %31 = lshr i64 %30, 32
  %32 = xor i64 %31, %30
  store i64 %32, ptr @answer_key, align 8
  br label %33
33:
  %34 = phi i64 [ %12, %10 ], [ %32, %18 ]
  %35 = add nuw i64 %11, 1
  %36 = icmp eq i64 %35, %0
  br i1 %36, label %9, label %10, !llvm.loop !19
37:
  %38 = load i64, ptr @next_argument, align 8
  %39 = tail call i64 @llvm.umin.i64(i64 %0, i64 128)
  tail call fastcc void @write_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 196704), i64 noundef %38, i64 noundef %39) #23
  %40 = load i64, ptr @next_argument, align 8
  %41 = add i64 %40, 128
  store i64 %41, ptr @next_argument, align 8
  br label %42
42:
  ret void
}
define void @begin_call(i64 noundef %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = icmp ne i64 %1, 0
  %4 = zext i1 %3 to i8
  store i8 %4, ptr @is_recorded, align 1
  br i1 %3, label %5, label %23
5:
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 80), align 8
  %7 = add i64 %6, 1
  store i64 %7, ptr getelementptr inbounds nuw (i8, ptr @run, i64 80), align 8
  %8 = lshr i64 %0, 29
  %9 = xor i64 %8, %0
  %10 = mul i64 %9, -7046029254386353131
  %11 = add i64 %10, 2
  %12 = add i64 %11, %6
  %13 = lshr i64 %12, 32
  %14 = xor i64 %13, %12
  %15 = mul i64 %14, -2960836687051489901
  %16 = lshr i64 %15, 32
  %17 = xor i64 %16, %15
  %18 = mul i64 %17, -2960836687051489901
  %19 = lshr i64 %18, 32
  %20 = xor i64 %19, %18
  %21 = shl i64 %7, 12
  %22 = add i64 %21, 4506348406439936
  br label %36
23:
  %24 = lshr i64 %0, 29
  %25 = xor i64 %24, %0
  %26 = mul i64 %25, -7046029254386353131
  %27 = add i64 %26, 1
  %28 = lshr i64 %27, 32
  %29 = xor i64 %28, %27
  %30 = mul i64 %29, -2960836687051489901
  %31 = lshr i64 %30, 32
  %32 = xor i64 %31, %30
  %33 = mul i64 %32, -2960836687051489901
  %34 = lshr i64 %33, 32
  %35 = xor i64 %34, %33
  br label %36
36:
  %37 = phi i64 [ %20, %5 ], [ %35, %23 ]
  %38 = phi i64 [ %22, %5 ], [ 0, %23 ]
  store i64 %37, ptr @answer_key, align 8
  store i64 %38, ptr @next_argument, align 8
  store i64 %0, ptr @buffer, align 64
  br label %39
39:
  %40 = phi i64 [ %67, %52 ], [ 0, %36 ]
  %41 = phi i64 [ %66, %52 ], [ %37, %36 ]
  br label %42
42:
  %43 = phi i64 [ %50, %49 ], [ %40, %39 ]
  %44 = getelementptr inbounds nuw i8, ptr @buffer, i64 %43
  %45 = load i8, ptr %44, align 1
  %46 = zext i8 %45 to i32
  %47 = or disjoint i32 %46, 256
  %48 = getelementptr inbounds nuw i32, ptr @staged, i64 %43
  store i32 %47, ptr %48, align 4
  br i1 %3, label %49, label %52
49:
  %50 = add nuw i64 %43, 1
  %51 = icmp eq i64 %50, 8
  br i1 %51, label %69, label %42, !llvm.loop !19
52:
  %53 = zext i8 %45 to i64
  %54 = lshr i64 %41, 29
  %55 = xor i64 %54, %41
  %56 = mul i64 %55, -7046029254386353131
  %57 = add nuw nsw i64 %53, 1
  %58 = add i64 %57, %56
  %59 = lshr i64 %58, 32
  %60 = xor i64 %59, %58
  %61 = mul i64 %60, -2960836687051489901
  %62 = lshr i64 %61, 32
  %63 = xor i64 %62, %61
  %64 = mul i64 %63, -2960836687051489901
  %65 = lshr i64 %64, 32
  %66 = xor i64 %65, %64
  store i64 %66, ptr @answer_key, align 8
  %67 = add nuw nsw i64 %40, 1
  %68 = icmp eq i64 %67, 8
  br i1 %68, label %72, label %39, !llvm.loop !19
69:
  tail call fastcc void @write_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 196704), i64 noundef %38, i64 noundef 8) #23
  %70 = load i64, ptr @next_argument, align 8
  %71 = add i64 %70, 128
  store i64 %71, ptr @next_argument, align 8
  br label %72
72:
  ret void
}
define void @pass_pointer(i64 noundef %0, i64 noundef %1, i64 noundef %2, i32 noundef %3) local_unnamed_addr #3 {
  %5 = icmp ult i64 %0, 4294967296
  %6 = select i1 %5, i64 20, i64 40
  %7 = lshr i64 %0, %6
  %8 = and i64 %7, 65535
  %9 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %11 = load i64, ptr %10, align 16
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %19, label %13
13:
  %14 = load i64, ptr %9, align 16
  %15 = sub i64 %0, %14
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %17 = load i64, ptr %16, align 8
  %18 = tail call i64 @llvm.usub.sat.i64(i64 %17, i64 %15)
  br label %19
19:
  %20 = phi i64 [ 0, %4 ], [ %18, %13 ]
  %21 = load i8, ptr @is_recorded, align 1, !range !7, !noundef !8
  %22 = trunc nuw i8 %21 to i1
  %23 = and i64 %1, 1
  br i1 %22, label %24, label %56
24:
  %25 = icmp eq i64 %23, 0
  %26 = icmp eq i64 %2, 0
  %27 = tail call i64 @llvm.umin.i64(i64 %20, i64 %2)
  %28 = select i1 %26, i64 %20, i64 %27
  %29 = icmp eq i64 %11, 3
  br i1 %29, label %35, label %30
30:
  %31 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = and i64 %32, 8
  %34 = icmp ne i64 %33, 0
  br label %35
35:
  %36 = phi i1 [ true, %24 ], [ %34, %30 ]
  br label %37
37:
  %38 = phi i64 [ 0, %35 ], [ %48, %37 ]
  %39 = icmp samesign ugt i64 %38, 7
  %40 = select i1 %39, i1 true, i1 %36
  %41 = shl nuw nsw i64 %38, 3
  %42 = lshr i64 %0, %41
  %43 = trunc i64 %42 to i32
  %44 = and i32 %43, 255
  %45 = or disjoint i32 %44, 256
  %46 = select i1 %40, i32 1, i32 %45
  %47 = getelementptr inbounds nuw i32, ptr @staged, i64 %38
  store i32 %46, ptr %47, align 4
  %48 = add nuw nsw i64 %38, 1
  %49 = icmp eq i64 %48, 72
  br i1 %49, label %50, label %37, !llvm.loop !20
50:
  %51 = tail call i64 @llvm.umin.i64(i64 %28, i64 64)
  %52 = select i1 %25, i64 0, i64 %51
  tail call fastcc void @read_cells(ptr noundef nonnull readonly %9, i64 noundef %0, i64 noundef %52, ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @staged, i64 32)) #23
  %53 = load i64, ptr @next_argument, align 8
  tail call fastcc void @write_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 196704), i64 noundef %53, i64 noundef 72) #23
  %54 = load i64, ptr @next_argument, align 8
  %55 = add i64 %54, 128
  store i64 %55, ptr @next_argument, align 8
  br label %102
56:
  %57 = icmp ne i64 %23, 0
  %58 = icmp ne i64 %20, 0
  %59 = select i1 %57, i1 %58, i1 false
  br i1 %59, label %60, label %86
60:
  tail call void @load(i64 noundef %0, i32 noundef %3) #23
  %61 = load i8, ptr @is_recorded, align 1, !range !7
  %62 = load i64, ptr @answer_key, align 8
  %63 = trunc nuw i8 %61 to i1
  %64 = load i8, ptr @buffer, align 64
  %65 = zext i8 %64 to i32
  %66 = or disjoint i32 %65, 256
  store i32 %66, ptr @staged, align 16
  br i1 %63, label %67, label %71
67:
  %68 = load i64, ptr @next_argument, align 8
  tail call fastcc void @write_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 196704), i64 noundef %68, i64 noundef 1) #23
  %69 = load i64, ptr @next_argument, align 8
  %70 = add i64 %69, 128
  store i64 %70, ptr @next_argument, align 8
  br label %102
71:
  %72 = zext i8 %64 to i64
  %73 = lshr i64 %62, 29
  %74 = xor i64 %73, %62
  %75 = mul i64 %74, -7046029254386353131
  %76 = add nuw nsw i64 %72, 1
  %77 = add i64 %76, %75
  %78 = lshr i64 %77, 32
  %79 = xor i64 %78, %77
  %80 = mul i64 %79, -2960836687051489901
  %81 = lshr i64 %80, 32
  %82 = xor i64 %81, %80
  %83 = mul i64 %82, -2960836687051489901
  %84 = lshr i64 %83, 32
  %85 = xor i64 %84, %83
  store i64 %85, ptr @answer_key, align 8
  br label %102
86:
  %87 = load i64, ptr @answer_key, align 8
  %88 = icmp eq i64 %0, 0
  %89 = lshr i64 %87, 29
  %90 = xor i64 %89, %87
  %91 = mul i64 %90, -7046029254386353131
  %92 = select i1 %88, i64 1, i64 2
  %93 = add i64 %91, %92
  %94 = lshr i64 %93, 32
  %95 = xor i64 %94, %93
  %96 = mul i64 %95, -2960836687051489901
  %97 = lshr i64 %96, 32
  %98 = xor i64 %97, %96
  %99 = mul i64 %98, -2960836687051489901
  %100 = lshr i64 %99, 32
  %101 = xor i64 %100, %99
  store i64 %101, ptr @answer_key, align 8
  br label %102
102:
  %103 = and i64 %1, 2
  %104 = icmp ne i64 %103, 0
  %105 = icmp ne i64 %20, 0
  %106 = select i1 %104, i1 %105, i1 false
  br i1 %106, label %107, label %132
107:
  %108 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %109 = load i64, ptr %108, align 8
  %110 = and i64 %109, 8
  %111 = icmp eq i64 %110, 0
  br i1 %111, label %112, label %132
112:
  %113 = tail call i64 @llvm.umax.i64(i64 %2, i64 1)
  %114 = tail call i64 @llvm.umin.i64(i64 %20, i64 %113)
  %115 = tail call i64 @llvm.umin.i64(i64 %114, i64 65536)
  %116 = load i64, ptr @answer_key, align 8
  %117 = load i64, ptr @next_argument, align 8
  %118 = lshr i64 %116, 29
  %119 = xor i64 %118, %116
  %120 = mul i64 %119, -7046029254386353131
  %121 = add i64 %117, 1
  %122 = add i64 %121, %120
  %123 = lshr i64 %122, 32
  %124 = xor i64 %123, %122
  %125 = mul i64 %124, -2960836687051489901
  %126 = lshr i64 %125, 32
  %127 = xor i64 %126, %125
  %128 = mul i64 %127, -2960836687051489901
  %129 = lshr i64 %128, 25
  %130 = and i64 %129, 549755813632
  %131 = or disjoint i64 %130, 4507447918067712
  tail call fastcc void @read_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 196752), i64 noundef %131, i64 noundef %115, ptr noundef nonnull @staged) #23
  tail call fastcc void @write_cells(ptr noundef nonnull %9, i64 noundef %0, i64 noundef %115) #23
  br label %132
132:
  ret void
}
define range(i64 4507447918067712, 4507997673881600) i64 @end_call(i64 noundef %0) local_unnamed_addr #8 {
  %2 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 72), align 8
  %3 = add i64 %2, %0
  store i64 %3, ptr getelementptr inbounds nuw (i8, ptr @run, i64 72), align 8
  %4 = load i64, ptr @answer_key, align 8
  %5 = lshr i64 %4, 25
  %6 = and i64 %5, 549755813632
  %7 = or disjoint i64 %6, 4507447918067712
  ret i64 %7
}
define i64 @string_length(i64 noundef %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %4 = add i64 %3, 1
  store i64 %4, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %5 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 24), align 8
  %6 = icmp ugt i64 %4, %5
  br i1 %6, label %7, label %8
7:
  tail call void @stop(i32 noundef 3) #21
  unreachable
8:
  %9 = phi i64 [ %14, %13 ], [ 0, %2 ]
  %10 = add i64 %9, %0
  tail call void @load(i64 noundef %10, i32 noundef %1) #23
  %11 = load i8, ptr @buffer, align 64
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %19, label %13
13:
  %14 = add i64 %9, 1
  %15 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %16 = add i64 %15, 1
  store i64 %16, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %17 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 24), align 8
  %18 = icmp ugt i64 %16, %17
  br i1 %18, label %7, label %8, !llvm.loop !21
19:
  ret i64 %9
}
define range(i64 -255, 256) i64 @compare_bytes(i64 noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i32 noundef %4) local_unnamed_addr #3 {
  %6 = icmp eq i64 %2, 0
  br i1 %6, label %39, label %7
7:
  %8 = icmp eq i64 %3, 0
  br label %12
9:
  %10 = add nuw i64 %13, 1
  %11 = icmp eq i64 %10, %2
  br i1 %11, label %39, label %12, !llvm.loop !22
12:
  %13 = phi i64 [ 0, %7 ], [ %10, %9 ]
  %14 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %15 = add i64 %14, 1
  store i64 %15, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %16 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 24), align 8
  %17 = icmp ugt i64 %15, %16
  br i1 %17, label %18, label %19
18:
  tail call void @stop(i32 noundef 3) #21
  unreachable
19:
  %20 = add i64 %13, %0
  tail call void @load(i64 noundef %20, i32 noundef %4) #23
  %21 = load i8, ptr @buffer, align 64
  %22 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %23 = add i64 %22, 1
  store i64 %23, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %24 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 24), align 8
  %25 = icmp ugt i64 %23, %24
  br i1 %25, label %26, label %27
26:
  tail call void @stop(i32 noundef 3) #21
  unreachable
27:
  %28 = add i64 %13, %1
  tail call void @load(i64 noundef %28, i32 noundef %4) #23
  %29 = load i8, ptr @buffer, align 64
  %30 = icmp eq i8 %21, %29
  br i1 %30, label %31, label %34
31:
  %32 = icmp ne i8 %21, 0
  %33 = select i1 %8, i1 true, i1 %32
  br i1 %33, label %9, label %34
34:
  %35 = phi i8 [ 0, %31 ], [ %29, %27 ]
  %36 = zext i8 %21 to i64
  %37 = zext i8 %35 to i64
  %38 = sub nsw i64 %36, %37
  br label %39
39:
  %40 = phi i64 [ %38, %34 ], [ 0, %5 ], [ 0, %9 ]
  ret i64 %40
}
define range(i64 524288, -549755813887) i64 @heap_reallocate(i64 noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #3 {
  %4 = icmp ult i64 %2, 64
  %5 = select i1 %4, i64 1536, i64 33280
  store i64 %5, ptr getelementptr inbounds nuw (i8, ptr @run, i64 88), align 8
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 96), align 8
  %7 = add i64 %6, %5
  switch i64 %7, label %9 [
    i64 65536, label %8
    i64 2048, label %8
  ]
8:
  tail call void @stop(i32 noundef 4) #21
  unreachable
9:
  %10 = add i64 %6, 1
  store i64 %10, ptr getelementptr inbounds nuw (i8, ptr @run, i64 96), align 8
  %11 = icmp ult i64 %7, 4096
  %12 = select i1 %11, i64 524288, i64 549755813888
  %13 = icmp ugt i64 %1, %12
  br i1 %13, label %14, label %15
14:
  tail call void @stop(i32 noundef 4) #21
  unreachable
15:
  %16 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %7
  %17 = select i1 %11, i64 20, i64 40
  %18 = shl i64 %7, %17
  %19 = add nuw i64 %18, %12
  store i64 %19, ptr %16, align 16
  %20 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 %1, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store i64 4, ptr %21, align 16
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store i64 0, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %16, i64 32
  store i64 %10, ptr %23, align 16
  %24 = getelementptr inbounds nuw i8, ptr %16, i64 40
  store ptr null, ptr %24, align 8
  %25 = icmp eq i64 %0, 0
  br i1 %25, label %50, label %26
26:
  %27 = icmp ult i64 %0, 4294967296
  %28 = select i1 %27, i64 20, i64 40
  %29 = lshr i64 %0, %28
  %30 = and i64 %29, 65535
  %31 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %30
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %33 = load i64, ptr %32, align 8
  %34 = tail call i64 @llvm.umin.i64(i64 %1, i64 %33)
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %50, label %36
36:
  %37 = tail call fastcc ptr @accessed_in_bulk(i64 noundef %0, i64 noundef %34, i1 noundef zeroext false) #23
  %38 = tail call fastcc ptr @accessed_in_bulk(i64 noundef %19, i64 noundef %34, i1 noundef zeroext true) #23
  %39 = icmp ugt i64 %19, %0
  br label %40
40:
  %41 = phi i64 [ 0, %36 ], [ %48, %40 ]
  %42 = sub nuw nsw i64 %34, %41
  %43 = tail call i64 @llvm.umin.i64(i64 %42, i64 65536)
  %44 = sub nsw i64 %42, %43
  %45 = select i1 %39, i64 %44, i64 %41
  %46 = add i64 %45, %0
  tail call fastcc void @read_cells(ptr noundef nonnull %37, i64 noundef %46, i64 noundef %43, ptr noundef nonnull @staged) #23
  %47 = add i64 %45, %19
  tail call fastcc void @write_cells(ptr noundef nonnull %38, i64 noundef %47, i64 noundef %43) #23
  %48 = add nuw nsw i64 %43, %41
  %49 = icmp samesign ult i64 %48, %34
  br i1 %49, label %40, label %50, !llvm.loop !16
50:
  %51 = icmp ult i64 %0, 4294967296
  %52 = select i1 %51, i64 20, i64 40
  %53 = lshr i64 %0, %52
  %54 = and i64 %53, 65535
  %55 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %54
  %56 = getelementptr inbounds nuw i8, ptr %55, i64 16
  %57 = load i64, ptr %56, align 16
  switch i64 %57, label %64 [
    i64 4, label %58
    i64 1, label %60
  ]
58:
  %59 = getelementptr inbounds nuw i8, ptr %55, i64 8
  store i64 0, ptr %59, align 8
  br label %60
60:
  %61 = getelementptr inbounds nuw i8, ptr %55, i64 24
  %62 = load i64, ptr %61, align 8
  %63 = or i64 %62, 16
  store i64 %63, ptr %61, align 8
  br label %64
64:
  ret i64 %19
}
define void @loosen_floats(i64 noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #11 {
  %4 = getelementptr inbounds nuw i8, ptr @buffer, i64 %0
  %5 = icmp eq i64 %0, 0
  br i1 %5, label %23, label %6
6:
  %7 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 64), align 8
  %8 = icmp eq i64 %1, 4
  %9 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 8), align 8
  %10 = add i64 %9, 1
  %11 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 80), align 8
  %12 = icmp eq i64 %11, 0
  %13 = and i64 %2, 1
  %14 = icmp ne i64 %13, 0
  %15 = and i64 %2, 8
  %16 = icmp eq i64 %15, 0
  %17 = and i64 %2, 4
  %18 = icmp eq i64 %17, 0
  %19 = and i64 %2, 2
  %20 = icmp eq i64 %19, 0
  %21 = select i1 %20, i64 9221120237041090560, i64 0
  %22 = select i1 %20, i64 2143289344, i64 0
  br label %24
23:
  ret void
24:
  %25 = phi ptr [ @buffer, %6 ], [ %109, %107 ]
  %26 = phi i64 [ %7, %6 ], [ %108, %107 ]
  br i1 %8, label %27, label %68
27:
  %28 = load i32, ptr %25, align 4
  %29 = zext i32 %28 to i64
  %30 = and i64 %29, 2147483647
  %31 = lshr i64 %26, 29
  %32 = xor i64 %31, %26
  %33 = mul i64 %32, -7046029254386353131
  %34 = add i64 %10, %33
  %35 = lshr i64 %34, 32
  %36 = xor i64 %35, %34
  %37 = mul i64 %36, -2960836687051489901
  %38 = lshr i64 %37, 32
  %39 = xor i64 %38, %37
  %40 = mul i64 %39, -2960836687051489901
  %41 = lshr i64 %40, 32
  %42 = xor i64 %41, %40
  store i64 %42, ptr getelementptr inbounds nuw (i8, ptr @run, i64 64), align 8
  %43 = icmp samesign ugt i64 %30, 2139095040
  br i1 %43, label %44, label %46
44:
  %45 = or i64 %42, %22
  br label %65
46:
  %47 = icmp eq i64 %30, 2139095040
  br i1 %47, label %48, label %50
48:
  %49 = select i1 %18, i64 %29, i64 %42
  br label %65
50:
  br i1 %12, label %65, label %51
51:
  %52 = icmp eq i64 %30, 0
  br i1 %52, label %53, label %56
53:
  %54 = and i64 %42, 2147483648
  %55 = select i1 %16, i64 %29, i64 %54
  br label %65
56:
  %57 = icmp samesign ugt i64 %30, 2
  %58 = and i1 %14, %57
  %59 = icmp samesign ult i64 %30, 2139095038
  %60 = select i1 %58, i1 %59, i1 false
  br i1 %60, label %61, label %65
61:
  %62 = urem i64 %42, 5
  %63 = add nsw i64 %29, -2
  %64 = add nuw nsw i64 %63, %62
  br label %65
65:
  %66 = phi i64 [ %45, %44 ], [ %49, %48 ], [ %29, %50 ], [ %55, %53 ], [ %64, %61 ], [ %29, %56 ]
  %67 = trunc i64 %66 to i32
  store i32 %67, ptr %25, align 4
  br label %107
68:
  %69 = load i64, ptr %25, align 8
  %70 = and i64 %69, 9223372036854775807
  %71 = lshr i64 %26, 29
  %72 = xor i64 %71, %26
  %73 = mul i64 %72, -7046029254386353131
  %74 = add i64 %10, %73
  %75 = lshr i64 %74, 32
  %76 = xor i64 %75, %74
  %77 = mul i64 %76, -2960836687051489901
  %78 = lshr i64 %77, 32
  %79 = xor i64 %78, %77
  %80 = mul i64 %79, -2960836687051489901
  %81 = lshr i64 %80, 32
  %82 = xor i64 %81, %80
  store i64 %82, ptr getelementptr inbounds nuw (i8, ptr @run, i64 64), align 8
  %83 = icmp samesign ugt i64 %70, 9218868437227405312
  br i1 %83, label %84, label %86
84:
  %85 = or i64 %82, %21
  br label %105
86:
  %87 = icmp eq i64 %70, 9218868437227405312
  br i1 %87, label %88, label %90
88:
  %89 = select i1 %18, i64 %69, i64 %82
  br label %105
90:
  br i1 %12, label %105, label %91
91:
  %92 = icmp eq i64 %70, 0
  br i1 %92, label %93, label %96
93:
  %94 = and i64 %80, -9223372036854775808
  %95 = select i1 %16, i64 %69, i64 %94
  br label %105
96:
  %97 = icmp samesign ugt i64 %70, 2
  %98 = and i1 %14, %97
  %99 = icmp samesign ult i64 %70, 9218868437227405310
  %100 = select i1 %98, i1 %99, i1 false
  br i1 %100, label %101, label %105
101:
  %102 = urem i64 %82, 5
  %103 = add i64 %69, -2
  %104 = add i64 %103, %102
  br label %105
105:
  %106 = phi i64 [ %85, %84 ], [ %89, %88 ], [ %69, %90 ], [ %95, %93 ], [ %104, %101 ], [ %69, %96 ]
  store i64 %106, ptr %25, align 8
  br label %107
107:
  %108 = phi i64 [ %42, %65 ], [ %82, %105 ]
  %109 = getelementptr inbounds nuw i8, ptr %25, i64 %1
  %110 = icmp ult ptr %109, %4
  br i1 %110, label %24, label %23, !llvm.loop !23
}
define void @check_pointer(i64 noundef %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %23, label %4
4:
  %5 = icmp ult i64 %0, 4294967296
  %6 = select i1 %5, i64 20, i64 40
  %7 = lshr i64 %0, %6
  %8 = and i64 %7, 65535
  %9 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %11 = load i64, ptr %10, align 16
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %22, label %13
13:
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %15 = load i64, ptr %14, align 8
  %16 = icmp ugt i64 %1, %15
  br i1 %16, label %22, label %17
17:
  %18 = load i64, ptr %9, align 16
  %19 = sub i64 %0, %18
  %20 = sub nuw i64 %15, %1
  %21 = icmp ugt i64 %19, %20
  br i1 %21, label %22, label %23
22:
  tail call void @stop(i32 noundef 2) #21
  unreachable
23:
  %24 = icmp eq i64 %0, 0
  %25 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2, !range !7, !noundef !8
  %26 = zext i1 %24 to i8
  %27 = or i8 %25, %26
  store i8 %27, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2
  ret void
}
declare void @_longjmp(ptr noundef, i32 noundef) local_unnamed_addr #12
define void @stop_if(i1 noundef zeroext %0, i32 noundef %1) local_unnamed_addr #3 {
  br i1 %0, label %3, label %4
3:
  tail call void @stop(i32 noundef %1) #21
  unreachable
4:
  ret void
}
define void @enter_block(i32 noundef %0) local_unnamed_addr #3 {
  %2 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %3 = add i64 %2, 1
  store i64 %3, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 24), align 8
  %5 = icmp ugt i64 %3, %4
  br i1 %5, label %6, label %7
6:
  tail call void @stop(i32 noundef 3) #21
  unreachable
7:
  %8 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 48), align 8
  %9 = mul i64 %8, 1099511628211
  %10 = zext i32 %0 to i64
  %11 = add i64 %9, %10
  store i64 %11, ptr getelementptr inbounds nuw (i8, ptr @run, i64 48), align 8
  store i64 %10, ptr getelementptr inbounds nuw (i8, ptr @run, i64 56), align 8
  %12 = load i32, ptr @run, align 8
  %13 = icmp eq i32 %12, 2
  br i1 %13, label %49, label %14
14:
  %15 = load ptr, ptr @last_entered, align 8
  %16 = getelementptr inbounds nuw i64, ptr %15, i64 %10
  %17 = load i64, ptr %16, align 8
  %18 = load i64, ptr @input_number, align 8
  %19 = icmp eq i64 %17, %18
  br i1 %19, label %25, label %20
20:
  store i64 %18, ptr %16, align 8
  %21 = load ptr, ptr @entered, align 8
  %22 = load i64, ptr @entered_count, align 8
  %23 = add i64 %22, 1
  store i64 %23, ptr @entered_count, align 8
  %24 = getelementptr inbounds nuw i32, ptr %21, i64 %22
  store i32 %0, ptr %24, align 4
  br label %25
25:
  %26 = load i64, ptr @watched_block, align 8
  %27 = icmp eq i64 %26, %10
  br i1 %27, label %28, label %49
28:
  %29 = load i64, ptr @input_seed, align 8
  %30 = lshr i64 %29, 29
  %31 = xor i64 %30, %29
  %32 = mul i64 %31, -7046029254386353131
  %33 = add i64 %2, 2
  %34 = add i64 %33, %32
  %35 = lshr i64 %34, 32
  %36 = xor i64 %35, %34
  %37 = mul i64 %36, -2960836687051489901
  %38 = lshr i64 %37, 32
  %39 = xor i64 %38, %37
  %40 = mul i64 %39, -2960836687051489901
  %41 = lshr i64 %40, 32
  %42 = xor i64 %41, %40
  %43 = load i64, ptr @watched_visits, align 8
  %44 = add i64 %43, 1
  store i64 %44, ptr @watched_visits, align 8
  %45 = urem i64 %42, %44
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %49
47:
  %48 = load i64, ptr @read_count, align 8
  store i64 %48, ptr @reads_before_watched, align 8
  br label %49
49:
  ret void
}
define i64 @enter_function() local_unnamed_addr #3 {
  %1 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %2 = add i64 %1, 1
  store i64 %2, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %3 = load i32, ptr @run, align 8
  %4 = icmp ne i32 %3, 1
  %5 = zext i1 %4 to i64
  %6 = lshr exact i64 800, %5
  %7 = icmp ugt i64 %2, %6
  br i1 %7, label %8, label %9
8:
  tail call void @stop(i32 noundef 4) #21
  unreachable
9:
  %10 = load i64, ptr @live_count, align 8
  ret i64 %10
}
define void @leave_function(i64 noundef %0) local_unnamed_addr #7 {
  %2 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %3 = add i64 %2, -1
  store i64 %3, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %4 = load i64, ptr @live_count, align 8
  %5 = icmp ugt i64 %4, %0
  br i1 %5, label %6, label %21
6:
  %7 = load i64, ptr @stack_top, align 8
  br label %8
8:
  %9 = phi i64 [ %18, %8 ], [ %4, %6 ]
  %10 = phi i64 [ %16, %8 ], [ %7, %6 ]
  %11 = getelementptr ptr, ptr @live_slots, i64 %9
  %12 = getelementptr i8, ptr %11, i64 -8
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %15 = load i64, ptr %14, align 8
  %16 = sub i64 %10, %15
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store i64 0, ptr %17, align 8
  %18 = add i64 %9, -1
  %19 = icmp ugt i64 %18, %0
  br i1 %19, label %8, label %20, !llvm.loop !6
20:
  store i64 %16, ptr @stack_top, align 8
  store i64 %0, ptr @live_count, align 8
  br label %21
21:
  ret void
}
define void @load_program(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 48), align 8
  %3 = icmp eq i64 %2, 0
  %4 = load ptr, ptr @variable_windows, align 8
  br i1 %3, label %5, label %13
5:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(96) @program, ptr noundef nonnull align 8 dereferenceable(96) %0, i64 96, i1 false)
  tail call void @free(ptr noundef %4) #24
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 48), align 8
  %7 = add i64 %6, 1
  %8 = tail call ptr @calloc(i64 noundef %7, i64 noundef 4) #24
  store ptr %8, ptr @variable_windows, align 8
  %9 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 48), align 8
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %22, label %11
11:
  %12 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  br label %55
13:
  %14 = phi i64 [ %20, %13 ], [ 0, %1 ]
  %15 = getelementptr inbounds nuw i32, ptr %4, i64 %14
  %16 = load i32, ptr %15, align 4
  %17 = zext i32 %16 to i64
  %18 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %17
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 16
  store i64 0, ptr %19, align 16
  %20 = add nuw i64 %14, 1
  %21 = icmp eq i64 %20, %2
  br i1 %21, label %5, label %13, !llvm.loop !24
22:
  store i64 4503599627370496, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196608), align 16
  store i64 1099511627776, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196616), align 8
  store i64 1, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196624), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196632), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196640), align 16
  store ptr null, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196648), align 8
  store i64 4506898162253824, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196752), align 16
  store i64 1099511627776, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196760), align 8
  store i64 1, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196768), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196776), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196784), align 16
  store ptr null, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196792), align 8
  store i64 4504699138998272, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196656), align 16
  store i64 1099511627776, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196664), align 8
  store i64 5, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196672), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196680), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196688), align 16
  store ptr null, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196696), align 8
  store i64 4505798650626048, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196704), align 16
  store i64 1099511627776, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196712), align 8
  store i64 5, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196720), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196728), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196736), align 16
  store ptr null, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 196744), align 8
  %23 = load ptr, ptr @site_states, align 8
  tail call void @free(ptr noundef %23) #24
  %24 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 32), align 8
  %25 = add i64 %24, 1
  %26 = tail call ptr @calloc(i64 noundef %25, i64 noundef 16) #24
  store ptr %26, ptr @site_states, align 8
  %27 = load ptr, ptr @frontier, align 8
  tail call void @free(ptr noundef %27) #24
  %28 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 40), align 8
  %29 = add i64 %28, 1
  %30 = tail call ptr @calloc(i64 noundef %29, i64 noundef 4) #24
  store ptr %30, ptr @frontier, align 8
  %31 = load ptr, ptr @slot_accesses, align 8
  tail call void @free(ptr noundef %31) #24
  %32 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 64), align 8
  %33 = add i64 %32, 1
  %34 = tail call ptr @calloc(i64 noundef %33, i64 noundef 16) #24
  store ptr %34, ptr @slot_accesses, align 8
  %35 = load ptr, ptr @touched_slots, align 8
  tail call void @free(ptr noundef %35) #24
  %36 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 64), align 8
  %37 = add i64 %36, 1
  %38 = tail call ptr @calloc(i64 noundef %37, i64 noundef 4) #24
  store ptr %38, ptr @touched_slots, align 8
  %39 = load ptr, ptr @last_entered, align 8
  tail call void @free(ptr noundef %39) #24
  %40 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 56), align 8
  %41 = add i64 %40, 1
  %42 = tail call ptr @calloc(i64 noundef %41, i64 noundef 8) #24
  store ptr %42, ptr @last_entered, align 8
  %43 = load ptr, ptr @entered, align 8
  tail call void @free(ptr noundef %43) #24
  %44 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 56), align 8
  %45 = add i64 %44, 1
  %46 = tail call ptr @calloc(i64 noundef %45, i64 noundef 4) #24
  store ptr %46, ptr @entered, align 8
  %47 = load ptr, ptr @blocks, align 8
  tail call void @free(ptr noundef %47) #24
  %48 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 56), align 8
  %49 = add i64 %48, 1
  %50 = tail call ptr @calloc(i64 noundef %49, i64 noundef 40) #24
  store ptr %50, ptr @blocks, align 8
  %51 = load ptr, ptr @reached, align 8
  tail call void @free(ptr noundef %51) #24
  %52 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 56), align 8
  %53 = add i64 %52, 1
  %54 = tail call ptr @calloc(i64 noundef %53, i64 noundef 4) #24
  store ptr %54, ptr @reached, align 8
  store i64 0, ptr @reached_count, align 8
  ret void
55:
  %56 = phi i64 [ 0, %11 ], [ %77, %55 ]
  %57 = getelementptr inbounds nuw %struct.Variable, ptr %12, i64 %56
  %58 = load i64, ptr %57, align 8
  %59 = icmp ult i64 %58, 4294967296
  %60 = select i1 %59, i64 20, i64 40
  %61 = lshr i64 %58, %60
  %62 = trunc i64 %61 to i32
  %63 = and i32 %62, 65535
  %64 = getelementptr inbounds nuw i32, ptr %8, i64 %56
  store i32 %63, ptr %64, align 4
  %65 = and i64 %61, 65535
  %66 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %65
  %67 = load i64, ptr %57, align 8
  %68 = getelementptr inbounds nuw i8, ptr %57, i64 8
  %69 = load i64, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %57, i64 16
  %71 = load i64, ptr %70, align 8
  store i64 %67, ptr %66, align 16
  %72 = getelementptr inbounds nuw i8, ptr %66, i64 8
  store i64 %69, ptr %72, align 8
  %73 = getelementptr inbounds nuw i8, ptr %66, i64 16
  store i64 2, ptr %73, align 16
  %74 = getelementptr inbounds nuw i8, ptr %66, i64 24
  store i64 %71, ptr %74, align 8
  %75 = getelementptr inbounds nuw i8, ptr %66, i64 32
  store i64 %56, ptr %75, align 16
  %76 = getelementptr inbounds nuw i8, ptr %66, i64 40
  store ptr null, ptr %76, align 8
  %77 = add nuw i64 %56, 1
  %78 = icmp eq i64 %77, %9
  br i1 %78, label %22, label %55, !llvm.loop !25
}
declare void @free(ptr noundef) local_unnamed_addr #13
declare ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #13
define void @start_search(ptr noundef %0) local_unnamed_addr #7 {
  store ptr %0, ptr @search, align 8
  %2 = load i64, ptr @reached_count, align 8
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %17, label %4
4:
  %5 = load ptr, ptr @blocks, align 8
  %6 = load ptr, ptr @reached, align 8
  br label %7
7:
  %8 = phi i64 [ %2, %4 ], [ %14, %7 ]
  %9 = getelementptr i32, ptr %6, i64 %8
  %10 = getelementptr i8, ptr %9, i64 -4
  %11 = load i32, ptr %10, align 4
  %12 = zext i32 %11 to i64
  %13 = getelementptr inbounds nuw %struct.Block, ptr %5, i64 %12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %13, i8 0, i64 40, i1 false)
  %14 = add i64 %8, -1
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %16, label %7, !llvm.loop !26
16:
  store i64 0, ptr @reached_count, align 8
  br label %17
17:
  store i64 1, ptr @mutations_in_use, align 8
  store i64 1, ptr @mutation_count, align 8
  store i64 -1, ptr @watched_block, align 8
  store i64 0, ptr @work, align 8
  ret void
}
define void @continue_search(i64 noundef %0) local_unnamed_addr #3 {
  %2 = alloca %struct.Run, align 8
  %3 = load i64, ptr @work, align 8
  %4 = add i64 %3, %0
  %5 = load ptr, ptr @search, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, 0
  %9 = icmp ult i64 %3, %4
  %10 = select i1 %8, i1 %9, i1 false
  br i1 %10, label %11, label %13
11:
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 4
  br label %14
13:
  ret void
14:
  %15 = phi i64 [ %3, %11 ], [ %351, %350 ]
  %16 = phi ptr [ %5, %11 ], [ %352, %350 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %18 = load i64, ptr %17, align 8
  %19 = icmp ugt i64 %18, 15
  %20 = load i64, ptr @reached_count, align 8
  %21 = icmp ne i64 %20, 0
  %22 = select i1 %19, i1 %21, i1 false
  br i1 %22, label %23, label %349
23:
  %24 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %25 = load i64, ptr %24, align 8
  %26 = lshr i64 %25, 29
  %27 = xor i64 %26, %25
  %28 = mul i64 %27, -7046029254386353131
  %29 = add i64 %28, 1
  %30 = lshr i64 %29, 32
  %31 = xor i64 %30, %29
  %32 = mul i64 %31, -2960836687051489901
  %33 = lshr i64 %32, 32
  %34 = xor i64 %33, %32
  %35 = mul i64 %34, -2960836687051489901
  %36 = lshr i64 %35, 32
  %37 = xor i64 %36, %35
  store i64 %37, ptr %24, align 8
  %38 = and i64 %37, 1
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %349, label %40
40:
  %41 = load i1, ptr @frontier_is_stale, align 1
  br i1 %41, label %44, label %42
42:
  %43 = load i64, ptr @frontier_count, align 8
  br label %77
44:
  store i1 false, ptr @frontier_is_stale, align 1
  store i64 0, ptr @frontier_count, align 8
  %45 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 40), align 8
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %73, label %47
47:
  %48 = load ptr, ptr @blocks, align 8
  %49 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 8), align 8
  %50 = load ptr, ptr @frontier, align 8
  br label %51
51:
  %52 = phi i64 [ 0, %47 ], [ %71, %69 ]
  %53 = phi i64 [ 0, %47 ], [ %70, %69 ]
  %54 = getelementptr inbounds nuw %struct.Edge, ptr %49, i64 %52
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr inbounds nuw %struct.Block, ptr %48, i64 %55
  %57 = load i64, ptr %56, align 8
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %69, label %59
59:
  %60 = getelementptr inbounds nuw i8, ptr %54, i64 8
  %61 = load i64, ptr %60, align 8
  %62 = getelementptr inbounds nuw %struct.Block, ptr %48, i64 %61
  %63 = load i64, ptr %62, align 8
  %64 = icmp eq i64 %63, 3
  br i1 %64, label %69, label %65
65:
  %66 = trunc i64 %52 to i32
  %67 = add i64 %53, 1
  store i64 %67, ptr @frontier_count, align 8
  %68 = getelementptr inbounds nuw i32, ptr %50, i64 %53
  store i32 %66, ptr %68, align 4
  br label %69
69:
  %70 = phi i64 [ %53, %51 ], [ %53, %59 ], [ %67, %65 ]
  %71 = add nuw i64 %52, 1
  %72 = icmp eq i64 %71, %45
  br i1 %72, label %73, label %51, !llvm.loop !27
73:
  %74 = phi i64 [ 0, %44 ], [ %70, %69 ]
  %75 = lshr i64 %45, 4
  %76 = add i64 %75, %15
  store i64 %76, ptr @work, align 8
  br label %77
77:
  %78 = phi i64 [ %15, %42 ], [ %76, %73 ]
  %79 = phi i64 [ %43, %42 ], [ %74, %73 ]
  %80 = icmp eq i64 %79, 0
  br i1 %80, label %81, label %84
81:
  %82 = load ptr, ptr @blocks, align 8
  %83 = load i64, ptr %24, align 8
  br label %143
84:
  %85 = load i64, ptr %24, align 8
  %86 = lshr i64 %85, 29
  %87 = xor i64 %86, %85
  %88 = mul i64 %87, -7046029254386353131
  %89 = add i64 %88, 1
  %90 = lshr i64 %89, 32
  %91 = xor i64 %90, %89
  %92 = mul i64 %91, -2960836687051489901
  %93 = lshr i64 %92, 32
  %94 = xor i64 %93, %92
  %95 = mul i64 %94, -2960836687051489901
  %96 = lshr i64 %95, 32
  %97 = xor i64 %96, %95
  store i64 %97, ptr %24, align 8
  %98 = urem i64 %97, 3
  %99 = icmp eq i64 %98, 0
  %100 = load ptr, ptr @blocks, align 8
  br i1 %99, label %143, label %101
101:
  %102 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 8), align 8
  %103 = load ptr, ptr @frontier, align 8
  br label %104
104:
  %105 = phi ptr [ null, %101 ], [ %140, %139 ]
  %106 = phi i32 [ 0, %101 ], [ %141, %139 ]
  %107 = phi i64 [ %97, %101 ], [ %119, %139 ]
  %108 = lshr i64 %107, 29
  %109 = xor i64 %108, %107
  %110 = mul i64 %109, -7046029254386353131
  %111 = add i64 %110, 1
  %112 = lshr i64 %111, 32
  %113 = xor i64 %112, %111
  %114 = mul i64 %113, -2960836687051489901
  %115 = lshr i64 %114, 32
  %116 = xor i64 %115, %114
  %117 = mul i64 %116, -2960836687051489901
  %118 = lshr i64 %117, 32
  %119 = xor i64 %118, %117
  store i64 %119, ptr %24, align 8
  %120 = urem i64 %119, %79
  %121 = getelementptr inbounds nuw i32, ptr %103, i64 %120
  %122 = load i32, ptr %121, align 4
  %123 = zext i32 %122 to i64
  %124 = getelementptr inbounds nuw %struct.Edge, ptr %102, i64 %123
  %125 = icmp eq ptr %105, null
  br i1 %125, label %138, label %126
126:
  %127 = getelementptr inbounds nuw i8, ptr %124, i64 8
  %128 = load i64, ptr %127, align 8
  %129 = getelementptr inbounds nuw %struct.Block, ptr %100, i64 %128
  %130 = getelementptr inbounds nuw i8, ptr %129, i64 16
  %131 = load i64, ptr %130, align 8
  %132 = getelementptr inbounds nuw i8, ptr %105, i64 8
  %133 = load i64, ptr %132, align 8
  %134 = getelementptr inbounds nuw %struct.Block, ptr %100, i64 %133
  %135 = getelementptr inbounds nuw i8, ptr %134, i64 16
  %136 = load i64, ptr %135, align 8
  %137 = icmp ult i64 %131, %136
  br i1 %137, label %138, label %139
138:
  br label %139
139:
  %140 = phi ptr [ %124, %138 ], [ %105, %126 ]
  %141 = add nuw nsw i32 %106, 1
  %142 = icmp eq i32 %141, 4
  br i1 %142, label %193, label %104, !llvm.loop !28
143:
  %144 = phi i64 [ %83, %81 ], [ %97, %84 ]
  %145 = phi ptr [ %82, %81 ], [ %100, %84 ]
  %146 = load ptr, ptr @reached, align 8
  %147 = lshr i64 %144, 29
  %148 = xor i64 %147, %144
  %149 = mul i64 %148, -7046029254386353131
  %150 = add i64 %149, 1
  %151 = lshr i64 %150, 32
  %152 = xor i64 %151, %150
  %153 = mul i64 %152, -2960836687051489901
  %154 = lshr i64 %153, 32
  %155 = xor i64 %154, %153
  %156 = mul i64 %155, -2960836687051489901
  %157 = lshr i64 %156, 32
  %158 = xor i64 %157, %156
  store i64 %158, ptr %24, align 8
  %159 = urem i64 %158, %20
  %160 = getelementptr inbounds nuw i32, ptr %146, i64 %159
  %161 = load i32, ptr %160, align 4
  %162 = zext i32 %161 to i64
  br label %163
163:
  %164 = phi i64 [ %162, %143 ], [ %190, %163 ]
  %165 = phi i32 [ 0, %143 ], [ %191, %163 ]
  %166 = phi i64 [ %158, %143 ], [ %178, %163 ]
  %167 = lshr i64 %166, 29
  %168 = xor i64 %167, %166
  %169 = mul i64 %168, -7046029254386353131
  %170 = add i64 %169, 1
  %171 = lshr i64 %170, 32
  %172 = xor i64 %171, %170
  %173 = mul i64 %172, -2960836687051489901
  %174 = lshr i64 %173, 32
  %175 = xor i64 %174, %173
  %176 = mul i64 %175, -2960836687051489901
  %177 = lshr i64 %176, 32
  %178 = xor i64 %177, %176
  store i64 %178, ptr %24, align 8
  %179 = urem i64 %178, %20
  %180 = getelementptr inbounds nuw i32, ptr %146, i64 %179
  %181 = load i32, ptr %180, align 4
  %182 = zext i32 %181 to i64
  %183 = getelementptr inbounds nuw %struct.Block, ptr %145, i64 %182
  %184 = getelementptr inbounds nuw i8, ptr %183, i64 8
  %185 = load i64, ptr %184, align 8
  %186 = getelementptr inbounds nuw %struct.Block, ptr %145, i64 %164
  %187 = getelementptr inbounds nuw i8, ptr %186, i64 8
  %188 = load i64, ptr %187, align 8
  %189 = icmp ult i64 %185, %188
  %190 = select i1 %189, i64 %182, i64 %164
  %191 = add nuw nsw i32 %165, 1
  %192 = icmp eq i32 %191, 3
  br i1 %192, label %223, label %163, !llvm.loop !29
193:
  %194 = getelementptr inbounds nuw i8, ptr %140, i64 8
  %195 = load i64, ptr %194, align 8
  %196 = getelementptr inbounds nuw %struct.Block, ptr %100, i64 %195
  %197 = getelementptr inbounds nuw i8, ptr %196, i64 16
  %198 = load i64, ptr %197, align 8
  %199 = add i64 %198, 1
  store i64 %199, ptr %197, align 8
  %200 = load i64, ptr %140, align 8
  %201 = load i64, ptr %194, align 8
  %202 = getelementptr inbounds nuw %struct.Block, ptr %100, i64 %201
  %203 = load i64, ptr %202, align 8
  %204 = icmp eq i64 %203, 0
  br i1 %204, label %223, label %205
205:
  %206 = load i64, ptr %24, align 8
  %207 = lshr i64 %206, 29
  %208 = xor i64 %207, %206
  %209 = mul i64 %208, -7046029254386353131
  %210 = add i64 %209, 1
  %211 = lshr i64 %210, 32
  %212 = xor i64 %211, %210
  %213 = mul i64 %212, -2960836687051489901
  %214 = lshr i64 %213, 32
  %215 = xor i64 %214, %213
  %216 = mul i64 %215, -2960836687051489901
  %217 = lshr i64 %216, 32
  %218 = xor i64 %217, %216
  store i64 %218, ptr %24, align 8
  %219 = and i64 %218, 1
  %220 = icmp eq i64 %219, 0
  br i1 %220, label %221, label %223
221:
  %222 = load i64, ptr %194, align 8
  br label %223
223:
  %224 = phi ptr [ %100, %221 ], [ %100, %205 ], [ %100, %193 ], [ %145, %163 ]
  %225 = phi i64 [ %222, %221 ], [ %200, %205 ], [ %200, %193 ], [ %190, %163 ]
  %226 = phi ptr [ null, %221 ], [ %140, %205 ], [ %140, %193 ], [ null, %163 ]
  %227 = getelementptr inbounds nuw %struct.Block, ptr %224, i64 %225
  %228 = getelementptr inbounds nuw i8, ptr %227, i64 24
  %229 = load i64, ptr %228, align 8
  %230 = getelementptr inbounds nuw i8, ptr %227, i64 32
  %231 = load i64, ptr %230, align 8
  %232 = icmp eq ptr %226, null
  %233 = select i1 %232, i64 -1, i64 %225
  store i64 %233, ptr @watched_block, align 8
  %234 = trunc i64 %231 to i32
  %235 = load i64, ptr @input_number, align 8
  %236 = add i64 %235, 1
  store i64 %236, ptr @input_number, align 8
  store i64 %229, ptr @input_seed, align 8
  %237 = load i64, ptr @input_object_count, align 8
  %238 = icmp eq i64 %237, 0
  br i1 %238, label %239, label %243
239:
  store i64 0, ptr @input_object_count, align 8
  store i64 0, ptr @aliasable_count, align 8
  store i64 0, ptr @choice_count, align 8
  %240 = icmp eq i32 %234, 0
  br i1 %240, label %274, label %241
241:
  %242 = load ptr, ptr @site_states, align 8
  br label %251
243:
  %244 = phi i64 [ %248, %243 ], [ 0, %223 ]
  %245 = getelementptr %struct.Object, ptr @objects, i64 %244
  %246 = getelementptr i8, ptr %245, i64 1572880
  store i64 0, ptr %246, align 16
  %247 = getelementptr i8, ptr %245, i64 49168
  store i64 0, ptr %247, align 16
  %248 = add nuw i64 %244, 1
  %249 = icmp eq i64 %248, %237
  br i1 %249, label %239, label %243, !llvm.loop !30
250:
  store i64 %272, ptr @work, align 8
  br label %274
251:
  %252 = phi i32 [ %234, %241 ], [ %271, %267 ]
  %253 = phi i64 [ %78, %241 ], [ %272, %267 ]
  %254 = zext i32 %252 to i64
  %255 = getelementptr inbounds nuw %struct.Mutation, ptr @mutations, i64 %254
  %256 = getelementptr inbounds nuw i8, ptr %255, i64 4
  %257 = load i32, ptr %256, align 4
  %258 = zext i32 %257 to i64
  %259 = getelementptr inbounds nuw %struct.SiteState, ptr %242, i64 %258
  %260 = load i64, ptr %259, align 8
  %261 = icmp eq i64 %260, %236
  br i1 %261, label %262, label %265
262:
  %263 = getelementptr inbounds nuw i8, ptr %259, i64 12
  %264 = load i32, ptr %263, align 4
  br label %267
265:
  store i64 %236, ptr %259, align 8
  %266 = getelementptr inbounds nuw i8, ptr %259, i64 8
  store i32 0, ptr %266, align 8
  br label %267
267:
  %268 = phi i32 [ %264, %262 ], [ 0, %265 ]
  %269 = getelementptr inbounds nuw i8, ptr %259, i64 12
  %270 = getelementptr inbounds nuw i8, ptr %255, i64 24
  store i32 %268, ptr %270, align 8
  store i32 %252, ptr %269, align 4
  %271 = load i32, ptr %255, align 16
  %272 = add i64 %253, 1
  %273 = icmp eq i32 %271, 0
  br i1 %273, label %250, label %251, !llvm.loop !31
274:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #25
  %275 = load ptr, ptr %16, align 8
  %276 = lshr i64 %231, 32
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %2, ptr noundef %275, i32 noundef 0, i64 noundef 0, i64 noundef %276) #23
  %277 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #25
  %278 = load i64, ptr @touched_count, align 8
  %279 = icmp eq i64 %278, 0
  br i1 %279, label %294, label %280
280:
  %281 = load ptr, ptr @touched_slots, align 8
  %282 = load ptr, ptr @slot_accesses, align 8
  br label %283
283:
  %284 = phi i64 [ %278, %280 ], [ %291, %283 ]
  %285 = getelementptr i32, ptr %281, i64 %284
  %286 = getelementptr i8, ptr %285, i64 -4
  %287 = load i32, ptr %286, align 4
  %288 = zext i32 %287 to i64
  %289 = getelementptr inbounds nuw %struct.Accesses, ptr %282, i64 %288
  %290 = getelementptr inbounds nuw i8, ptr %289, i64 8
  store i64 0, ptr %289, align 8
  store i64 0, ptr %290, align 8
  %291 = add i64 %284, -1
  %292 = icmp eq i64 %291, 0
  br i1 %292, label %293, label %283, !llvm.loop !32
293:
  store i64 0, ptr @touched_count, align 8
  br label %294
294:
  %295 = load i64, ptr @choice_count, align 8
  %296 = icmp eq i64 %295, 0
  br i1 %296, label %349, label %297
297:
  %298 = load i64, ptr @watched_visits, align 8
  %299 = icmp eq i64 %298, 0
  %300 = load i64, ptr @reads_before_watched, align 8
  %301 = load i64, ptr @read_count, align 8
  %302 = select i1 %299, i64 %301, i64 %300
  store i64 %302, ptr @parent_read_count, align 8
  store i64 %295, ptr @parent_choice_count, align 8
  %303 = shl i64 %302, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 @parent_reads, ptr nonnull align 16 @reads, i64 %303, i1 false)
  %304 = shl i64 %295, 4
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 @parent_choices, ptr nonnull align 16 @choices, i64 %304, i1 false)
  store i64 -1, ptr @watched_block, align 8
  %305 = icmp eq i32 %277, 3
  %306 = shl nuw nsw i64 %276, 1
  %307 = add nuw nsw i64 %306, 20000
  %308 = select i1 %305, i64 20000, i64 %307
  br label %309
309:
  %310 = phi i64 [ 0, %297 ], [ %347, %343 ]
  %311 = load ptr, ptr @search, align 8
  %312 = getelementptr inbounds nuw i8, ptr %311, i64 72
  %313 = load i64, ptr %312, align 8
  %314 = icmp eq i64 %313, 0
  br i1 %314, label %315, label %350
315:
  %316 = icmp samesign ult i64 %310, 3
  %317 = load i64, ptr @work, align 8
  %318 = sub i64 %317, %78
  %319 = icmp ult i64 %318, 100000
  %320 = select i1 %316, i1 true, i1 %319
  br i1 %320, label %321, label %350
321:
  %322 = tail call fastcc { i64, i64 } @mutated(i64 %229, i64 %231, ptr noundef %226) #23
  %323 = getelementptr inbounds nuw i8, ptr %311, i64 24
  %324 = load i64, ptr %323, align 8
  br label %325
325:
  %326 = phi i64 [ %324, %321 ], [ %339, %325 ]
  %327 = phi i64 [ %308, %321 ], [ %342, %325 ]
  %328 = lshr i64 %326, 29
  %329 = xor i64 %328, %326
  %330 = mul i64 %329, -7046029254386353131
  %331 = add i64 %330, 1
  %332 = lshr i64 %331, 32
  %333 = xor i64 %332, %331
  %334 = mul i64 %333, -2960836687051489901
  %335 = lshr i64 %334, 32
  %336 = xor i64 %335, %334
  %337 = mul i64 %336, -2960836687051489901
  %338 = lshr i64 %337, 32
  %339 = xor i64 %338, %337
  %340 = and i64 %339, 3
  %341 = icmp eq i64 %340, 0
  %342 = shl i64 %327, 1
  br i1 %341, label %325, label %343, !llvm.loop !33
343:
  %344 = extractvalue { i64, i64 } %322, 0
  %345 = extractvalue { i64, i64 } %322, 1
  store i64 %339, ptr %323, align 8
  %346 = tail call range(i64 0, 4194305) i64 @llvm.umin.i64(i64 %327, i64 4194304)
  tail call fastcc void @try_input(i64 %344, i64 %345, i64 noundef %346) #23
  %347 = add nuw nsw i64 %310, 1
  %348 = icmp eq i64 %347, 16
  br i1 %348, label %350, label %309, !llvm.loop !34
349:
  tail call fastcc void @try_a_new_seed() #23
  br label %350
350:
  %351 = load i64, ptr @work, align 8
  %352 = load ptr, ptr @search, align 8
  %353 = getelementptr inbounds nuw i8, ptr %352, i64 48
  store i64 %351, ptr %353, align 8
  %354 = getelementptr inbounds nuw i8, ptr %352, i64 72
  %355 = load i64, ptr %354, align 8
  %356 = icmp eq i64 %355, 0
  %357 = icmp ult i64 %351, %4
  %358 = select i1 %356, i1 %357, i1 false
  br i1 %358, label %14, label %13, !llvm.loop !35
}
define internal fastcc void @try_a_new_seed() unnamed_addr #3 {
  %1 = load ptr, ptr @search, align 8
  %2 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %3 = load i64, ptr %2, align 8
  %4 = lshr i64 %3, 29
  %5 = xor i64 %4, %3
  %6 = mul i64 %5, -7046029254386353131
  %7 = add i64 %6, 1
  %8 = lshr i64 %7, 32
  %9 = xor i64 %8, %7
  %10 = mul i64 %9, -2960836687051489901
  %11 = lshr i64 %10, 32
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -2960836687051489901
  %14 = lshr i64 %13, 32
  %15 = xor i64 %14, %13
  %16 = freeze i64 %15
  store i64 %16, ptr %2, align 8
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %18 = load i64, ptr %17, align 8
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %33
20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %22 = load i64, ptr %21, align 8
  %23 = icmp ne i64 %22, 0
  %24 = load i64, ptr @choice_count, align 8
  %25 = icmp eq i64 %24, 0
  %26 = select i1 %23, i1 %25, i1 false
  br i1 %26, label %27, label %32
27:
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %29 = load i64, ptr %28, align 8
  %30 = lshr i64 %29, 3
  %31 = add nuw nsw i64 %30, 4194304
  br label %84
32:
  br i1 %23, label %34, label %33
33:
  br label %64
34:
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %36 = load i64, ptr %35, align 8
  %37 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %36)
  %38 = icmp eq i64 %37, 1
  br i1 %38, label %39, label %33
39:
  %40 = load i64, ptr @work, align 8
  %41 = lshr i64 %40, 1
  %42 = and i64 %41, 9223372036854775806
  %43 = add nuw i64 %42, 20000
  br label %44
44:
  %45 = phi i64 [ %16, %39 ], [ %58, %44 ]
  %46 = phi i64 [ %43, %39 ], [ %61, %44 ]
  %47 = lshr i64 %45, 29
  %48 = xor i64 %47, %45
  %49 = mul i64 %48, -7046029254386353131
  %50 = add i64 %49, 1
  %51 = lshr i64 %50, 32
  %52 = xor i64 %51, %50
  %53 = mul i64 %52, -2960836687051489901
  %54 = lshr i64 %53, 32
  %55 = xor i64 %54, %53
  %56 = mul i64 %55, -2960836687051489901
  %57 = lshr i64 %56, 32
  %58 = xor i64 %57, %56
  %59 = and i64 %58, 3
  %60 = icmp eq i64 %59, 0
  %61 = shl i64 %46, 1
  br i1 %60, label %44, label %62, !llvm.loop !33
62:
  store i64 %58, ptr %2, align 8
  %63 = tail call range(i64 0, 4194305) i64 @llvm.umin.i64(i64 %46, i64 4194304)
  br label %84
64:
  %65 = phi i64 [ %78, %64 ], [ %16, %33 ]
  %66 = phi i64 [ %81, %64 ], [ 20000, %33 ]
  %67 = lshr i64 %65, 29
  %68 = xor i64 %67, %65
  %69 = mul i64 %68, -7046029254386353131
  %70 = add i64 %69, 1
  %71 = lshr i64 %70, 32
  %72 = xor i64 %71, %70
  %73 = mul i64 %72, -2960836687051489901
  %74 = lshr i64 %73, 32
  %75 = xor i64 %74, %73
  %76 = mul i64 %75, -2960836687051489901
  %77 = lshr i64 %76, 32
  %78 = xor i64 %77, %76
  %79 = and i64 %78, 3
  %80 = icmp eq i64 %79, 0
  %81 = shl i64 %66, 1
  br i1 %80, label %64, label %82, !llvm.loop !33
82:
  store i64 %78, ptr %2, align 8
  %83 = tail call range(i64 0, 4194305) i64 @llvm.umin.i64(i64 %66, i64 4194304)
  br label %84
84:
  %85 = phi i64 [ %63, %62 ], [ %83, %82 ], [ %31, %27 ]
  %86 = icmp eq i64 %16, -1
  %87 = select i1 %86, i64 0, i64 %16
  tail call fastcc void @try_input(i64 %87, i64 0, i64 noundef %85) #23
  ret void
}
define internal fastcc noundef nonnull ptr @page_at(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #10 {
  %3 = and i64 %1, -32
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load i64, ptr %4, align 8
  %6 = and i64 %5, 4
  %7 = icmp eq i64 %6, 0
  %8 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 72), align 8
  %9 = select i1 %7, i64 0, i64 %8
  %10 = add i64 %9, %3
  %11 = mul i64 %10, 447960525558152213
  %12 = lshr i64 %11, 40
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = and i32 %13, 524287
  %15 = and i64 %12, 524287
  %16 = getelementptr inbounds nuw i32, ptr @buckets, i64 %15
  %17 = load i32, ptr %16, align 4
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %38, label %19
19:
  %20 = phi i32 [ %36, %31 ], [ %17, %2 ]
  %21 = phi i32 [ %33, %31 ], [ %14, %2 ]
  %22 = add i32 %20, -1
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %23
  %25 = load i64, ptr %24, align 8
  %26 = icmp eq i64 %25, %3
  br i1 %26, label %27, label %31
27:
  %28 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq i64 %29, %9
  br i1 %30, label %57, label %31
31:
  %32 = add nuw nsw i32 %21, 1
  %33 = and i32 %32, 524287
  %34 = zext nneg i32 %33 to i64
  %35 = getelementptr inbounds nuw i32, ptr @buckets, i64 %34
  %36 = load i32, ptr %35, align 4
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %38, label %19, !llvm.loop !36
38:
  %39 = phi i32 [ %14, %2 ], [ %33, %31 ]
  %40 = phi ptr [ %16, %2 ], [ %35, %31 ]
  %41 = load i64, ptr @page_count, align 8
  %42 = load i32, ptr @run, align 8
  %43 = icmp ne i32 %42, 1
  %44 = zext i1 %43 to i64
  %45 = lshr exact i64 262144, %44
  %46 = icmp ult i64 %41, %45
  br i1 %46, label %48, label %47
47:
  tail call void @stop(i32 noundef 4) #21
  unreachable
48:
  %49 = add nuw nsw i64 %41, 1
  store i64 %49, ptr @page_count, align 8
  %50 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %41
  store i64 %3, ptr %50, align 8
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 8
  store i64 %9, ptr %51, align 8
  %52 = getelementptr inbounds nuw i8, ptr %50, i64 16
  store i32 %39, ptr %52, align 8
  %53 = getelementptr inbounds nuw i8, ptr %50, i64 20
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(644) %53, i8 0, i64 644, i1 false)
  %54 = trunc nuw nsw i64 %49 to i32
  store i32 %54, ptr %40, align 4
  %55 = load i64, ptr @work, align 8
  %56 = add i64 %55, 4
  store i64 %56, ptr @work, align 8
  br label %57
57:
  %58 = phi ptr [ %50, %48 ], [ %24, %27 ]
  ret ptr %58
}
define internal fastcc void @check_promises(ptr noundef readonly captures(none) %0, i64 noundef %1, ptr noundef readonly captures(none) %2, i1 noundef zeroext %3) unnamed_addr #10 {
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %6 = load i64, ptr %5, align 8
  %7 = and i64 %6, 32
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %35, label %9
9:
  %10 = icmp ult i64 %1, 4294967296
  %11 = select i1 %10, i64 20, i64 40
  %12 = lshr i64 %1, %11
  %13 = and i64 %12, 65535
  %14 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %13
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 24
  %16 = load i64, ptr %15, align 8
  %17 = and i64 %16, 128
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %26
19:
  %20 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %21 = load i64, ptr %20, align 16
  %22 = icmp eq i64 %21, 1
  br i1 %22, label %23, label %26
23:
  %24 = icmp samesign eq i64 %13, 0
  %25 = zext i1 %24 to i8
  br label %26
26:
  %27 = phi i8 [ 1, %9 ], [ 0, %19 ], [ %25, %23 ]
  %28 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2, !range !7, !noundef !8
  %29 = or i8 %28, %27
  store i8 %29, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2
  %30 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 107), align 1, !range !7, !noundef !8
  %31 = trunc i64 %16 to i8
  %32 = lshr i8 %31, 2
  %33 = and i8 %32, 1
  %34 = or i8 %30, %33
  store i8 %34, ptr getelementptr inbounds nuw (i8, ptr @run, i64 107), align 1
  br label %35
35:
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %37 = load i64, ptr %36, align 8
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %50, label %39
39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %42 = xor i1 %3, true
  %43 = zext i1 %3 to i64
  br label %44
44:
  %45 = phi i64 [ %37, %39 ], [ %99, %98 ]
  %46 = phi i64 [ %1, %39 ], [ %100, %98 ]
  %47 = load i64, ptr %2, align 8
  %48 = add i64 %47, %1
  %49 = icmp ult i64 %46, %48
  br i1 %49, label %51, label %50
50:
  ret void
51:
  %52 = load i64, ptr %40, align 8
  %53 = icmp eq i64 %52, 3
  br i1 %53, label %54, label %62
54:
  %55 = load ptr, ptr %41, align 8
  %56 = ptrtoint ptr %55 to i64
  %57 = sub i64 %56, ptrtoint (ptr @stack to i64)
  %58 = load i64, ptr %0, align 8
  %59 = sub i64 %46, %58
  %60 = getelementptr i8, ptr @stack_tags, i64 %57
  %61 = getelementptr i32, ptr %60, i64 %59
  br label %68
62:
  %63 = tail call fastcc ptr @page_at(ptr noundef nonnull %0, i64 noundef %46) #23
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 536
  %65 = and i64 %46, 31
  %66 = getelementptr inbounds nuw i32, ptr %64, i64 %65
  %67 = load i64, ptr %36, align 8
  br label %68
68:
  %69 = phi i64 [ %45, %54 ], [ %67, %62 ]
  %70 = phi ptr [ %61, %54 ], [ %66, %62 ]
  %71 = load i32, ptr %70, align 4
  %72 = and i32 %71, 1
  %73 = icmp ne i32 %72, 0
  %74 = icmp eq i32 %71, 0
  br i1 %74, label %92, label %75
75:
  %76 = lshr i32 %71, 1
  %77 = zext nneg i32 %76 to i64
  %78 = icmp ne i64 %69, %77
  %79 = or i1 %3, %73
  %80 = and i1 %79, %78
  br i1 %80, label %81, label %89
81:
  %82 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 88), align 8
  %83 = tail call zeroext i1 %82(i64 noundef %77, i64 noundef %69) #24
  %84 = xor i1 %83, true
  %85 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2, !range !7, !noundef !8
  %86 = zext i1 %84 to i8
  %87 = or i8 %85, %86
  store i8 %87, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2
  %88 = load i64, ptr %36, align 8
  br label %89
89:
  %90 = phi i64 [ %88, %81 ], [ %69, %75 ]
  %91 = and i1 %73, %42
  br i1 %91, label %98, label %92
92:
  %93 = phi i64 [ %69, %68 ], [ %90, %89 ]
  %94 = shl i64 %93, 1
  %95 = or disjoint i64 %94, %43
  %96 = trunc i64 %95 to i32
  store i32 %96, ptr %70, align 4
  %97 = load i64, ptr %36, align 8
  br label %98
98:
  %99 = phi i64 [ %90, %89 ], [ %97, %92 ]
  %100 = add nuw i64 %46, 1
  %101 = icmp eq i64 %99, 0
  br i1 %101, label %50, label %44, !llvm.loop !37
}
define internal fastcc i32 @choose(i32 noundef %0, i64 noundef %1) unnamed_addr #10 {
  %3 = load i64, ptr @choice_count, align 8
  %4 = icmp eq i64 %3, 262144
  br i1 %4, label %5, label %6
5:
  tail call void @stop(i32 noundef 4) #21
  unreachable
6:
  %7 = load ptr, ptr @program, align 8
  %8 = zext i32 %0 to i64
  %9 = getelementptr inbounds nuw %struct.Site, ptr %7, i64 %8
  %10 = load ptr, ptr @site_states, align 8
  %11 = getelementptr inbounds nuw %struct.SiteState, ptr %10, i64 %8
  %12 = load i64, ptr %11, align 8
  %13 = load i64, ptr @input_number, align 8
  %14 = icmp eq i64 %12, %13
  br i1 %14, label %18, label %15
15:
  store i64 %13, ptr %11, align 8
  %16 = getelementptr inbounds nuw i8, ptr %11, i64 12
  store i32 0, ptr %16, align 4
  %17 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i32 1, ptr %17, align 8
  br label %42
18:
  %19 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %20 = load i32, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %11, i64 12
  %22 = load i32, ptr %21, align 4
  %23 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %24 = add i32 %20, 1
  store i32 %24, ptr %23, align 8
  %25 = icmp eq i32 %22, 0
  br i1 %25, label %42, label %28
26:
  %27 = icmp eq ptr %38, null
  br i1 %27, label %42, label %80
28:
  %29 = phi i32 [ %40, %28 ], [ %22, %18 ]
  %30 = phi ptr [ %38, %28 ], [ null, %18 ]
  %31 = zext i32 %29 to i64
  %32 = getelementptr inbounds nuw %struct.Mutation, ptr @mutations, i64 %31
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %34 = load i32, ptr %33, align 8
  %35 = icmp eq i32 %34, %20
  %36 = icmp eq i32 %34, -1
  %37 = or i1 %35, %36
  %38 = select i1 %37, ptr %32, ptr %30
  %39 = getelementptr inbounds nuw i8, ptr %32, i64 24
  %40 = load i32, ptr %39, align 8
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %26, label %28, !llvm.loop !38
42:
  %43 = phi i32 [ %20, %26 ], [ 0, %15 ], [ %20, %18 ]
  %44 = load i64, ptr @input_seed, align 8
  %45 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %46 = load i64, ptr %45, align 8
  %47 = lshr i64 %44, 29
  %48 = xor i64 %47, %44
  %49 = mul i64 %48, -7046029254386353131
  %50 = add i64 %46, 1
  %51 = add i64 %50, %49
  %52 = lshr i64 %51, 32
  %53 = xor i64 %52, %51
  %54 = mul i64 %53, -2960836687051489901
  %55 = lshr i64 %54, 32
  %56 = xor i64 %55, %54
  %57 = mul i64 %56, -2960836687051489901
  %58 = lshr i64 %57, 32
  %59 = xor i64 %58, %57
  %60 = zext i32 %43 to i64
  %61 = lshr i64 %59, 29
  %62 = xor i64 %61, %59
  %63 = mul i64 %62, -7046029254386353131
  %64 = add nuw nsw i64 %60, 1
  %65 = add i64 %64, %63
  %66 = lshr i64 %65, 32
  %67 = xor i64 %66, %65
  %68 = mul i64 %67, -2960836687051489901
  %69 = lshr i64 %68, 32
  %70 = xor i64 %69, %68
  %71 = mul i64 %70, -2960836687051489901
  %72 = lshr i64 %71, 32
  %73 = xor i64 %72, %71
  %74 = trunc i64 %44 to i32
  %75 = shl i32 %74, 1
  %76 = and i32 %75, 6
  %77 = shl nuw nsw i32 2, %76
  %78 = zext nneg i32 %77 to i64
  %79 = tail call fastcc i64 @draw(i64 noundef %73, ptr noundef %9, i64 noundef %1, i64 noundef %78) #23
  br label %111
80:
  %81 = getelementptr inbounds nuw i8, ptr %38, i64 12
  %82 = load i32, ptr %81, align 4
  %83 = icmp eq i32 %82, 2
  br i1 %83, label %84, label %91
84:
  %85 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %86 = load i64, ptr %85, align 8
  %87 = icmp eq i64 %86, 2
  br i1 %87, label %91, label %88
88:
  %89 = getelementptr inbounds nuw i8, ptr %38, i64 16
  %90 = load i64, ptr %89, align 8
  br label %111
91:
  %92 = getelementptr inbounds nuw i8, ptr %38, i64 16
  %93 = load i64, ptr %92, align 8
  %94 = icmp eq i32 %82, 0
  %95 = select i1 %94, i32 %20, i32 0
  %96 = zext i32 %95 to i64
  %97 = lshr i64 %93, 29
  %98 = xor i64 %97, %93
  %99 = mul i64 %98, -7046029254386353131
  %100 = add nuw nsw i64 %96, 1
  %101 = add i64 %100, %99
  %102 = lshr i64 %101, 32
  %103 = xor i64 %102, %101
  %104 = mul i64 %103, -2960836687051489901
  %105 = lshr i64 %104, 32
  %106 = xor i64 %105, %104
  %107 = mul i64 %106, -2960836687051489901
  %108 = lshr i64 %107, 32
  %109 = xor i64 %108, %107
  %110 = tail call fastcc i64 @draw(i64 noundef %109, ptr noundef %9, i64 noundef %1, i64 noundef 2) #23
  br label %111
111:
  %112 = phi i32 [ %20, %88 ], [ %20, %91 ], [ %43, %42 ]
  %113 = phi i64 [ %90, %88 ], [ %110, %91 ], [ %79, %42 ]
  %114 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %115 = load i64, ptr %114, align 8
  %116 = icmp eq i64 %115, 0
  br i1 %116, label %131, label %117
117:
  %118 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %119 = load i64, ptr %118, align 8
  %120 = icmp ult i64 %119, 8
  %121 = shl nuw nsw i64 %119, 3
  %122 = sub nuw nsw i64 64, %121
  %123 = lshr i64 -1, %122
  %124 = select i1 %120, i64 %123, i64 -1
  %125 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %126 = load i64, ptr %125, align 8
  %127 = sub i64 %113, %126
  %128 = and i64 %124, %127
  %129 = urem i64 %128, %115
  %130 = add i64 %129, %126
  br label %131
131:
  %132 = phi i64 [ %130, %117 ], [ %113, %111 ]
  %133 = load i64, ptr @choice_count, align 8
  %134 = getelementptr inbounds nuw %struct.Choice, ptr @choices, i64 %133
  store i32 %0, ptr %134, align 16
  %135 = getelementptr inbounds nuw i8, ptr %134, i64 4
  store i32 %112, ptr %135, align 4
  %136 = getelementptr inbounds nuw i8, ptr %134, i64 8
  store i64 %132, ptr %136, align 8
  %137 = load i64, ptr @work, align 8
  %138 = add i64 %137, 4
  store i64 %138, ptr @work, align 8
  %139 = add i64 %133, 1
  store i64 %139, ptr @choice_count, align 8
  %140 = trunc i64 %133 to i32
  ret i32 %140
}
define internal fastcc i64 @draw(i64 noundef %0, ptr noundef readonly captures(none) %1, i64 noundef %2, i64 noundef range(i64 2, 129) %3) unnamed_addr #3 {
  %5 = alloca i64, align 8
  %6 = lshr i64 %0, 29
  %7 = xor i64 %6, %0
  %8 = mul i64 %7, -7046029254386353131
  %9 = add i64 %8, 1
  %10 = lshr i64 %9, 32
  %11 = xor i64 %10, %9
  %12 = mul i64 %11, -2960836687051489901
  %13 = lshr i64 %12, 32
  %14 = xor i64 %13, %12
  %15 = mul i64 %14, -2960836687051489901
  %16 = lshr i64 %15, 32
  %17 = xor i64 %16, %15
  %18 = urem i64 %17, %3
  %19 = icmp eq i64 %18, 0
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %21 = load i64, ptr %20, align 8
  %22 = icmp eq i64 %21, 2
  br i1 %22, label %23, label %131
23:
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %25 = load i64, ptr %24, align 8
  %26 = and i64 %25, 1
  %27 = icmp ne i64 %26, 0
  %28 = and i1 %19, %27
  br i1 %28, label %29, label %44
29:
  %30 = lshr i64 %17, 29
  %31 = xor i64 %30, %17
  %32 = mul i64 %31, -7046029254386353131
  %33 = add i64 %32, 1
  %34 = lshr i64 %33, 32
  %35 = xor i64 %34, %33
  %36 = mul i64 %35, -2960836687051489901
  %37 = lshr i64 %36, 32
  %38 = xor i64 %37, %36
  %39 = mul i64 %38, -2960836687051489901
  %40 = lshr i64 %39, 32
  %41 = xor i64 %40, %39
  %42 = and i64 %41, 1
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %446, label %44
44:
  %45 = phi i64 [ %41, %29 ], [ %17, %23 ]
  %46 = and i64 %25, 2
  %47 = icmp ne i64 %46, 0
  %48 = load i64, ptr @aliasable_count, align 8
  %49 = icmp ne i64 %48, 0
  %50 = select i1 %47, i1 %49, i1 false
  br i1 %50, label %51, label %96
51:
  %52 = lshr i64 %45, 29
  %53 = xor i64 %52, %45
  %54 = mul i64 %53, -7046029254386353131
  %55 = add i64 %54, 1
  %56 = lshr i64 %55, 32
  %57 = xor i64 %56, %55
  %58 = mul i64 %57, -2960836687051489901
  %59 = lshr i64 %58, 32
  %60 = xor i64 %59, %58
  %61 = mul i64 %60, -2960836687051489901
  %62 = lshr i64 %61, 32
  %63 = xor i64 %62, %61
  %64 = and i64 %63, 3
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %66, label %96
66:
  %67 = lshr i64 %63, 29
  %68 = xor i64 %67, %63
  %69 = mul i64 %68, -7046029254386353131
  %70 = add i64 %69, 1
  %71 = lshr i64 %70, 32
  %72 = xor i64 %71, %70
  %73 = mul i64 %72, -2960836687051489901
  %74 = lshr i64 %73, 32
  %75 = xor i64 %74, %73
  %76 = mul i64 %75, -2960836687051489901
  %77 = lshr i64 %76, 32
  %78 = xor i64 %77, %76
  %79 = urem i64 %78, %48
  %80 = getelementptr inbounds nuw %struct.anon, ptr @aliasable, i64 %79
  %81 = getelementptr inbounds nuw i8, ptr %80, i64 8
  %82 = load i64, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %84 = load i64, ptr %83, align 8
  %85 = icmp eq i64 %82, %84
  br i1 %85, label %86, label %96
86:
  %87 = load i64, ptr %80, align 16
  %88 = icmp ult i64 %87, 4294967296
  %89 = select i1 %88, i64 20, i64 40
  %90 = lshr i64 %87, %89
  %91 = and i64 %90, 65535
  %92 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %91
  %93 = getelementptr inbounds nuw i8, ptr %92, i64 24
  %94 = load i64, ptr %93, align 8
  %95 = or i64 %94, 128
  store i64 %95, ptr %93, align 8
  br label %446
96:
  %97 = load i64, ptr @input_object_count, align 8
  %98 = icmp eq i64 %97, 512
  br i1 %98, label %99, label %100
99:
  tail call void @stop(i32 noundef 4) #21
  unreachable
100:
  %101 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %102 = load i64, ptr %101, align 8
  %103 = icmp ult i64 %102, 8
  %104 = select i1 %103, i64 1024, i64 32768
  %105 = add i64 %97, 1
  store i64 %105, ptr @input_object_count, align 8
  %106 = add i64 %104, %97
  %107 = and i64 %25, 20
  %108 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %106
  %109 = icmp ult i64 %106, 4096
  %110 = select i1 %109, i64 1048576, i64 1099511627776
  %111 = select i1 %109, i64 20, i64 40
  %112 = shl i64 %106, %111
  store i64 %112, ptr %108, align 16
  %113 = getelementptr inbounds nuw i8, ptr %108, i64 8
  store i64 %110, ptr %113, align 8
  %114 = getelementptr inbounds nuw i8, ptr %108, i64 16
  store i64 1, ptr %114, align 16
  %115 = getelementptr inbounds nuw i8, ptr %108, i64 24
  store i64 %107, ptr %115, align 8
  %116 = getelementptr inbounds nuw i8, ptr %108, i64 32
  store i64 %2, ptr %116, align 16
  %117 = getelementptr inbounds nuw i8, ptr %108, i64 40
  store ptr null, ptr %117, align 8
  %118 = select i1 %109, i64 524288, i64 549755813888
  %119 = add nuw i64 %112, %118
  %120 = load i64, ptr %24, align 8
  %121 = and i64 %120, 2
  %122 = icmp ne i64 %121, 0
  %123 = icmp ult i64 %48, 16
  %124 = select i1 %122, i1 %123, i1 false
  br i1 %124, label %125, label %446
125:
  %126 = getelementptr inbounds nuw %struct.anon, ptr @aliasable, i64 %48
  store i64 %119, ptr %126, align 16
  %127 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %128 = load i64, ptr %127, align 8
  %129 = add nuw nsw i64 %48, 1
  store i64 %129, ptr @aliasable_count, align 8
  %130 = getelementptr inbounds nuw i8, ptr %126, i64 8
  store i64 %128, ptr %130, align 8
  br label %446
131:
  %132 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %133 = load i64, ptr %132, align 8
  %134 = icmp eq i64 %133, 0
  br i1 %134, label %157, label %135
135:
  %136 = icmp ne i64 %21, 1
  %137 = select i1 %136, i1 true, i1 %19
  %138 = select i1 %137, i64 3, i64 16
  %139 = lshr i64 %17, 29
  %140 = xor i64 %139, %17
  %141 = mul i64 %140, -7046029254386353131
  %142 = add i64 %141, 1
  %143 = lshr i64 %142, 32
  %144 = xor i64 %143, %142
  %145 = mul i64 %144, -2960836687051489901
  %146 = lshr i64 %145, 32
  %147 = xor i64 %146, %145
  %148 = mul i64 %147, -2960836687051489901
  %149 = lshr i64 %148, 32
  %150 = xor i64 %149, %148
  store i64 %150, ptr %5, align 8
  %151 = urem i64 %150, %138
  %152 = icmp eq i64 %151, 0
  br i1 %152, label %153, label %157
153:
  %154 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %155 = load i64, ptr %154, align 8
  %156 = call fastcc i64 @near_constant(ptr noundef nonnull %5, ptr noundef nonnull %1, i64 noundef %155, i64 noundef %133) #23
  br label %446
157:
  %158 = phi i64 [ %150, %135 ], [ %17, %131 ]
  %159 = icmp eq i64 %21, 1
  br i1 %159, label %160, label %322
160:
  %161 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %162 = load i64, ptr %161, align 8
  %163 = lshr i64 %158, 29
  %164 = xor i64 %163, %158
  %165 = mul i64 %164, -7046029254386353131
  %166 = add i64 %165, 1
  %167 = lshr i64 %166, 32
  %168 = xor i64 %167, %166
  %169 = mul i64 %168, -2960836687051489901
  %170 = lshr i64 %169, 32
  %171 = xor i64 %170, %169
  %172 = mul i64 %171, -2960836687051489901
  %173 = lshr i64 %172, 32
  %174 = xor i64 %173, %172
  %175 = and i64 %174, 16777215
  %176 = add nuw nsw i64 %175, 1
  %177 = uitofp nneg i64 %176 to double
  %178 = fmul double %177, 0x3E70000000000000
  %179 = lshr i64 %174, 29
  %180 = xor i64 %179, %174
  %181 = mul i64 %180, -7046029254386353131
  %182 = add i64 %181, 1
  %183 = lshr i64 %182, 32
  %184 = xor i64 %183, %182
  %185 = mul i64 %184, -2960836687051489901
  %186 = lshr i64 %185, 32
  %187 = xor i64 %186, %185
  %188 = mul i64 %187, -2960836687051489901
  %189 = lshr i64 %188, 32
  %190 = xor i64 %189, %188
  %191 = and i64 %190, 3
  %192 = icmp eq i64 %191, 0
  br i1 %19, label %220, label %193
193:
  %194 = fmul double %178, 2.000000e+00
  %195 = select i1 %192, double %194, double %178
  %196 = fptrunc double %195 to float
  %197 = bitcast float %196 to i32
  %198 = lshr i32 %197, 23
  %199 = and i32 %198, 255
  %200 = icmp eq i64 %162, 2
  br i1 %200, label %201, label %215
201:
  %202 = lshr i32 %197, 16
  %203 = and i32 %202, 32768
  %204 = icmp samesign ugt i32 %199, 112
  br i1 %204, label %205, label %212
205:
  %206 = shl nuw nsw i32 %199, 10
  %207 = add nsw i32 %206, -114688
  %208 = lshr i32 %197, 13
  %209 = and i32 %208, 1023
  %210 = or disjoint i32 %207, %209
  %211 = or i32 %210, %203
  br label %212
212:
  %213 = phi i32 [ %211, %205 ], [ %203, %201 ]
  %214 = zext nneg i32 %213 to i64
  br label %446
215:
  %216 = icmp eq i64 %162, 4
  %217 = zext nneg i32 %197 to i64
  %218 = bitcast double %195 to i64
  %219 = select i1 %216, i64 %217, i64 %218
  br label %446
220:
  %221 = lshr i64 %190, 29
  %222 = xor i64 %221, %190
  %223 = mul i64 %222, -7046029254386353131
  %224 = add i64 %223, 1
  %225 = lshr i64 %224, 32
  %226 = xor i64 %225, %224
  %227 = mul i64 %226, -2960836687051489901
  %228 = lshr i64 %227, 32
  %229 = xor i64 %228, %227
  %230 = mul i64 %229, -2960836687051489901
  %231 = lshr i64 %230, 32
  %232 = xor i64 %231, %230
  br i1 %192, label %233, label %237
233:
  %234 = urem i64 %232, 5
  %235 = uitofp nneg i64 %234 to double
  %236 = fmul double %235, 5.000000e-01
  br label %279
237:
  %238 = and i64 %232, 1
  %239 = icmp eq i64 %238, 0
  %240 = lshr i64 %232, 29
  %241 = xor i64 %240, %232
  %242 = mul i64 %241, -7046029254386353131
  %243 = add i64 %242, 1
  %244 = lshr i64 %243, 32
  %245 = xor i64 %244, %243
  %246 = mul i64 %245, -2960836687051489901
  %247 = lshr i64 %246, 32
  %248 = xor i64 %247, %246
  %249 = mul i64 %248, -2960836687051489901
  %250 = lshr i64 %249, 32
  %251 = xor i64 %250, %249
  br i1 %239, label %252, label %258
252:
  %253 = urem i64 %251, 9
  %254 = trunc nuw nsw i64 %253 to i32
  %255 = shl nuw nsw i32 1, %254
  %256 = uitofp nneg i32 %255 to double
  %257 = fmul double %178, %256
  br label %279
258:
  %259 = and i64 %251, 1
  %260 = icmp eq i64 %259, 0
  br i1 %260, label %261, label %279
261:
  %262 = lshr i64 %251, 29
  %263 = xor i64 %262, %251
  %264 = mul i64 %263, -7046029254386353131
  %265 = add i64 %264, 1
  %266 = lshr i64 %265, 32
  %267 = xor i64 %266, %265
  %268 = mul i64 %267, -2960836687051489901
  %269 = lshr i64 %268, 32
  %270 = xor i64 %269, %268
  %271 = mul i64 %270, -2960836687051489901
  %272 = lshr i64 %271, 32
  %273 = xor i64 %272, %271
  %274 = urem i64 %273, 24
  %275 = trunc nuw nsw i64 %274 to i32
  %276 = shl nuw nsw i32 1, %275
  %277 = uitofp nneg i32 %276 to double
  %278 = fdiv double %178, %277
  br label %279
279:
  %280 = phi i64 [ %232, %233 ], [ %251, %252 ], [ %273, %261 ], [ %251, %258 ]
  %281 = phi double [ %236, %233 ], [ %257, %252 ], [ %278, %261 ], [ %178, %258 ]
  %282 = lshr i64 %280, 29
  %283 = xor i64 %282, %280
  %284 = mul i64 %283, -7046029254386353131
  %285 = add i64 %284, 1
  %286 = lshr i64 %285, 32
  %287 = xor i64 %286, %285
  %288 = mul i64 %287, -2960836687051489901
  %289 = lshr i64 %288, 32
  %290 = xor i64 %289, %288
  %291 = mul i64 %290, -2960836687051489901
  %292 = lshr i64 %291, 32
  %293 = xor i64 %292, %291
  %294 = urem i64 %293, 3
  %295 = icmp eq i64 %294, 0
  %296 = fneg double %281
  %297 = select i1 %295, double %296, double %281
  %298 = fptrunc double %297 to float
  %299 = bitcast float %298 to i32
  %300 = lshr i32 %299, 23
  %301 = and i32 %300, 255
  %302 = icmp eq i64 %162, 2
  br i1 %302, label %303, label %317
303:
  %304 = lshr i32 %299, 16
  %305 = and i32 %304, 32768
  %306 = icmp samesign ugt i32 %301, 112
  br i1 %306, label %307, label %314
307:
  %308 = shl nuw nsw i32 %301, 10
  %309 = add nsw i32 %308, -114688
  %310 = lshr i32 %299, 13
  %311 = and i32 %310, 1023
  %312 = or disjoint i32 %309, %311
  %313 = or i32 %312, %305
  br label %314
314:
  %315 = phi i32 [ %313, %307 ], [ %305, %303 ]
  %316 = zext nneg i32 %315 to i64
  br label %446
317:
  %318 = icmp eq i64 %162, 4
  %319 = zext i32 %299 to i64
  %320 = bitcast double %297 to i64
  %321 = select i1 %318, i64 %319, i64 %320
  br label %446
322:
  %323 = lshr i64 %158, 29
  %324 = xor i64 %323, %158
  %325 = mul i64 %324, -7046029254386353131
  %326 = add i64 %325, 1
  %327 = lshr i64 %326, 32
  %328 = xor i64 %327, %326
  %329 = mul i64 %328, -2960836687051489901
  %330 = lshr i64 %329, 32
  %331 = xor i64 %330, %329
  %332 = mul i64 %331, -2960836687051489901
  %333 = lshr i64 %332, 32
  %334 = xor i64 %333, %332
  br i1 %19, label %351, label %335
335:
  %336 = and i64 %334, 3
  %337 = lshr i64 %334, 29
  %338 = xor i64 %337, %334
  %339 = mul i64 %338, -7046029254386353131
  %340 = add i64 %339, 1
  %341 = lshr i64 %340, 32
  %342 = xor i64 %341, %340
  %343 = mul i64 %342, -2960836687051489901
  %344 = lshr i64 %343, 32
  %345 = xor i64 %344, %343
  %346 = mul i64 %345, -2960836687051489901
  %347 = lshr i64 %346, 32
  %348 = xor i64 %347, %346
  %349 = and i64 %348, 1
  %350 = add nuw nsw i64 %349, %336
  br label %446
351:
  %352 = and i64 %334, 7
  switch i64 %352, label %432 [
    i64 0, label %353
    i64 1, label %368
    i64 2, label %383
    i64 3, label %399
    i64 4, label %418
    i64 5, label %446
  ]
353:
  %354 = lshr i64 %334, 29
  %355 = xor i64 %354, %334
  %356 = mul i64 %355, -7046029254386353131
  %357 = add i64 %356, 1
  %358 = lshr i64 %357, 32
  %359 = xor i64 %358, %357
  %360 = mul i64 %359, -2960836687051489901
  %361 = lshr i64 %360, 32
  %362 = xor i64 %361, %360
  %363 = mul i64 %362, -2960836687051489901
  %364 = lshr i64 %363, 32
  %365 = xor i64 %364, %363
  %366 = and i64 %365, 3
  %367 = xor i64 %366, -1
  br label %446
368:
  %369 = lshr i64 %334, 29
  %370 = xor i64 %369, %334
  %371 = mul i64 %370, -7046029254386353131
  %372 = add i64 %371, 1
  %373 = lshr i64 %372, 32
  %374 = xor i64 %373, %372
  %375 = mul i64 %374, -2960836687051489901
  %376 = lshr i64 %375, 32
  %377 = xor i64 %376, %375
  %378 = mul i64 %377, -2960836687051489901
  %379 = lshr i64 %378, 32
  %380 = xor i64 %379, %378
  %381 = and i64 %380, 31
  %382 = shl nuw nsw i64 1, %381
  br label %446
383:
  %384 = lshr i64 %334, 29
  %385 = xor i64 %384, %334
  %386 = mul i64 %385, -7046029254386353131
  %387 = add i64 %386, 1
  %388 = lshr i64 %387, 32
  %389 = xor i64 %388, %387
  %390 = mul i64 %389, -2960836687051489901
  %391 = lshr i64 %390, 32
  %392 = xor i64 %391, %390
  %393 = mul i64 %392, -2960836687051489901
  %394 = lshr i64 %393, 32
  %395 = xor i64 %394, %393
  %396 = freeze i64 %395
  %397 = icmp eq i64 %396, -1
  %398 = select i1 %397, i64 0, i64 %396
  br label %446
399:
  %400 = lshr i64 %334, 29
  %401 = xor i64 %400, %334
  %402 = mul i64 %401, -7046029254386353131
  %403 = add i64 %402, 1
  %404 = lshr i64 %403, 32
  %405 = xor i64 %404, %403
  %406 = mul i64 %405, -2960836687051489901
  %407 = lshr i64 %406, 32
  %408 = xor i64 %407, %406
  %409 = mul i64 %408, -2960836687051489901
  %410 = lshr i64 %409, 32
  %411 = xor i64 %410, %409
  %412 = urem i64 %411, 1000
  %413 = uitofp nneg i64 %412 to double
  %414 = fdiv double %413, 9.990000e+02
  %415 = fptrunc double %414 to float
  %416 = bitcast float %415 to i32
  %417 = zext nneg i32 %416 to i64
  br label %446
418:
  %419 = lshr i64 %334, 29
  %420 = xor i64 %419, %334
  %421 = mul i64 %420, -7046029254386353131
  %422 = add i64 %421, 1
  %423 = lshr i64 %422, 32
  %424 = xor i64 %423, %422
  %425 = mul i64 %424, -2960836687051489901
  %426 = lshr i64 %425, 32
  %427 = xor i64 %426, %425
  %428 = mul i64 %427, -2960836687051489901
  %429 = lshr i64 %428, 32
  %430 = xor i64 %429, %428
  %431 = and i64 %430, 255
  br label %446
432:
  %433 = lshr i64 %334, 29
  %434 = xor i64 %433, %334
  %435 = mul i64 %434, -7046029254386353131
  %436 = add i64 %435, 1
  %437 = lshr i64 %436, 32
  %438 = xor i64 %437, %436
  %439 = mul i64 %438, -2960836687051489901
  %440 = lshr i64 %439, 32
  %441 = xor i64 %440, %439
  %442 = mul i64 %441, -2960836687051489901
  %443 = lshr i64 %442, 32
  %444 = xor i64 %443, %442
  %445 = urem i64 %444, 20
  br label %446
446:
  %447 = phi i64 [ %321, %317 ], [ %156, %153 ], [ %119, %100 ], [ %87, %86 ], [ 0, %29 ], [ %119, %125 ], [ %219, %215 ], [ %214, %212 ], [ %316, %314 ], [ %445, %432 ], [ %367, %353 ], [ %382, %368 ], [ %398, %383 ], [ %417, %399 ], [ %431, %418 ], [ %350, %335 ], [ 0, %351 ]
  ret i64 %447
}
define internal fastcc i64 @near_constant(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1, i64 noundef %2, i64 noundef %3) unnamed_addr #14 {
  %5 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 16), align 8
  %6 = load i64, ptr %0, align 8
  %7 = lshr i64 %6, 29
  %8 = xor i64 %7, %6
  %9 = mul i64 %8, -7046029254386353131
  %10 = add i64 %9, 1
  %11 = lshr i64 %10, 32
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -2960836687051489901
  %14 = lshr i64 %13, 32
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -2960836687051489901
  %17 = lshr i64 %16, 32
  %18 = xor i64 %17, %16
  store i64 %18, ptr %0, align 8
  %19 = urem i64 %18, %3
  %20 = getelementptr i64, ptr %5, i64 %2
  %21 = getelementptr i64, ptr %20, i64 %19
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %24 = load i64, ptr %23, align 8
  %25 = icmp eq i64 %24, 1
  br i1 %25, label %57, label %26
26:
  %27 = lshr i64 %18, 29
  %28 = xor i64 %27, %18
  %29 = mul i64 %28, -7046029254386353131
  %30 = add i64 %29, 1
  %31 = lshr i64 %30, 32
  %32 = xor i64 %31, %30
  %33 = mul i64 %32, -2960836687051489901
  %34 = lshr i64 %33, 32
  %35 = xor i64 %34, %33
  %36 = mul i64 %35, -2960836687051489901
  %37 = lshr i64 %36, 32
  %38 = xor i64 %37, %36
  store i64 %38, ptr %0, align 8
  %39 = urem i64 %38, 3
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %111
41:
  %42 = lshr i64 %38, 29
  %43 = xor i64 %42, %38
  %44 = mul i64 %43, -7046029254386353131
  %45 = add i64 %44, 1
  %46 = lshr i64 %45, 32
  %47 = xor i64 %46, %45
  %48 = mul i64 %47, -2960836687051489901
  %49 = lshr i64 %48, 32
  %50 = xor i64 %49, %48
  %51 = mul i64 %50, -2960836687051489901
  %52 = lshr i64 %51, 32
  %53 = xor i64 %52, %51
  store i64 %53, ptr %0, align 8
  %54 = urem i64 %53, 3
  %55 = add i64 %22, -1
  %56 = add i64 %55, %54
  br label %111
57:
  %58 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %59 = load i64, ptr %58, align 8
  %60 = mul i64 %59, 6
  %61 = lshr i64 %18, 29
  %62 = xor i64 %61, %18
  %63 = mul i64 %62, -7046029254386353131
  %64 = add i64 %63, 1
  %65 = lshr i64 %64, 32
  %66 = xor i64 %65, %64
  %67 = mul i64 %66, -2960836687051489901
  %68 = lshr i64 %67, 32
  %69 = xor i64 %68, %67
  %70 = mul i64 %69, -2960836687051489901
  %71 = lshr i64 %70, 32
  %72 = xor i64 %71, %70
  store i64 %72, ptr %0, align 8
  %73 = and i64 %72, 3
  %74 = xor i64 %73, -1
  %75 = add i64 %60, %74
  %76 = shl nuw i64 1, %75
  %77 = icmp ult i64 %22, %76
  br i1 %77, label %111, label %78
78:
  %79 = lshr i64 %72, 29
  %80 = xor i64 %79, %72
  %81 = mul i64 %80, -7046029254386353131
  %82 = add i64 %81, 1
  %83 = lshr i64 %82, 32
  %84 = xor i64 %83, %82
  %85 = mul i64 %84, -2960836687051489901
  %86 = lshr i64 %85, 32
  %87 = xor i64 %86, %85
  %88 = mul i64 %87, -2960836687051489901
  %89 = lshr i64 %88, 32
  %90 = xor i64 %89, %88
  store i64 %90, ptr %0, align 8
  %91 = and i64 %90, 3
  %92 = icmp eq i64 %91, 0
  br i1 %92, label %111, label %93
93:
  %94 = shl nuw i64 2, %75
  %95 = lshr i64 %90, 29
  %96 = xor i64 %95, %90
  %97 = mul i64 %96, -7046029254386353131
  %98 = add i64 %97, 1
  %99 = lshr i64 %98, 32
  %100 = xor i64 %99, %98
  %101 = mul i64 %100, -2960836687051489901
  %102 = lshr i64 %101, 32
  %103 = xor i64 %102, %101
  %104 = mul i64 %103, -2960836687051489901
  %105 = lshr i64 %104, 32
  %106 = xor i64 %105, %104
  store i64 %106, ptr %0, align 8
  %107 = add i64 %94, -1
  %108 = and i64 %107, %106
  %109 = sub i64 %22, %76
  %110 = add i64 %109, %108
  br label %111
111:
  %112 = phi i64 [ %22, %26 ], [ %56, %41 ], [ %110, %93 ], [ %22, %78 ], [ %22, %57 ]
  ret i64 %112
}
define internal fastcc void @try_input(i64 %0, i64 %1, i64 noundef %2) unnamed_addr #10 {
  %4 = alloca %struct.Run, align 8
  %5 = alloca %struct.Run, align 8
  %6 = alloca %struct.Run, align 8
  %7 = load i64, ptr @work, align 8
  %8 = and i64 %1, 4294967295
  %9 = trunc i64 %1 to i32
  %10 = load i64, ptr @input_number, align 8
  %11 = add i64 %10, 1
  store i64 %11, ptr @input_number, align 8
  store i64 %0, ptr @input_seed, align 8
  %12 = load i64, ptr @input_object_count, align 8
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %14, label %18
14:
  store i64 0, ptr @input_object_count, align 8
  store i64 0, ptr @aliasable_count, align 8
  store i64 0, ptr @choice_count, align 8
  %15 = icmp eq i32 %9, 0
  br i1 %15, label %49, label %16
16:
  %17 = load ptr, ptr @site_states, align 8
  br label %26
18:
  %19 = phi i64 [ %23, %18 ], [ 0, %3 ]
  %20 = getelementptr %struct.Object, ptr @objects, i64 %19
  %21 = getelementptr i8, ptr %20, i64 1572880
  store i64 0, ptr %21, align 16
  %22 = getelementptr i8, ptr %20, i64 49168
  store i64 0, ptr %22, align 16
  %23 = add nuw i64 %19, 1
  %24 = icmp eq i64 %23, %12
  br i1 %24, label %14, label %18, !llvm.loop !30
25:
  store i64 %47, ptr @work, align 8
  br label %49
26:
  %27 = phi i32 [ %9, %16 ], [ %46, %42 ]
  %28 = phi i64 [ %7, %16 ], [ %47, %42 ]
  %29 = zext i32 %27 to i64
  %30 = getelementptr inbounds nuw %struct.Mutation, ptr @mutations, i64 %29
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 4
  %32 = load i32, ptr %31, align 4
  %33 = zext i32 %32 to i64
  %34 = getelementptr inbounds nuw %struct.SiteState, ptr %17, i64 %33
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i64 %35, %11
  br i1 %36, label %37, label %40
37:
  %38 = getelementptr inbounds nuw i8, ptr %34, i64 12
  %39 = load i32, ptr %38, align 4
  br label %42
40:
  store i64 %11, ptr %34, align 8
  %41 = getelementptr inbounds nuw i8, ptr %34, i64 8
  store i32 0, ptr %41, align 8
  br label %42
42:
  %43 = phi i32 [ %39, %37 ], [ 0, %40 ]
  %44 = getelementptr inbounds nuw i8, ptr %34, i64 12
  %45 = getelementptr inbounds nuw i8, ptr %30, i64 24
  store i32 %43, ptr %45, align 8
  store i32 %27, ptr %44, align 4
  %46 = load i32, ptr %30, align 16
  %47 = add i64 %28, 1
  %48 = icmp eq i32 %46, 0
  br i1 %48, label %25, label %26, !llvm.loop !31
49:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  %50 = load ptr, ptr @search, align 8
  %51 = load ptr, ptr %50, align 8
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %6, ptr noundef %51, i32 noundef 0, i64 noundef 0, i64 noundef %2) #23
  %52 = load i64, ptr @choice_count, align 8
  %53 = icmp eq i64 %52, 0
  %54 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %55 = load i32, ptr %54, align 4
  br i1 %53, label %58, label %56
56:
  %57 = load ptr, ptr @search, align 8
  br label %67
58:
  %59 = icmp eq i32 %55, 3
  %60 = load ptr, ptr @search, align 8
  br i1 %59, label %61, label %67
61:
  %62 = getelementptr inbounds nuw i8, ptr %60, i64 40
  %63 = load i64, ptr %62, align 8
  %64 = lshr i64 %63, 3
  %65 = add nuw nsw i64 %64, 4194304
  %66 = icmp eq i64 %2, %65
  br label %70
67:
  %68 = phi ptr [ %57, %56 ], [ %60, %58 ]
  %69 = icmp eq i32 %55, 0
  br i1 %69, label %76, label %70
70:
  %71 = phi i1 [ %66, %61 ], [ %53, %67 ]
  %72 = phi i32 [ 3, %61 ], [ %55, %67 ]
  %73 = phi ptr [ %60, %61 ], [ %68, %67 ]
  %74 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %75 = load i64, ptr %74, align 8
  br label %567
76:
  %77 = load i64, ptr @work, align 8
  %78 = getelementptr inbounds nuw i8, ptr %68, i64 152
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %80 = load i64, ptr %79, align 8
  %81 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %82 = load i64, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %84 = load i64, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %6, i64 105
  %86 = load i8, ptr %85, align 1
  %87 = getelementptr inbounds nuw i8, ptr %68, i64 8
  %88 = load ptr, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %68, i64 16
  %90 = load ptr, ptr %89, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  %91 = shl i64 %80, 4
  %92 = add i64 %91, 10000
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %4, ptr noundef %88, i32 noundef 1, i64 noundef 0, i64 noundef %92) #23
  %93 = getelementptr inbounds nuw i8, ptr %4, i64 4
  %94 = load i32, ptr %93, align 4
  %95 = and i32 %94, -2
  %96 = icmp eq i32 %95, 4
  br i1 %96, label %562, label %97
97:
  %98 = icmp eq i32 %94, 0
  br i1 %98, label %100, label %99
99:
  store i64 0, ptr @mismatch_count, align 8
  br label %177
100:
  %101 = getelementptr inbounds nuw i8, ptr %4, i64 105
  %102 = load i8, ptr %101, align 1, !range !7, !noundef !8
  %103 = trunc nuw i8 %102 to i1
  %104 = trunc nuw i8 %86 to i1
  %105 = xor i1 %104, true
  %106 = select i1 %103, i1 %105, i1 false
  store i64 0, ptr @mismatch_count, align 8
  %107 = load i64, ptr @page_count, align 8
  %108 = mul nuw nsw i64 %107, 664
  %109 = getelementptr inbounds nuw i8, ptr @pages, i64 %108
  %110 = icmp eq i64 %107, 0
  br i1 %110, label %169, label %111
111:
  %112 = load i64, ptr @work, align 8
  br label %113
113:
  %114 = phi ptr [ %165, %162 ], [ @pages, %111 ]
  %115 = phi i64 [ %164, %162 ], [ %112, %111 ]
  %116 = phi i64 [ %163, %162 ], [ 0, %111 ]
  %117 = getelementptr inbounds nuw i8, ptr %114, i64 20
  %118 = load i8, ptr %117, align 4, !range !7, !noundef !8
  %119 = trunc nuw i8 %118 to i1
  br i1 %119, label %124, label %120
120:
  %121 = getelementptr inbounds nuw i8, ptr %114, i64 21
  %122 = load i8, ptr %121, align 1, !range !7, !noundef !8
  %123 = trunc nuw i8 %122 to i1
  br i1 %123, label %124, label %162
124:
  %125 = load i64, ptr %114, align 8
  %126 = icmp ult i64 %125, 4294967296
  %127 = select i1 %126, i64 20, i64 40
  %128 = lshr i64 %125, %127
  %129 = and i64 %128, 65535
  %130 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %129
  %131 = getelementptr inbounds nuw i8, ptr %130, i64 24
  %132 = load i64, ptr %131, align 8
  %133 = and i64 %132, 16
  %134 = icmp eq i64 %133, 0
  br i1 %134, label %135, label %162
135:
  %136 = getelementptr inbounds nuw i8, ptr %114, i64 152
  %137 = getelementptr inbounds nuw i8, ptr %114, i64 280
  br label %140
138:
  %139 = add i64 %115, 2
  store i64 %139, ptr @work, align 8
  br label %162
140:
  %141 = phi i64 [ 0, %135 ], [ %160, %157 ]
  %142 = phi i64 [ %116, %135 ], [ %158, %157 ]
  %143 = phi i64 [ %116, %135 ], [ %159, %157 ]
  %144 = getelementptr inbounds nuw i32, ptr %136, i64 %141
  %145 = load i32, ptr %144, align 4
  %146 = getelementptr inbounds nuw i32, ptr %137, i64 %141
  %147 = load i32, ptr %146, align 4
  %148 = icmp eq i32 %145, %147
  br i1 %148, label %157, label %149
149:
  %150 = tail call fastcc zeroext i1 @differs(ptr noundef nonnull %114, i64 noundef %141, i32 noundef 1) #23
  br i1 %150, label %151, label %157
151:
  %152 = add i64 %143, 1
  store i64 %152, ptr @mismatch_count, align 8
  %153 = getelementptr inbounds nuw %struct.Mismatch, ptr @mismatches, i64 %143
  store ptr %114, ptr %153, align 16
  %154 = getelementptr inbounds nuw i8, ptr %153, i64 8
  %155 = trunc nuw nsw i64 %141 to i32
  store i32 %155, ptr %154, align 8
  %156 = getelementptr inbounds nuw i8, ptr %153, i64 12
  store i32 0, ptr %156, align 4
  br label %157
157:
  %158 = phi i64 [ %142, %140 ], [ %142, %149 ], [ %152, %151 ]
  %159 = phi i64 [ %143, %140 ], [ %143, %149 ], [ %152, %151 ]
  %160 = add nuw nsw i64 %141, 1
  %161 = icmp eq i64 %160, 32
  br i1 %161, label %138, label %140, !llvm.loop !39
162:
  %163 = phi i64 [ %116, %120 ], [ %116, %124 ], [ %158, %138 ]
  %164 = phi i64 [ %115, %120 ], [ %115, %124 ], [ %139, %138 ]
  %165 = getelementptr inbounds nuw i8, ptr %114, i64 664
  %166 = icmp ult ptr %165, %109
  br i1 %166, label %113, label %167, !llvm.loop !40
167:
  %168 = icmp ne i64 %163, 0
  br label %169
169:
  %170 = phi i1 [ %168, %167 ], [ false, %100 ]
  %171 = select i1 %106, i1 true, i1 %170
  br i1 %171, label %172, label %562
172:
  br i1 %106, label %177, label %173
173:
  %174 = getelementptr inbounds nuw i8, ptr %4, i64 96
  %175 = load i64, ptr %174, align 8
  %176 = icmp eq i64 %84, %175
  br i1 %176, label %177, label %562
177:
  %178 = phi i1 [ true, %99 ], [ false, %173 ], [ true, %172 ]
  %179 = shl i64 %80, 1
  %180 = add i64 %179, 1000
  %181 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %182 = getelementptr inbounds nuw i8, ptr %5, i64 106
  %183 = getelementptr inbounds nuw i8, ptr %5, i64 107
  %184 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %185 = getelementptr inbounds nuw i8, ptr %5, i64 48
  br label %189
186:
  %187 = add nuw nsw i64 %190, 1
  %188 = icmp eq i64 %187, 13
  br i1 %188, label %389, label %189, !llvm.loop !41
189:
  %190 = phi i64 [ 1, %177 ], [ %187, %186 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #25
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %5, ptr noundef %90, i32 noundef 2, i64 noundef %190, i64 noundef %180) #23
  %191 = load i32, ptr %181, align 4
  %192 = icmp ne i32 %191, 0
  %193 = load i8, ptr %182, align 2, !range !7
  %194 = trunc nuw i8 %193 to i1
  %195 = select i1 %192, i1 true, i1 %194
  br i1 %195, label %382, label %196
196:
  %197 = load i8, ptr %183, align 1, !range !7, !noundef !8
  %198 = trunc nuw i8 %197 to i1
  %199 = load i64, ptr %184, align 8
  %200 = icmp eq i64 %199, 0
  %201 = xor i1 %198, true
  %202 = select i1 %201, i1 true, i1 %200
  %203 = load i64, ptr %185, align 8
  %204 = icmp eq i64 %203, %82
  %205 = select i1 %202, i1 %204, i1 false
  br i1 %205, label %206, label %382
206:
  %207 = load i64, ptr @mismatch_count, align 8
  %208 = shl nuw nsw i64 %207, 4
  %209 = getelementptr inbounds nuw i8, ptr @mismatches, i64 %208
  %210 = icmp eq i64 %207, 0
  br i1 %210, label %383, label %211
211:
  %212 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 80), align 8
  %213 = icmp eq i64 %212, 0
  %214 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  %215 = load i8, ptr @undefined, align 64
  %216 = zext i8 %215 to i32
  br label %217
217:
  %218 = phi ptr [ @mismatches, %211 ], [ %380, %378 ]
  %219 = phi i64 [ 0, %211 ], [ %379, %378 ]
  %220 = load ptr, ptr %218, align 8
  %221 = getelementptr inbounds nuw i8, ptr %218, i64 8
  %222 = load i32, ptr %221, align 8
  %223 = zext i32 %222 to i64
  %224 = tail call fastcc zeroext i1 @differs(ptr noundef %220, i64 noundef range(i64 0, 4294967296) %223, i32 noundef 2) #23
  br i1 %224, label %378, label %225
225:
  br i1 %213, label %375, label %226
226:
  %227 = and i64 %223, 4294967288
  %228 = or disjoint i64 %227, 4
  %229 = load i64, ptr %220, align 8
  %230 = icmp ult i64 %229, 4294967296
  %231 = select i1 %230, i64 20, i64 40
  %232 = lshr i64 %229, %231
  %233 = and i64 %232, 65535
  %234 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %233
  %235 = getelementptr inbounds nuw i8, ptr %220, i64 408
  %236 = getelementptr inbounds nuw i8, ptr %220, i64 8
  %237 = getelementptr inbounds nuw i8, ptr %234, i64 24
  %238 = getelementptr inbounds nuw i8, ptr %234, i64 32
  %239 = getelementptr inbounds nuw i8, ptr %234, i64 16
  %240 = ptrtoint ptr %220 to i64
  %241 = sub i64 %240, ptrtoint (ptr @pages to i64)
  %242 = sdiv exact i64 %241, 664
  %243 = shl nsw i64 %242, 5
  %244 = add nsw i64 %243, 512
  br label %245
245:
  %246 = phi i64 [ 0, %226 ], [ %302, %295 ]
  %247 = phi i64 [ 0, %226 ], [ %301, %295 ]
  %248 = add nuw nsw i64 %246, %228
  %249 = getelementptr inbounds nuw i32, ptr %235, i64 %248
  %250 = load i32, ptr %249, align 4
  %251 = icmp eq i32 %250, 0
  br i1 %251, label %252, label %280
252:
  %253 = load i64, ptr %236, align 8
  %254 = icmp eq i64 %253, 0
  br i1 %254, label %255, label %274
255:
  %256 = load i64, ptr %237, align 8
  %257 = and i64 %256, 64
  %258 = icmp eq i64 %257, 0
  br i1 %258, label %274, label %259
259:
  %260 = load i64, ptr %238, align 16
  %261 = getelementptr inbounds nuw %struct.Variable, ptr %214, i64 %260
  %262 = add i64 %248, %229
  %263 = load i64, ptr %234, align 16
  %264 = sub i64 %262, %263
  %265 = getelementptr inbounds nuw i8, ptr %261, i64 40
  %266 = load i64, ptr %265, align 8
  %267 = icmp ult i64 %264, %266
  br i1 %267, label %268, label %295
268:
  %269 = getelementptr inbounds nuw i8, ptr %261, i64 24
  %270 = load ptr, ptr %269, align 8
  %271 = getelementptr inbounds nuw i8, ptr %270, i64 %264
  %272 = load i8, ptr %271, align 1
  %273 = zext i8 %272 to i32
  br label %295
274:
  %275 = load i64, ptr %239, align 16
  switch i64 %275, label %277 [
    i64 4, label %276
    i64 5, label %295
  ]
276:
  br label %295
277:
  %278 = add i64 %248, %244
  %279 = trunc i64 %278 to i32
  br label %280
280:
  %281 = phi i32 [ %250, %245 ], [ %279, %277 ]
  %282 = icmp ugt i32 %281, 511
  br i1 %282, label %283, label %295
283:
  %284 = add i32 %281, -512
  %285 = lshr i32 %284, 5
  %286 = zext nneg i32 %285 to i64
  %287 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %286
  %288 = getelementptr inbounds nuw i8, ptr %287, i64 24
  %289 = and i32 %281, 31
  %290 = zext nneg i32 %289 to i64
  %291 = getelementptr inbounds nuw i32, ptr %288, i64 %290
  %292 = load i32, ptr %291, align 4
  %293 = icmp eq i32 %292, 0
  %294 = select i1 %293, i32 %281, i32 %292
  br label %295
295:
  %296 = phi i32 [ 256, %259 ], [ %294, %283 ], [ %281, %280 ], [ 256, %274 ], [ %216, %276 ], [ %273, %268 ]
  %297 = and i32 %296, 255
  %298 = zext nneg i32 %297 to i64
  %299 = shl i64 %246, 3
  %300 = shl i64 %298, %299
  %301 = or i64 %300, %247
  %302 = add nuw nsw i64 %246, 1
  %303 = icmp eq i64 %302, 4
  br i1 %303, label %304, label %245, !llvm.loop !42
304:
  %305 = getelementptr inbounds nuw i8, ptr %220, i64 152
  br label %306
306:
  %307 = phi i64 [ %364, %357 ], [ 0, %304 ]
  %308 = phi i64 [ %363, %357 ], [ 0, %304 ]
  %309 = add nuw nsw i64 %307, %228
  %310 = getelementptr inbounds nuw i32, ptr %305, i64 %309
  %311 = load i32, ptr %310, align 4
  %312 = icmp eq i32 %311, 0
  br i1 %312, label %313, label %342
313:
  %314 = load i64, ptr %236, align 8
  %315 = icmp eq i64 %314, 0
  br i1 %315, label %316, label %335
316:
  %317 = load i64, ptr %237, align 8
  %318 = and i64 %317, 64
  %319 = icmp eq i64 %318, 0
  br i1 %319, label %335, label %320
320:
  %321 = load i64, ptr %238, align 16
  %322 = getelementptr inbounds nuw %struct.Variable, ptr %214, i64 %321
  %323 = add i64 %309, %229
  %324 = load i64, ptr %234, align 16
  %325 = sub i64 %323, %324
  %326 = getelementptr inbounds nuw i8, ptr %322, i64 40
  %327 = load i64, ptr %326, align 8
  %328 = icmp ult i64 %325, %327
  br i1 %328, label %329, label %357
329:
  %330 = getelementptr inbounds nuw i8, ptr %322, i64 24
  %331 = load ptr, ptr %330, align 8
  %332 = getelementptr inbounds nuw i8, ptr %331, i64 %325
  %333 = load i8, ptr %332, align 1
  %334 = zext i8 %333 to i32
  br label %357
335:
  %336 = load i64, ptr %239, align 16
  %337 = and i64 %336, -2
  %338 = icmp eq i64 %337, 4
  br i1 %338, label %357, label %339
339:
  %340 = add i64 %309, %244
  %341 = trunc i64 %340 to i32
  br label %342
342:
  %343 = phi i32 [ %311, %306 ], [ %341, %339 ]
  %344 = icmp ugt i32 %343, 511
  br i1 %344, label %345, label %357
345:
  %346 = add i32 %343, -512
  %347 = lshr i32 %346, 5
  %348 = zext nneg i32 %347 to i64
  %349 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %348
  %350 = getelementptr inbounds nuw i8, ptr %349, i64 24
  %351 = and i32 %343, 31
  %352 = zext nneg i32 %351 to i64
  %353 = getelementptr inbounds nuw i32, ptr %350, i64 %352
  %354 = load i32, ptr %353, align 4
  %355 = icmp eq i32 %354, 0
  %356 = select i1 %355, i32 %343, i32 %354
  br label %357
357:
  %358 = phi i32 [ %334, %329 ], [ %356, %345 ], [ %343, %342 ], [ 256, %335 ], [ 256, %320 ]
  %359 = and i32 %358, 255
  %360 = zext nneg i32 %359 to i64
  %361 = shl i64 %307, 3
  %362 = shl i64 %360, %361
  %363 = or i64 %362, %308
  %364 = add nuw nsw i64 %307, 1
  %365 = icmp eq i64 %364, 4
  br i1 %365, label %366, label %306, !llvm.loop !42
366:
  %367 = tail call fastcc zeroext i1 @is_rounding(ptr noundef nonnull %220, i64 noundef range(i64 0, 4294967296) %223, i64 noundef 4) #23
  br i1 %367, label %378, label %368
368:
  %369 = and i64 %223, 4
  %370 = icmp ne i64 %369, 0
  %371 = icmp eq i64 %301, %363
  %372 = select i1 %370, i1 true, i1 %371
  br i1 %372, label %373, label %375
373:
  %374 = tail call fastcc zeroext i1 @is_rounding(ptr noundef nonnull %220, i64 noundef range(i64 0, 4294967296) %223, i64 noundef 8) #23
  br i1 %374, label %378, label %375
375:
  %376 = add i64 %219, 1
  %377 = getelementptr inbounds nuw %struct.Mismatch, ptr @mismatches, i64 %219
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %377, ptr noundef nonnull align 8 dereferenceable(16) %218, i64 16, i1 false)
  br label %378
378:
  %379 = phi i64 [ %219, %373 ], [ %376, %375 ], [ %219, %217 ], [ %219, %366 ]
  %380 = getelementptr inbounds nuw i8, ptr %218, i64 16
  %381 = icmp ult ptr %380, %209
  br i1 %381, label %217, label %383, !llvm.loop !43
382:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  br label %562
383:
  %384 = phi i64 [ 0, %206 ], [ %379, %378 ]
  %385 = load i64, ptr @work, align 8
  %386 = add i64 %385, %207
  store i64 %386, ptr @work, align 8
  store i64 %384, ptr @mismatch_count, align 8
  %387 = icmp ne i64 %384, 0
  %388 = select i1 %178, i1 true, i1 %387
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  br i1 %388, label %186, label %562
389:
  %390 = getelementptr inbounds nuw i8, ptr %4, i64 56
  %391 = load i64, ptr %390, align 8
  %392 = zext i32 %94 to i64
  br i1 %98, label %393, label %548
393:
  %394 = icmp eq i64 %384, 0
  %395 = zext i1 %394 to i64
  br i1 %394, label %548, label %396
396:
  %397 = load ptr, ptr @mismatches, align 16, !noalias !44
  %398 = load i32, ptr getelementptr inbounds nuw (i8, ptr @mismatches, i64 8), align 8, !noalias !44
  %399 = zext i32 %398 to i64
  %400 = load i64, ptr %397, align 8, !noalias !44
  %401 = icmp ult i64 %400, 4294967296
  %402 = select i1 %401, i64 20, i64 40
  %403 = lshr i64 %400, %402
  %404 = and i64 %403, 65535
  %405 = mul nuw nsw i64 %404, 48
  %406 = getelementptr inbounds nuw i8, ptr @objects, i64 %405
  %407 = icmp eq i64 %404, 4098
  %408 = add i64 %400, %399
  %409 = and i64 %408, 4088
  %410 = icmp eq i64 %409, 0
  %411 = and i1 %410, %407
  %412 = select i1 %411, i64 4294967288, i64 4294967292
  %413 = select i1 %411, i64 8, i64 4
  %414 = and i64 %412, %399
  %415 = getelementptr inbounds nuw i8, ptr %397, i64 8
  %416 = load i64, ptr %415, align 8, !noalias !44
  %417 = getelementptr inbounds nuw i8, ptr %397, i64 152
  %418 = icmp eq i64 %416, 0
  %419 = getelementptr inbounds nuw i8, ptr %406, i64 24
  %420 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8, !noalias !44
  %421 = getelementptr inbounds nuw i8, ptr %406, i64 32
  %422 = getelementptr inbounds nuw i8, ptr %406, i64 16
  %423 = ptrtoint ptr %397 to i64
  %424 = sub i64 %423, ptrtoint (ptr @pages to i64)
  %425 = sdiv exact i64 %424, 664
  %426 = shl nsw i64 %425, 5
  %427 = add nsw i64 %426, 512
  br label %428
428:
  %429 = phi i64 [ 0, %396 ], [ %484, %477 ]
  %430 = phi i64 [ 0, %396 ], [ %483, %477 ]
  %431 = add i64 %429, %414
  %432 = getelementptr inbounds nuw i32, ptr %417, i64 %431
  %433 = load i32, ptr %432, align 4, !noalias !44
  %434 = icmp eq i32 %433, 0
  br i1 %434, label %435, label %462
435:
  br i1 %418, label %436, label %455
436:
  %437 = load i64, ptr %419, align 8, !noalias !44
  %438 = and i64 %437, 64
  %439 = icmp eq i64 %438, 0
  br i1 %439, label %455, label %440
440:
  %441 = load i64, ptr %421, align 16, !noalias !44
  %442 = getelementptr inbounds nuw %struct.Variable, ptr %420, i64 %441
  %443 = add i64 %431, %400
  %444 = load i64, ptr %406, align 16, !noalias !44
  %445 = sub i64 %443, %444
  %446 = getelementptr inbounds nuw i8, ptr %442, i64 40
  %447 = load i64, ptr %446, align 8, !noalias !44
  %448 = icmp ult i64 %445, %447
  br i1 %448, label %449, label %477
449:
  %450 = getelementptr inbounds nuw i8, ptr %442, i64 24
  %451 = load ptr, ptr %450, align 8, !noalias !44
  %452 = getelementptr inbounds nuw i8, ptr %451, i64 %445
  %453 = load i8, ptr %452, align 1, !noalias !44
  %454 = zext i8 %453 to i32
  br label %477
455:
  %456 = load i64, ptr %422, align 16, !noalias !44
  %457 = and i64 %456, -2
  %458 = icmp eq i64 %457, 4
  br i1 %458, label %477, label %459
459:
  %460 = add i64 %431, %427
  %461 = trunc i64 %460 to i32
  br label %462
462:
  %463 = phi i32 [ %433, %428 ], [ %461, %459 ]
  %464 = icmp ugt i32 %463, 511
  br i1 %464, label %465, label %477
465:
  %466 = add i32 %463, -512
  %467 = lshr i32 %466, 5
  %468 = zext nneg i32 %467 to i64
  %469 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %468
  %470 = getelementptr inbounds nuw i8, ptr %469, i64 24
  %471 = and i32 %463, 31
  %472 = zext nneg i32 %471 to i64
  %473 = getelementptr inbounds nuw i32, ptr %470, i64 %472
  %474 = load i32, ptr %473, align 4, !noalias !44
  %475 = icmp eq i32 %474, 0
  %476 = select i1 %475, i32 %463, i32 %474
  br label %477
477:
  %478 = phi i32 [ %454, %449 ], [ %476, %465 ], [ %463, %462 ], [ 256, %455 ], [ 256, %440 ]
  %479 = and i32 %478, 255
  %480 = zext nneg i32 %479 to i64
  %481 = shl i64 %429, 3
  %482 = shl i64 %480, %481
  %483 = or i64 %482, %430
  %484 = add nuw i64 %429, 1
  %485 = icmp eq i64 %484, %413
  br i1 %485, label %486, label %428, !llvm.loop !42
486:
  %487 = getelementptr inbounds nuw i8, ptr %397, i64 280
  br label %488
488:
  %489 = phi i64 [ 0, %486 ], [ %544, %537 ]
  %490 = phi i64 [ 0, %486 ], [ %543, %537 ]
  %491 = add i64 %489, %414
  %492 = getelementptr inbounds nuw i32, ptr %487, i64 %491
  %493 = load i32, ptr %492, align 4, !noalias !44
  %494 = icmp eq i32 %493, 0
  br i1 %494, label %495, label %522
495:
  br i1 %418, label %496, label %515
496:
  %497 = load i64, ptr %419, align 8, !noalias !44
  %498 = and i64 %497, 64
  %499 = icmp eq i64 %498, 0
  br i1 %499, label %515, label %500
500:
  %501 = load i64, ptr %421, align 16, !noalias !44
  %502 = getelementptr inbounds nuw %struct.Variable, ptr %420, i64 %501
  %503 = add i64 %491, %400
  %504 = load i64, ptr %406, align 16, !noalias !44
  %505 = sub i64 %503, %504
  %506 = getelementptr inbounds nuw i8, ptr %502, i64 48
  %507 = load i64, ptr %506, align 8, !noalias !44
  %508 = icmp ult i64 %505, %507
  br i1 %508, label %509, label %537
509:
  %510 = getelementptr inbounds nuw i8, ptr %502, i64 32
  %511 = load ptr, ptr %510, align 8, !noalias !44
  %512 = getelementptr inbounds nuw i8, ptr %511, i64 %505
  %513 = load i8, ptr %512, align 1, !noalias !44
  %514 = zext i8 %513 to i32
  br label %537
515:
  %516 = load i64, ptr %422, align 16, !noalias !44
  %517 = and i64 %516, -2
  %518 = icmp eq i64 %517, 4
  br i1 %518, label %537, label %519
519:
  %520 = add i64 %491, %427
  %521 = trunc i64 %520 to i32
  br label %522
522:
  %523 = phi i32 [ %493, %488 ], [ %521, %519 ]
  %524 = icmp ugt i32 %523, 511
  br i1 %524, label %525, label %537
525:
  %526 = add i32 %523, -512
  %527 = lshr i32 %526, 5
  %528 = zext nneg i32 %527 to i64
  %529 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %528
  %530 = getelementptr inbounds nuw i8, ptr %529, i64 24
  %531 = and i32 %523, 31
  %532 = zext nneg i32 %531 to i64
  %533 = getelementptr inbounds nuw i32, ptr %530, i64 %532
  %534 = load i32, ptr %533, align 4, !noalias !44
  %535 = icmp eq i32 %534, 0
  %536 = select i1 %535, i32 %523, i32 %534
  br label %537
537:
  %538 = phi i32 [ %514, %509 ], [ %536, %525 ], [ %523, %522 ], [ 256, %515 ], [ 256, %500 ]
  %539 = and i32 %538, 255
  %540 = zext nneg i32 %539 to i64
  %541 = shl i64 %489, 3
  %542 = shl i64 %540, %541
  %543 = or i64 %542, %490
  %544 = add nuw i64 %489, 1
  %545 = icmp eq i64 %544, %413
  br i1 %545, label %546, label %488, !llvm.loop !42
546:
  %547 = add i64 %414, %400
  br label %548
548:
  %549 = phi i64 [ 0, %393 ], [ 0, %389 ], [ %416, %546 ]
  %550 = phi i64 [ 0, %393 ], [ 0, %389 ], [ %413, %546 ]
  %551 = phi i64 [ 0, %393 ], [ 0, %389 ], [ %483, %546 ]
  %552 = phi i64 [ 0, %393 ], [ 0, %389 ], [ %543, %546 ]
  %553 = phi i64 [ 0, %393 ], [ 0, %389 ], [ %547, %546 ]
  %554 = phi i64 [ 1, %393 ], [ 0, %389 ], [ %395, %546 ]
  store i64 %392, ptr %78, align 8
  %555 = getelementptr inbounds nuw i8, ptr %68, i64 160
  store i64 %391, ptr %555, align 8
  %556 = getelementptr inbounds nuw i8, ptr %68, i64 168
  store i64 %554, ptr %556, align 8
  %557 = getelementptr inbounds nuw i8, ptr %68, i64 176
  store i64 %553, ptr %557, align 8
  %558 = getelementptr inbounds nuw i8, ptr %68, i64 184
  store i64 %549, ptr %558, align 8
  %559 = getelementptr inbounds nuw i8, ptr %68, i64 192
  store i64 %550, ptr %559, align 8
  %560 = getelementptr inbounds nuw i8, ptr %68, i64 200
  store i64 %551, ptr %560, align 8
  %561 = getelementptr inbounds nuw i8, ptr %68, i64 208
  store i64 %552, ptr %561, align 8
  br label %562
562:
  %563 = phi i32 [ %94, %76 ], [ 8, %548 ], [ 7, %382 ], [ 0, %169 ], [ 5, %173 ], [ 0, %383 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  %564 = shl i64 %77, 1
  %565 = sub i64 %564, %7
  store i64 %565, ptr @work, align 8
  %566 = load ptr, ptr @search, align 8
  br label %567
567:
  %568 = phi i1 [ true, %562 ], [ false, %70 ]
  %569 = phi i1 [ %53, %562 ], [ %71, %70 ]
  %570 = phi i64 [ %80, %562 ], [ %75, %70 ]
  %571 = phi ptr [ %566, %562 ], [ %73, %70 ]
  %572 = phi i32 [ %563, %562 ], [ %72, %70 ]
  %573 = icmp eq i32 %572, 8
  %574 = zext i1 %573 to i64
  %575 = getelementptr inbounds nuw i8, ptr %571, i64 80
  store i64 %574, ptr %575, align 8
  %576 = select i1 %573, i32 0, i32 %572
  %577 = getelementptr inbounds nuw i8, ptr %571, i64 56
  %578 = load i64, ptr %577, align 8
  %579 = add i64 %578, 1
  store i64 %579, ptr %577, align 8
  %580 = getelementptr inbounds nuw i8, ptr %571, i64 88
  %581 = zext i32 %576 to i64
  %582 = getelementptr inbounds nuw i64, ptr %580, i64 %581
  %583 = load i64, ptr %582, align 8
  %584 = add i64 %583, 1
  store i64 %584, ptr %582, align 8
  %585 = icmp eq i32 %576, 0
  %586 = shl i64 %570, 32
  %587 = or disjoint i64 %586, %8
  %588 = load ptr, ptr @entered, align 8
  %589 = load i64, ptr @entered_count, align 8
  %590 = shl nuw nsw i64 %589, 2
  %591 = getelementptr inbounds nuw i8, ptr %588, i64 %590
  %592 = icmp eq i64 %589, 0
  br i1 %592, label %678, label %593
593:
  %594 = getelementptr inbounds nuw i8, ptr %6, i64 104
  %595 = load i8, ptr %594, align 8, !range !7
  %596 = trunc nuw i8 %595 to i1
  %597 = select i1 %596, i64 2, i64 3
  %598 = select i1 %568, i64 %597, i64 1
  %599 = load i64, ptr @reached_count, align 8
  %600 = load ptr, ptr @blocks, align 8
  %601 = getelementptr inbounds nuw i8, ptr %571, i64 224
  %602 = zext i1 %585 to i8
  %603 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 72), align 8
  %604 = load ptr, ptr @reached, align 8
  %605 = getelementptr inbounds nuw i8, ptr %571, i64 64
  %606 = getelementptr inbounds nuw i8, ptr %571, i64 24
  %607 = trunc i64 %570 to i32
  %608 = load i64, ptr @mutation_count, align 8
  br label %609
609:
  %610 = phi ptr [ %588, %593 ], [ %676, %674 ]
  %611 = phi i64 [ %599, %593 ], [ %675, %674 ]
  %612 = load i32, ptr %610, align 4
  %613 = zext i32 %612 to i64
  %614 = getelementptr inbounds nuw %struct.Block, ptr %600, i64 %613
  %615 = load ptr, ptr %601, align 8
  %616 = getelementptr inbounds nuw i8, ptr %615, i64 %613
  %617 = load i8, ptr %616, align 1
  %618 = or i8 %617, %602
  store i8 %618, ptr %616, align 1
  %619 = load i32, ptr %610, align 4
  %620 = zext i32 %619 to i64
  %621 = icmp ugt i64 %603, %620
  br i1 %621, label %622, label %674
622:
  %623 = load i64, ptr %614, align 8
  %624 = icmp ugt i64 %623, %598
  br i1 %624, label %674, label %625
625:
  %626 = icmp samesign ult i64 %623, %598
  br i1 %626, label %627, label %636
627:
  %628 = icmp eq i64 %623, 0
  br i1 %628, label %629, label %632
629:
  %630 = add i64 %611, 1
  store i64 %630, ptr @reached_count, align 8
  %631 = getelementptr inbounds nuw i32, ptr %604, i64 %611
  store i32 %619, ptr %631, align 4
  br label %632
632:
  %633 = phi i64 [ %630, %629 ], [ %611, %627 ]
  store i64 %598, ptr %614, align 8
  %634 = getelementptr inbounds nuw i8, ptr %614, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %634, i8 0, i64 32, i1 false)
  %635 = load i64, ptr %577, align 8
  store i64 %635, ptr %605, align 8
  store i1 true, ptr @frontier_is_stale, align 1
  br label %636
636:
  %637 = phi i64 [ %633, %632 ], [ %611, %625 ]
  %638 = load i64, ptr %606, align 8
  %639 = lshr i64 %638, 29
  %640 = xor i64 %639, %638
  %641 = mul i64 %640, -7046029254386353131
  %642 = add i64 %641, 1
  %643 = lshr i64 %642, 32
  %644 = xor i64 %643, %642
  %645 = mul i64 %644, -2960836687051489901
  %646 = lshr i64 %645, 32
  %647 = xor i64 %646, %645
  %648 = mul i64 %647, -2960836687051489901
  %649 = lshr i64 %648, 32
  %650 = xor i64 %649, %648
  %651 = getelementptr inbounds nuw i8, ptr %614, i64 8
  %652 = load i64, ptr %651, align 8
  %653 = add i64 %652, 1
  store i64 %653, ptr %651, align 8
  %654 = urem i64 %650, %653
  %655 = icmp eq i64 %654, 0
  br i1 %655, label %656, label %661
656:
  %657 = getelementptr inbounds nuw i8, ptr %614, i64 36
  %658 = load i32, ptr %657, align 4
  %659 = shl i32 %658, 1
  %660 = icmp uge i32 %659, %607
  br label %661
661:
  %662 = phi i1 [ false, %636 ], [ %660, %656 ]
  %663 = icmp eq i64 %652, 0
  %664 = select i1 %663, i1 true, i1 %662
  br i1 %664, label %671, label %665
665:
  %666 = getelementptr inbounds nuw i8, ptr %614, i64 36
  %667 = load i32, ptr %666, align 4
  %668 = mul i32 %667, 3
  %669 = lshr i32 %668, 2
  %670 = icmp ugt i32 %669, %607
  br i1 %670, label %671, label %674
671:
  %672 = getelementptr inbounds nuw i8, ptr %614, i64 24
  store i64 %0, ptr %672, align 8
  %673 = getelementptr inbounds nuw i8, ptr %614, i64 32
  store i64 %587, ptr %673, align 8
  store i64 %608, ptr @mutations_in_use, align 8
  br label %674
674:
  %675 = phi i64 [ %637, %665 ], [ %637, %671 ], [ %611, %609 ], [ %611, %622 ]
  %676 = getelementptr inbounds nuw i8, ptr %610, i64 4
  %677 = icmp ult ptr %676, %591
  br i1 %677, label %609, label %678, !llvm.loop !47
678:
  %679 = load i64, ptr @touched_count, align 8
  %680 = icmp eq i64 %679, 0
  br i1 %680, label %709, label %681
681:
  %682 = load ptr, ptr @touched_slots, align 8
  %683 = load ptr, ptr @slot_accesses, align 8
  %684 = getelementptr inbounds nuw i8, ptr %571, i64 216
  br label %685
685:
  %686 = phi i64 [ %679, %681 ], [ %706, %685 ]
  %687 = getelementptr i32, ptr %682, i64 %686
  %688 = getelementptr i8, ptr %687, i64 -4
  %689 = load i32, ptr %688, align 4
  %690 = zext i32 %689 to i64
  %691 = getelementptr inbounds nuw %struct.Accesses, ptr %683, i64 %690
  %692 = load i64, ptr %691, align 8
  %693 = select i1 %585, i64 %692, i64 0
  %694 = load ptr, ptr %684, align 8
  %695 = getelementptr inbounds nuw %struct.Accesses, ptr %694, i64 %690
  %696 = load i64, ptr %695, align 8
  %697 = add i64 %696, %693
  store i64 %697, ptr %695, align 8
  %698 = getelementptr inbounds nuw i8, ptr %691, i64 8
  %699 = load i64, ptr %698, align 8
  %700 = select i1 %585, i64 %699, i64 0
  %701 = load ptr, ptr %684, align 8
  %702 = getelementptr inbounds nuw %struct.Accesses, ptr %701, i64 %690
  %703 = getelementptr inbounds nuw i8, ptr %702, i64 8
  %704 = load i64, ptr %703, align 8
  %705 = add i64 %704, %700
  store i64 %705, ptr %703, align 8
  store i64 0, ptr %691, align 8
  store i64 0, ptr %698, align 8
  %706 = add i64 %686, -1
  %707 = icmp eq i64 %706, 0
  br i1 %707, label %708, label %685, !llvm.loop !32
708:
  store i64 0, ptr @touched_count, align 8
  br label %709
709:
  %710 = load i64, ptr @mutations_in_use, align 8
  store i64 %710, ptr @mutation_count, align 8
  %711 = load i64, ptr %575, align 8
  %712 = icmp ne i64 %711, 0
  %713 = select i1 %712, i1 true, i1 %569
  br i1 %713, label %727, label %714
714:
  %715 = load i64, ptr %577, align 8
  %716 = getelementptr inbounds nuw i8, ptr %571, i64 32
  %717 = load i64, ptr %716, align 8
  %718 = icmp eq i64 %715, %717
  br i1 %718, label %727, label %719
719:
  %720 = load i64, ptr @work, align 8
  %721 = getelementptr inbounds nuw i8, ptr %571, i64 40
  %722 = load i64, ptr %721, align 8
  %723 = icmp ult i64 %720, %722
  br i1 %723, label %724, label %727
724:
  %725 = icmp ugt i64 %710, 2097052
  %726 = zext i1 %725 to i64
  br label %727
727:
  %728 = phi i64 [ 1, %719 ], [ 1, %714 ], [ %726, %724 ], [ 1, %709 ]
  %729 = getelementptr inbounds nuw i8, ptr %571, i64 72
  store i64 %728, ptr %729, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  ret void
}
declare i64 @llvm.ctpop.i64(i64) #9
define internal fastcc void @execute(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.Run) align 8 captures(none) %0, ptr noundef readonly captures(none) %1, i32 noundef range(i32 0, 3) %2, i64 noundef range(i64 0, 13) %3, i64 noundef %4) unnamed_addr #10 {
  switch i32 %2, label %34 [
    i32 0, label %6
    i32 2, label %20
  ]
6:
  %7 = load i64, ptr @page_count, align 8
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %19, label %9
9:
  %10 = phi i64 [ %16, %9 ], [ %7, %6 ]
  %11 = getelementptr %struct.Page, ptr @pages, i64 %10
  %12 = getelementptr i8, ptr %11, i64 -648
  %13 = load i32, ptr %12, align 8
  %14 = zext i32 %13 to i64
  %15 = getelementptr inbounds nuw i32, ptr @buckets, i64 %14
  store i32 0, ptr %15, align 4
  %16 = add i64 %10, -1
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %18, label %9, !llvm.loop !48
18:
  store i64 0, ptr @page_count, align 8
  br label %19
19:
  store i64 0, ptr @reads_before_watched, align 8
  store i64 0, ptr @watched_visits, align 8
  store i64 0, ptr @read_count, align 8
  store i64 0, ptr @entered_count, align 8
  br label %34
20:
  %21 = load i64, ptr @page_count, align 8
  %22 = mul nuw nsw i64 %21, 664
  %23 = getelementptr inbounds nuw i8, ptr @pages, i64 %22
  %24 = icmp eq i64 %21, 0
  br i1 %24, label %31, label %25
25:
  %26 = phi ptr [ %29, %25 ], [ @pages, %20 ]
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 22
  store i8 0, ptr %27, align 2
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 408
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 664
  %30 = icmp ult ptr %29, %23
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(256) %28, i8 0, i64 256, i1 false)
  br i1 %30, label %25, label %31, !llvm.loop !49
31:
  %32 = load i64, ptr @work, align 8
  %33 = add i64 %32, %21
  store i64 %33, ptr @work, align 8
  br label %34
34:
  %35 = load i8, ptr @undefined, align 64
  %36 = icmp samesign ult i64 %3, 5
  br i1 %36, label %37, label %41
37:
  %38 = getelementptr inbounds nuw i8, ptr @uninitialised_byte.first, i64 %3
  %39 = load i8, ptr %38, align 1
  %40 = icmp eq i8 %35, %39
  br i1 %40, label %58, label %56
41:
  %42 = load i64, ptr @input_seed, align 8
  %43 = mul i64 %3, -7046029254386353131
  %44 = add i64 %43, 1
  %45 = add i64 %44, %42
  %46 = lshr i64 %45, 32
  %47 = xor i64 %46, %45
  %48 = mul i64 %47, -2960836687051489901
  %49 = lshr i64 %48, 32
  %50 = xor i64 %49, %48
  %51 = mul i64 %50, -2960836687051489901
  %52 = lshr i64 %51, 32
  %53 = xor i64 %52, %51
  %54 = trunc i64 %53 to i8
  %55 = icmp eq i8 %35, %54
  br i1 %55, label %58, label %56
56:
  %57 = phi i8 [ %39, %37 ], [ %54, %41 ]
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 64 dereferenceable(65536) @undefined, i8 %57, i64 65536, i1 false)
  br label %58
58:
  store i32 %2, ptr @run, align 8
  store i32 0, ptr getelementptr inbounds nuw (i8, ptr @run, i64 4), align 4
  store i64 %3, ptr getelementptr inbounds nuw (i8, ptr @run, i64 8), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  store i64 %4, ptr getelementptr inbounds nuw (i8, ptr @run, i64 24), align 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(80) getelementptr inbounds nuw (i8, ptr @run, i64 32), i8 0, i64 80, i1 false)
  %59 = icmp eq i64 %3, 0
  br i1 %59, label %72, label %60
60:
  %61 = mul i64 %3, -7046029254386353131
  %62 = add i64 %61, 1
  %63 = lshr i64 %62, 32
  %64 = xor i64 %63, %62
  %65 = mul i64 %64, -2960836687051489901
  %66 = lshr i64 %65, 32
  %67 = xor i64 %66, %65
  %68 = mul i64 %67, -2960836687051489901
  %69 = lshr i64 %68, 32
  %70 = xor i64 %69, %68
  %71 = and i64 %70, 2047
  br label %72
72:
  %73 = phi i64 [ %71, %60 ], [ 0, %58 ]
  store i64 %73, ptr @next_slot, align 8
  %74 = call i32 @_setjmp(ptr noundef nonnull @landing) #26
  %75 = icmp eq i32 %74, 0
  br i1 %75, label %76, label %77
76:
  call void %1() #24
  br label %77
77:
  %78 = load i64, ptr @live_count, align 8
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %95, label %80
80:
  %81 = load i64, ptr @stack_top, align 8
  br label %82
82:
  %83 = phi i64 [ %92, %82 ], [ %78, %80 ]
  %84 = phi i64 [ %90, %82 ], [ %81, %80 ]
  %85 = getelementptr ptr, ptr @live_slots, i64 %83
  %86 = getelementptr i8, ptr %85, i64 -8
  %87 = load ptr, ptr %86, align 8
  %88 = getelementptr inbounds nuw i8, ptr %87, i64 8
  %89 = load i64, ptr %88, align 8
  %90 = sub i64 %84, %89
  %91 = getelementptr inbounds nuw i8, ptr %87, i64 16
  store i64 0, ptr %91, align 8
  %92 = add i64 %83, -1
  %93 = icmp eq i64 %92, 0
  br i1 %93, label %94, label %82, !llvm.loop !6
94:
  store i64 %90, ptr @stack_top, align 8
  store i64 0, ptr @live_count, align 8
  br label %95
95:
  %96 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 96), align 8
  %97 = icmp eq i64 %96, 0
  br i1 %97, label %107, label %98
98:
  %99 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 88), align 8
  %100 = getelementptr %struct.Object, ptr @objects, i64 %99
  br label %101
101:
  %102 = phi i64 [ 0, %98 ], [ %105, %101 ]
  %103 = getelementptr %struct.Object, ptr %100, i64 %102
  %104 = getelementptr inbounds nuw i8, ptr %103, i64 8
  store i64 0, ptr %104, align 8
  %105 = add nuw i64 %102, 1
  %106 = icmp eq i64 %105, %96
  br i1 %106, label %107, label %101, !llvm.loop !50
107:
  %108 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %109 = add i64 %108, 20
  %110 = load i64, ptr @work, align 8
  %111 = add i64 %109, %110
  store i64 %111, ptr @work, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(112) %0, ptr noundef nonnull align 8 dereferenceable(112) @run, i64 112, i1 false)
  ret void
}
declare i32 @_setjmp(ptr noundef) local_unnamed_addr #15
define internal fastcc zeroext i1 @differs(ptr noundef %0, i64 noundef range(i64 0, 4294967296) %1, i32 noundef range(i32 1, 3) %2) unnamed_addr #16 {
  %4 = load i64, ptr %0, align 8
  %5 = icmp ult i64 %4, 4294967296
  %6 = select i1 %5, i64 20, i64 40
  %7 = lshr i64 %4, %6
  %8 = and i64 %7, 65535
  %9 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %11 = getelementptr inbounds nuw i32, ptr %10, i64 %1
  %12 = load i32, ptr %11, align 4
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %14, label %54
14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %18, label %41
18:
  %19 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %20 = load i64, ptr %19, align 8
  %21 = and i64 %20, 64
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %41, label %23
23:
  %24 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  %25 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %26 = load i64, ptr %25, align 16
  %27 = getelementptr inbounds nuw %struct.Variable, ptr %24, i64 %26
  %28 = add i64 %4, %1
  %29 = load i64, ptr %9, align 16
  %30 = sub i64 %28, %29
  %31 = getelementptr inbounds nuw i8, ptr %27, i64 40
  %32 = load i64, ptr %31, align 8
  %33 = icmp ult i64 %30, %32
  br i1 %33, label %34, label %71
34:
  %35 = getelementptr inbounds nuw i8, ptr %27, i64 24
  %36 = load ptr, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 %30
  %38 = load i8, ptr %37, align 1
  %39 = zext i8 %38 to i32
  %40 = or disjoint i32 %39, 256
  br label %71
41:
  %42 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %43 = load i64, ptr %42, align 16
  %44 = and i64 %43, -2
  %45 = icmp eq i64 %44, 4
  br i1 %45, label %71, label %46
46:
  %47 = ptrtoint ptr %0 to i64
  %48 = sub i64 %47, ptrtoint (ptr @pages to i64)
  %49 = sdiv exact i64 %48, 664
  %50 = shl nsw i64 %49, 5
  %51 = add nuw nsw i64 %1, 512
  %52 = add nsw i64 %51, %50
  %53 = trunc i64 %52 to i32
  br label %54
54:
  %55 = phi i32 [ %12, %3 ], [ %53, %46 ]
  %56 = icmp ugt i32 %55, 511
  br i1 %56, label %57, label %71
57:
  %58 = add i32 %55, -512
  %59 = lshr i32 %58, 5
  %60 = zext nneg i32 %59 to i64
  %61 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %60
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 24
  %63 = and i32 %55, 31
  %64 = zext nneg i32 %63 to i64
  %65 = getelementptr inbounds nuw i32, ptr %62, i64 %64
  %66 = load i32, ptr %65, align 4
  %67 = icmp eq i32 %66, 0
  br i1 %67, label %71, label %68
68:
  %69 = and i32 %66, 255
  %70 = or disjoint i32 %69, 256
  br label %71
71:
  %72 = phi i32 [ %70, %68 ], [ %55, %57 ], [ %55, %54 ], [ 256, %41 ], [ 256, %23 ], [ %40, %34 ]
  %73 = tail call fastcc i32 @final_cell(ptr noundef nonnull %0, i64 noundef %1, i32 noundef %2) #23
  %74 = icmp eq i32 %72, %73
  %75 = icmp eq i32 %72, 1
  %76 = or i1 %75, %74
  %77 = icmp eq i32 %73, 1
  %78 = or i1 %77, %76
  br i1 %78, label %252, label %79
79:
  %80 = and i64 %1, 4294967292
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %82 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %83 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  %84 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %85 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %86 = ptrtoint ptr %0 to i64
  %87 = sub i64 %86, ptrtoint (ptr @pages to i64)
  %88 = sdiv exact i64 %87, 664
  %89 = shl nsw i64 %88, 5
  %90 = add nsw i64 %89, 512
  br label %91
91:
  %92 = phi i64 [ 0, %79 ], [ %149, %142 ]
  %93 = phi i64 [ 0, %79 ], [ %148, %142 ]
  %94 = add nuw nsw i64 %92, %80
  %95 = getelementptr inbounds nuw i32, ptr %10, i64 %94
  %96 = load i32, ptr %95, align 4
  %97 = icmp eq i32 %96, 0
  br i1 %97, label %98, label %127
98:
  %99 = load i64, ptr %81, align 8
  %100 = icmp eq i64 %99, 0
  br i1 %100, label %101, label %120
101:
  %102 = load i64, ptr %82, align 8
  %103 = and i64 %102, 64
  %104 = icmp eq i64 %103, 0
  br i1 %104, label %120, label %105
105:
  %106 = load i64, ptr %84, align 16
  %107 = getelementptr inbounds nuw %struct.Variable, ptr %83, i64 %106
  %108 = add i64 %94, %4
  %109 = load i64, ptr %9, align 16
  %110 = sub i64 %108, %109
  %111 = getelementptr inbounds nuw i8, ptr %107, i64 40
  %112 = load i64, ptr %111, align 8
  %113 = icmp ult i64 %110, %112
  br i1 %113, label %114, label %142
114:
  %115 = getelementptr inbounds nuw i8, ptr %107, i64 24
  %116 = load ptr, ptr %115, align 8
  %117 = getelementptr inbounds nuw i8, ptr %116, i64 %110
  %118 = load i8, ptr %117, align 1
  %119 = zext i8 %118 to i32
  br label %142
120:
  %121 = load i64, ptr %85, align 16
  %122 = and i64 %121, -2
  %123 = icmp eq i64 %122, 4
  br i1 %123, label %142, label %124
124:
  %125 = add i64 %90, %94
  %126 = trunc i64 %125 to i32
  br label %127
127:
  %128 = phi i32 [ %96, %91 ], [ %126, %124 ]
  %129 = icmp ugt i32 %128, 511
  br i1 %129, label %130, label %142
130:
  %131 = add i32 %128, -512
  %132 = lshr i32 %131, 5
  %133 = zext nneg i32 %132 to i64
  %134 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %133
  %135 = getelementptr inbounds nuw i8, ptr %134, i64 24
  %136 = and i32 %128, 31
  %137 = zext nneg i32 %136 to i64
  %138 = getelementptr inbounds nuw i32, ptr %135, i64 %137
  %139 = load i32, ptr %138, align 4
  %140 = icmp eq i32 %139, 0
  %141 = select i1 %140, i32 %128, i32 %139
  br label %142
142:
  %143 = phi i32 [ %119, %114 ], [ %141, %130 ], [ %128, %127 ], [ 256, %120 ], [ 256, %105 ]
  %144 = and i32 %143, 255
  %145 = zext nneg i32 %144 to i64
  %146 = shl i64 %92, 3
  %147 = shl i64 %145, %146
  %148 = or i64 %147, %93
  %149 = add nuw nsw i64 %92, 1
  %150 = icmp eq i64 %149, 4
  br i1 %150, label %151, label %91, !llvm.loop !42
151:
  %152 = and i64 %148, 2147483647
  %153 = icmp eq i64 %152, 2143289344
  br i1 %153, label %219, label %154
154:
  %155 = and i64 %1, 4294967288
  br label %156
156:
  %157 = phi i64 [ 0, %154 ], [ %214, %207 ]
  %158 = phi i64 [ 0, %154 ], [ %213, %207 ]
  %159 = add nuw nsw i64 %157, %155
  %160 = getelementptr inbounds nuw i32, ptr %10, i64 %159
  %161 = load i32, ptr %160, align 4
  %162 = icmp eq i32 %161, 0
  br i1 %162, label %163, label %192
163:
  %164 = load i64, ptr %81, align 8
  %165 = icmp eq i64 %164, 0
  br i1 %165, label %166, label %185
166:
  %167 = load i64, ptr %82, align 8
  %168 = and i64 %167, 64
  %169 = icmp eq i64 %168, 0
  br i1 %169, label %185, label %170
170:
  %171 = load i64, ptr %84, align 16
  %172 = getelementptr inbounds nuw %struct.Variable, ptr %83, i64 %171
  %173 = add i64 %159, %4
  %174 = load i64, ptr %9, align 16
  %175 = sub i64 %173, %174
  %176 = getelementptr inbounds nuw i8, ptr %172, i64 40
  %177 = load i64, ptr %176, align 8
  %178 = icmp ult i64 %175, %177
  br i1 %178, label %179, label %207
179:
  %180 = getelementptr inbounds nuw i8, ptr %172, i64 24
  %181 = load ptr, ptr %180, align 8
  %182 = getelementptr inbounds nuw i8, ptr %181, i64 %175
  %183 = load i8, ptr %182, align 1
  %184 = zext i8 %183 to i32
  br label %207
185:
  %186 = load i64, ptr %85, align 16
  %187 = and i64 %186, -2
  %188 = icmp eq i64 %187, 4
  br i1 %188, label %207, label %189
189:
  %190 = add i64 %90, %159
  %191 = trunc i64 %190 to i32
  br label %192
192:
  %193 = phi i32 [ %161, %156 ], [ %191, %189 ]
  %194 = icmp ugt i32 %193, 511
  br i1 %194, label %195, label %207
195:
  %196 = add i32 %193, -512
  %197 = lshr i32 %196, 5
  %198 = zext nneg i32 %197 to i64
  %199 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %198
  %200 = getelementptr inbounds nuw i8, ptr %199, i64 24
  %201 = and i32 %193, 31
  %202 = zext nneg i32 %201 to i64
  %203 = getelementptr inbounds nuw i32, ptr %200, i64 %202
  %204 = load i32, ptr %203, align 4
  %205 = icmp eq i32 %204, 0
  %206 = select i1 %205, i32 %193, i32 %204
  br label %207
207:
  %208 = phi i32 [ %184, %179 ], [ %206, %195 ], [ %193, %192 ], [ 256, %185 ], [ 256, %170 ]
  %209 = and i32 %208, 255
  %210 = zext nneg i32 %209 to i64
  %211 = shl i64 %157, 3
  %212 = shl i64 %210, %211
  %213 = or i64 %212, %158
  %214 = add nuw nsw i64 %157, 1
  %215 = icmp eq i64 %214, 8
  br i1 %215, label %216, label %156, !llvm.loop !42
216:
  %217 = and i64 %213, 9223372036854775807
  %218 = icmp eq i64 %217, 9221120237041090560
  br i1 %218, label %219, label %252
219:
  br label %220
220:
  %221 = phi i64 [ %230, %220 ], [ 0, %219 ]
  %222 = phi i64 [ %229, %220 ], [ 0, %219 ]
  %223 = add nuw nsw i64 %221, %80
  %224 = tail call fastcc i32 @final_cell(ptr noundef nonnull %0, i64 noundef %223, i32 noundef range(i32 0, 3) %2) #23
  %225 = and i32 %224, 255
  %226 = zext nneg i32 %225 to i64
  %227 = shl i64 %221, 3
  %228 = shl i64 %226, %227
  %229 = or i64 %228, %222
  %230 = add nuw nsw i64 %221, 1
  %231 = icmp eq i64 %230, 4
  br i1 %231, label %232, label %220, !llvm.loop !42
232:
  %233 = and i64 %229, 2147483647
  %234 = icmp eq i64 %233, 2143289344
  br i1 %234, label %252, label %235
235:
  %236 = and i64 %1, 4294967288
  br label %237
237:
  %238 = phi i64 [ 0, %235 ], [ %247, %237 ]
  %239 = phi i64 [ 0, %235 ], [ %246, %237 ]
  %240 = add nuw nsw i64 %238, %236
  %241 = tail call fastcc i32 @final_cell(ptr noundef nonnull %0, i64 noundef %240, i32 noundef range(i32 0, 3) %2) #23
  %242 = and i32 %241, 255
  %243 = zext nneg i32 %242 to i64
  %244 = shl i64 %238, 3
  %245 = shl i64 %243, %244
  %246 = or i64 %245, %239
  %247 = add nuw nsw i64 %238, 1
  %248 = icmp eq i64 %247, 8
  br i1 %248, label %249, label %237, !llvm.loop !42
249:
  %250 = and i64 %246, 9223372036854775807
  %251 = icmp ne i64 %250, 9221120237041090560
  br label %252
252:
  %253 = phi i1 [ false, %71 ], [ true, %216 ], [ false, %232 ], [ %251, %249 ]
  ret i1 %253
}
define internal fastcc i32 @final_cell(ptr noundef %0, i64 noundef %1, i32 noundef range(i32 0, 3) %2) unnamed_addr #17 {
  %4 = load i64, ptr %0, align 8
  %5 = icmp ult i64 %4, 4294967296
  %6 = select i1 %5, i64 20, i64 40
  %7 = lshr i64 %4, %6
  %8 = and i64 %7, 65535
  %9 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %11 = zext nneg i32 %2 to i64
  %12 = getelementptr inbounds nuw [32 x i32], ptr %10, i64 %11
  %13 = getelementptr inbounds nuw i32, ptr %12, i64 %1
  %14 = load i32, ptr %13, align 4
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %64
16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %18 = load i64, ptr %17, align 8
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %47
20:
  %21 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %22 = load i64, ptr %21, align 8
  %23 = and i64 %22, 64
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %47, label %25
25:
  %26 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %28 = load i64, ptr %27, align 16
  %29 = getelementptr inbounds nuw %struct.Variable, ptr %26, i64 %28
  %30 = add i64 %4, %1
  %31 = load i64, ptr %9, align 16
  %32 = sub i64 %30, %31
  %33 = getelementptr inbounds nuw i8, ptr %29, i64 40
  %34 = icmp eq i32 %2, 1
  %35 = zext i1 %34 to i64
  %36 = getelementptr inbounds nuw i64, ptr %33, i64 %35
  %37 = load i64, ptr %36, align 8
  %38 = icmp ult i64 %32, %37
  br i1 %38, label %39, label %81
39:
  %40 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %41 = getelementptr inbounds nuw ptr, ptr %40, i64 %35
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 %32
  %44 = load i8, ptr %43, align 1
  %45 = zext i8 %44 to i32
  %46 = or disjoint i32 %45, 256
  br label %81
47:
  %48 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %49 = load i64, ptr %48, align 16
  switch i64 %49, label %56 [
    i64 4, label %50
    i64 5, label %81
  ]
50:
  %51 = icmp eq i32 %2, 2
  br i1 %51, label %52, label %81
52:
  %53 = load i8, ptr @undefined, align 64
  %54 = zext i8 %53 to i32
  %55 = or disjoint i32 %54, 256
  br label %81
56:
  %57 = ptrtoint ptr %0 to i64
  %58 = sub i64 %57, ptrtoint (ptr @pages to i64)
  %59 = sdiv exact i64 %58, 664
  %60 = shl nsw i64 %59, 5
  %61 = add i64 %1, 512
  %62 = add i64 %61, %60
  %63 = trunc i64 %62 to i32
  br label %64
64:
  %65 = phi i32 [ %14, %3 ], [ %63, %56 ]
  %66 = icmp ugt i32 %65, 511
  br i1 %66, label %67, label %81
67:
  %68 = add i32 %65, -512
  %69 = lshr i32 %68, 5
  %70 = zext nneg i32 %69 to i64
  %71 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %70
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 24
  %73 = and i32 %65, 31
  %74 = zext nneg i32 %73 to i64
  %75 = getelementptr inbounds nuw i32, ptr %72, i64 %74
  %76 = load i32, ptr %75, align 4
  %77 = icmp eq i32 %76, 0
  br i1 %77, label %81, label %78
78:
  %79 = and i32 %76, 255
  %80 = or disjoint i32 %79, 256
  br label %81
81:
  %82 = phi i32 [ %80, %78 ], [ %65, %67 ], [ %65, %64 ], [ 256, %47 ], [ %55, %52 ], [ %46, %39 ], [ 256, %50 ], [ 256, %25 ]
  ret i32 %82
}
define internal fastcc zeroext i1 @is_rounding(ptr noundef %0, i64 noundef range(i64 0, 4294967296) %1, i64 noundef range(i64 4, 9) %2) unnamed_addr #16 {
  %4 = sub nsw i64 0, %2
  %5 = and i64 %1, %4
  %6 = load i64, ptr %0, align 8
  %7 = icmp ult i64 %6, 4294967296
  %8 = select i1 %7, i64 20, i64 40
  %9 = lshr i64 %6, %8
  %10 = and i64 %9, 65535
  %11 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %10
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 408
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %15 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  %16 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %17 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %18 = load i8, ptr @undefined, align 64
  %19 = zext i8 %18 to i32
  %20 = ptrtoint ptr %0 to i64
  %21 = sub i64 %20, ptrtoint (ptr @pages to i64)
  %22 = sdiv exact i64 %21, 664
  %23 = shl nsw i64 %22, 5
  %24 = add nsw i64 %23, 512
  br label %25
25:
  %26 = phi i64 [ 0, %3 ], [ %82, %75 ]
  %27 = phi i64 [ 0, %3 ], [ %81, %75 ]
  %28 = add nuw nsw i64 %26, %5
  %29 = getelementptr inbounds nuw i32, ptr %12, i64 %28
  %30 = load i32, ptr %29, align 4
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %32, label %60
32:
  %33 = load i64, ptr %13, align 8
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %35, label %54
35:
  %36 = load i64, ptr %14, align 8
  %37 = and i64 %36, 64
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %54, label %39
39:
  %40 = load i64, ptr %16, align 16
  %41 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %40
  %42 = add i64 %6, %28
  %43 = load i64, ptr %11, align 16
  %44 = sub i64 %42, %43
  %45 = getelementptr inbounds nuw i8, ptr %41, i64 40
  %46 = load i64, ptr %45, align 8
  %47 = icmp ult i64 %44, %46
  br i1 %47, label %48, label %75
48:
  %49 = getelementptr inbounds nuw i8, ptr %41, i64 24
  %50 = load ptr, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 %44
  %52 = load i8, ptr %51, align 1
  %53 = zext i8 %52 to i32
  br label %75
54:
  %55 = load i64, ptr %17, align 16
  switch i64 %55, label %57 [
    i64 4, label %56
    i64 5, label %75
  ]
56:
  br label %75
57:
  %58 = add i64 %24, %28
  %59 = trunc i64 %58 to i32
  br label %60
60:
  %61 = phi i32 [ %30, %25 ], [ %59, %57 ]
  %62 = icmp ugt i32 %61, 511
  br i1 %62, label %63, label %75
63:
  %64 = add i32 %61, -512
  %65 = lshr i32 %64, 5
  %66 = zext nneg i32 %65 to i64
  %67 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %66
  %68 = getelementptr inbounds nuw i8, ptr %67, i64 24
  %69 = and i32 %61, 31
  %70 = zext nneg i32 %69 to i64
  %71 = getelementptr inbounds nuw i32, ptr %68, i64 %70
  %72 = load i32, ptr %71, align 4
  %73 = icmp eq i32 %72, 0
  %74 = select i1 %73, i32 %61, i32 %72
  br label %75
75:
  %76 = phi i32 [ 256, %39 ], [ %74, %63 ], [ %61, %60 ], [ 256, %54 ], [ %19, %56 ], [ %53, %48 ]
  %77 = and i32 %76, 255
  %78 = zext nneg i32 %77 to i64
  %79 = shl i64 %26, 3
  %80 = shl i64 %78, %79
  %81 = or i64 %80, %27
  %82 = add nuw nsw i64 %26, 1
  %83 = icmp eq i64 %82, %2
  br i1 %83, label %84, label %25, !llvm.loop !42
84:
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 152
  br label %86
86:
  %87 = phi i64 [ %144, %137 ], [ 0, %84 ]
  %88 = phi i64 [ %143, %137 ], [ 0, %84 ]
  %89 = add nuw nsw i64 %87, %5
  %90 = getelementptr inbounds nuw i32, ptr %85, i64 %89
  %91 = load i32, ptr %90, align 4
  %92 = icmp eq i32 %91, 0
  br i1 %92, label %93, label %122
93:
  %94 = load i64, ptr %13, align 8
  %95 = icmp eq i64 %94, 0
  br i1 %95, label %96, label %115
96:
  %97 = load i64, ptr %14, align 8
  %98 = and i64 %97, 64
  %99 = icmp eq i64 %98, 0
  br i1 %99, label %115, label %100
100:
  %101 = load i64, ptr %16, align 16
  %102 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %101
  %103 = add i64 %89, %6
  %104 = load i64, ptr %11, align 16
  %105 = sub i64 %103, %104
  %106 = getelementptr inbounds nuw i8, ptr %102, i64 40
  %107 = load i64, ptr %106, align 8
  %108 = icmp ult i64 %105, %107
  br i1 %108, label %109, label %137
109:
  %110 = getelementptr inbounds nuw i8, ptr %102, i64 24
  %111 = load ptr, ptr %110, align 8
  %112 = getelementptr inbounds nuw i8, ptr %111, i64 %105
  %113 = load i8, ptr %112, align 1
  %114 = zext i8 %113 to i32
  br label %137
115:
  %116 = load i64, ptr %17, align 16
  %117 = and i64 %116, -2
  %118 = icmp eq i64 %117, 4
  br i1 %118, label %137, label %119
119:
  %120 = add i64 %24, %89
  %121 = trunc i64 %120 to i32
  br label %122
122:
  %123 = phi i32 [ %91, %86 ], [ %121, %119 ]
  %124 = icmp ugt i32 %123, 511
  br i1 %124, label %125, label %137
125:
  %126 = add i32 %123, -512
  %127 = lshr i32 %126, 5
  %128 = zext nneg i32 %127 to i64
  %129 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %128
  %130 = getelementptr inbounds nuw i8, ptr %129, i64 24
  %131 = and i32 %123, 31
  %132 = zext nneg i32 %131 to i64
  %133 = getelementptr inbounds nuw i32, ptr %130, i64 %132
  %134 = load i32, ptr %133, align 4
  %135 = icmp eq i32 %134, 0
  %136 = select i1 %135, i32 %123, i32 %134
  br label %137
137:
  %138 = phi i32 [ %114, %109 ], [ %136, %125 ], [ %123, %122 ], [ 256, %115 ], [ 256, %100 ]
  %139 = and i32 %138, 255
  %140 = zext nneg i32 %139 to i64
  %141 = shl i64 %87, 3
  %142 = shl i64 %140, %141
  %143 = or i64 %142, %88
  %144 = add nuw nsw i64 %87, 1
  %145 = icmp eq i64 %144, %2
  br i1 %145, label %146, label %86, !llvm.loop !42
146:
  %147 = icmp eq i64 %81, %143
  br i1 %147, label %352, label %148
148:
  %149 = phi i64 [ %206, %199 ], [ 0, %146 ]
  %150 = phi i64 [ %205, %199 ], [ 0, %146 ]
  %151 = add nuw nsw i64 %149, %5
  %152 = getelementptr inbounds nuw i32, ptr %85, i64 %151
  %153 = load i32, ptr %152, align 4
  %154 = icmp eq i32 %153, 0
  br i1 %154, label %155, label %184
155:
  %156 = load i64, ptr %13, align 8
  %157 = icmp eq i64 %156, 0
  br i1 %157, label %158, label %177
158:
  %159 = load i64, ptr %14, align 8
  %160 = and i64 %159, 64
  %161 = icmp eq i64 %160, 0
  br i1 %161, label %177, label %162
162:
  %163 = load i64, ptr %16, align 16
  %164 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %163
  %165 = add i64 %151, %6
  %166 = load i64, ptr %11, align 16
  %167 = sub i64 %165, %166
  %168 = getelementptr inbounds nuw i8, ptr %164, i64 40
  %169 = load i64, ptr %168, align 8
  %170 = icmp ult i64 %167, %169
  br i1 %170, label %171, label %199
171:
  %172 = getelementptr inbounds nuw i8, ptr %164, i64 24
  %173 = load ptr, ptr %172, align 8
  %174 = getelementptr inbounds nuw i8, ptr %173, i64 %167
  %175 = load i8, ptr %174, align 1
  %176 = zext i8 %175 to i32
  br label %199
177:
  %178 = load i64, ptr %17, align 16
  %179 = and i64 %178, -2
  %180 = icmp eq i64 %179, 4
  br i1 %180, label %199, label %181
181:
  %182 = add i64 %24, %151
  %183 = trunc i64 %182 to i32
  br label %184
184:
  %185 = phi i32 [ %153, %148 ], [ %183, %181 ]
  %186 = icmp ugt i32 %185, 511
  br i1 %186, label %187, label %199
187:
  %188 = add i32 %185, -512
  %189 = lshr i32 %188, 5
  %190 = zext nneg i32 %189 to i64
  %191 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %190
  %192 = getelementptr inbounds nuw i8, ptr %191, i64 24
  %193 = and i32 %185, 31
  %194 = zext nneg i32 %193 to i64
  %195 = getelementptr inbounds nuw i32, ptr %192, i64 %194
  %196 = load i32, ptr %195, align 4
  %197 = icmp eq i32 %196, 0
  %198 = select i1 %197, i32 %185, i32 %196
  br label %199
199:
  %200 = phi i32 [ %176, %171 ], [ %198, %187 ], [ %185, %184 ], [ 256, %177 ], [ 256, %162 ]
  %201 = and i32 %200, 255
  %202 = zext nneg i32 %201 to i64
  %203 = shl i64 %149, 3
  %204 = shl i64 %202, %203
  %205 = or i64 %204, %150
  %206 = add nuw nsw i64 %149, 1
  %207 = icmp eq i64 %206, %2
  br i1 %207, label %208, label %148, !llvm.loop !42
208:
  %209 = getelementptr inbounds nuw i8, ptr %0, i64 280
  br label %210
210:
  %211 = phi i64 [ 0, %208 ], [ %268, %261 ]
  %212 = phi i64 [ 0, %208 ], [ %267, %261 ]
  %213 = add nuw nsw i64 %211, %5
  %214 = getelementptr inbounds nuw i32, ptr %209, i64 %213
  %215 = load i32, ptr %214, align 4
  %216 = icmp eq i32 %215, 0
  br i1 %216, label %217, label %246
217:
  %218 = load i64, ptr %13, align 8
  %219 = icmp eq i64 %218, 0
  br i1 %219, label %220, label %239
220:
  %221 = load i64, ptr %14, align 8
  %222 = and i64 %221, 64
  %223 = icmp eq i64 %222, 0
  br i1 %223, label %239, label %224
224:
  %225 = load i64, ptr %16, align 16
  %226 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %225
  %227 = add i64 %213, %6
  %228 = load i64, ptr %11, align 16
  %229 = sub i64 %227, %228
  %230 = getelementptr inbounds nuw i8, ptr %226, i64 48
  %231 = load i64, ptr %230, align 8
  %232 = icmp ult i64 %229, %231
  br i1 %232, label %233, label %261
233:
  %234 = getelementptr inbounds nuw i8, ptr %226, i64 32
  %235 = load ptr, ptr %234, align 8
  %236 = getelementptr inbounds nuw i8, ptr %235, i64 %229
  %237 = load i8, ptr %236, align 1
  %238 = zext i8 %237 to i32
  br label %261
239:
  %240 = load i64, ptr %17, align 16
  %241 = and i64 %240, -2
  %242 = icmp eq i64 %241, 4
  br i1 %242, label %261, label %243
243:
  %244 = add i64 %24, %213
  %245 = trunc i64 %244 to i32
  br label %246
246:
  %247 = phi i32 [ %215, %210 ], [ %245, %243 ]
  %248 = icmp ugt i32 %247, 511
  br i1 %248, label %249, label %261
249:
  %250 = add i32 %247, -512
  %251 = lshr i32 %250, 5
  %252 = zext nneg i32 %251 to i64
  %253 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %252
  %254 = getelementptr inbounds nuw i8, ptr %253, i64 24
  %255 = and i32 %247, 31
  %256 = zext nneg i32 %255 to i64
  %257 = getelementptr inbounds nuw i32, ptr %254, i64 %256
  %258 = load i32, ptr %257, align 4
  %259 = icmp eq i32 %258, 0
  %260 = select i1 %259, i32 %247, i32 %258
  br label %261
261:
  %262 = phi i32 [ %238, %233 ], [ %260, %249 ], [ %247, %246 ], [ 256, %239 ], [ 256, %224 ]
  %263 = and i32 %262, 255
  %264 = zext nneg i32 %263 to i64
  %265 = shl i64 %211, 3
  %266 = shl i64 %264, %265
  %267 = or i64 %266, %212
  %268 = add nuw nsw i64 %211, 1
  %269 = icmp eq i64 %268, %2
  br i1 %269, label %270, label %210, !llvm.loop !42
270:
  %271 = phi i64 [ %327, %320 ], [ 0, %261 ]
  %272 = phi i64 [ %326, %320 ], [ 0, %261 ]
  %273 = add nuw nsw i64 %271, %5
  %274 = getelementptr inbounds nuw i32, ptr %12, i64 %273
  %275 = load i32, ptr %274, align 4
  %276 = icmp eq i32 %275, 0
  br i1 %276, label %277, label %305
277:
  %278 = load i64, ptr %13, align 8
  %279 = icmp eq i64 %278, 0
  br i1 %279, label %280, label %299
280:
  %281 = load i64, ptr %14, align 8
  %282 = and i64 %281, 64
  %283 = icmp eq i64 %282, 0
  br i1 %283, label %299, label %284
284:
  %285 = load i64, ptr %16, align 16
  %286 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %285
  %287 = add i64 %273, %6
  %288 = load i64, ptr %11, align 16
  %289 = sub i64 %287, %288
  %290 = getelementptr inbounds nuw i8, ptr %286, i64 40
  %291 = load i64, ptr %290, align 8
  %292 = icmp ult i64 %289, %291
  br i1 %292, label %293, label %320
293:
  %294 = getelementptr inbounds nuw i8, ptr %286, i64 24
  %295 = load ptr, ptr %294, align 8
  %296 = getelementptr inbounds nuw i8, ptr %295, i64 %289
  %297 = load i8, ptr %296, align 1
  %298 = zext i8 %297 to i32
  br label %320
299:
  %300 = load i64, ptr %17, align 16
  switch i64 %300, label %302 [
    i64 4, label %301
    i64 5, label %320
  ]
301:
  br label %320
302:
  %303 = add i64 %24, %273
  %304 = trunc i64 %303 to i32
  br label %305
305:
  %306 = phi i32 [ %275, %270 ], [ %304, %302 ]
  %307 = icmp ugt i32 %306, 511
  br i1 %307, label %308, label %320
308:
  %309 = add i32 %306, -512
  %310 = lshr i32 %309, 5
  %311 = zext nneg i32 %310 to i64
  %312 = getelementptr inbounds nuw %struct.Page, ptr @pages, i64 %311
  %313 = getelementptr inbounds nuw i8, ptr %312, i64 24
  %314 = and i32 %306, 31
  %315 = zext nneg i32 %314 to i64
  %316 = getelementptr inbounds nuw i32, ptr %313, i64 %315
  %317 = load i32, ptr %316, align 4
  %318 = icmp eq i32 %317, 0
  %319 = select i1 %318, i32 %306, i32 %317
  br label %320
320:
  %321 = phi i32 [ 256, %284 ], [ %319, %308 ], [ %306, %305 ], [ 256, %299 ], [ %19, %301 ], [ %298, %293 ]
  %322 = and i32 %321, 255
  %323 = zext nneg i32 %322 to i64
  %324 = shl i64 %271, 3
  %325 = shl i64 %323, %324
  %326 = or i64 %325, %272
  %327 = add nuw nsw i64 %271, 1
  %328 = icmp eq i64 %327, %2
  br i1 %328, label %329, label %270, !llvm.loop !42
329:
  %330 = icmp eq i64 %2, 4
  %331 = trunc i64 %205 to i32
  %332 = bitcast i32 %331 to float
  %333 = fpext float %332 to double
  %334 = bitcast i64 %205 to double
  %335 = select i1 %330, double %333, double %334
  %336 = trunc i64 %267 to i32
  %337 = bitcast i32 %336 to float
  %338 = fpext float %337 to double
  %339 = bitcast i64 %267 to double
  %340 = select i1 %330, double %338, double %339
  %341 = fsub double %340, %335
  %342 = tail call double @llvm.fabs.f64(double %341)
  %343 = trunc i64 %326 to i32
  %344 = bitcast i32 %343 to float
  %345 = fpext float %344 to double
  %346 = bitcast i64 %326 to double
  %347 = select i1 %330, double %345, double %346
  %348 = fsub double %347, %335
  %349 = tail call double @llvm.fabs.f64(double %348)
  %350 = fmul double %349, 1.600000e+01
  %351 = fcmp ole double %342, %350
  br label %352
352:
  %353 = phi i1 [ %351, %329 ], [ false, %146 ]
  ret i1 %353
}
declare double @llvm.fabs.f64(double) #9
define internal fastcc { i64, i64 } @mutated(i64 %0, i64 %1, ptr noundef readonly captures(address_is_null) %2) unnamed_addr #18 {
  %4 = load ptr, ptr @search, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %6 = load i64, ptr %5, align 8
  %7 = lshr i64 %6, 29
  %8 = xor i64 %7, %6
  %9 = mul i64 %8, -7046029254386353131
  %10 = add i64 %9, 1
  %11 = lshr i64 %10, 32
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -2960836687051489901
  %14 = lshr i64 %13, 32
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -2960836687051489901
  %17 = lshr i64 %16, 32
  %18 = xor i64 %17, %16
  store i64 %18, ptr %5, align 8
  %19 = and i64 %18, 1
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %53, label %21
21:
  %22 = lshr i64 %18, 29
  %23 = xor i64 %22, %18
  %24 = mul i64 %23, -7046029254386353131
  %25 = add i64 %24, 1
  %26 = lshr i64 %25, 32
  %27 = xor i64 %26, %25
  %28 = mul i64 %27, -2960836687051489901
  %29 = lshr i64 %28, 32
  %30 = xor i64 %29, %28
  %31 = mul i64 %30, -2960836687051489901
  %32 = lshr i64 %31, 32
  %33 = xor i64 %32, %31
  %34 = trunc i64 %33 to i32
  %35 = and i32 %34, 3
  %36 = shl nuw nsw i32 2, %35
  %37 = zext nneg i32 %36 to i64
  %38 = lshr i64 %33, 29
  %39 = xor i64 %38, %33
  %40 = mul i64 %39, -7046029254386353131
  %41 = add i64 %40, 1
  %42 = lshr i64 %41, 32
  %43 = xor i64 %42, %41
  %44 = mul i64 %43, -2960836687051489901
  %45 = lshr i64 %44, 32
  %46 = xor i64 %45, %44
  %47 = mul i64 %46, -2960836687051489901
  %48 = lshr i64 %47, 32
  %49 = xor i64 %48, %47
  store i64 %49, ptr %5, align 8
  %50 = add nsw i64 %37, -1
  %51 = and i64 %49, %50
  %52 = add nuw nsw i64 %51, 1
  br label %53
53:
  %54 = phi i64 [ %52, %21 ], [ 1, %3 ]
  %55 = icmp eq ptr %2, null
  %56 = load ptr, ptr @program, align 8
  %57 = load i64, ptr @mutation_count, align 8
  %58 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %59 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 16), align 8
  %60 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %61 = load i64, ptr @parent_read_count, align 8
  %62 = icmp eq i64 %61, 0
  %63 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %61, i1 true)
  %64 = sub nuw nsw i64 64, %63
  %65 = getelementptr %struct.Read, ptr @parent_reads, i64 %61
  %66 = load i64, ptr @parent_choice_count, align 8
  %67 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %68 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %69 = getelementptr inbounds nuw i8, ptr %2, i64 24
  br label %73
70:
  store i64 %358, ptr @mutation_count, align 8
  %71 = insertvalue { i64, i64 } poison, i64 %0, 0
  %72 = insertvalue { i64, i64 } %71, i64 %361, 1
  ret { i64, i64 } %72
73:
  %74 = phi i64 [ %1, %53 ], [ %361, %355 ]
  %75 = phi i64 [ %54, %53 ], [ %369, %355 ]
  %76 = phi i64 [ %57, %53 ], [ %358, %355 ]
  br i1 %55, label %77, label %79
77:
  %78 = load i64, ptr %5, align 8
  br label %134
79:
  %80 = load i64, ptr %58, align 8
  %81 = icmp eq i64 %80, 0
  %82 = load i64, ptr %5, align 8
  br i1 %81, label %134, label %83
83:
  %84 = lshr i64 %82, 29
  %85 = xor i64 %84, %82
  %86 = mul i64 %85, -7046029254386353131
  %87 = add i64 %86, 1
  %88 = lshr i64 %87, 32
  %89 = xor i64 %88, %87
  %90 = mul i64 %89, -2960836687051489901
  %91 = lshr i64 %90, 32
  %92 = xor i64 %91, %90
  %93 = mul i64 %92, -2960836687051489901
  %94 = lshr i64 %93, 32
  %95 = xor i64 %94, %93
  store i64 %95, ptr %5, align 8
  %96 = and i64 %95, 1
  %97 = icmp eq i64 %96, 0
  br i1 %97, label %98, label %134
98:
  %99 = load i64, ptr %60, align 8
  %100 = load i64, ptr %58, align 8
  %101 = lshr i64 %95, 29
  %102 = xor i64 %101, %95
  %103 = mul i64 %102, -7046029254386353131
  %104 = add i64 %103, 1
  %105 = lshr i64 %104, 32
  %106 = xor i64 %105, %104
  %107 = mul i64 %106, -2960836687051489901
  %108 = lshr i64 %107, 32
  %109 = xor i64 %108, %107
  %110 = mul i64 %109, -2960836687051489901
  %111 = lshr i64 %110, 32
  %112 = xor i64 %111, %110
  store i64 %112, ptr %5, align 8
  %113 = urem i64 %112, %100
  %114 = getelementptr i64, ptr %59, i64 %99
  %115 = getelementptr i64, ptr %114, i64 %113
  %116 = load i64, ptr %115, align 8
  br i1 %62, label %151, label %123
117:
  %118 = add i64 %124, -1
  %119 = icmp eq i64 %118, 0
  %120 = sub i64 %61, %118
  %121 = icmp samesign ugt i64 %120, 999
  %122 = or i1 %119, %121
  br i1 %122, label %134, label %123, !llvm.loop !51
123:
  %124 = phi i64 [ %118, %117 ], [ %61, %98 ]
  %125 = getelementptr %struct.Read, ptr @parent_reads, i64 %124
  %126 = getelementptr i8, ptr %125, i64 -8
  %127 = load i32, ptr %126, align 8
  %128 = zext i32 %127 to i64
  %129 = icmp eq i64 %116, %128
  br i1 %129, label %130, label %117
130:
  %131 = getelementptr i8, ptr %125, i64 -4
  %132 = load i32, ptr %131, align 4
  %133 = zext i32 %132 to i64
  br label %200
134:
  %135 = phi i64 [ %78, %77 ], [ %82, %79 ], [ %95, %83 ], [ %112, %117 ]
  br i1 %62, label %151, label %136
136:
  %137 = lshr i64 %135, 29
  %138 = xor i64 %137, %135
  %139 = mul i64 %138, -7046029254386353131
  %140 = add i64 %139, 1
  %141 = lshr i64 %140, 32
  %142 = xor i64 %141, %140
  %143 = mul i64 %142, -2960836687051489901
  %144 = lshr i64 %143, 32
  %145 = xor i64 %144, %143
  %146 = mul i64 %145, -2960836687051489901
  %147 = lshr i64 %146, 32
  %148 = xor i64 %147, %146
  %149 = and i64 %148, 3
  %150 = icmp eq i64 %149, 0
  br i1 %150, label %151, label %166
151:
  %152 = phi i64 [ %112, %98 ], [ %148, %136 ], [ %135, %134 ]
  %153 = lshr i64 %152, 29
  %154 = xor i64 %153, %152
  %155 = mul i64 %154, -7046029254386353131
  %156 = add i64 %155, 1
  %157 = lshr i64 %156, 32
  %158 = xor i64 %157, %156
  %159 = mul i64 %158, -2960836687051489901
  %160 = lshr i64 %159, 32
  %161 = xor i64 %160, %159
  %162 = mul i64 %161, -2960836687051489901
  %163 = lshr i64 %162, 32
  %164 = xor i64 %163, %162
  store i64 %164, ptr %5, align 8
  %165 = urem i64 %164, %66
  br label %200
166:
  %167 = lshr i64 %148, 29
  %168 = xor i64 %167, %148
  %169 = mul i64 %168, -7046029254386353131
  %170 = add i64 %169, 1
  %171 = lshr i64 %170, 32
  %172 = xor i64 %171, %170
  %173 = mul i64 %172, -2960836687051489901
  %174 = lshr i64 %173, 32
  %175 = xor i64 %174, %173
  %176 = mul i64 %175, -2960836687051489901
  %177 = lshr i64 %176, 32
  %178 = xor i64 %177, %176
  %179 = urem i64 %178, %64
  %180 = shl i64 2, %179
  %181 = tail call i64 @llvm.umin.i64(i64 %180, i64 %61)
  %182 = lshr i64 %178, 29
  %183 = xor i64 %182, %178
  %184 = mul i64 %183, -7046029254386353131
  %185 = add i64 %184, 1
  %186 = lshr i64 %185, 32
  %187 = xor i64 %186, %185
  %188 = mul i64 %187, -2960836687051489901
  %189 = lshr i64 %188, 32
  %190 = xor i64 %189, %188
  %191 = mul i64 %190, -2960836687051489901
  %192 = lshr i64 %191, 32
  %193 = xor i64 %192, %191
  store i64 %193, ptr %5, align 8
  %194 = urem i64 %193, %181
  %195 = xor i64 %194, -1
  %196 = getelementptr %struct.Read, ptr %65, i64 %195
  %197 = getelementptr inbounds nuw i8, ptr %196, i64 4
  %198 = load i32, ptr %197, align 4
  %199 = zext i32 %198 to i64
  br label %200
200:
  %201 = phi i64 [ %112, %130 ], [ %193, %166 ], [ %164, %151 ]
  %202 = phi i64 [ %133, %130 ], [ %199, %166 ], [ %165, %151 ]
  %203 = getelementptr inbounds nuw %struct.Choice, ptr @parent_choices, i64 %202
  %204 = trunc i64 %74 to i32
  %205 = load i32, ptr %203, align 16
  %206 = lshr i64 %201, 29
  %207 = xor i64 %206, %201
  %208 = mul i64 %207, -7046029254386353131
  %209 = add i64 %208, 1
  %210 = lshr i64 %209, 32
  %211 = xor i64 %210, %209
  %212 = mul i64 %211, -2960836687051489901
  %213 = lshr i64 %212, 32
  %214 = xor i64 %213, %212
  %215 = mul i64 %214, -2960836687051489901
  %216 = lshr i64 %215, 32
  %217 = xor i64 %216, %215
  store i64 %217, ptr %5, align 8
  %218 = and i64 %217, 3
  %219 = icmp eq i64 %218, 0
  br i1 %219, label %223, label %220
220:
  %221 = getelementptr inbounds nuw i8, ptr %203, i64 4
  %222 = load i32, ptr %221, align 4
  br label %223
223:
  %224 = phi i32 [ %222, %220 ], [ -1, %200 ]
  %225 = load i32, ptr %203, align 16
  %226 = zext i32 %225 to i64
  %227 = getelementptr inbounds nuw %struct.Site, ptr %56, i64 %226
  %228 = getelementptr inbounds nuw i8, ptr %227, i64 24
  %229 = load i64, ptr %228, align 8
  %230 = icmp eq i64 %229, 1
  br i1 %55, label %324, label %231
231:
  %232 = load i64, ptr %67, align 8
  %233 = icmp eq i64 %232, 0
  br i1 %233, label %324, label %234
234:
  %235 = zext i1 %230 to i64
  %236 = load i64, ptr %68, align 8
  %237 = icmp eq i64 %236, %235
  br i1 %237, label %238, label %324
238:
  %239 = lshr i64 %217, 29
  %240 = xor i64 %239, %217
  %241 = mul i64 %240, -7046029254386353131
  %242 = add i64 %241, 1
  %243 = lshr i64 %242, 32
  %244 = xor i64 %243, %242
  %245 = mul i64 %244, -2960836687051489901
  %246 = lshr i64 %245, 32
  %247 = xor i64 %246, %245
  %248 = mul i64 %247, -2960836687051489901
  %249 = lshr i64 %248, 32
  %250 = xor i64 %249, %248
  store i64 %250, ptr %5, align 8
  %251 = and i64 %250, 1
  %252 = icmp eq i64 %251, 0
  br i1 %252, label %253, label %324
253:
  %254 = load i32, ptr %203, align 16
  %255 = zext i32 %254 to i64
  %256 = getelementptr inbounds nuw %struct.Site, ptr %56, i64 %255
  %257 = load i64, ptr %69, align 8
  %258 = load i64, ptr %67, align 8
  %259 = tail call fastcc i64 @near_constant(ptr noundef nonnull %5, ptr noundef %256, i64 noundef %257, i64 noundef %258) #23
  %260 = getelementptr inbounds nuw i8, ptr %256, i64 24
  %261 = load i64, ptr %260, align 8
  %262 = icmp eq i64 %261, 0
  br i1 %262, label %263, label %355
263:
  %264 = load i64, ptr %5, align 8
  %265 = lshr i64 %264, 29
  %266 = xor i64 %265, %264
  %267 = mul i64 %266, -7046029254386353131
  %268 = add i64 %267, 1
  %269 = lshr i64 %268, 32
  %270 = xor i64 %269, %268
  %271 = mul i64 %270, -2960836687051489901
  %272 = lshr i64 %271, 32
  %273 = xor i64 %272, %271
  %274 = mul i64 %273, -2960836687051489901
  %275 = lshr i64 %274, 32
  %276 = xor i64 %275, %274
  store i64 %276, ptr %5, align 8
  %277 = urem i64 %276, 3
  %278 = icmp eq i64 %277, 0
  br i1 %278, label %279, label %355
279:
  %280 = lshr i64 %276, 29
  %281 = xor i64 %280, %276
  %282 = mul i64 %281, -7046029254386353131
  %283 = add i64 %282, 1
  %284 = lshr i64 %283, 32
  %285 = xor i64 %284, %283
  %286 = mul i64 %285, -2960836687051489901
  %287 = lshr i64 %286, 32
  %288 = xor i64 %287, %286
  %289 = mul i64 %288, -2960836687051489901
  %290 = lshr i64 %289, 32
  %291 = xor i64 %290, %289
  store i64 %291, ptr %5, align 8
  %292 = and i64 %291, 1
  %293 = icmp eq i64 %292, 0
  br i1 %293, label %294, label %298
294:
  %295 = getelementptr inbounds nuw i8, ptr %203, i64 8
  %296 = load i64, ptr %295, align 8
  %297 = xor i64 %296, %259
  br label %355
298:
  %299 = getelementptr inbounds nuw i8, ptr %256, i64 8
  %300 = load i64, ptr %299, align 8
  %301 = tail call i64 @llvm.umin.i64(i64 %300, i64 8)
  %302 = lshr i64 %291, 29
  %303 = xor i64 %302, %291
  %304 = mul i64 %303, -7046029254386353131
  %305 = add i64 %304, 1
  %306 = lshr i64 %305, 32
  %307 = xor i64 %306, %305
  %308 = mul i64 %307, -2960836687051489901
  %309 = lshr i64 %308, 32
  %310 = xor i64 %309, %308
  %311 = mul i64 %310, -2960836687051489901
  %312 = lshr i64 %311, 32
  %313 = xor i64 %312, %311
  store i64 %313, ptr %5, align 8
  %314 = urem i64 %313, %301
  %315 = shl nuw nsw i64 %314, 3
  %316 = getelementptr inbounds nuw i8, ptr %203, i64 8
  %317 = load i64, ptr %316, align 8
  %318 = shl nuw i64 255, %315
  %319 = xor i64 %318, -1
  %320 = and i64 %317, %319
  %321 = and i64 %259, 255
  %322 = shl nuw i64 %321, %315
  %323 = or i64 %320, %322
  br label %355
324:
  %325 = phi i64 [ %250, %238 ], [ %217, %234 ], [ %217, %231 ], [ %217, %223 ]
  %326 = lshr i64 %325, 29
  %327 = xor i64 %326, %325
  %328 = mul i64 %327, -7046029254386353131
  %329 = add i64 %328, 1
  %330 = lshr i64 %329, 32
  %331 = xor i64 %330, %329
  %332 = mul i64 %331, -2960836687051489901
  %333 = lshr i64 %332, 32
  %334 = xor i64 %333, %332
  %335 = mul i64 %334, -2960836687051489901
  %336 = lshr i64 %335, 32
  %337 = xor i64 %336, %335
  %338 = trunc i64 %337 to i32
  %339 = and i32 %338, 1
  %340 = lshr i64 %337, 29
  %341 = xor i64 %340, %337
  %342 = mul i64 %341, -7046029254386353131
  %343 = add i64 %342, 1
  %344 = lshr i64 %343, 32
  %345 = xor i64 %344, %343
  %346 = mul i64 %345, -2960836687051489901
  %347 = lshr i64 %346, 32
  %348 = xor i64 %347, %346
  %349 = mul i64 %348, -2960836687051489901
  %350 = lshr i64 %349, 32
  %351 = xor i64 %350, %349
  %352 = freeze i64 %351
  store i64 %352, ptr %5, align 8
  %353 = icmp eq i64 %352, -1
  %354 = select i1 %353, i64 0, i64 %352
  br label %355
355:
  %356 = phi i32 [ %339, %324 ], [ 2, %253 ], [ 2, %263 ], [ 2, %294 ], [ 2, %298 ]
  %357 = phi i64 [ %354, %324 ], [ %259, %253 ], [ %259, %263 ], [ %297, %294 ], [ %323, %298 ]
  %358 = add i64 %76, 1
  %359 = and i64 %76, 4294967295
  %360 = and i64 %74, -4294967296
  %361 = or disjoint i64 %359, %360
  %362 = getelementptr inbounds nuw %struct.Mutation, ptr @mutations, i64 %359
  store i32 %204, ptr %362, align 16
  %363 = getelementptr inbounds nuw i8, ptr %362, i64 4
  store i32 %205, ptr %363, align 4
  %364 = getelementptr inbounds nuw i8, ptr %362, i64 8
  store i32 %224, ptr %364, align 8
  %365 = getelementptr inbounds nuw i8, ptr %362, i64 12
  store i32 %356, ptr %365, align 4
  %366 = getelementptr inbounds nuw i8, ptr %362, i64 16
  store i64 %357, ptr %366, align 16
  %367 = getelementptr inbounds nuw i8, ptr %362, i64 24
  store i32 0, ptr %367, align 8
  %368 = getelementptr inbounds nuw i8, ptr %362, i64 28
  store i32 0, ptr %368, align 4
  %369 = add nsw i64 %75, -1
  %370 = icmp eq i64 %369, 0
  br i1 %370, label %70, label %73, !llvm.loop !52
}
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #19
declare i64 @llvm.umin.i64(i64, i64) #20
declare i64 @llvm.umax.i64(i64, i64) #20
declare i64 @llvm.usub.sat.i64(i64, i64) #20
attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { noreturn nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { returns_twice "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #20 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #21 = { nobuiltin noreturn "no-builtins" }
attributes #22 = { nobuiltin noreturn nounwind "no-builtins" }
attributes #23 = { nobuiltin "no-builtins" }
attributes #24 = { nobuiltin nounwind "no-builtins" }
attributes #25 = { nounwind }
attributes #26 = { nobuiltin nounwind returns_twice "no-builtins" }
!llvm.module.flags = !{!0, !1, !2}
!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = distinct !{!3, !4, !5}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{!"llvm.loop.unroll.disable"}
!6 = distinct !{!6, !4, !5}
!7 = !{i8 0, i8 2}
!8 = !{}
!9 = distinct !{!9, !4, !5}
!10 = distinct !{!10, !4, !5}
!11 = distinct !{!11, !4, !5}
!12 = distinct !{!12, !4, !5}
!13 = distinct !{!13, !4, !5}
!14 = distinct !{!14, !4, !5}
!15 = distinct !{!15, !4, !5}
!16 = distinct !{!16, !4, !5}
!17 = distinct !{!17, !4, !5}
!18 = distinct !{!18, !4, !5}
!19 = distinct !{!19, !4, !5}
!20 = distinct !{!20, !4, !5}
!21 = distinct !{!21, !4, !5}
!22 = distinct !{!22, !4, !5}
!23 = distinct !{!23, !4, !5}
!24 = distinct !{!24, !4, !5}
!25 = distinct !{!25, !4, !5}
!26 = distinct !{!26, !4, !5}
!27 = distinct !{!27, !4, !5}
!28 = distinct !{!28, !4, !5}
!29 = distinct !{!29, !4, !5}
!30 = distinct !{!30, !4, !5}
!31 = distinct !{!31, !4, !5}
!32 = distinct !{!32, !4, !5}
!33 = distinct !{!33, !4, !5}
!34 = distinct !{!34, !4, !5}
!35 = distinct !{!35, !4, !5}
!36 = distinct !{!36, !4, !5}
!37 = distinct !{!37, !4, !5}
!38 = distinct !{!38, !4, !5}
!39 = distinct !{!39, !4, !5}
!40 = distinct !{!40, !4, !5}
!41 = distinct !{!41, !4, !5}
!42 = distinct !{!42, !4, !5}
!43 = distinct !{!43, !4, !5}
!44 = !{!45}
!45 = distinct !{!45, !46, !"first_difference: argument 0"}
!46 = distinct !{!46, !"first_difference"}
!47 = distinct !{!47, !4, !5}
!48 = distinct !{!48, !4, !5}
!49 = distinct !{!49, !4, !5}
!50 = distinct !{!50, !4, !5}
!51 = distinct !{!51, !4, !5}
!52 = distinct !{!52, !4, !5}
