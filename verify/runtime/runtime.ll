source_filename = "runtime.c"
%struct.Run = type { i32, i32, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i8, i8, i8, i8 }
%struct.Object = type { i64, i64, i64, i64, i64, ptr }
%struct.Program = type { ptr, ptr, ptr, ptr, i64, i64, i64, i64, i64, i64, i64, ptr }
%struct.Choice = type { i32, i32, i64 }
%struct.Read = type { i32, i32 }
%struct.anon = type { i64, i64 }
%struct.Site = type { i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64 }
%struct.Variable = type { i64, i64, i64, [2 x ptr], [2 x i64] }
%struct.Accesses = type { i64, i64 }
%struct.Page = type { i64, i64, i32, [3 x i8], [32 x i32], [3 x [32 x i32]], [32 x i32] }
%struct.Block = type { i64, i64, i64, %struct.Input }
%struct.Input = type { i64, i32, i32 }
%struct.Edge = type { i64, i64, i64, i64, i64, i64, i64 }
%struct.Mutation = type { i32, i32, i32, i32, i64, i32 }
%struct.SiteState = type { i64, i32, i32 }
%struct.Mismatch = type { ptr, i32 }
@run = internal unnamed_addr global %struct.Run zeroinitializer, align 8
@stack_tags = internal unnamed_addr global ptr null, align 8
@stack = internal unnamed_addr global ptr null, align 8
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
@pages = internal unnamed_addr global ptr null, align 8
@mismatches = internal unnamed_addr global ptr null, align 8
@mutations = internal unnamed_addr global ptr null, align 8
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
@page_count = internal unnamed_addr global i64 0, align 8
@touched_count = internal unnamed_addr global i64 0, align 8
@choices = internal unnamed_addr global [262144 x %struct.Choice] zeroinitializer, align 16
@reads = internal unnamed_addr global [65536 x %struct.Read] zeroinitializer, align 16
@choice_count = internal unnamed_addr global i64 0, align 8
@aliasable_count = internal unnamed_addr global i64 0, align 8
@aliasable = internal unnamed_addr global [16 x %struct.anon] zeroinitializer, align 16
@input_object_count = internal unnamed_addr global i64 0, align 8
@uninitialised_byte.first = internal unnamed_addr constant [5 x i8] c"\00\FF?\01\C2", align 1
@mismatch_count = internal unnamed_addr global i64 0, align 8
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
  br i1 %9, label %10, label %36
10:
  %11 = load i64, ptr %6, align 16
  %12 = icmp eq i64 %11, %0
  br i1 %12, label %13, label %36
13:
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %17 = load i64, ptr %16, align 8
  %18 = shl i64 %17, 2
  tail call void @llvm.memset.p0.i64(ptr align 4 %15, i8 0, i64 %18, i1 false)
  %19 = load i32, ptr @run, align 8
  %20 = icmp eq i32 %19, 2
  br i1 %20, label %21, label %31
21:
  %22 = load ptr, ptr @stack_tags, align 8
  %23 = load ptr, ptr %14, align 8
  %24 = load ptr, ptr @stack, align 8
  %25 = ptrtoint ptr %23 to i64
  %26 = ptrtoint ptr %24 to i64
  %27 = sub i64 %25, %26
  %28 = getelementptr inbounds i8, ptr %22, i64 %27
  %29 = load i64, ptr %16, align 8
  %30 = shl i64 %29, 2
  tail call void @llvm.memset.p0.i64(ptr align 4 %28, i8 0, i64 %30, i1 false)
  br label %31
31:
  %32 = load i64, ptr %16, align 8
  %33 = lshr i64 %32, 8
  %34 = load i64, ptr @work, align 8
  %35 = add i64 %34, %33
  store i64 %35, ptr @work, align 8
  br label %36
36:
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
  %59 = load ptr, ptr @stack, align 8
  %60 = getelementptr inbounds nuw i32, ptr %59, i64 %10
  store i64 %58, ptr %29, align 16
  %61 = getelementptr inbounds nuw i8, ptr %29, i64 8
  store i64 %5, ptr %61, align 8
  store i64 3, ptr %34, align 16
  %62 = getelementptr inbounds nuw i8, ptr %29, i64 24
  store i64 0, ptr %62, align 8
  %63 = getelementptr inbounds nuw i8, ptr %29, i64 32
  store i64 %3, ptr %63, align 16
  %64 = getelementptr inbounds nuw i8, ptr %29, i64 40
  store ptr %60, ptr %64, align 8
  %65 = add nuw nsw i64 %18, 1
  store i64 %65, ptr @live_count, align 8
  %66 = getelementptr inbounds nuw ptr, ptr @live_slots, i64 %18
  store ptr %29, ptr %66, align 8
  store i64 %11, ptr @stack_top, align 8
  %67 = icmp ult i64 %58, 4294967296
  %68 = select i1 %67, i64 20, i64 40
  %69 = lshr i64 %58, %68
  %70 = and i64 %69, 65535
  %71 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %70
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 16
  %73 = load i64, ptr %72, align 16
  %74 = icmp eq i64 %73, 3
  br i1 %74, label %75, label %100
75:
  %76 = load i64, ptr %71, align 16
  %77 = icmp eq i64 %76, %58
  br i1 %77, label %78, label %100
78:
  %79 = getelementptr inbounds nuw i8, ptr %71, i64 40
  %80 = load ptr, ptr %79, align 8
  %81 = getelementptr inbounds nuw i8, ptr %71, i64 8
  %82 = load i64, ptr %81, align 8
  %83 = shl i64 %82, 2
  tail call void @llvm.memset.p0.i64(ptr align 4 %80, i8 0, i64 %83, i1 false)
  %84 = icmp eq i32 %12, 2
  br i1 %84, label %85, label %94
85:
  %86 = load ptr, ptr @stack_tags, align 8
  %87 = load ptr, ptr %79, align 8
  %88 = ptrtoint ptr %87 to i64
  %89 = ptrtoint ptr %59 to i64
  %90 = sub i64 %88, %89
  %91 = getelementptr inbounds i8, ptr %86, i64 %90
  %92 = load i64, ptr %81, align 8
  %93 = shl i64 %92, 2
  tail call void @llvm.memset.p0.i64(ptr align 4 %91, i8 0, i64 %93, i1 false)
  br label %94
94:
  %95 = load i64, ptr %81, align 8
  %96 = lshr i64 %95, 8
  %97 = load i64, ptr @work, align 8
  %98 = add i64 %97, %96
  store i64 %98, ptr @work, align 8
  %99 = load i64, ptr %29, align 16
  br label %100
100:
  %101 = phi i64 [ %58, %54 ], [ %58, %75 ], [ %99, %94 ]
  ret i64 %101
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
  br i1 %9, label %105, label %10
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
  br i1 %19, label %105, label %20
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
  br i1 %31, label %105, label %20, !llvm.loop !10
32:
  %33 = phi i64 [ 0, %10 ], [ %102, %99 ]
  %34 = phi ptr [ null, %10 ], [ %43, %99 ]
  %35 = phi i64 [ %1, %10 ], [ %103, %99 ]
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
  br i1 %50, label %51, label %99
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
  br i1 %72, label %73, label %99
73:
  %74 = getelementptr inbounds nuw i8, ptr %62, i64 24
  %75 = getelementptr inbounds nuw ptr, ptr %74, i64 %69
  %76 = load ptr, ptr %75, align 8
  %77 = getelementptr inbounds nuw i8, ptr %76, i64 %66
  %78 = load i8, ptr %77, align 1
  %79 = zext i8 %78 to i32
  %80 = or disjoint i32 %79, 256
  br label %99
81:
  %82 = load i64, ptr %5, align 8
  switch i64 %82, label %89 [
    i64 4, label %83
    i64 5, label %99
  ]
83:
  %84 = icmp eq i32 %44, 2
  br i1 %84, label %85, label %99
85:
  %86 = load i8, ptr @undefined, align 64
  %87 = zext i8 %86 to i32
  %88 = or disjoint i32 %87, 256
  br label %99
89:
  %90 = load ptr, ptr @pages, align 8
  %91 = ptrtoint ptr %43 to i64
  %92 = ptrtoint ptr %90 to i64
  %93 = sub i64 %91, %92
  %94 = sdiv exact i64 %93, 664
  %95 = shl nsw i64 %94, 5
  %96 = or disjoint i64 %37, 512
  %97 = add nsw i64 %96, %95
  %98 = trunc i64 %97 to i32
  br label %99
99:
  %100 = phi i32 [ %49, %42 ], [ 256, %59 ], [ 256, %83 ], [ %80, %73 ], [ %88, %85 ], [ %98, %89 ], [ 256, %81 ]
  %101 = getelementptr inbounds nuw i32, ptr %3, i64 %33
  store i32 %100, ptr %101, align 4
  %102 = add nuw i64 %33, 1
  %103 = add i64 %35, 1
  %104 = icmp eq i64 %102, %2
  br i1 %104, label %105, label %32, !llvm.loop !11
105:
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
  %12 = phi i64 [ %18, %17 ], [ %92, %86 ]
  %13 = phi i64 [ %19, %17 ], [ %90, %86 ]
  %14 = phi i32 [ %20, %17 ], [ %88, %86 ]
  %15 = phi i64 [ %22, %17 ], [ %91, %86 ]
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
  %29 = phi i32 [ %20, %25 ], [ %88, %86 ]
  %30 = phi i64 [ %21, %25 ], [ %89, %86 ]
  %31 = phi i32 [ 0, %25 ], [ %87, %86 ]
  %32 = getelementptr inbounds nuw i32, ptr @staged, i64 %30
  %33 = load i32, ptr %32, align 4
  %34 = icmp ult i32 %33, 512
  br i1 %34, label %86, label %35
35:
  %36 = load ptr, ptr @pages, align 8
  %37 = add i32 %33, -512
  %38 = lshr i32 %37, 5
  %39 = zext nneg i32 %38 to i64
  %40 = getelementptr inbounds nuw %struct.Page, ptr %36, i64 %39
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 24
  %42 = and i32 %33, 31
  %43 = zext nneg i32 %42 to i64
  %44 = getelementptr inbounds nuw i32, ptr %41, i64 %43
  %45 = load i32, ptr %44, align 4
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %47, label %67
47:
  %48 = icmp eq i32 %31, 0
  br i1 %48, label %49, label %52
49:
  %50 = tail call fastcc i32 @choose(i32 noundef %1, i64 noundef %26) #23
  %51 = add i32 %50, 1
  br label %52
52:
  %53 = phi i32 [ %31, %47 ], [ %51, %49 ]
  %54 = shl i32 %53, 8
  %55 = add i32 %53, -1
  %56 = zext i32 %55 to i64
  %57 = getelementptr inbounds nuw %struct.Choice, ptr @choices, i64 %56
  %58 = getelementptr inbounds nuw i8, ptr %57, i64 8
  %59 = load i64, ptr %58, align 8
  %60 = sub nuw i64 %30, %21
  %61 = shl i64 %60, 3
  %62 = and i64 %61, 56
  %63 = lshr i64 %59, %62
  %64 = trunc i64 %63 to i32
  %65 = and i32 %64, 255
  %66 = or disjoint i32 %65, %54
  store i32 %66, ptr %44, align 4
  br label %67
67:
  %68 = phi i32 [ %45, %35 ], [ %66, %52 ]
  %69 = phi i32 [ %31, %35 ], [ %53, %52 ]
  %70 = trunc i32 %68 to i8
  %71 = getelementptr inbounds nuw i8, ptr @buffer, i64 %30
  store i8 %70, ptr %71, align 1
  %72 = load i32, ptr %44, align 4
  %73 = lshr i32 %72, 8
  %74 = icmp eq i32 %73, %29
  %75 = load i32, ptr @run, align 8
  %76 = icmp ne i32 %75, 0
  %77 = select i1 %74, i1 true, i1 %76
  %78 = load i64, ptr @read_count, align 8
  %79 = icmp eq i64 %78, 65536
  %80 = select i1 %77, i1 true, i1 %79
  br i1 %80, label %86, label %81
81:
  %82 = add i64 %78, 1
  store i64 %82, ptr @read_count, align 8
  %83 = getelementptr inbounds nuw %struct.Read, ptr @reads, i64 %78
  %84 = add nsw i32 %73, -1
  store i32 %1, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %83, i64 4
  store i32 %84, ptr %85, align 4
  br label %86
86:
  %87 = phi i32 [ %31, %28 ], [ %69, %67 ], [ %69, %81 ]
  %88 = phi i32 [ %29, %28 ], [ %29, %67 ], [ %73, %81 ]
  %89 = add nuw i64 %30, 1
  %90 = load i64, ptr %9, align 8
  %91 = add i64 %90, %21
  %92 = load i64, ptr %5, align 8
  %93 = tail call i64 @llvm.umin.i64(i64 %91, i64 %92)
  %94 = icmp ult i64 %89, %93
  br i1 %94, label %28, label %11, !llvm.loop !13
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
define zeroext i1 @reserve_memory() local_unnamed_addr #3 {
  %1 = load ptr, ptr @stack, align 8
  tail call void @free(ptr noundef %1) #24
  %2 = tail call ptr @calloc(i64 noundef 4194305, i64 noundef 4) #24
  store ptr %2, ptr @stack, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %20, label %4
4:
  %5 = load ptr, ptr @stack_tags, align 8
  tail call void @free(ptr noundef %5) #24
  %6 = tail call ptr @calloc(i64 noundef 4194305, i64 noundef 4) #24
  store ptr %6, ptr @stack_tags, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %20, label %8
8:
  %9 = load ptr, ptr @pages, align 8
  tail call void @free(ptr noundef %9) #24
  %10 = tail call ptr @calloc(i64 noundef 262145, i64 noundef 664) #24
  store ptr %10, ptr @pages, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %20, label %12
12:
  %13 = load ptr, ptr @mismatches, align 8
  tail call void @free(ptr noundef %13) #24
  %14 = tail call ptr @calloc(i64 noundef 8388609, i64 noundef 16) #24
  store ptr %14, ptr @mismatches, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %20, label %16
16:
  %17 = load ptr, ptr @mutations, align 8
  tail call void @free(ptr noundef %17) #24
  %18 = tail call ptr @calloc(i64 noundef 2097153, i64 noundef 32) #24
  store ptr %18, ptr @mutations, align 8
  %19 = icmp ne ptr %18, null
  br label %20
20:
  %21 = phi i1 [ false, %12 ], [ false, %8 ], [ false, %4 ], [ false, %0 ], [ %19, %16 ]
  ret i1 %21
}
declare void @free(ptr noundef) local_unnamed_addr #13
declare ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #13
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
  %15 = phi i64 [ %3, %11 ], [ %352, %351 ]
  %16 = phi ptr [ %5, %11 ], [ %353, %351 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %18 = load i64, ptr %17, align 8
  %19 = icmp ugt i64 %18, 15
  %20 = load i64, ptr @reached_count, align 8
  %21 = icmp ne i64 %20, 0
  %22 = select i1 %19, i1 %21, i1 false
  br i1 %22, label %23, label %350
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
  br i1 %39, label %350, label %40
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
  br i1 %238, label %239, label %244
239:
  store i64 0, ptr @input_object_count, align 8
  store i64 0, ptr @aliasable_count, align 8
  store i64 0, ptr @choice_count, align 8
  %240 = icmp eq i32 %234, 0
  br i1 %240, label %275, label %241
241:
  %242 = load ptr, ptr @mutations, align 8
  %243 = load ptr, ptr @site_states, align 8
  br label %252
244:
  %245 = phi i64 [ %249, %244 ], [ 0, %223 ]
  %246 = getelementptr %struct.Object, ptr @objects, i64 %245
  %247 = getelementptr i8, ptr %246, i64 1572880
  store i64 0, ptr %247, align 16
  %248 = getelementptr i8, ptr %246, i64 49168
  store i64 0, ptr %248, align 16
  %249 = add nuw i64 %245, 1
  %250 = icmp eq i64 %249, %237
  br i1 %250, label %239, label %244, !llvm.loop !30
251:
  store i64 %273, ptr @work, align 8
  br label %275
252:
  %253 = phi i32 [ %234, %241 ], [ %272, %268 ]
  %254 = phi i64 [ %78, %241 ], [ %273, %268 ]
  %255 = zext i32 %253 to i64
  %256 = getelementptr inbounds nuw %struct.Mutation, ptr %242, i64 %255
  %257 = getelementptr inbounds nuw i8, ptr %256, i64 4
  %258 = load i32, ptr %257, align 4
  %259 = zext i32 %258 to i64
  %260 = getelementptr inbounds nuw %struct.SiteState, ptr %243, i64 %259
  %261 = load i64, ptr %260, align 8
  %262 = icmp eq i64 %261, %236
  br i1 %262, label %263, label %266
263:
  %264 = getelementptr inbounds nuw i8, ptr %260, i64 12
  %265 = load i32, ptr %264, align 4
  br label %268
266:
  store i64 %236, ptr %260, align 8
  %267 = getelementptr inbounds nuw i8, ptr %260, i64 8
  store i32 0, ptr %267, align 8
  br label %268
268:
  %269 = phi i32 [ %265, %263 ], [ 0, %266 ]
  %270 = getelementptr inbounds nuw i8, ptr %260, i64 12
  %271 = getelementptr inbounds nuw i8, ptr %256, i64 24
  store i32 %269, ptr %271, align 8
  store i32 %253, ptr %270, align 4
  %272 = load i32, ptr %256, align 8
  %273 = add i64 %254, 1
  %274 = icmp eq i32 %272, 0
  br i1 %274, label %251, label %252, !llvm.loop !31
275:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #25
  %276 = load ptr, ptr %16, align 8
  %277 = lshr i64 %231, 32
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %2, ptr noundef %276, i32 noundef 0, i64 noundef 0, i64 noundef %277) #23
  %278 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #25
  %279 = load i64, ptr @touched_count, align 8
  %280 = icmp eq i64 %279, 0
  br i1 %280, label %295, label %281
281:
  %282 = load ptr, ptr @touched_slots, align 8
  %283 = load ptr, ptr @slot_accesses, align 8
  br label %284
284:
  %285 = phi i64 [ %279, %281 ], [ %292, %284 ]
  %286 = getelementptr i32, ptr %282, i64 %285
  %287 = getelementptr i8, ptr %286, i64 -4
  %288 = load i32, ptr %287, align 4
  %289 = zext i32 %288 to i64
  %290 = getelementptr inbounds nuw %struct.Accesses, ptr %283, i64 %289
  %291 = getelementptr inbounds nuw i8, ptr %290, i64 8
  store i64 0, ptr %290, align 8
  store i64 0, ptr %291, align 8
  %292 = add i64 %285, -1
  %293 = icmp eq i64 %292, 0
  br i1 %293, label %294, label %284, !llvm.loop !32
294:
  store i64 0, ptr @touched_count, align 8
  br label %295
295:
  %296 = load i64, ptr @choice_count, align 8
  %297 = icmp eq i64 %296, 0
  br i1 %297, label %350, label %298
298:
  %299 = load i64, ptr @watched_visits, align 8
  %300 = icmp eq i64 %299, 0
  %301 = load i64, ptr @reads_before_watched, align 8
  %302 = load i64, ptr @read_count, align 8
  %303 = select i1 %300, i64 %302, i64 %301
  store i64 %303, ptr @parent_read_count, align 8
  store i64 %296, ptr @parent_choice_count, align 8
  %304 = shl i64 %303, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 @parent_reads, ptr nonnull align 16 @reads, i64 %304, i1 false)
  %305 = shl i64 %296, 4
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 @parent_choices, ptr nonnull align 16 @choices, i64 %305, i1 false)
  store i64 -1, ptr @watched_block, align 8
  %306 = icmp eq i32 %278, 3
  %307 = shl nuw nsw i64 %277, 1
  %308 = add nuw nsw i64 %307, 20000
  %309 = select i1 %306, i64 20000, i64 %308
  br label %310
310:
  %311 = phi i64 [ 0, %298 ], [ %348, %344 ]
  %312 = load ptr, ptr @search, align 8
  %313 = getelementptr inbounds nuw i8, ptr %312, i64 72
  %314 = load i64, ptr %313, align 8
  %315 = icmp eq i64 %314, 0
  br i1 %315, label %316, label %351
316:
  %317 = icmp samesign ult i64 %311, 3
  %318 = load i64, ptr @work, align 8
  %319 = sub i64 %318, %78
  %320 = icmp ult i64 %319, 100000
  %321 = select i1 %317, i1 true, i1 %320
  br i1 %321, label %322, label %351
322:
  %323 = tail call fastcc { i64, i64 } @mutated(i64 %229, i64 %231, ptr noundef %226) #23
  %324 = getelementptr inbounds nuw i8, ptr %312, i64 24
  %325 = load i64, ptr %324, align 8
  br label %326
326:
  %327 = phi i64 [ %325, %322 ], [ %340, %326 ]
  %328 = phi i64 [ %309, %322 ], [ %343, %326 ]
  %329 = lshr i64 %327, 29
  %330 = xor i64 %329, %327
  %331 = mul i64 %330, -7046029254386353131
  %332 = add i64 %331, 1
  %333 = lshr i64 %332, 32
  %334 = xor i64 %333, %332
  %335 = mul i64 %334, -2960836687051489901
  %336 = lshr i64 %335, 32
  %337 = xor i64 %336, %335
  %338 = mul i64 %337, -2960836687051489901
  %339 = lshr i64 %338, 32
  %340 = xor i64 %339, %338
  %341 = and i64 %340, 3
  %342 = icmp eq i64 %341, 0
  %343 = shl i64 %328, 1
  br i1 %342, label %326, label %344, !llvm.loop !33
344:
  %345 = extractvalue { i64, i64 } %323, 0
  %346 = extractvalue { i64, i64 } %323, 1
  store i64 %340, ptr %324, align 8
  %347 = tail call range(i64 0, 4194305) i64 @llvm.umin.i64(i64 %328, i64 4194304)
  tail call fastcc void @try_input(i64 %345, i64 %346, i64 noundef %347) #23
  %348 = add nuw nsw i64 %311, 1
  %349 = icmp eq i64 %348, 16
  br i1 %349, label %351, label %310, !llvm.loop !34
350:
  tail call fastcc void @try_a_new_seed() #23
  br label %351
351:
  %352 = load i64, ptr @work, align 8
  %353 = load ptr, ptr @search, align 8
  %354 = getelementptr inbounds nuw i8, ptr %353, i64 48
  store i64 %352, ptr %354, align 8
  %355 = getelementptr inbounds nuw i8, ptr %353, i64 72
  %356 = load i64, ptr %355, align 8
  %357 = icmp eq i64 %356, 0
  %358 = icmp ult i64 %352, %4
  %359 = select i1 %357, i1 %358, i1 false
  br i1 %359, label %14, label %13, !llvm.loop !35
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
define internal fastcc noundef ptr @page_at(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #10 {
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
  br i1 %18, label %40, label %19
19:
  %20 = load ptr, ptr @pages, align 8
  br label %21
21:
  %22 = phi i32 [ %17, %19 ], [ %38, %33 ]
  %23 = phi i32 [ %14, %19 ], [ %35, %33 ]
  %24 = add i32 %22, -1
  %25 = zext i32 %24 to i64
  %26 = getelementptr inbounds nuw %struct.Page, ptr %20, i64 %25
  %27 = load i64, ptr %26, align 8
  %28 = icmp eq i64 %27, %3
  br i1 %28, label %29, label %33
29:
  %30 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq i64 %31, %9
  br i1 %32, label %60, label %33
33:
  %34 = add nuw nsw i32 %23, 1
  %35 = and i32 %34, 524287
  %36 = zext nneg i32 %35 to i64
  %37 = getelementptr inbounds nuw i32, ptr @buckets, i64 %36
  %38 = load i32, ptr %37, align 4
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %40, label %21, !llvm.loop !36
40:
  %41 = phi i32 [ %14, %2 ], [ %35, %33 ]
  %42 = phi ptr [ %16, %2 ], [ %37, %33 ]
  %43 = load i64, ptr @page_count, align 8
  %44 = load i32, ptr @run, align 8
  %45 = icmp ne i32 %44, 1
  %46 = zext i1 %45 to i64
  %47 = lshr exact i64 262144, %46
  %48 = icmp ult i64 %43, %47
  br i1 %48, label %50, label %49
49:
  tail call void @stop(i32 noundef 4) #21
  unreachable
50:
  %51 = load ptr, ptr @pages, align 8
  %52 = add nuw nsw i64 %43, 1
  store i64 %52, ptr @page_count, align 8
  %53 = getelementptr inbounds nuw %struct.Page, ptr %51, i64 %43
  store i64 %3, ptr %53, align 8
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 8
  store i64 %9, ptr %54, align 8
  %55 = getelementptr inbounds nuw i8, ptr %53, i64 16
  store i32 %41, ptr %55, align 8
  %56 = getelementptr inbounds nuw i8, ptr %53, i64 20
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(644) %56, i8 0, i64 644, i1 false)
  %57 = trunc nuw nsw i64 %52 to i32
  store i32 %57, ptr %42, align 4
  %58 = load i64, ptr @work, align 8
  %59 = add i64 %58, 4
  store i64 %59, ptr @work, align 8
  br label %60
60:
  %61 = phi ptr [ %53, %50 ], [ %26, %29 ]
  ret ptr %61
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
  %45 = phi i64 [ %37, %39 ], [ %102, %101 ]
  %46 = phi i64 [ %1, %39 ], [ %103, %101 ]
  %47 = load i64, ptr %2, align 8
  %48 = add i64 %47, %1
  %49 = icmp ult i64 %46, %48
  br i1 %49, label %51, label %50
50:
  ret void
51:
  %52 = load i64, ptr %40, align 8
  %53 = icmp eq i64 %52, 3
  br i1 %53, label %54, label %65
54:
  %55 = load ptr, ptr @stack_tags, align 8
  %56 = load ptr, ptr %41, align 8
  %57 = load ptr, ptr @stack, align 8
  %58 = ptrtoint ptr %56 to i64
  %59 = ptrtoint ptr %57 to i64
  %60 = sub i64 %58, %59
  %61 = load i64, ptr %0, align 8
  %62 = sub i64 %46, %61
  %63 = getelementptr i8, ptr %55, i64 %60
  %64 = getelementptr i32, ptr %63, i64 %62
  br label %71
65:
  %66 = tail call fastcc ptr @page_at(ptr noundef nonnull %0, i64 noundef %46) #23
  %67 = getelementptr inbounds nuw i8, ptr %66, i64 536
  %68 = and i64 %46, 31
  %69 = getelementptr inbounds nuw i32, ptr %67, i64 %68
  %70 = load i64, ptr %36, align 8
  br label %71
71:
  %72 = phi i64 [ %45, %54 ], [ %70, %65 ]
  %73 = phi ptr [ %64, %54 ], [ %69, %65 ]
  %74 = load i32, ptr %73, align 4
  %75 = and i32 %74, 1
  %76 = icmp ne i32 %75, 0
  %77 = icmp eq i32 %74, 0
  br i1 %77, label %95, label %78
78:
  %79 = lshr i32 %74, 1
  %80 = zext nneg i32 %79 to i64
  %81 = icmp ne i64 %72, %80
  %82 = or i1 %3, %76
  %83 = and i1 %82, %81
  br i1 %83, label %84, label %92
84:
  %85 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 88), align 8
  %86 = tail call zeroext i1 %85(i64 noundef %80, i64 noundef %72) #24
  %87 = xor i1 %86, true
  %88 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2, !range !7, !noundef !8
  %89 = zext i1 %87 to i8
  %90 = or i8 %88, %89
  store i8 %90, ptr getelementptr inbounds nuw (i8, ptr @run, i64 106), align 2
  %91 = load i64, ptr %36, align 8
  br label %92
92:
  %93 = phi i64 [ %91, %84 ], [ %72, %78 ]
  %94 = and i1 %76, %42
  br i1 %94, label %101, label %95
95:
  %96 = phi i64 [ %72, %71 ], [ %93, %92 ]
  %97 = shl i64 %96, 1
  %98 = or disjoint i64 %97, %43
  %99 = trunc i64 %98 to i32
  store i32 %99, ptr %73, align 4
  %100 = load i64, ptr %36, align 8
  br label %101
101:
  %102 = phi i64 [ %93, %92 ], [ %100, %95 ]
  %103 = add nuw i64 %46, 1
  %104 = icmp eq i64 %102, 0
  br i1 %104, label %50, label %44, !llvm.loop !37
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
  br label %44
18:
  %19 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %20 = load i32, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %11, i64 12
  %22 = load i32, ptr %21, align 4
  %23 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %24 = add i32 %20, 1
  store i32 %24, ptr %23, align 8
  %25 = icmp eq i32 %22, 0
  br i1 %25, label %44, label %26
26:
  %27 = load ptr, ptr @mutations, align 8
  br label %30
28:
  %29 = icmp eq ptr %40, null
  br i1 %29, label %44, label %82
30:
  %31 = phi i32 [ %22, %26 ], [ %42, %30 ]
  %32 = phi ptr [ null, %26 ], [ %40, %30 ]
  %33 = zext i32 %31 to i64
  %34 = getelementptr inbounds nuw %struct.Mutation, ptr %27, i64 %33
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %36 = load i32, ptr %35, align 8
  %37 = icmp eq i32 %36, %20
  %38 = icmp eq i32 %36, -1
  %39 = or i1 %37, %38
  %40 = select i1 %39, ptr %34, ptr %32
  %41 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %42 = load i32, ptr %41, align 8
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %28, label %30, !llvm.loop !38
44:
  %45 = phi i32 [ %20, %28 ], [ 0, %15 ], [ %20, %18 ]
  %46 = load i64, ptr @input_seed, align 8
  %47 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %48 = load i64, ptr %47, align 8
  %49 = lshr i64 %46, 29
  %50 = xor i64 %49, %46
  %51 = mul i64 %50, -7046029254386353131
  %52 = add i64 %48, 1
  %53 = add i64 %52, %51
  %54 = lshr i64 %53, 32
  %55 = xor i64 %54, %53
  %56 = mul i64 %55, -2960836687051489901
  %57 = lshr i64 %56, 32
  %58 = xor i64 %57, %56
  %59 = mul i64 %58, -2960836687051489901
  %60 = lshr i64 %59, 32
  %61 = xor i64 %60, %59
  %62 = zext i32 %45 to i64
  %63 = lshr i64 %61, 29
  %64 = xor i64 %63, %61
  %65 = mul i64 %64, -7046029254386353131
  %66 = add nuw nsw i64 %62, 1
  %67 = add i64 %66, %65
  %68 = lshr i64 %67, 32
  %69 = xor i64 %68, %67
  %70 = mul i64 %69, -2960836687051489901
  %71 = lshr i64 %70, 32
  %72 = xor i64 %71, %70
  %73 = mul i64 %72, -2960836687051489901
  %74 = lshr i64 %73, 32
  %75 = xor i64 %74, %73
  %76 = trunc i64 %46 to i32
  %77 = shl i32 %76, 1
  %78 = and i32 %77, 6
  %79 = shl nuw nsw i32 2, %78
  %80 = zext nneg i32 %79 to i64
  %81 = tail call fastcc i64 @draw(i64 noundef %75, ptr noundef %9, i64 noundef %1, i64 noundef %80) #23
  br label %113
82:
  %83 = getelementptr inbounds nuw i8, ptr %40, i64 12
  %84 = load i32, ptr %83, align 4
  %85 = icmp eq i32 %84, 2
  br i1 %85, label %86, label %93
86:
  %87 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %88 = load i64, ptr %87, align 8
  %89 = icmp eq i64 %88, 2
  br i1 %89, label %93, label %90
90:
  %91 = getelementptr inbounds nuw i8, ptr %40, i64 16
  %92 = load i64, ptr %91, align 8
  br label %113
93:
  %94 = getelementptr inbounds nuw i8, ptr %40, i64 16
  %95 = load i64, ptr %94, align 8
  %96 = icmp eq i32 %84, 0
  %97 = select i1 %96, i32 %20, i32 0
  %98 = zext i32 %97 to i64
  %99 = lshr i64 %95, 29
  %100 = xor i64 %99, %95
  %101 = mul i64 %100, -7046029254386353131
  %102 = add nuw nsw i64 %98, 1
  %103 = add i64 %102, %101
  %104 = lshr i64 %103, 32
  %105 = xor i64 %104, %103
  %106 = mul i64 %105, -2960836687051489901
  %107 = lshr i64 %106, 32
  %108 = xor i64 %107, %106
  %109 = mul i64 %108, -2960836687051489901
  %110 = lshr i64 %109, 32
  %111 = xor i64 %110, %109
  %112 = tail call fastcc i64 @draw(i64 noundef %111, ptr noundef %9, i64 noundef %1, i64 noundef 2) #23
  br label %113
113:
  %114 = phi i32 [ %20, %90 ], [ %20, %93 ], [ %45, %44 ]
  %115 = phi i64 [ %92, %90 ], [ %112, %93 ], [ %81, %44 ]
  %116 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %117 = load i64, ptr %116, align 8
  %118 = icmp eq i64 %117, 0
  br i1 %118, label %133, label %119
119:
  %120 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %121 = load i64, ptr %120, align 8
  %122 = icmp ult i64 %121, 8
  %123 = shl nuw nsw i64 %121, 3
  %124 = sub nuw nsw i64 64, %123
  %125 = lshr i64 -1, %124
  %126 = select i1 %122, i64 %125, i64 -1
  %127 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %128 = load i64, ptr %127, align 8
  %129 = sub i64 %115, %128
  %130 = and i64 %126, %129
  %131 = urem i64 %130, %117
  %132 = add i64 %131, %128
  br label %133
133:
  %134 = phi i64 [ %132, %119 ], [ %115, %113 ]
  %135 = load i64, ptr @choice_count, align 8
  %136 = getelementptr inbounds nuw %struct.Choice, ptr @choices, i64 %135
  store i32 %0, ptr %136, align 16
  %137 = getelementptr inbounds nuw i8, ptr %136, i64 4
  store i32 %114, ptr %137, align 4
  %138 = getelementptr inbounds nuw i8, ptr %136, i64 8
  store i64 %134, ptr %138, align 8
  %139 = load i64, ptr @work, align 8
  %140 = add i64 %139, 4
  store i64 %140, ptr @work, align 8
  %141 = add i64 %135, 1
  store i64 %141, ptr @choice_count, align 8
  %142 = trunc i64 %135 to i32
  ret i32 %142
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
  br i1 %13, label %14, label %19
14:
  store i64 0, ptr @input_object_count, align 8
  store i64 0, ptr @aliasable_count, align 8
  store i64 0, ptr @choice_count, align 8
  %15 = icmp eq i32 %9, 0
  br i1 %15, label %50, label %16
16:
  %17 = load ptr, ptr @mutations, align 8
  %18 = load ptr, ptr @site_states, align 8
  br label %27
19:
  %20 = phi i64 [ %24, %19 ], [ 0, %3 ]
  %21 = getelementptr %struct.Object, ptr @objects, i64 %20
  %22 = getelementptr i8, ptr %21, i64 1572880
  store i64 0, ptr %22, align 16
  %23 = getelementptr i8, ptr %21, i64 49168
  store i64 0, ptr %23, align 16
  %24 = add nuw i64 %20, 1
  %25 = icmp eq i64 %24, %12
  br i1 %25, label %14, label %19, !llvm.loop !30
26:
  store i64 %48, ptr @work, align 8
  br label %50
27:
  %28 = phi i32 [ %9, %16 ], [ %47, %43 ]
  %29 = phi i64 [ %7, %16 ], [ %48, %43 ]
  %30 = zext i32 %28 to i64
  %31 = getelementptr inbounds nuw %struct.Mutation, ptr %17, i64 %30
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 4
  %33 = load i32, ptr %32, align 4
  %34 = zext i32 %33 to i64
  %35 = getelementptr inbounds nuw %struct.SiteState, ptr %18, i64 %34
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %36, %11
  br i1 %37, label %38, label %41
38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 12
  %40 = load i32, ptr %39, align 4
  br label %43
41:
  store i64 %11, ptr %35, align 8
  %42 = getelementptr inbounds nuw i8, ptr %35, i64 8
  store i32 0, ptr %42, align 8
  br label %43
43:
  %44 = phi i32 [ %40, %38 ], [ 0, %41 ]
  %45 = getelementptr inbounds nuw i8, ptr %35, i64 12
  %46 = getelementptr inbounds nuw i8, ptr %31, i64 24
  store i32 %44, ptr %46, align 8
  store i32 %28, ptr %45, align 4
  %47 = load i32, ptr %31, align 8
  %48 = add i64 %29, 1
  %49 = icmp eq i32 %47, 0
  br i1 %49, label %26, label %27, !llvm.loop !31
50:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  %51 = load ptr, ptr @search, align 8
  %52 = load ptr, ptr %51, align 8
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %6, ptr noundef %52, i32 noundef 0, i64 noundef 0, i64 noundef %2) #23
  %53 = load i64, ptr @choice_count, align 8
  %54 = icmp eq i64 %53, 0
  %55 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %56 = load i32, ptr %55, align 4
  br i1 %54, label %59, label %57
57:
  %58 = load ptr, ptr @search, align 8
  br label %68
59:
  %60 = icmp eq i32 %56, 3
  %61 = load ptr, ptr @search, align 8
  br i1 %60, label %62, label %68
62:
  %63 = getelementptr inbounds nuw i8, ptr %61, i64 40
  %64 = load i64, ptr %63, align 8
  %65 = lshr i64 %64, 3
  %66 = add nuw nsw i64 %65, 4194304
  %67 = icmp eq i64 %2, %66
  br label %71
68:
  %69 = phi ptr [ %58, %57 ], [ %61, %59 ]
  %70 = icmp eq i32 %56, 0
  br i1 %70, label %77, label %71
71:
  %72 = phi i1 [ %67, %62 ], [ %54, %68 ]
  %73 = phi i32 [ 3, %62 ], [ %56, %68 ]
  %74 = phi ptr [ %61, %62 ], [ %69, %68 ]
  %75 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %76 = load i64, ptr %75, align 8
  br label %576
77:
  %78 = load i64, ptr @work, align 8
  %79 = getelementptr inbounds nuw i8, ptr %69, i64 152
  %80 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %81 = load i64, ptr %80, align 8
  %82 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %83 = load i64, ptr %82, align 8
  %84 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %85 = load i64, ptr %84, align 8
  %86 = getelementptr inbounds nuw i8, ptr %6, i64 105
  %87 = load i8, ptr %86, align 1
  %88 = getelementptr inbounds nuw i8, ptr %69, i64 8
  %89 = load ptr, ptr %88, align 8
  %90 = getelementptr inbounds nuw i8, ptr %69, i64 16
  %91 = load ptr, ptr %90, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  %92 = shl i64 %81, 4
  %93 = add i64 %92, 10000
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %4, ptr noundef %89, i32 noundef 1, i64 noundef 0, i64 noundef %93) #23
  %94 = getelementptr inbounds nuw i8, ptr %4, i64 4
  %95 = load i32, ptr %94, align 4
  %96 = and i32 %95, -2
  %97 = icmp eq i32 %96, 4
  br i1 %97, label %571, label %98
98:
  %99 = icmp eq i32 %95, 0
  br i1 %99, label %101, label %100
100:
  store i64 0, ptr @mismatch_count, align 8
  br label %180
101:
  %102 = getelementptr inbounds nuw i8, ptr %4, i64 105
  %103 = load i8, ptr %102, align 1, !range !7, !noundef !8
  %104 = trunc nuw i8 %103 to i1
  %105 = trunc nuw i8 %87 to i1
  %106 = xor i1 %105, true
  %107 = select i1 %104, i1 %106, i1 false
  store i64 0, ptr @mismatch_count, align 8
  %108 = load ptr, ptr @pages, align 8
  %109 = load i64, ptr @page_count, align 8
  %110 = mul nuw nsw i64 %109, 664
  %111 = getelementptr inbounds nuw i8, ptr %108, i64 %110
  %112 = icmp eq i64 %109, 0
  br i1 %112, label %172, label %113
113:
  %114 = load i64, ptr @work, align 8
  %115 = load ptr, ptr @mismatches, align 8
  br label %116
116:
  %117 = phi ptr [ %108, %113 ], [ %168, %165 ]
  %118 = phi i64 [ %114, %113 ], [ %167, %165 ]
  %119 = phi i64 [ 0, %113 ], [ %166, %165 ]
  %120 = getelementptr inbounds nuw i8, ptr %117, i64 20
  %121 = load i8, ptr %120, align 4, !range !7, !noundef !8
  %122 = trunc nuw i8 %121 to i1
  br i1 %122, label %127, label %123
123:
  %124 = getelementptr inbounds nuw i8, ptr %117, i64 21
  %125 = load i8, ptr %124, align 1, !range !7, !noundef !8
  %126 = trunc nuw i8 %125 to i1
  br i1 %126, label %127, label %165
127:
  %128 = load i64, ptr %117, align 8
  %129 = icmp ult i64 %128, 4294967296
  %130 = select i1 %129, i64 20, i64 40
  %131 = lshr i64 %128, %130
  %132 = and i64 %131, 65535
  %133 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %132
  %134 = getelementptr inbounds nuw i8, ptr %133, i64 24
  %135 = load i64, ptr %134, align 8
  %136 = and i64 %135, 16
  %137 = icmp eq i64 %136, 0
  br i1 %137, label %138, label %165
138:
  %139 = getelementptr inbounds nuw i8, ptr %117, i64 152
  %140 = getelementptr inbounds nuw i8, ptr %117, i64 280
  br label %143
141:
  %142 = add i64 %118, 2
  store i64 %142, ptr @work, align 8
  br label %165
143:
  %144 = phi i64 [ 0, %138 ], [ %163, %160 ]
  %145 = phi i64 [ %119, %138 ], [ %161, %160 ]
  %146 = phi i64 [ %119, %138 ], [ %162, %160 ]
  %147 = getelementptr inbounds nuw i32, ptr %139, i64 %144
  %148 = load i32, ptr %147, align 4
  %149 = getelementptr inbounds nuw i32, ptr %140, i64 %144
  %150 = load i32, ptr %149, align 4
  %151 = icmp eq i32 %148, %150
  br i1 %151, label %160, label %152
152:
  %153 = tail call fastcc zeroext i1 @differs(ptr noundef nonnull %117, i64 noundef %144, i32 noundef 1) #23
  br i1 %153, label %154, label %160
154:
  %155 = add i64 %146, 1
  store i64 %155, ptr @mismatch_count, align 8
  %156 = getelementptr inbounds nuw %struct.Mismatch, ptr %115, i64 %146
  store ptr %117, ptr %156, align 8
  %157 = getelementptr inbounds nuw i8, ptr %156, i64 8
  %158 = trunc nuw nsw i64 %144 to i32
  store i32 %158, ptr %157, align 8
  %159 = getelementptr inbounds nuw i8, ptr %156, i64 12
  store i32 0, ptr %159, align 4
  br label %160
160:
  %161 = phi i64 [ %145, %143 ], [ %145, %152 ], [ %155, %154 ]
  %162 = phi i64 [ %146, %143 ], [ %146, %152 ], [ %155, %154 ]
  %163 = add nuw nsw i64 %144, 1
  %164 = icmp eq i64 %163, 32
  br i1 %164, label %141, label %143, !llvm.loop !39
165:
  %166 = phi i64 [ %119, %123 ], [ %119, %127 ], [ %161, %141 ]
  %167 = phi i64 [ %118, %123 ], [ %118, %127 ], [ %142, %141 ]
  %168 = getelementptr inbounds nuw i8, ptr %117, i64 664
  %169 = icmp ult ptr %168, %111
  br i1 %169, label %116, label %170, !llvm.loop !40
170:
  %171 = icmp ne i64 %166, 0
  br label %172
172:
  %173 = phi i1 [ %171, %170 ], [ false, %101 ]
  %174 = select i1 %107, i1 true, i1 %173
  br i1 %174, label %175, label %571
175:
  br i1 %107, label %180, label %176
176:
  %177 = getelementptr inbounds nuw i8, ptr %4, i64 96
  %178 = load i64, ptr %177, align 8
  %179 = icmp eq i64 %85, %178
  br i1 %179, label %180, label %571
180:
  %181 = phi i1 [ true, %100 ], [ false, %176 ], [ true, %175 ]
  %182 = shl i64 %81, 1
  %183 = add i64 %182, 1000
  %184 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %185 = getelementptr inbounds nuw i8, ptr %5, i64 106
  %186 = getelementptr inbounds nuw i8, ptr %5, i64 107
  %187 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %188 = getelementptr inbounds nuw i8, ptr %5, i64 48
  br label %192
189:
  %190 = add nuw nsw i64 %193, 1
  %191 = icmp eq i64 %190, 13
  br i1 %191, label %395, label %192, !llvm.loop !41
192:
  %193 = phi i64 [ 1, %180 ], [ %190, %189 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #25
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %5, ptr noundef %91, i32 noundef 2, i64 noundef %193, i64 noundef %183) #23
  %194 = load i32, ptr %184, align 4
  %195 = icmp ne i32 %194, 0
  %196 = load i8, ptr %185, align 2, !range !7
  %197 = trunc nuw i8 %196 to i1
  %198 = select i1 %195, i1 true, i1 %197
  br i1 %198, label %388, label %199
199:
  %200 = load i8, ptr %186, align 1, !range !7, !noundef !8
  %201 = trunc nuw i8 %200 to i1
  %202 = load i64, ptr %187, align 8
  %203 = icmp eq i64 %202, 0
  %204 = xor i1 %201, true
  %205 = select i1 %204, i1 true, i1 %203
  %206 = load i64, ptr %188, align 8
  %207 = icmp eq i64 %206, %83
  %208 = select i1 %205, i1 %207, i1 false
  br i1 %208, label %209, label %388
209:
  %210 = load ptr, ptr @mismatches, align 8
  %211 = load i64, ptr @mismatch_count, align 8
  %212 = shl nuw nsw i64 %211, 4
  %213 = getelementptr inbounds nuw i8, ptr %210, i64 %212
  %214 = icmp eq i64 %211, 0
  br i1 %214, label %389, label %215
215:
  %216 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 80), align 8
  %217 = icmp eq i64 %216, 0
  %218 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  %219 = load ptr, ptr @pages, align 8
  %220 = ptrtoint ptr %219 to i64
  br label %221
221:
  %222 = phi ptr [ %210, %215 ], [ %386, %384 ]
  %223 = phi i64 [ 0, %215 ], [ %385, %384 ]
  %224 = load ptr, ptr %222, align 8
  %225 = getelementptr inbounds nuw i8, ptr %222, i64 8
  %226 = load i32, ptr %225, align 8
  %227 = zext i32 %226 to i64
  %228 = tail call fastcc zeroext i1 @differs(ptr noundef %224, i64 noundef range(i64 0, 4294967296) %227, i32 noundef 2) #23
  br i1 %228, label %384, label %229
229:
  br i1 %217, label %381, label %230
230:
  %231 = and i64 %227, 4294967288
  %232 = or disjoint i64 %231, 4
  %233 = load i64, ptr %224, align 8
  %234 = icmp ult i64 %233, 4294967296
  %235 = select i1 %234, i64 20, i64 40
  %236 = lshr i64 %233, %235
  %237 = and i64 %236, 65535
  %238 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %237
  %239 = getelementptr inbounds nuw i8, ptr %224, i64 408
  %240 = getelementptr inbounds nuw i8, ptr %224, i64 8
  %241 = getelementptr inbounds nuw i8, ptr %238, i64 24
  %242 = getelementptr inbounds nuw i8, ptr %238, i64 32
  %243 = getelementptr inbounds nuw i8, ptr %238, i64 16
  %244 = load i8, ptr @undefined, align 64
  %245 = zext i8 %244 to i32
  %246 = ptrtoint ptr %224 to i64
  %247 = sub i64 %246, %220
  %248 = sdiv exact i64 %247, 664
  %249 = shl nsw i64 %248, 5
  %250 = add nsw i64 %249, 512
  br label %251
251:
  %252 = phi i64 [ 0, %230 ], [ %308, %301 ]
  %253 = phi i64 [ 0, %230 ], [ %307, %301 ]
  %254 = add nuw nsw i64 %252, %232
  %255 = getelementptr inbounds nuw i32, ptr %239, i64 %254
  %256 = load i32, ptr %255, align 4
  %257 = icmp eq i32 %256, 0
  br i1 %257, label %258, label %286
258:
  %259 = load i64, ptr %240, align 8
  %260 = icmp eq i64 %259, 0
  br i1 %260, label %261, label %280
261:
  %262 = load i64, ptr %241, align 8
  %263 = and i64 %262, 64
  %264 = icmp eq i64 %263, 0
  br i1 %264, label %280, label %265
265:
  %266 = load i64, ptr %242, align 16
  %267 = getelementptr inbounds nuw %struct.Variable, ptr %218, i64 %266
  %268 = add i64 %254, %233
  %269 = load i64, ptr %238, align 16
  %270 = sub i64 %268, %269
  %271 = getelementptr inbounds nuw i8, ptr %267, i64 40
  %272 = load i64, ptr %271, align 8
  %273 = icmp ult i64 %270, %272
  br i1 %273, label %274, label %301
274:
  %275 = getelementptr inbounds nuw i8, ptr %267, i64 24
  %276 = load ptr, ptr %275, align 8
  %277 = getelementptr inbounds nuw i8, ptr %276, i64 %270
  %278 = load i8, ptr %277, align 1
  %279 = zext i8 %278 to i32
  br label %301
280:
  %281 = load i64, ptr %243, align 16
  switch i64 %281, label %283 [
    i64 4, label %282
    i64 5, label %301
  ]
282:
  br label %301
283:
  %284 = add i64 %254, %250
  %285 = trunc i64 %284 to i32
  br label %286
286:
  %287 = phi i32 [ %256, %251 ], [ %285, %283 ]
  %288 = icmp ugt i32 %287, 511
  br i1 %288, label %289, label %301
289:
  %290 = add i32 %287, -512
  %291 = lshr i32 %290, 5
  %292 = zext nneg i32 %291 to i64
  %293 = getelementptr inbounds nuw %struct.Page, ptr %219, i64 %292
  %294 = getelementptr inbounds nuw i8, ptr %293, i64 24
  %295 = and i32 %287, 31
  %296 = zext nneg i32 %295 to i64
  %297 = getelementptr inbounds nuw i32, ptr %294, i64 %296
  %298 = load i32, ptr %297, align 4
  %299 = icmp eq i32 %298, 0
  %300 = select i1 %299, i32 %287, i32 %298
  br label %301
301:
  %302 = phi i32 [ 256, %265 ], [ %300, %289 ], [ %287, %286 ], [ 256, %280 ], [ %245, %282 ], [ %279, %274 ]
  %303 = and i32 %302, 255
  %304 = zext nneg i32 %303 to i64
  %305 = shl i64 %252, 3
  %306 = shl i64 %304, %305
  %307 = or i64 %306, %253
  %308 = add nuw nsw i64 %252, 1
  %309 = icmp eq i64 %308, 4
  br i1 %309, label %310, label %251, !llvm.loop !42
310:
  %311 = getelementptr inbounds nuw i8, ptr %224, i64 152
  br label %312
312:
  %313 = phi i64 [ %370, %363 ], [ 0, %310 ]
  %314 = phi i64 [ %369, %363 ], [ 0, %310 ]
  %315 = add nuw nsw i64 %313, %232
  %316 = getelementptr inbounds nuw i32, ptr %311, i64 %315
  %317 = load i32, ptr %316, align 4
  %318 = icmp eq i32 %317, 0
  br i1 %318, label %319, label %348
319:
  %320 = load i64, ptr %240, align 8
  %321 = icmp eq i64 %320, 0
  br i1 %321, label %322, label %341
322:
  %323 = load i64, ptr %241, align 8
  %324 = and i64 %323, 64
  %325 = icmp eq i64 %324, 0
  br i1 %325, label %341, label %326
326:
  %327 = load i64, ptr %242, align 16
  %328 = getelementptr inbounds nuw %struct.Variable, ptr %218, i64 %327
  %329 = add i64 %315, %233
  %330 = load i64, ptr %238, align 16
  %331 = sub i64 %329, %330
  %332 = getelementptr inbounds nuw i8, ptr %328, i64 40
  %333 = load i64, ptr %332, align 8
  %334 = icmp ult i64 %331, %333
  br i1 %334, label %335, label %363
335:
  %336 = getelementptr inbounds nuw i8, ptr %328, i64 24
  %337 = load ptr, ptr %336, align 8
  %338 = getelementptr inbounds nuw i8, ptr %337, i64 %331
  %339 = load i8, ptr %338, align 1
  %340 = zext i8 %339 to i32
  br label %363
341:
  %342 = load i64, ptr %243, align 16
  %343 = and i64 %342, -2
  %344 = icmp eq i64 %343, 4
  br i1 %344, label %363, label %345
345:
  %346 = add i64 %315, %250
  %347 = trunc i64 %346 to i32
  br label %348
348:
  %349 = phi i32 [ %317, %312 ], [ %347, %345 ]
  %350 = icmp ugt i32 %349, 511
  br i1 %350, label %351, label %363
351:
  %352 = add i32 %349, -512
  %353 = lshr i32 %352, 5
  %354 = zext nneg i32 %353 to i64
  %355 = getelementptr inbounds nuw %struct.Page, ptr %219, i64 %354
  %356 = getelementptr inbounds nuw i8, ptr %355, i64 24
  %357 = and i32 %349, 31
  %358 = zext nneg i32 %357 to i64
  %359 = getelementptr inbounds nuw i32, ptr %356, i64 %358
  %360 = load i32, ptr %359, align 4
  %361 = icmp eq i32 %360, 0
  %362 = select i1 %361, i32 %349, i32 %360
  br label %363
363:
  %364 = phi i32 [ %340, %335 ], [ %362, %351 ], [ %349, %348 ], [ 256, %341 ], [ 256, %326 ]
  %365 = and i32 %364, 255
  %366 = zext nneg i32 %365 to i64
  %367 = shl i64 %313, 3
  %368 = shl i64 %366, %367
  %369 = or i64 %368, %314
  %370 = add nuw nsw i64 %313, 1
  %371 = icmp eq i64 %370, 4
  br i1 %371, label %372, label %312, !llvm.loop !42
372:
  %373 = tail call fastcc zeroext i1 @is_rounding(ptr noundef nonnull %224, i64 noundef range(i64 0, 4294967296) %227, i64 noundef 4) #23
  br i1 %373, label %384, label %374
374:
  %375 = and i64 %227, 4
  %376 = icmp ne i64 %375, 0
  %377 = icmp eq i64 %307, %369
  %378 = select i1 %376, i1 true, i1 %377
  br i1 %378, label %379, label %381
379:
  %380 = tail call fastcc zeroext i1 @is_rounding(ptr noundef nonnull %224, i64 noundef range(i64 0, 4294967296) %227, i64 noundef 8) #23
  br i1 %380, label %384, label %381
381:
  %382 = add i64 %223, 1
  %383 = getelementptr inbounds nuw %struct.Mismatch, ptr %210, i64 %223
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %383, ptr noundef nonnull align 8 dereferenceable(16) %222, i64 16, i1 false)
  br label %384
384:
  %385 = phi i64 [ %223, %379 ], [ %382, %381 ], [ %223, %221 ], [ %223, %372 ]
  %386 = getelementptr inbounds nuw i8, ptr %222, i64 16
  %387 = icmp ult ptr %386, %213
  br i1 %387, label %221, label %389, !llvm.loop !43
388:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  br label %571
389:
  %390 = phi i64 [ 0, %209 ], [ %385, %384 ]
  %391 = load i64, ptr @work, align 8
  %392 = add i64 %391, %211
  store i64 %392, ptr @work, align 8
  store i64 %390, ptr @mismatch_count, align 8
  %393 = icmp ne i64 %390, 0
  %394 = select i1 %181, i1 true, i1 %393
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  br i1 %394, label %189, label %571
395:
  %396 = getelementptr inbounds nuw i8, ptr %4, i64 56
  %397 = load i64, ptr %396, align 8
  %398 = zext i32 %95 to i64
  br i1 %99, label %399, label %557
399:
  %400 = icmp eq i64 %390, 0
  %401 = zext i1 %400 to i64
  br i1 %400, label %557, label %402
402:
  %403 = load ptr, ptr %210, align 8, !noalias !44
  %404 = getelementptr inbounds nuw i8, ptr %210, i64 8
  %405 = load i32, ptr %404, align 8, !noalias !44
  %406 = zext i32 %405 to i64
  %407 = load i64, ptr %403, align 8, !noalias !44
  %408 = icmp ult i64 %407, 4294967296
  %409 = select i1 %408, i64 20, i64 40
  %410 = lshr i64 %407, %409
  %411 = and i64 %410, 65535
  %412 = mul nuw nsw i64 %411, 48
  %413 = getelementptr inbounds nuw i8, ptr @objects, i64 %412
  %414 = icmp eq i64 %411, 4098
  %415 = add i64 %407, %406
  %416 = and i64 %415, 4088
  %417 = icmp eq i64 %416, 0
  %418 = and i1 %417, %414
  %419 = select i1 %418, i64 4294967288, i64 4294967292
  %420 = select i1 %418, i64 8, i64 4
  %421 = and i64 %419, %406
  %422 = getelementptr inbounds nuw i8, ptr %403, i64 8
  %423 = load i64, ptr %422, align 8, !noalias !44
  %424 = getelementptr inbounds nuw i8, ptr %403, i64 152
  %425 = icmp eq i64 %423, 0
  %426 = getelementptr inbounds nuw i8, ptr %413, i64 24
  %427 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8, !noalias !44
  %428 = getelementptr inbounds nuw i8, ptr %413, i64 32
  %429 = getelementptr inbounds nuw i8, ptr %413, i64 16
  %430 = load ptr, ptr @pages, align 8, !noalias !44
  %431 = ptrtoint ptr %403 to i64
  %432 = ptrtoint ptr %430 to i64
  %433 = sub i64 %431, %432
  %434 = sdiv exact i64 %433, 664
  %435 = shl nsw i64 %434, 5
  %436 = add nsw i64 %435, 512
  br label %437
437:
  %438 = phi i64 [ 0, %402 ], [ %493, %486 ]
  %439 = phi i64 [ 0, %402 ], [ %492, %486 ]
  %440 = add i64 %438, %421
  %441 = getelementptr inbounds nuw i32, ptr %424, i64 %440
  %442 = load i32, ptr %441, align 4, !noalias !44
  %443 = icmp eq i32 %442, 0
  br i1 %443, label %444, label %471
444:
  br i1 %425, label %445, label %464
445:
  %446 = load i64, ptr %426, align 8, !noalias !44
  %447 = and i64 %446, 64
  %448 = icmp eq i64 %447, 0
  br i1 %448, label %464, label %449
449:
  %450 = load i64, ptr %428, align 16, !noalias !44
  %451 = getelementptr inbounds nuw %struct.Variable, ptr %427, i64 %450
  %452 = add i64 %440, %407
  %453 = load i64, ptr %413, align 16, !noalias !44
  %454 = sub i64 %452, %453
  %455 = getelementptr inbounds nuw i8, ptr %451, i64 40
  %456 = load i64, ptr %455, align 8, !noalias !44
  %457 = icmp ult i64 %454, %456
  br i1 %457, label %458, label %486
458:
  %459 = getelementptr inbounds nuw i8, ptr %451, i64 24
  %460 = load ptr, ptr %459, align 8, !noalias !44
  %461 = getelementptr inbounds nuw i8, ptr %460, i64 %454
  %462 = load i8, ptr %461, align 1, !noalias !44
  %463 = zext i8 %462 to i32
  br label %486
464:
  %465 = load i64, ptr %429, align 16, !noalias !44
  %466 = and i64 %465, -2
  %467 = icmp eq i64 %466, 4
  br i1 %467, label %486, label %468
468:
  %469 = add i64 %440, %436
  %470 = trunc i64 %469 to i32
  br label %471
471:
  %472 = phi i32 [ %442, %437 ], [ %470, %468 ]
  %473 = icmp ugt i32 %472, 511
  br i1 %473, label %474, label %486
474:
  %475 = add i32 %472, -512
  %476 = lshr i32 %475, 5
  %477 = zext nneg i32 %476 to i64
  %478 = getelementptr inbounds nuw %struct.Page, ptr %430, i64 %477
  %479 = getelementptr inbounds nuw i8, ptr %478, i64 24
  %480 = and i32 %472, 31
  %481 = zext nneg i32 %480 to i64
  %482 = getelementptr inbounds nuw i32, ptr %479, i64 %481
  %483 = load i32, ptr %482, align 4, !noalias !44
  %484 = icmp eq i32 %483, 0
  %485 = select i1 %484, i32 %472, i32 %483
  br label %486
486:
  %487 = phi i32 [ %463, %458 ], [ %485, %474 ], [ %472, %471 ], [ 256, %464 ], [ 256, %449 ]
  %488 = and i32 %487, 255
  %489 = zext nneg i32 %488 to i64
  %490 = shl i64 %438, 3
  %491 = shl i64 %489, %490
  %492 = or i64 %491, %439
  %493 = add nuw i64 %438, 1
  %494 = icmp eq i64 %493, %420
  br i1 %494, label %495, label %437, !llvm.loop !42
495:
  %496 = getelementptr inbounds nuw i8, ptr %403, i64 280
  br label %497
497:
  %498 = phi i64 [ 0, %495 ], [ %553, %546 ]
  %499 = phi i64 [ 0, %495 ], [ %552, %546 ]
  %500 = add i64 %498, %421
  %501 = getelementptr inbounds nuw i32, ptr %496, i64 %500
  %502 = load i32, ptr %501, align 4, !noalias !44
  %503 = icmp eq i32 %502, 0
  br i1 %503, label %504, label %531
504:
  br i1 %425, label %505, label %524
505:
  %506 = load i64, ptr %426, align 8, !noalias !44
  %507 = and i64 %506, 64
  %508 = icmp eq i64 %507, 0
  br i1 %508, label %524, label %509
509:
  %510 = load i64, ptr %428, align 16, !noalias !44
  %511 = getelementptr inbounds nuw %struct.Variable, ptr %427, i64 %510
  %512 = add i64 %500, %407
  %513 = load i64, ptr %413, align 16, !noalias !44
  %514 = sub i64 %512, %513
  %515 = getelementptr inbounds nuw i8, ptr %511, i64 48
  %516 = load i64, ptr %515, align 8, !noalias !44
  %517 = icmp ult i64 %514, %516
  br i1 %517, label %518, label %546
518:
  %519 = getelementptr inbounds nuw i8, ptr %511, i64 32
  %520 = load ptr, ptr %519, align 8, !noalias !44
  %521 = getelementptr inbounds nuw i8, ptr %520, i64 %514
  %522 = load i8, ptr %521, align 1, !noalias !44
  %523 = zext i8 %522 to i32
  br label %546
524:
  %525 = load i64, ptr %429, align 16, !noalias !44
  %526 = and i64 %525, -2
  %527 = icmp eq i64 %526, 4
  br i1 %527, label %546, label %528
528:
  %529 = add i64 %500, %436
  %530 = trunc i64 %529 to i32
  br label %531
531:
  %532 = phi i32 [ %502, %497 ], [ %530, %528 ]
  %533 = icmp ugt i32 %532, 511
  br i1 %533, label %534, label %546
534:
  %535 = add i32 %532, -512
  %536 = lshr i32 %535, 5
  %537 = zext nneg i32 %536 to i64
  %538 = getelementptr inbounds nuw %struct.Page, ptr %430, i64 %537
  %539 = getelementptr inbounds nuw i8, ptr %538, i64 24
  %540 = and i32 %532, 31
  %541 = zext nneg i32 %540 to i64
  %542 = getelementptr inbounds nuw i32, ptr %539, i64 %541
  %543 = load i32, ptr %542, align 4, !noalias !44
  %544 = icmp eq i32 %543, 0
  %545 = select i1 %544, i32 %532, i32 %543
  br label %546
546:
  %547 = phi i32 [ %523, %518 ], [ %545, %534 ], [ %532, %531 ], [ 256, %524 ], [ 256, %509 ]
  %548 = and i32 %547, 255
  %549 = zext nneg i32 %548 to i64
  %550 = shl i64 %498, 3
  %551 = shl i64 %549, %550
  %552 = or i64 %551, %499
  %553 = add nuw i64 %498, 1
  %554 = icmp eq i64 %553, %420
  br i1 %554, label %555, label %497, !llvm.loop !42
555:
  %556 = add i64 %421, %407
  br label %557
557:
  %558 = phi i64 [ 0, %399 ], [ 0, %395 ], [ %423, %555 ]
  %559 = phi i64 [ 0, %399 ], [ 0, %395 ], [ %420, %555 ]
  %560 = phi i64 [ 0, %399 ], [ 0, %395 ], [ %492, %555 ]
  %561 = phi i64 [ 0, %399 ], [ 0, %395 ], [ %552, %555 ]
  %562 = phi i64 [ 0, %399 ], [ 0, %395 ], [ %556, %555 ]
  %563 = phi i64 [ 1, %399 ], [ 0, %395 ], [ %401, %555 ]
  store i64 %398, ptr %79, align 8
  %564 = getelementptr inbounds nuw i8, ptr %69, i64 160
  store i64 %397, ptr %564, align 8
  %565 = getelementptr inbounds nuw i8, ptr %69, i64 168
  store i64 %563, ptr %565, align 8
  %566 = getelementptr inbounds nuw i8, ptr %69, i64 176
  store i64 %562, ptr %566, align 8
  %567 = getelementptr inbounds nuw i8, ptr %69, i64 184
  store i64 %558, ptr %567, align 8
  %568 = getelementptr inbounds nuw i8, ptr %69, i64 192
  store i64 %559, ptr %568, align 8
  %569 = getelementptr inbounds nuw i8, ptr %69, i64 200
  store i64 %560, ptr %569, align 8
  %570 = getelementptr inbounds nuw i8, ptr %69, i64 208
  store i64 %561, ptr %570, align 8
  br label %571
571:
  %572 = phi i32 [ %95, %77 ], [ 8, %557 ], [ 7, %388 ], [ 0, %172 ], [ 5, %176 ], [ 0, %389 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  %573 = shl i64 %78, 1
  %574 = sub i64 %573, %7
  store i64 %574, ptr @work, align 8
  %575 = load ptr, ptr @search, align 8
  br label %576
576:
  %577 = phi i1 [ true, %571 ], [ false, %71 ]
  %578 = phi i1 [ %54, %571 ], [ %72, %71 ]
  %579 = phi i64 [ %81, %571 ], [ %76, %71 ]
  %580 = phi ptr [ %575, %571 ], [ %74, %71 ]
  %581 = phi i32 [ %572, %571 ], [ %73, %71 ]
  %582 = icmp eq i32 %581, 8
  %583 = zext i1 %582 to i64
  %584 = getelementptr inbounds nuw i8, ptr %580, i64 80
  store i64 %583, ptr %584, align 8
  %585 = select i1 %582, i32 0, i32 %581
  %586 = getelementptr inbounds nuw i8, ptr %580, i64 56
  %587 = load i64, ptr %586, align 8
  %588 = add i64 %587, 1
  store i64 %588, ptr %586, align 8
  %589 = getelementptr inbounds nuw i8, ptr %580, i64 88
  %590 = zext i32 %585 to i64
  %591 = getelementptr inbounds nuw i64, ptr %589, i64 %590
  %592 = load i64, ptr %591, align 8
  %593 = add i64 %592, 1
  store i64 %593, ptr %591, align 8
  %594 = icmp eq i32 %585, 0
  %595 = shl i64 %579, 32
  %596 = or disjoint i64 %595, %8
  %597 = load ptr, ptr @entered, align 8
  %598 = load i64, ptr @entered_count, align 8
  %599 = shl nuw nsw i64 %598, 2
  %600 = getelementptr inbounds nuw i8, ptr %597, i64 %599
  %601 = icmp eq i64 %598, 0
  br i1 %601, label %687, label %602
602:
  %603 = getelementptr inbounds nuw i8, ptr %6, i64 104
  %604 = load i8, ptr %603, align 8, !range !7
  %605 = trunc nuw i8 %604 to i1
  %606 = select i1 %605, i64 2, i64 3
  %607 = select i1 %577, i64 %606, i64 1
  %608 = load i64, ptr @reached_count, align 8
  %609 = load ptr, ptr @blocks, align 8
  %610 = getelementptr inbounds nuw i8, ptr %580, i64 224
  %611 = zext i1 %594 to i8
  %612 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 72), align 8
  %613 = load ptr, ptr @reached, align 8
  %614 = getelementptr inbounds nuw i8, ptr %580, i64 64
  %615 = getelementptr inbounds nuw i8, ptr %580, i64 24
  %616 = trunc i64 %579 to i32
  %617 = load i64, ptr @mutation_count, align 8
  br label %618
618:
  %619 = phi ptr [ %597, %602 ], [ %685, %683 ]
  %620 = phi i64 [ %608, %602 ], [ %684, %683 ]
  %621 = load i32, ptr %619, align 4
  %622 = zext i32 %621 to i64
  %623 = getelementptr inbounds nuw %struct.Block, ptr %609, i64 %622
  %624 = load ptr, ptr %610, align 8
  %625 = getelementptr inbounds nuw i8, ptr %624, i64 %622
  %626 = load i8, ptr %625, align 1
  %627 = or i8 %626, %611
  store i8 %627, ptr %625, align 1
  %628 = load i32, ptr %619, align 4
  %629 = zext i32 %628 to i64
  %630 = icmp ugt i64 %612, %629
  br i1 %630, label %631, label %683
631:
  %632 = load i64, ptr %623, align 8
  %633 = icmp ugt i64 %632, %607
  br i1 %633, label %683, label %634
634:
  %635 = icmp samesign ult i64 %632, %607
  br i1 %635, label %636, label %645
636:
  %637 = icmp eq i64 %632, 0
  br i1 %637, label %638, label %641
638:
  %639 = add i64 %620, 1
  store i64 %639, ptr @reached_count, align 8
  %640 = getelementptr inbounds nuw i32, ptr %613, i64 %620
  store i32 %628, ptr %640, align 4
  br label %641
641:
  %642 = phi i64 [ %639, %638 ], [ %620, %636 ]
  store i64 %607, ptr %623, align 8
  %643 = getelementptr inbounds nuw i8, ptr %623, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %643, i8 0, i64 32, i1 false)
  %644 = load i64, ptr %586, align 8
  store i64 %644, ptr %614, align 8
  store i1 true, ptr @frontier_is_stale, align 1
  br label %645
645:
  %646 = phi i64 [ %642, %641 ], [ %620, %634 ]
  %647 = load i64, ptr %615, align 8
  %648 = lshr i64 %647, 29
  %649 = xor i64 %648, %647
  %650 = mul i64 %649, -7046029254386353131
  %651 = add i64 %650, 1
  %652 = lshr i64 %651, 32
  %653 = xor i64 %652, %651
  %654 = mul i64 %653, -2960836687051489901
  %655 = lshr i64 %654, 32
  %656 = xor i64 %655, %654
  %657 = mul i64 %656, -2960836687051489901
  %658 = lshr i64 %657, 32
  %659 = xor i64 %658, %657
  %660 = getelementptr inbounds nuw i8, ptr %623, i64 8
  %661 = load i64, ptr %660, align 8
  %662 = add i64 %661, 1
  store i64 %662, ptr %660, align 8
  %663 = urem i64 %659, %662
  %664 = icmp eq i64 %663, 0
  br i1 %664, label %665, label %670
665:
  %666 = getelementptr inbounds nuw i8, ptr %623, i64 36
  %667 = load i32, ptr %666, align 4
  %668 = shl i32 %667, 1
  %669 = icmp uge i32 %668, %616
  br label %670
670:
  %671 = phi i1 [ false, %645 ], [ %669, %665 ]
  %672 = icmp eq i64 %661, 0
  %673 = select i1 %672, i1 true, i1 %671
  br i1 %673, label %680, label %674
674:
  %675 = getelementptr inbounds nuw i8, ptr %623, i64 36
  %676 = load i32, ptr %675, align 4
  %677 = mul i32 %676, 3
  %678 = lshr i32 %677, 2
  %679 = icmp ugt i32 %678, %616
  br i1 %679, label %680, label %683
680:
  %681 = getelementptr inbounds nuw i8, ptr %623, i64 24
  store i64 %0, ptr %681, align 8
  %682 = getelementptr inbounds nuw i8, ptr %623, i64 32
  store i64 %596, ptr %682, align 8
  store i64 %617, ptr @mutations_in_use, align 8
  br label %683
683:
  %684 = phi i64 [ %646, %674 ], [ %646, %680 ], [ %620, %618 ], [ %620, %631 ]
  %685 = getelementptr inbounds nuw i8, ptr %619, i64 4
  %686 = icmp ult ptr %685, %600
  br i1 %686, label %618, label %687, !llvm.loop !47
687:
  %688 = load i64, ptr @touched_count, align 8
  %689 = icmp eq i64 %688, 0
  br i1 %689, label %718, label %690
690:
  %691 = load ptr, ptr @touched_slots, align 8
  %692 = load ptr, ptr @slot_accesses, align 8
  %693 = getelementptr inbounds nuw i8, ptr %580, i64 216
  br label %694
694:
  %695 = phi i64 [ %688, %690 ], [ %715, %694 ]
  %696 = getelementptr i32, ptr %691, i64 %695
  %697 = getelementptr i8, ptr %696, i64 -4
  %698 = load i32, ptr %697, align 4
  %699 = zext i32 %698 to i64
  %700 = getelementptr inbounds nuw %struct.Accesses, ptr %692, i64 %699
  %701 = load i64, ptr %700, align 8
  %702 = select i1 %594, i64 %701, i64 0
  %703 = load ptr, ptr %693, align 8
  %704 = getelementptr inbounds nuw %struct.Accesses, ptr %703, i64 %699
  %705 = load i64, ptr %704, align 8
  %706 = add i64 %705, %702
  store i64 %706, ptr %704, align 8
  %707 = getelementptr inbounds nuw i8, ptr %700, i64 8
  %708 = load i64, ptr %707, align 8
  %709 = select i1 %594, i64 %708, i64 0
  %710 = load ptr, ptr %693, align 8
  %711 = getelementptr inbounds nuw %struct.Accesses, ptr %710, i64 %699
  %712 = getelementptr inbounds nuw i8, ptr %711, i64 8
  %713 = load i64, ptr %712, align 8
  %714 = add i64 %713, %709
  store i64 %714, ptr %712, align 8
  store i64 0, ptr %700, align 8
  store i64 0, ptr %707, align 8
  %715 = add i64 %695, -1
  %716 = icmp eq i64 %715, 0
  br i1 %716, label %717, label %694, !llvm.loop !32
717:
  store i64 0, ptr @touched_count, align 8
  br label %718
718:
  %719 = load i64, ptr @mutations_in_use, align 8
  store i64 %719, ptr @mutation_count, align 8
  %720 = load i64, ptr %584, align 8
  %721 = icmp ne i64 %720, 0
  %722 = select i1 %721, i1 true, i1 %578
  br i1 %722, label %736, label %723
723:
  %724 = load i64, ptr %586, align 8
  %725 = getelementptr inbounds nuw i8, ptr %580, i64 32
  %726 = load i64, ptr %725, align 8
  %727 = icmp eq i64 %724, %726
  br i1 %727, label %736, label %728
728:
  %729 = load i64, ptr @work, align 8
  %730 = getelementptr inbounds nuw i8, ptr %580, i64 40
  %731 = load i64, ptr %730, align 8
  %732 = icmp ult i64 %729, %731
  br i1 %732, label %733, label %736
733:
  %734 = icmp ugt i64 %719, 2097052
  %735 = zext i1 %734 to i64
  br label %736
736:
  %737 = phi i64 [ 1, %728 ], [ 1, %723 ], [ %735, %733 ], [ 1, %718 ]
  %738 = getelementptr inbounds nuw i8, ptr %580, i64 72
  store i64 %737, ptr %738, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  ret void
}
declare i64 @llvm.ctpop.i64(i64) #9
define internal fastcc void @execute(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.Run) align 8 captures(none) %0, ptr noundef readonly captures(none) %1, i32 noundef range(i32 0, 3) %2, i64 noundef range(i64 0, 13) %3, i64 noundef %4) unnamed_addr #10 {
  switch i32 %2, label %37 [
    i32 0, label %6
    i32 2, label %22
  ]
6:
  %7 = load i64, ptr @page_count, align 8
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %21, label %9
9:
  %10 = load ptr, ptr @pages, align 8
  br label %11
11:
  %12 = phi i64 [ %7, %9 ], [ %18, %11 ]
  %13 = getelementptr %struct.Page, ptr %10, i64 %12
  %14 = getelementptr i8, ptr %13, i64 -648
  %15 = load i32, ptr %14, align 8
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds nuw i32, ptr @buckets, i64 %16
  store i32 0, ptr %17, align 4
  %18 = add i64 %12, -1
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %11, !llvm.loop !48
20:
  store i64 0, ptr @page_count, align 8
  br label %21
21:
  store i64 0, ptr @reads_before_watched, align 8
  store i64 0, ptr @watched_visits, align 8
  store i64 0, ptr @read_count, align 8
  store i64 0, ptr @entered_count, align 8
  br label %37
22:
  %23 = load ptr, ptr @pages, align 8
  %24 = load i64, ptr @page_count, align 8
  %25 = mul nuw nsw i64 %24, 664
  %26 = getelementptr inbounds nuw i8, ptr %23, i64 %25
  %27 = icmp eq i64 %24, 0
  br i1 %27, label %34, label %28
28:
  %29 = phi ptr [ %32, %28 ], [ %23, %22 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 22
  store i8 0, ptr %30, align 2
  %31 = getelementptr inbounds nuw i8, ptr %29, i64 408
  %32 = getelementptr inbounds nuw i8, ptr %29, i64 664
  %33 = icmp ult ptr %32, %26
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(256) %31, i8 0, i64 256, i1 false)
  br i1 %33, label %28, label %34, !llvm.loop !49
34:
  %35 = load i64, ptr @work, align 8
  %36 = add i64 %35, %24
  store i64 %36, ptr @work, align 8
  br label %37
37:
  %38 = load i8, ptr @undefined, align 64
  %39 = icmp samesign ult i64 %3, 5
  br i1 %39, label %40, label %44
40:
  %41 = getelementptr inbounds nuw i8, ptr @uninitialised_byte.first, i64 %3
  %42 = load i8, ptr %41, align 1
  %43 = icmp eq i8 %38, %42
  br i1 %43, label %61, label %59
44:
  %45 = load i64, ptr @input_seed, align 8
  %46 = mul i64 %3, -7046029254386353131
  %47 = add i64 %46, 1
  %48 = add i64 %47, %45
  %49 = lshr i64 %48, 32
  %50 = xor i64 %49, %48
  %51 = mul i64 %50, -2960836687051489901
  %52 = lshr i64 %51, 32
  %53 = xor i64 %52, %51
  %54 = mul i64 %53, -2960836687051489901
  %55 = lshr i64 %54, 32
  %56 = xor i64 %55, %54
  %57 = trunc i64 %56 to i8
  %58 = icmp eq i8 %38, %57
  br i1 %58, label %61, label %59
59:
  %60 = phi i8 [ %42, %40 ], [ %57, %44 ]
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 64 dereferenceable(65536) @undefined, i8 %60, i64 65536, i1 false)
  br label %61
61:
  store i32 %2, ptr @run, align 8
  store i32 0, ptr getelementptr inbounds nuw (i8, ptr @run, i64 4), align 4
  store i64 %3, ptr getelementptr inbounds nuw (i8, ptr @run, i64 8), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  store i64 %4, ptr getelementptr inbounds nuw (i8, ptr @run, i64 24), align 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(80) getelementptr inbounds nuw (i8, ptr @run, i64 32), i8 0, i64 80, i1 false)
  %62 = icmp eq i64 %3, 0
  br i1 %62, label %75, label %63
63:
  %64 = mul i64 %3, -7046029254386353131
  %65 = add i64 %64, 1
  %66 = lshr i64 %65, 32
  %67 = xor i64 %66, %65
  %68 = mul i64 %67, -2960836687051489901
  %69 = lshr i64 %68, 32
  %70 = xor i64 %69, %68
  %71 = mul i64 %70, -2960836687051489901
  %72 = lshr i64 %71, 32
  %73 = xor i64 %72, %71
  %74 = and i64 %73, 2047
  br label %75
75:
  %76 = phi i64 [ %74, %63 ], [ 0, %61 ]
  store i64 %76, ptr @next_slot, align 8
  %77 = call i32 @_setjmp(ptr noundef nonnull @landing) #26
  %78 = icmp eq i32 %77, 0
  br i1 %78, label %79, label %80
79:
  call void %1() #24
  br label %80
80:
  %81 = load i64, ptr @live_count, align 8
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %98, label %83
83:
  %84 = load i64, ptr @stack_top, align 8
  br label %85
85:
  %86 = phi i64 [ %95, %85 ], [ %81, %83 ]
  %87 = phi i64 [ %93, %85 ], [ %84, %83 ]
  %88 = getelementptr ptr, ptr @live_slots, i64 %86
  %89 = getelementptr i8, ptr %88, i64 -8
  %90 = load ptr, ptr %89, align 8
  %91 = getelementptr inbounds nuw i8, ptr %90, i64 8
  %92 = load i64, ptr %91, align 8
  %93 = sub i64 %87, %92
  %94 = getelementptr inbounds nuw i8, ptr %90, i64 16
  store i64 0, ptr %94, align 8
  %95 = add i64 %86, -1
  %96 = icmp eq i64 %95, 0
  br i1 %96, label %97, label %85, !llvm.loop !6
97:
  store i64 %93, ptr @stack_top, align 8
  store i64 0, ptr @live_count, align 8
  br label %98
98:
  %99 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 96), align 8
  %100 = icmp eq i64 %99, 0
  br i1 %100, label %110, label %101
101:
  %102 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 88), align 8
  %103 = getelementptr %struct.Object, ptr @objects, i64 %102
  br label %104
104:
  %105 = phi i64 [ 0, %101 ], [ %108, %104 ]
  %106 = getelementptr %struct.Object, ptr %103, i64 %105
  %107 = getelementptr inbounds nuw i8, ptr %106, i64 8
  store i64 0, ptr %107, align 8
  %108 = add nuw i64 %105, 1
  %109 = icmp eq i64 %108, %99
  br i1 %109, label %110, label %104, !llvm.loop !50
110:
  %111 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %112 = add i64 %111, 20
  %113 = load i64, ptr @work, align 8
  %114 = add i64 %112, %113
  store i64 %114, ptr @work, align 8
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
  br i1 %13, label %14, label %56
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
  br i1 %33, label %34, label %74
34:
  %35 = getelementptr inbounds nuw i8, ptr %27, i64 24
  %36 = load ptr, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 %30
  %38 = load i8, ptr %37, align 1
  %39 = zext i8 %38 to i32
  %40 = or disjoint i32 %39, 256
  br label %74
41:
  %42 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %43 = load i64, ptr %42, align 16
  %44 = and i64 %43, -2
  %45 = icmp eq i64 %44, 4
  br i1 %45, label %74, label %46
46:
  %47 = load ptr, ptr @pages, align 8
  %48 = ptrtoint ptr %0 to i64
  %49 = ptrtoint ptr %47 to i64
  %50 = sub i64 %48, %49
  %51 = sdiv exact i64 %50, 664
  %52 = shl nsw i64 %51, 5
  %53 = add nuw nsw i64 %1, 512
  %54 = add nsw i64 %53, %52
  %55 = trunc i64 %54 to i32
  br label %56
56:
  %57 = phi i32 [ %12, %3 ], [ %55, %46 ]
  %58 = icmp ugt i32 %57, 511
  br i1 %58, label %59, label %74
59:
  %60 = load ptr, ptr @pages, align 8
  %61 = add i32 %57, -512
  %62 = lshr i32 %61, 5
  %63 = zext nneg i32 %62 to i64
  %64 = getelementptr inbounds nuw %struct.Page, ptr %60, i64 %63
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 24
  %66 = and i32 %57, 31
  %67 = zext nneg i32 %66 to i64
  %68 = getelementptr inbounds nuw i32, ptr %65, i64 %67
  %69 = load i32, ptr %68, align 4
  %70 = icmp eq i32 %69, 0
  br i1 %70, label %74, label %71
71:
  %72 = and i32 %69, 255
  %73 = or disjoint i32 %72, 256
  br label %74
74:
  %75 = phi i32 [ %73, %71 ], [ %57, %59 ], [ %57, %56 ], [ 256, %41 ], [ 256, %23 ], [ %40, %34 ]
  %76 = tail call fastcc i32 @final_cell(ptr noundef nonnull %0, i64 noundef %1, i32 noundef %2) #23
  %77 = icmp eq i32 %75, %76
  %78 = icmp eq i32 %75, 1
  %79 = or i1 %78, %77
  %80 = icmp eq i32 %76, 1
  %81 = or i1 %80, %79
  br i1 %81, label %257, label %82
82:
  %83 = and i64 %1, 4294967292
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %85 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %86 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  %87 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %88 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %89 = load ptr, ptr @pages, align 8
  %90 = ptrtoint ptr %0 to i64
  %91 = ptrtoint ptr %89 to i64
  %92 = sub i64 %90, %91
  %93 = sdiv exact i64 %92, 664
  %94 = shl nsw i64 %93, 5
  %95 = add nsw i64 %94, 512
  br label %96
96:
  %97 = phi i64 [ 0, %82 ], [ %154, %147 ]
  %98 = phi i64 [ 0, %82 ], [ %153, %147 ]
  %99 = add nuw nsw i64 %97, %83
  %100 = getelementptr inbounds nuw i32, ptr %10, i64 %99
  %101 = load i32, ptr %100, align 4
  %102 = icmp eq i32 %101, 0
  br i1 %102, label %103, label %132
103:
  %104 = load i64, ptr %84, align 8
  %105 = icmp eq i64 %104, 0
  br i1 %105, label %106, label %125
106:
  %107 = load i64, ptr %85, align 8
  %108 = and i64 %107, 64
  %109 = icmp eq i64 %108, 0
  br i1 %109, label %125, label %110
110:
  %111 = load i64, ptr %87, align 16
  %112 = getelementptr inbounds nuw %struct.Variable, ptr %86, i64 %111
  %113 = add i64 %99, %4
  %114 = load i64, ptr %9, align 16
  %115 = sub i64 %113, %114
  %116 = getelementptr inbounds nuw i8, ptr %112, i64 40
  %117 = load i64, ptr %116, align 8
  %118 = icmp ult i64 %115, %117
  br i1 %118, label %119, label %147
119:
  %120 = getelementptr inbounds nuw i8, ptr %112, i64 24
  %121 = load ptr, ptr %120, align 8
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 %115
  %123 = load i8, ptr %122, align 1
  %124 = zext i8 %123 to i32
  br label %147
125:
  %126 = load i64, ptr %88, align 16
  %127 = and i64 %126, -2
  %128 = icmp eq i64 %127, 4
  br i1 %128, label %147, label %129
129:
  %130 = add i64 %99, %95
  %131 = trunc i64 %130 to i32
  br label %132
132:
  %133 = phi i32 [ %101, %96 ], [ %131, %129 ]
  %134 = icmp ugt i32 %133, 511
  br i1 %134, label %135, label %147
135:
  %136 = add i32 %133, -512
  %137 = lshr i32 %136, 5
  %138 = zext nneg i32 %137 to i64
  %139 = getelementptr inbounds nuw %struct.Page, ptr %89, i64 %138
  %140 = getelementptr inbounds nuw i8, ptr %139, i64 24
  %141 = and i32 %133, 31
  %142 = zext nneg i32 %141 to i64
  %143 = getelementptr inbounds nuw i32, ptr %140, i64 %142
  %144 = load i32, ptr %143, align 4
  %145 = icmp eq i32 %144, 0
  %146 = select i1 %145, i32 %133, i32 %144
  br label %147
147:
  %148 = phi i32 [ %124, %119 ], [ %146, %135 ], [ %133, %132 ], [ 256, %125 ], [ 256, %110 ]
  %149 = and i32 %148, 255
  %150 = zext nneg i32 %149 to i64
  %151 = shl i64 %97, 3
  %152 = shl i64 %150, %151
  %153 = or i64 %152, %98
  %154 = add nuw nsw i64 %97, 1
  %155 = icmp eq i64 %154, 4
  br i1 %155, label %156, label %96, !llvm.loop !42
156:
  %157 = and i64 %153, 2147483647
  %158 = icmp eq i64 %157, 2143289344
  br i1 %158, label %224, label %159
159:
  %160 = and i64 %1, 4294967288
  br label %161
161:
  %162 = phi i64 [ 0, %159 ], [ %219, %212 ]
  %163 = phi i64 [ 0, %159 ], [ %218, %212 ]
  %164 = add nuw nsw i64 %162, %160
  %165 = getelementptr inbounds nuw i32, ptr %10, i64 %164
  %166 = load i32, ptr %165, align 4
  %167 = icmp eq i32 %166, 0
  br i1 %167, label %168, label %197
168:
  %169 = load i64, ptr %84, align 8
  %170 = icmp eq i64 %169, 0
  br i1 %170, label %171, label %190
171:
  %172 = load i64, ptr %85, align 8
  %173 = and i64 %172, 64
  %174 = icmp eq i64 %173, 0
  br i1 %174, label %190, label %175
175:
  %176 = load i64, ptr %87, align 16
  %177 = getelementptr inbounds nuw %struct.Variable, ptr %86, i64 %176
  %178 = add i64 %164, %4
  %179 = load i64, ptr %9, align 16
  %180 = sub i64 %178, %179
  %181 = getelementptr inbounds nuw i8, ptr %177, i64 40
  %182 = load i64, ptr %181, align 8
  %183 = icmp ult i64 %180, %182
  br i1 %183, label %184, label %212
184:
  %185 = getelementptr inbounds nuw i8, ptr %177, i64 24
  %186 = load ptr, ptr %185, align 8
  %187 = getelementptr inbounds nuw i8, ptr %186, i64 %180
  %188 = load i8, ptr %187, align 1
  %189 = zext i8 %188 to i32
  br label %212
190:
  %191 = load i64, ptr %88, align 16
  %192 = and i64 %191, -2
  %193 = icmp eq i64 %192, 4
  br i1 %193, label %212, label %194
194:
  %195 = add i64 %164, %95
  %196 = trunc i64 %195 to i32
  br label %197
197:
  %198 = phi i32 [ %166, %161 ], [ %196, %194 ]
  %199 = icmp ugt i32 %198, 511
  br i1 %199, label %200, label %212
200:
  %201 = add i32 %198, -512
  %202 = lshr i32 %201, 5
  %203 = zext nneg i32 %202 to i64
  %204 = getelementptr inbounds nuw %struct.Page, ptr %89, i64 %203
  %205 = getelementptr inbounds nuw i8, ptr %204, i64 24
  %206 = and i32 %198, 31
  %207 = zext nneg i32 %206 to i64
  %208 = getelementptr inbounds nuw i32, ptr %205, i64 %207
  %209 = load i32, ptr %208, align 4
  %210 = icmp eq i32 %209, 0
  %211 = select i1 %210, i32 %198, i32 %209
  br label %212
212:
  %213 = phi i32 [ %189, %184 ], [ %211, %200 ], [ %198, %197 ], [ 256, %190 ], [ 256, %175 ]
  %214 = and i32 %213, 255
  %215 = zext nneg i32 %214 to i64
  %216 = shl i64 %162, 3
  %217 = shl i64 %215, %216
  %218 = or i64 %217, %163
  %219 = add nuw nsw i64 %162, 1
  %220 = icmp eq i64 %219, 8
  br i1 %220, label %221, label %161, !llvm.loop !42
221:
  %222 = and i64 %218, 9223372036854775807
  %223 = icmp eq i64 %222, 9221120237041090560
  br i1 %223, label %224, label %257
224:
  br label %225
225:
  %226 = phi i64 [ %235, %225 ], [ 0, %224 ]
  %227 = phi i64 [ %234, %225 ], [ 0, %224 ]
  %228 = add nuw nsw i64 %226, %83
  %229 = tail call fastcc i32 @final_cell(ptr noundef nonnull %0, i64 noundef %228, i32 noundef range(i32 0, 3) %2) #23
  %230 = and i32 %229, 255
  %231 = zext nneg i32 %230 to i64
  %232 = shl i64 %226, 3
  %233 = shl i64 %231, %232
  %234 = or i64 %233, %227
  %235 = add nuw nsw i64 %226, 1
  %236 = icmp eq i64 %235, 4
  br i1 %236, label %237, label %225, !llvm.loop !42
237:
  %238 = and i64 %234, 2147483647
  %239 = icmp eq i64 %238, 2143289344
  br i1 %239, label %257, label %240
240:
  %241 = and i64 %1, 4294967288
  br label %242
242:
  %243 = phi i64 [ 0, %240 ], [ %252, %242 ]
  %244 = phi i64 [ 0, %240 ], [ %251, %242 ]
  %245 = add nuw nsw i64 %243, %241
  %246 = tail call fastcc i32 @final_cell(ptr noundef nonnull %0, i64 noundef %245, i32 noundef range(i32 0, 3) %2) #23
  %247 = and i32 %246, 255
  %248 = zext nneg i32 %247 to i64
  %249 = shl i64 %243, 3
  %250 = shl i64 %248, %249
  %251 = or i64 %250, %244
  %252 = add nuw nsw i64 %243, 1
  %253 = icmp eq i64 %252, 8
  br i1 %253, label %254, label %242, !llvm.loop !42
254:
  %255 = and i64 %251, 9223372036854775807
  %256 = icmp ne i64 %255, 9221120237041090560
  br label %257
257:
  %258 = phi i1 [ false, %74 ], [ true, %221 ], [ false, %237 ], [ %256, %254 ]
  ret i1 %258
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
  br i1 %15, label %16, label %66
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
  br i1 %38, label %39, label %84
39:
  %40 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %41 = getelementptr inbounds nuw ptr, ptr %40, i64 %35
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 %32
  %44 = load i8, ptr %43, align 1
  %45 = zext i8 %44 to i32
  %46 = or disjoint i32 %45, 256
  br label %84
47:
  %48 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %49 = load i64, ptr %48, align 16
  switch i64 %49, label %56 [
    i64 4, label %50
    i64 5, label %84
  ]
50:
  %51 = icmp eq i32 %2, 2
  br i1 %51, label %52, label %84
52:
  %53 = load i8, ptr @undefined, align 64
  %54 = zext i8 %53 to i32
  %55 = or disjoint i32 %54, 256
  br label %84
56:
  %57 = load ptr, ptr @pages, align 8
  %58 = ptrtoint ptr %0 to i64
  %59 = ptrtoint ptr %57 to i64
  %60 = sub i64 %58, %59
  %61 = sdiv exact i64 %60, 664
  %62 = shl nsw i64 %61, 5
  %63 = add i64 %1, 512
  %64 = add i64 %63, %62
  %65 = trunc i64 %64 to i32
  br label %66
66:
  %67 = phi i32 [ %14, %3 ], [ %65, %56 ]
  %68 = icmp ugt i32 %67, 511
  br i1 %68, label %69, label %84
69:
  %70 = load ptr, ptr @pages, align 8
  %71 = add i32 %67, -512
  %72 = lshr i32 %71, 5
  %73 = zext nneg i32 %72 to i64
  %74 = getelementptr inbounds nuw %struct.Page, ptr %70, i64 %73
  %75 = getelementptr inbounds nuw i8, ptr %74, i64 24
  %76 = and i32 %67, 31
  %77 = zext nneg i32 %76 to i64
  %78 = getelementptr inbounds nuw i32, ptr %75, i64 %77
  %79 = load i32, ptr %78, align 4
  %80 = icmp eq i32 %79, 0
  br i1 %80, label %84, label %81
81:
  %82 = and i32 %79, 255
  %83 = or disjoint i32 %82, 256
  br label %84
84:
  %85 = phi i32 [ %83, %81 ], [ %67, %69 ], [ %67, %66 ], [ 256, %47 ], [ %55, %52 ], [ %46, %39 ], [ 256, %50 ], [ 256, %25 ]
  ret i32 %85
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
  %20 = load ptr, ptr @pages, align 8
  %21 = ptrtoint ptr %0 to i64
  %22 = ptrtoint ptr %20 to i64
  %23 = sub i64 %21, %22
  %24 = sdiv exact i64 %23, 664
  %25 = shl nsw i64 %24, 5
  %26 = add nsw i64 %25, 512
  br label %27
27:
  %28 = phi i64 [ 0, %3 ], [ %84, %77 ]
  %29 = phi i64 [ 0, %3 ], [ %83, %77 ]
  %30 = add nuw nsw i64 %28, %5
  %31 = getelementptr inbounds nuw i32, ptr %12, i64 %30
  %32 = load i32, ptr %31, align 4
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %62
34:
  %35 = load i64, ptr %13, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %37, label %56
37:
  %38 = load i64, ptr %14, align 8
  %39 = and i64 %38, 64
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %56, label %41
41:
  %42 = load i64, ptr %16, align 16
  %43 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %42
  %44 = add i64 %6, %30
  %45 = load i64, ptr %11, align 16
  %46 = sub i64 %44, %45
  %47 = getelementptr inbounds nuw i8, ptr %43, i64 40
  %48 = load i64, ptr %47, align 8
  %49 = icmp ult i64 %46, %48
  br i1 %49, label %50, label %77
50:
  %51 = getelementptr inbounds nuw i8, ptr %43, i64 24
  %52 = load ptr, ptr %51, align 8
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 %46
  %54 = load i8, ptr %53, align 1
  %55 = zext i8 %54 to i32
  br label %77
56:
  %57 = load i64, ptr %17, align 16
  switch i64 %57, label %59 [
    i64 4, label %58
    i64 5, label %77
  ]
58:
  br label %77
59:
  %60 = add i64 %30, %26
  %61 = trunc i64 %60 to i32
  br label %62
62:
  %63 = phi i32 [ %32, %27 ], [ %61, %59 ]
  %64 = icmp ugt i32 %63, 511
  br i1 %64, label %65, label %77
65:
  %66 = add i32 %63, -512
  %67 = lshr i32 %66, 5
  %68 = zext nneg i32 %67 to i64
  %69 = getelementptr inbounds nuw %struct.Page, ptr %20, i64 %68
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 24
  %71 = and i32 %63, 31
  %72 = zext nneg i32 %71 to i64
  %73 = getelementptr inbounds nuw i32, ptr %70, i64 %72
  %74 = load i32, ptr %73, align 4
  %75 = icmp eq i32 %74, 0
  %76 = select i1 %75, i32 %63, i32 %74
  br label %77
77:
  %78 = phi i32 [ 256, %41 ], [ %76, %65 ], [ %63, %62 ], [ 256, %56 ], [ %19, %58 ], [ %55, %50 ]
  %79 = and i32 %78, 255
  %80 = zext nneg i32 %79 to i64
  %81 = shl i64 %28, 3
  %82 = shl i64 %80, %81
  %83 = or i64 %82, %29
  %84 = add nuw nsw i64 %28, 1
  %85 = icmp eq i64 %84, %2
  br i1 %85, label %86, label %27, !llvm.loop !42
86:
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 152
  br label %88
88:
  %89 = phi i64 [ %146, %139 ], [ 0, %86 ]
  %90 = phi i64 [ %145, %139 ], [ 0, %86 ]
  %91 = add nuw nsw i64 %89, %5
  %92 = getelementptr inbounds nuw i32, ptr %87, i64 %91
  %93 = load i32, ptr %92, align 4
  %94 = icmp eq i32 %93, 0
  br i1 %94, label %95, label %124
95:
  %96 = load i64, ptr %13, align 8
  %97 = icmp eq i64 %96, 0
  br i1 %97, label %98, label %117
98:
  %99 = load i64, ptr %14, align 8
  %100 = and i64 %99, 64
  %101 = icmp eq i64 %100, 0
  br i1 %101, label %117, label %102
102:
  %103 = load i64, ptr %16, align 16
  %104 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %103
  %105 = add i64 %91, %6
  %106 = load i64, ptr %11, align 16
  %107 = sub i64 %105, %106
  %108 = getelementptr inbounds nuw i8, ptr %104, i64 40
  %109 = load i64, ptr %108, align 8
  %110 = icmp ult i64 %107, %109
  br i1 %110, label %111, label %139
111:
  %112 = getelementptr inbounds nuw i8, ptr %104, i64 24
  %113 = load ptr, ptr %112, align 8
  %114 = getelementptr inbounds nuw i8, ptr %113, i64 %107
  %115 = load i8, ptr %114, align 1
  %116 = zext i8 %115 to i32
  br label %139
117:
  %118 = load i64, ptr %17, align 16
  %119 = and i64 %118, -2
  %120 = icmp eq i64 %119, 4
  br i1 %120, label %139, label %121
121:
  %122 = add i64 %91, %26
  %123 = trunc i64 %122 to i32
  br label %124
124:
  %125 = phi i32 [ %93, %88 ], [ %123, %121 ]
  %126 = icmp ugt i32 %125, 511
  br i1 %126, label %127, label %139
127:
  %128 = add i32 %125, -512
  %129 = lshr i32 %128, 5
  %130 = zext nneg i32 %129 to i64
  %131 = getelementptr inbounds nuw %struct.Page, ptr %20, i64 %130
  %132 = getelementptr inbounds nuw i8, ptr %131, i64 24
  %133 = and i32 %125, 31
  %134 = zext nneg i32 %133 to i64
  %135 = getelementptr inbounds nuw i32, ptr %132, i64 %134
  %136 = load i32, ptr %135, align 4
  %137 = icmp eq i32 %136, 0
  %138 = select i1 %137, i32 %125, i32 %136
  br label %139
139:
  %140 = phi i32 [ %116, %111 ], [ %138, %127 ], [ %125, %124 ], [ 256, %117 ], [ 256, %102 ]
  %141 = and i32 %140, 255
  %142 = zext nneg i32 %141 to i64
  %143 = shl i64 %89, 3
  %144 = shl i64 %142, %143
  %145 = or i64 %144, %90
  %146 = add nuw nsw i64 %89, 1
  %147 = icmp eq i64 %146, %2
  br i1 %147, label %148, label %88, !llvm.loop !42
148:
  %149 = icmp eq i64 %83, %145
  br i1 %149, label %354, label %150
150:
  %151 = phi i64 [ %208, %201 ], [ 0, %148 ]
  %152 = phi i64 [ %207, %201 ], [ 0, %148 ]
  %153 = add nuw nsw i64 %151, %5
  %154 = getelementptr inbounds nuw i32, ptr %87, i64 %153
  %155 = load i32, ptr %154, align 4
  %156 = icmp eq i32 %155, 0
  br i1 %156, label %157, label %186
157:
  %158 = load i64, ptr %13, align 8
  %159 = icmp eq i64 %158, 0
  br i1 %159, label %160, label %179
160:
  %161 = load i64, ptr %14, align 8
  %162 = and i64 %161, 64
  %163 = icmp eq i64 %162, 0
  br i1 %163, label %179, label %164
164:
  %165 = load i64, ptr %16, align 16
  %166 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %165
  %167 = add i64 %153, %6
  %168 = load i64, ptr %11, align 16
  %169 = sub i64 %167, %168
  %170 = getelementptr inbounds nuw i8, ptr %166, i64 40
  %171 = load i64, ptr %170, align 8
  %172 = icmp ult i64 %169, %171
  br i1 %172, label %173, label %201
173:
  %174 = getelementptr inbounds nuw i8, ptr %166, i64 24
  %175 = load ptr, ptr %174, align 8
  %176 = getelementptr inbounds nuw i8, ptr %175, i64 %169
  %177 = load i8, ptr %176, align 1
  %178 = zext i8 %177 to i32
  br label %201
179:
  %180 = load i64, ptr %17, align 16
  %181 = and i64 %180, -2
  %182 = icmp eq i64 %181, 4
  br i1 %182, label %201, label %183
183:
  %184 = add i64 %153, %26
  %185 = trunc i64 %184 to i32
  br label %186
186:
  %187 = phi i32 [ %155, %150 ], [ %185, %183 ]
  %188 = icmp ugt i32 %187, 511
  br i1 %188, label %189, label %201
189:
  %190 = add i32 %187, -512
  %191 = lshr i32 %190, 5
  %192 = zext nneg i32 %191 to i64
  %193 = getelementptr inbounds nuw %struct.Page, ptr %20, i64 %192
  %194 = getelementptr inbounds nuw i8, ptr %193, i64 24
  %195 = and i32 %187, 31
  %196 = zext nneg i32 %195 to i64
  %197 = getelementptr inbounds nuw i32, ptr %194, i64 %196
  %198 = load i32, ptr %197, align 4
  %199 = icmp eq i32 %198, 0
  %200 = select i1 %199, i32 %187, i32 %198
  br label %201
201:
  %202 = phi i32 [ %178, %173 ], [ %200, %189 ], [ %187, %186 ], [ 256, %179 ], [ 256, %164 ]
  %203 = and i32 %202, 255
  %204 = zext nneg i32 %203 to i64
  %205 = shl i64 %151, 3
  %206 = shl i64 %204, %205
  %207 = or i64 %206, %152
  %208 = add nuw nsw i64 %151, 1
  %209 = icmp eq i64 %208, %2
  br i1 %209, label %210, label %150, !llvm.loop !42
210:
  %211 = getelementptr inbounds nuw i8, ptr %0, i64 280
  br label %212
212:
  %213 = phi i64 [ 0, %210 ], [ %270, %263 ]
  %214 = phi i64 [ 0, %210 ], [ %269, %263 ]
  %215 = add nuw nsw i64 %213, %5
  %216 = getelementptr inbounds nuw i32, ptr %211, i64 %215
  %217 = load i32, ptr %216, align 4
  %218 = icmp eq i32 %217, 0
  br i1 %218, label %219, label %248
219:
  %220 = load i64, ptr %13, align 8
  %221 = icmp eq i64 %220, 0
  br i1 %221, label %222, label %241
222:
  %223 = load i64, ptr %14, align 8
  %224 = and i64 %223, 64
  %225 = icmp eq i64 %224, 0
  br i1 %225, label %241, label %226
226:
  %227 = load i64, ptr %16, align 16
  %228 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %227
  %229 = add i64 %215, %6
  %230 = load i64, ptr %11, align 16
  %231 = sub i64 %229, %230
  %232 = getelementptr inbounds nuw i8, ptr %228, i64 48
  %233 = load i64, ptr %232, align 8
  %234 = icmp ult i64 %231, %233
  br i1 %234, label %235, label %263
235:
  %236 = getelementptr inbounds nuw i8, ptr %228, i64 32
  %237 = load ptr, ptr %236, align 8
  %238 = getelementptr inbounds nuw i8, ptr %237, i64 %231
  %239 = load i8, ptr %238, align 1
  %240 = zext i8 %239 to i32
  br label %263
241:
  %242 = load i64, ptr %17, align 16
  %243 = and i64 %242, -2
  %244 = icmp eq i64 %243, 4
  br i1 %244, label %263, label %245
245:
  %246 = add i64 %215, %26
  %247 = trunc i64 %246 to i32
  br label %248
248:
  %249 = phi i32 [ %217, %212 ], [ %247, %245 ]
  %250 = icmp ugt i32 %249, 511
  br i1 %250, label %251, label %263
251:
  %252 = add i32 %249, -512
  %253 = lshr i32 %252, 5
  %254 = zext nneg i32 %253 to i64
  %255 = getelementptr inbounds nuw %struct.Page, ptr %20, i64 %254
  %256 = getelementptr inbounds nuw i8, ptr %255, i64 24
  %257 = and i32 %249, 31
  %258 = zext nneg i32 %257 to i64
  %259 = getelementptr inbounds nuw i32, ptr %256, i64 %258
  %260 = load i32, ptr %259, align 4
  %261 = icmp eq i32 %260, 0
  %262 = select i1 %261, i32 %249, i32 %260
  br label %263
263:
  %264 = phi i32 [ %240, %235 ], [ %262, %251 ], [ %249, %248 ], [ 256, %241 ], [ 256, %226 ]
  %265 = and i32 %264, 255
  %266 = zext nneg i32 %265 to i64
  %267 = shl i64 %213, 3
  %268 = shl i64 %266, %267
  %269 = or i64 %268, %214
  %270 = add nuw nsw i64 %213, 1
  %271 = icmp eq i64 %270, %2
  br i1 %271, label %272, label %212, !llvm.loop !42
272:
  %273 = phi i64 [ %329, %322 ], [ 0, %263 ]
  %274 = phi i64 [ %328, %322 ], [ 0, %263 ]
  %275 = add nuw nsw i64 %273, %5
  %276 = getelementptr inbounds nuw i32, ptr %12, i64 %275
  %277 = load i32, ptr %276, align 4
  %278 = icmp eq i32 %277, 0
  br i1 %278, label %279, label %307
279:
  %280 = load i64, ptr %13, align 8
  %281 = icmp eq i64 %280, 0
  br i1 %281, label %282, label %301
282:
  %283 = load i64, ptr %14, align 8
  %284 = and i64 %283, 64
  %285 = icmp eq i64 %284, 0
  br i1 %285, label %301, label %286
286:
  %287 = load i64, ptr %16, align 16
  %288 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %287
  %289 = add i64 %275, %6
  %290 = load i64, ptr %11, align 16
  %291 = sub i64 %289, %290
  %292 = getelementptr inbounds nuw i8, ptr %288, i64 40
  %293 = load i64, ptr %292, align 8
  %294 = icmp ult i64 %291, %293
  br i1 %294, label %295, label %322
295:
  %296 = getelementptr inbounds nuw i8, ptr %288, i64 24
  %297 = load ptr, ptr %296, align 8
  %298 = getelementptr inbounds nuw i8, ptr %297, i64 %291
  %299 = load i8, ptr %298, align 1
  %300 = zext i8 %299 to i32
  br label %322
301:
  %302 = load i64, ptr %17, align 16
  switch i64 %302, label %304 [
    i64 4, label %303
    i64 5, label %322
  ]
303:
  br label %322
304:
  %305 = add i64 %275, %26
  %306 = trunc i64 %305 to i32
  br label %307
307:
  %308 = phi i32 [ %277, %272 ], [ %306, %304 ]
  %309 = icmp ugt i32 %308, 511
  br i1 %309, label %310, label %322
310:
  %311 = add i32 %308, -512
  %312 = lshr i32 %311, 5
  %313 = zext nneg i32 %312 to i64
  %314 = getelementptr inbounds nuw %struct.Page, ptr %20, i64 %313
  %315 = getelementptr inbounds nuw i8, ptr %314, i64 24
  %316 = and i32 %308, 31
  %317 = zext nneg i32 %316 to i64
  %318 = getelementptr inbounds nuw i32, ptr %315, i64 %317
  %319 = load i32, ptr %318, align 4
  %320 = icmp eq i32 %319, 0
  %321 = select i1 %320, i32 %308, i32 %319
  br label %322
322:
  %323 = phi i32 [ 256, %286 ], [ %321, %310 ], [ %308, %307 ], [ 256, %301 ], [ %19, %303 ], [ %300, %295 ]
  %324 = and i32 %323, 255
  %325 = zext nneg i32 %324 to i64
  %326 = shl i64 %273, 3
  %327 = shl i64 %325, %326
  %328 = or i64 %327, %274
  %329 = add nuw nsw i64 %273, 1
  %330 = icmp eq i64 %329, %2
  br i1 %330, label %331, label %272, !llvm.loop !42
331:
  %332 = icmp eq i64 %2, 4
  %333 = trunc i64 %207 to i32
  %334 = bitcast i32 %333 to float
  %335 = fpext float %334 to double
  %336 = bitcast i64 %207 to double
  %337 = select i1 %332, double %335, double %336
  %338 = trunc i64 %269 to i32
  %339 = bitcast i32 %338 to float
  %340 = fpext float %339 to double
  %341 = bitcast i64 %269 to double
  %342 = select i1 %332, double %340, double %341
  %343 = fsub double %342, %337
  %344 = tail call double @llvm.fabs.f64(double %343)
  %345 = trunc i64 %328 to i32
  %346 = bitcast i32 %345 to float
  %347 = fpext float %346 to double
  %348 = bitcast i64 %328 to double
  %349 = select i1 %332, double %347, double %348
  %350 = fsub double %349, %337
  %351 = tail call double @llvm.fabs.f64(double %350)
  %352 = fmul double %351, 1.600000e+01
  %353 = fcmp ole double %344, %352
  br label %354
354:
  %355 = phi i1 [ %353, %331 ], [ false, %148 ]
  ret i1 %355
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
  %57 = load ptr, ptr @mutations, align 8
  %58 = load i64, ptr @mutation_count, align 8
  %59 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %60 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 16), align 8
  %61 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %62 = load i64, ptr @parent_read_count, align 8
  %63 = icmp eq i64 %62, 0
  %64 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %62, i1 true)
  %65 = sub nuw nsw i64 64, %64
  %66 = getelementptr %struct.Read, ptr @parent_reads, i64 %62
  %67 = load i64, ptr @parent_choice_count, align 8
  %68 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %69 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %70 = getelementptr inbounds nuw i8, ptr %2, i64 24
  br label %74
71:
  store i64 %359, ptr @mutation_count, align 8
  %72 = insertvalue { i64, i64 } poison, i64 %0, 0
  %73 = insertvalue { i64, i64 } %72, i64 %362, 1
  ret { i64, i64 } %73
74:
  %75 = phi i64 [ %1, %53 ], [ %362, %356 ]
  %76 = phi i64 [ %54, %53 ], [ %370, %356 ]
  %77 = phi i64 [ %58, %53 ], [ %359, %356 ]
  br i1 %55, label %78, label %80
78:
  %79 = load i64, ptr %5, align 8
  br label %135
80:
  %81 = load i64, ptr %59, align 8
  %82 = icmp eq i64 %81, 0
  %83 = load i64, ptr %5, align 8
  br i1 %82, label %135, label %84
84:
  %85 = lshr i64 %83, 29
  %86 = xor i64 %85, %83
  %87 = mul i64 %86, -7046029254386353131
  %88 = add i64 %87, 1
  %89 = lshr i64 %88, 32
  %90 = xor i64 %89, %88
  %91 = mul i64 %90, -2960836687051489901
  %92 = lshr i64 %91, 32
  %93 = xor i64 %92, %91
  %94 = mul i64 %93, -2960836687051489901
  %95 = lshr i64 %94, 32
  %96 = xor i64 %95, %94
  store i64 %96, ptr %5, align 8
  %97 = and i64 %96, 1
  %98 = icmp eq i64 %97, 0
  br i1 %98, label %99, label %135
99:
  %100 = load i64, ptr %61, align 8
  %101 = load i64, ptr %59, align 8
  %102 = lshr i64 %96, 29
  %103 = xor i64 %102, %96
  %104 = mul i64 %103, -7046029254386353131
  %105 = add i64 %104, 1
  %106 = lshr i64 %105, 32
  %107 = xor i64 %106, %105
  %108 = mul i64 %107, -2960836687051489901
  %109 = lshr i64 %108, 32
  %110 = xor i64 %109, %108
  %111 = mul i64 %110, -2960836687051489901
  %112 = lshr i64 %111, 32
  %113 = xor i64 %112, %111
  store i64 %113, ptr %5, align 8
  %114 = urem i64 %113, %101
  %115 = getelementptr i64, ptr %60, i64 %100
  %116 = getelementptr i64, ptr %115, i64 %114
  %117 = load i64, ptr %116, align 8
  br i1 %63, label %152, label %124
118:
  %119 = add i64 %125, -1
  %120 = icmp eq i64 %119, 0
  %121 = sub i64 %62, %119
  %122 = icmp samesign ugt i64 %121, 999
  %123 = or i1 %120, %122
  br i1 %123, label %135, label %124, !llvm.loop !51
124:
  %125 = phi i64 [ %119, %118 ], [ %62, %99 ]
  %126 = getelementptr %struct.Read, ptr @parent_reads, i64 %125
  %127 = getelementptr i8, ptr %126, i64 -8
  %128 = load i32, ptr %127, align 8
  %129 = zext i32 %128 to i64
  %130 = icmp eq i64 %117, %129
  br i1 %130, label %131, label %118
131:
  %132 = getelementptr i8, ptr %126, i64 -4
  %133 = load i32, ptr %132, align 4
  %134 = zext i32 %133 to i64
  br label %201
135:
  %136 = phi i64 [ %79, %78 ], [ %83, %80 ], [ %96, %84 ], [ %113, %118 ]
  br i1 %63, label %152, label %137
137:
  %138 = lshr i64 %136, 29
  %139 = xor i64 %138, %136
  %140 = mul i64 %139, -7046029254386353131
  %141 = add i64 %140, 1
  %142 = lshr i64 %141, 32
  %143 = xor i64 %142, %141
  %144 = mul i64 %143, -2960836687051489901
  %145 = lshr i64 %144, 32
  %146 = xor i64 %145, %144
  %147 = mul i64 %146, -2960836687051489901
  %148 = lshr i64 %147, 32
  %149 = xor i64 %148, %147
  %150 = and i64 %149, 3
  %151 = icmp eq i64 %150, 0
  br i1 %151, label %152, label %167
152:
  %153 = phi i64 [ %113, %99 ], [ %149, %137 ], [ %136, %135 ]
  %154 = lshr i64 %153, 29
  %155 = xor i64 %154, %153
  %156 = mul i64 %155, -7046029254386353131
  %157 = add i64 %156, 1
  %158 = lshr i64 %157, 32
  %159 = xor i64 %158, %157
  %160 = mul i64 %159, -2960836687051489901
  %161 = lshr i64 %160, 32
  %162 = xor i64 %161, %160
  %163 = mul i64 %162, -2960836687051489901
  %164 = lshr i64 %163, 32
  %165 = xor i64 %164, %163
  store i64 %165, ptr %5, align 8
  %166 = urem i64 %165, %67
  br label %201
167:
  %168 = lshr i64 %149, 29
  %169 = xor i64 %168, %149
  %170 = mul i64 %169, -7046029254386353131
  %171 = add i64 %170, 1
  %172 = lshr i64 %171, 32
  %173 = xor i64 %172, %171
  %174 = mul i64 %173, -2960836687051489901
  %175 = lshr i64 %174, 32
  %176 = xor i64 %175, %174
  %177 = mul i64 %176, -2960836687051489901
  %178 = lshr i64 %177, 32
  %179 = xor i64 %178, %177
  %180 = urem i64 %179, %65
  %181 = shl i64 2, %180
  %182 = tail call i64 @llvm.umin.i64(i64 %181, i64 %62)
  %183 = lshr i64 %179, 29
  %184 = xor i64 %183, %179
  %185 = mul i64 %184, -7046029254386353131
  %186 = add i64 %185, 1
  %187 = lshr i64 %186, 32
  %188 = xor i64 %187, %186
  %189 = mul i64 %188, -2960836687051489901
  %190 = lshr i64 %189, 32
  %191 = xor i64 %190, %189
  %192 = mul i64 %191, -2960836687051489901
  %193 = lshr i64 %192, 32
  %194 = xor i64 %193, %192
  store i64 %194, ptr %5, align 8
  %195 = urem i64 %194, %182
  %196 = xor i64 %195, -1
  %197 = getelementptr %struct.Read, ptr %66, i64 %196
  %198 = getelementptr inbounds nuw i8, ptr %197, i64 4
  %199 = load i32, ptr %198, align 4
  %200 = zext i32 %199 to i64
  br label %201
201:
  %202 = phi i64 [ %113, %131 ], [ %194, %167 ], [ %165, %152 ]
  %203 = phi i64 [ %134, %131 ], [ %200, %167 ], [ %166, %152 ]
  %204 = getelementptr inbounds nuw %struct.Choice, ptr @parent_choices, i64 %203
  %205 = trunc i64 %75 to i32
  %206 = load i32, ptr %204, align 16
  %207 = lshr i64 %202, 29
  %208 = xor i64 %207, %202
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
  store i64 %218, ptr %5, align 8
  %219 = and i64 %218, 3
  %220 = icmp eq i64 %219, 0
  br i1 %220, label %224, label %221
221:
  %222 = getelementptr inbounds nuw i8, ptr %204, i64 4
  %223 = load i32, ptr %222, align 4
  br label %224
224:
  %225 = phi i32 [ %223, %221 ], [ -1, %201 ]
  %226 = load i32, ptr %204, align 16
  %227 = zext i32 %226 to i64
  %228 = getelementptr inbounds nuw %struct.Site, ptr %56, i64 %227
  %229 = getelementptr inbounds nuw i8, ptr %228, i64 24
  %230 = load i64, ptr %229, align 8
  %231 = icmp eq i64 %230, 1
  br i1 %55, label %325, label %232
232:
  %233 = load i64, ptr %68, align 8
  %234 = icmp eq i64 %233, 0
  br i1 %234, label %325, label %235
235:
  %236 = zext i1 %231 to i64
  %237 = load i64, ptr %69, align 8
  %238 = icmp eq i64 %237, %236
  br i1 %238, label %239, label %325
239:
  %240 = lshr i64 %218, 29
  %241 = xor i64 %240, %218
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
  store i64 %251, ptr %5, align 8
  %252 = and i64 %251, 1
  %253 = icmp eq i64 %252, 0
  br i1 %253, label %254, label %325
254:
  %255 = load i32, ptr %204, align 16
  %256 = zext i32 %255 to i64
  %257 = getelementptr inbounds nuw %struct.Site, ptr %56, i64 %256
  %258 = load i64, ptr %70, align 8
  %259 = load i64, ptr %68, align 8
  %260 = tail call fastcc i64 @near_constant(ptr noundef nonnull %5, ptr noundef %257, i64 noundef %258, i64 noundef %259) #23
  %261 = getelementptr inbounds nuw i8, ptr %257, i64 24
  %262 = load i64, ptr %261, align 8
  %263 = icmp eq i64 %262, 0
  br i1 %263, label %264, label %356
264:
  %265 = load i64, ptr %5, align 8
  %266 = lshr i64 %265, 29
  %267 = xor i64 %266, %265
  %268 = mul i64 %267, -7046029254386353131
  %269 = add i64 %268, 1
  %270 = lshr i64 %269, 32
  %271 = xor i64 %270, %269
  %272 = mul i64 %271, -2960836687051489901
  %273 = lshr i64 %272, 32
  %274 = xor i64 %273, %272
  %275 = mul i64 %274, -2960836687051489901
  %276 = lshr i64 %275, 32
  %277 = xor i64 %276, %275
  store i64 %277, ptr %5, align 8
  %278 = urem i64 %277, 3
  %279 = icmp eq i64 %278, 0
  br i1 %279, label %280, label %356
280:
  %281 = lshr i64 %277, 29
  %282 = xor i64 %281, %277
  %283 = mul i64 %282, -7046029254386353131
  %284 = add i64 %283, 1
  %285 = lshr i64 %284, 32
  %286 = xor i64 %285, %284
  %287 = mul i64 %286, -2960836687051489901
  %288 = lshr i64 %287, 32
  %289 = xor i64 %288, %287
  %290 = mul i64 %289, -2960836687051489901
  %291 = lshr i64 %290, 32
  %292 = xor i64 %291, %290
  store i64 %292, ptr %5, align 8
  %293 = and i64 %292, 1
  %294 = icmp eq i64 %293, 0
  br i1 %294, label %295, label %299
295:
  %296 = getelementptr inbounds nuw i8, ptr %204, i64 8
  %297 = load i64, ptr %296, align 8
  %298 = xor i64 %297, %260
  br label %356
299:
  %300 = getelementptr inbounds nuw i8, ptr %257, i64 8
  %301 = load i64, ptr %300, align 8
  %302 = tail call i64 @llvm.umin.i64(i64 %301, i64 8)
  %303 = lshr i64 %292, 29
  %304 = xor i64 %303, %292
  %305 = mul i64 %304, -7046029254386353131
  %306 = add i64 %305, 1
  %307 = lshr i64 %306, 32
  %308 = xor i64 %307, %306
  %309 = mul i64 %308, -2960836687051489901
  %310 = lshr i64 %309, 32
  %311 = xor i64 %310, %309
  %312 = mul i64 %311, -2960836687051489901
  %313 = lshr i64 %312, 32
  %314 = xor i64 %313, %312
  store i64 %314, ptr %5, align 8
  %315 = urem i64 %314, %302
  %316 = shl nuw nsw i64 %315, 3
  %317 = getelementptr inbounds nuw i8, ptr %204, i64 8
  %318 = load i64, ptr %317, align 8
  %319 = shl nuw i64 255, %316
  %320 = xor i64 %319, -1
  %321 = and i64 %318, %320
  %322 = and i64 %260, 255
  %323 = shl nuw i64 %322, %316
  %324 = or i64 %321, %323
  br label %356
325:
  %326 = phi i64 [ %251, %239 ], [ %218, %235 ], [ %218, %232 ], [ %218, %224 ]
  %327 = lshr i64 %326, 29
  %328 = xor i64 %327, %326
  %329 = mul i64 %328, -7046029254386353131
  %330 = add i64 %329, 1
  %331 = lshr i64 %330, 32
  %332 = xor i64 %331, %330
  %333 = mul i64 %332, -2960836687051489901
  %334 = lshr i64 %333, 32
  %335 = xor i64 %334, %333
  %336 = mul i64 %335, -2960836687051489901
  %337 = lshr i64 %336, 32
  %338 = xor i64 %337, %336
  %339 = trunc i64 %338 to i32
  %340 = and i32 %339, 1
  %341 = lshr i64 %338, 29
  %342 = xor i64 %341, %338
  %343 = mul i64 %342, -7046029254386353131
  %344 = add i64 %343, 1
  %345 = lshr i64 %344, 32
  %346 = xor i64 %345, %344
  %347 = mul i64 %346, -2960836687051489901
  %348 = lshr i64 %347, 32
  %349 = xor i64 %348, %347
  %350 = mul i64 %349, -2960836687051489901
  %351 = lshr i64 %350, 32
  %352 = xor i64 %351, %350
  %353 = freeze i64 %352
  store i64 %353, ptr %5, align 8
  %354 = icmp eq i64 %353, -1
  %355 = select i1 %354, i64 0, i64 %353
  br label %356
356:
  %357 = phi i32 [ %340, %325 ], [ 2, %254 ], [ 2, %264 ], [ 2, %295 ], [ 2, %299 ]
  %358 = phi i64 [ %355, %325 ], [ %260, %254 ], [ %260, %264 ], [ %298, %295 ], [ %324, %299 ]
  %359 = add i64 %77, 1
  %360 = and i64 %77, 4294967295
  %361 = and i64 %75, -4294967296
  %362 = or disjoint i64 %360, %361
  %363 = getelementptr inbounds nuw %struct.Mutation, ptr %57, i64 %360
  store i32 %205, ptr %363, align 8
  %364 = getelementptr inbounds nuw i8, ptr %363, i64 4
  store i32 %206, ptr %364, align 4
  %365 = getelementptr inbounds nuw i8, ptr %363, i64 8
  store i32 %225, ptr %365, align 8
  %366 = getelementptr inbounds nuw i8, ptr %363, i64 12
  store i32 %357, ptr %366, align 4
  %367 = getelementptr inbounds nuw i8, ptr %363, i64 16
  store i64 %358, ptr %367, align 8
  %368 = getelementptr inbounds nuw i8, ptr %363, i64 24
  store i32 0, ptr %368, align 8
  %369 = getelementptr inbounds nuw i8, ptr %363, i64 28
  store i32 0, ptr %369, align 4
  %370 = add nsw i64 %76, -1
  %371 = icmp eq i64 %370, 0
  br i1 %371, label %71, label %74, !llvm.loop !52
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
