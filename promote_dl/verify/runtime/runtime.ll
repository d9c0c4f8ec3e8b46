source_filename = "runtime.c"
%struct.Run = type { i32, i32, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, %struct.Goal, i64, i64, i64, i8, i8, i8, i8, i8, i8 }
%struct.Goal = type { i64, i64 }
%struct.Object = type { i64, i64, i64, i64, i64, ptr, i64 }
%struct.Program = type { ptr, ptr, ptr, ptr, ptr, i64, i64, i64, i64, i64, i64, i64, i64, i64, ptr }
%struct.Choice = type { i32, i32, i64 }
%struct.Read = type { i32, i32 }
%struct.anon = type { i64, i64 }
%struct.Inequality = type { i64, i64, i64 }
%struct.Site = type { i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64 }
%struct.Accesses = type { i64, i64 }
%struct.Variable = type { i64, i64, i64, [2 x ptr], [2 x i64] }
%struct.Checkpoint = type { i64, i64, i64, i64, i64, i64 }
%struct.Traced = type { i32, i16, i8, i8, i64, i64 }
%struct.Input = type { i64, i64, i32, i32 }
%struct.Edge = type { i64, i64, i64, i64, i64, i64, i64 }
%struct.Block = type { i64, i64, i64, %struct.Input }
%struct.Mutation = type { i32, i32, i32, i32, i64, i32 }
%struct.SiteState = type { i64, i32, i32 }
%struct.Page = type { i64, i64, i32, [3 x i8], [32 x i32], [3 x [32 x i32]], [32 x i32] }
%struct.Entries = type { ptr, ptr, ptr }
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
@buffer = global [65536 x i8] zeroinitializer, align 64
@staged = internal global [65536 x i32] zeroinitializer, align 16
@is_recorded = internal unnamed_addr global i8 0, align 1
@answer_key = internal unnamed_addr global i64 0, align 8
@next_argument = internal unnamed_addr global i64 0, align 8
@landing = internal global [64 x i64] zeroinitializer, align 16
@last_entered = internal unnamed_addr global ptr null, align 8
@input_number = internal unnamed_addr global i64 0, align 8
@entered = internal unnamed_addr global ptr null, align 8
@entered_count = internal unnamed_addr global i64 0, align 8
@block_at_depth = internal unnamed_addr global [801 x i32] zeroinitializer, align 16
@watched_block = internal unnamed_addr global i64 0, align 8
@input_seed = internal unnamed_addr global i64 0, align 8
@watched_visits = internal unnamed_addr global i64 0, align 8
@read_count = internal unnamed_addr global i64 0, align 8
@reads_when_watched = internal unnamed_addr global i64 0, align 8
@trace_length = internal unnamed_addr global i64 0, align 8
@traced_when_watched = internal unnamed_addr global i64 0, align 8
@pages = internal unnamed_addr global ptr null, align 8
@mismatches = internal unnamed_addr global ptr null, align 8
@mutations = internal unnamed_addr global ptr null, align 8
@trace = internal unnamed_addr global ptr null, align 8
@variable_windows = internal unnamed_addr global ptr null, align 8
@site_states = internal unnamed_addr global ptr null, align 8
@frontier = internal unnamed_addr global ptr null, align 8
@slot_accesses = internal unnamed_addr global ptr null, align 8
@touched_slots = internal unnamed_addr global ptr null, align 8
@blocks = internal unnamed_addr global ptr null, align 8
@reached = internal unnamed_addr global ptr null, align 8
@is_open = internal unnamed_addr global ptr null, align 8
@search = internal unnamed_addr global ptr null, align 8
@reached_count = internal unnamed_addr global i64 0, align 8
@mutations_in_use = internal unnamed_addr global i64 0, align 8
@mutation_count = internal unnamed_addr global i64 0, align 8
@undefined = local_unnamed_addr global [65536 x i8] zeroinitializer, align 64
@touched_count = internal unnamed_addr global i64 0, align 8
@buckets = internal unnamed_addr global [524288 x i32] zeroinitializer, align 16
@page_count = internal unnamed_addr global i64 0, align 8
@choices = internal unnamed_addr global [262144 x %struct.Choice] zeroinitializer, align 16
@reads = internal unnamed_addr global [65536 x %struct.Read] zeroinitializer, align 16
@choice_count = internal unnamed_addr global i64 0, align 8
@float_seed = internal unnamed_addr global i64 0, align 8
@aliasable_count = internal unnamed_addr global i64 0, align 8
@aliasable = internal unnamed_addr global [16 x %struct.anon] zeroinitializer, align 16
@input_object_count = internal unnamed_addr global i64 0, align 8
@stray.0 = internal unnamed_addr global i64 0, align 8
@stray.1 = internal unnamed_addr global i64 0, align 8
@stray.2 = internal unnamed_addr global i64 0, align 8
@stray.3 = internal unnamed_addr global i8 0, align 8
@stray.4 = internal unnamed_addr global i1 false, align 1
@THE_END = internal constant %struct.Goal { i64 -1, i64 -1 }, align 8
@uninitialised_byte.first = internal unnamed_addr constant [5 x i8] c"\00\FF?\01\C2", align 1
@mismatch_count = internal unnamed_addr global i64 0, align 8
@frontier_is_stale = internal unnamed_addr global i1 false, align 1
@frontier_count = internal unnamed_addr global i64 0, align 8
@parent_read_count = internal unnamed_addr global i64 0, align 8
@parent_choice_count = internal unnamed_addr global i64 0, align 8
@parent_reads = internal unnamed_addr global [65536 x %struct.Read] zeroinitializer, align 16
@parent_choices = internal global [262144 x %struct.Choice] zeroinitializer, align 16
@inequality_count = internal unnamed_addr global i64 0, align 8
@inequalities = internal unnamed_addr global [8 x %struct.Inequality] zeroinitializer, align 16
define void @reset_slot(i64 noundef %0) local_unnamed_addr #0 {
  %2 = icmp ult i64 %0, 4294967296
  %3 = select i1 %2, i64 20, i64 40
  %4 = lshr i64 %0, %3
  %5 = and i64 %4, 65535
  %6 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %5
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, 3
  br i1 %9, label %10, label %36
10:
  %11 = load i64, ptr %6, align 8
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
define i64 @new_slot(i64 noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #3 {
  %6 = mul i64 %1, %0
  %7 = icmp ugt i64 %0, 262144
  %8 = icmp ugt i64 %6, 262144
  %9 = or i1 %7, %8
  br i1 %9, label %24, label %10
10:
  %11 = load i64, ptr @stack_top, align 8
  %12 = add i64 %11, %6
  %13 = load i32, ptr @run, align 8
  %14 = icmp ne i32 %13, 1
  %15 = zext i1 %14 to i64
  %16 = lshr exact i64 4194304, %15
  %17 = icmp ugt i64 %12, %16
  br i1 %17, label %24, label %18
18:
  %19 = load i64, ptr @live_count, align 8
  %20 = lshr exact i64 2048, %15
  %21 = icmp ult i64 %19, %20
  br i1 %21, label %22, label %24
22:
  %23 = load i64, ptr @next_slot, align 8
  br label %25
24:
  tail call void @stop(i32 noundef 4) #21
  unreachable
25:
  %26 = phi i64 [ %23, %22 ], [ %27, %25 ]
  %27 = add i64 %26, 1
  %28 = and i64 %26, 2047
  %29 = or disjoint i64 %28, 2048
  %30 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %29
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %34, label %25, !llvm.loop !3
34:
  %35 = getelementptr inbounds nuw i8, ptr %30, i64 16
  store i64 %27, ptr @next_slot, align 8
  %36 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 8), align 8
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %55, label %38
38:
  %39 = lshr i64 %36, 29
  %40 = xor i64 %39, %36
  %41 = mul i64 %40, -7046029254386353131
  %42 = add nuw nsw i64 %28, 2049
  %43 = add i64 %42, %41
  %44 = lshr i64 %43, 32
  %45 = xor i64 %44, %43
  %46 = mul i64 %45, -2960836687051489901
  %47 = lshr i64 %46, 32
  %48 = xor i64 %47, %46
  %49 = mul i64 %48, -2960836687051489901
  %50 = lshr i64 %49, 32
  %51 = xor i64 %50, %49
  %52 = sub i64 0, %2
  %53 = and i64 %52, 262143
  %54 = and i64 %53, %51
  br label %55
55:
  %56 = phi i64 [ %54, %38 ], [ %2, %34 ]
  %57 = shl nuw nsw i64 %29, 20
  %58 = or disjoint i64 %57, 524288
  %59 = add i64 %58, %56
  %60 = load ptr, ptr @stack, align 8
  %61 = getelementptr inbounds nuw i32, ptr %60, i64 %11
  store i64 %59, ptr %30, align 8
  %62 = getelementptr inbounds nuw i8, ptr %30, i64 8
  store i64 %6, ptr %62, align 8
  store i64 3, ptr %35, align 8
  %63 = getelementptr inbounds nuw i8, ptr %30, i64 24
  store i64 0, ptr %63, align 8
  %64 = getelementptr inbounds nuw i8, ptr %30, i64 32
  store i64 %3, ptr %64, align 8
  %65 = getelementptr inbounds nuw i8, ptr %30, i64 40
  store ptr %61, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %30, i64 48
  store i64 %4, ptr %66, align 8
  %67 = add nuw nsw i64 %19, 1
  store i64 %67, ptr @live_count, align 8
  %68 = getelementptr inbounds nuw ptr, ptr @live_slots, i64 %19
  store ptr %30, ptr %68, align 8
  store i64 %12, ptr @stack_top, align 8
  %69 = icmp ult i64 %59, 4294967296
  %70 = select i1 %69, i64 20, i64 40
  %71 = lshr i64 %59, %70
  %72 = and i64 %71, 65535
  %73 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %72
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 16
  %75 = load i64, ptr %74, align 8
  %76 = icmp eq i64 %75, 3
  br i1 %76, label %77, label %103
77:
  %78 = load i64, ptr %73, align 8
  %79 = icmp eq i64 %78, %59
  br i1 %79, label %80, label %103
80:
  %81 = getelementptr inbounds nuw i8, ptr %73, i64 40
  %82 = load ptr, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %73, i64 8
  %84 = load i64, ptr %83, align 8
  %85 = shl i64 %84, 2
  tail call void @llvm.memset.p0.i64(ptr align 4 %82, i8 0, i64 %85, i1 false)
  %86 = load i32, ptr @run, align 8
  %87 = icmp eq i32 %86, 2
  br i1 %87, label %88, label %97
88:
  %89 = load ptr, ptr @stack_tags, align 8
  %90 = load ptr, ptr %81, align 8
  %91 = ptrtoint ptr %90 to i64
  %92 = ptrtoint ptr %60 to i64
  %93 = sub i64 %91, %92
  %94 = getelementptr inbounds i8, ptr %89, i64 %93
  %95 = load i64, ptr %83, align 8
  %96 = shl i64 %95, 2
  tail call void @llvm.memset.p0.i64(ptr align 4 %94, i8 0, i64 %96, i1 false)
  br label %97
97:
  %98 = load i64, ptr %83, align 8
  %99 = lshr i64 %98, 8
  %100 = load i64, ptr @work, align 8
  %101 = add i64 %100, %99
  store i64 %101, ptr @work, align 8
  %102 = load i64, ptr %30, align 8
  br label %103
103:
  %104 = phi i64 [ %59, %55 ], [ %59, %77 ], [ %102, %97 ]
  ret i64 %104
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
  store i64 %18, ptr %15, align 8
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 %0, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %15, i64 16
  store i64 4, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 24
  store i64 0, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %15, i64 32
  store i64 %9, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %15, i64 40
  store ptr null, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %15, i64 48
  store i64 0, ptr %24, align 8
  ret i64 %18
}
define void @heap_free(i64 noundef %0) local_unnamed_addr #8 {
  %2 = icmp ult i64 %0, 4294967296
  %3 = select i1 %2, i64 20, i64 40
  %4 = lshr i64 %0, %3
  %5 = and i64 %4, 65535
  %6 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %5
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load i64, ptr %7, align 8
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
  %14 = load i64, ptr %13, align 8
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
  %40 = load i64, ptr %10, align 8
  %41 = sub i64 %12, %40
  %42 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %43 = load i64, ptr %42, align 8
  %44 = icmp ugt i64 %41, %43
  br i1 %44, label %52, label %45
45:
  %46 = icmp ugt i64 %3, 1
  %47 = icmp uge i64 %1, %3
  %48 = and i1 %46, %47
  %49 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2, !range !7, !noundef !8
  %50 = zext i1 %48 to i8
  %51 = or i8 %49, %50
  store i8 %51, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2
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
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %13 = load i64, ptr %12, align 8
  br i1 %11, label %14, label %23
14:
  %15 = icmp eq i64 %13, 1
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
  %24 = phi i64 [ 1, %16 ], [ %13, %14 ], [ %13, %2 ]
  %25 = phi i8 [ %22, %16 ], [ 0, %14 ], [ 1, %2 ]
  %26 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2, !range !7, !noundef !8
  %27 = or i8 %26, %25
  store i8 %27, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2
  %28 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 203), align 1, !range !7, !noundef !8
  %29 = trunc i64 %9 to i8
  %30 = lshr i8 %29, 2
  %31 = and i8 %30, 1
  %32 = or i8 %28, %31
  store i8 %32, ptr getelementptr inbounds nuw (i8, ptr @run, i64 203), align 1
  %33 = icmp eq i64 %24, 4
  %34 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 204), align 4, !range !7, !noundef !8
  %35 = zext i1 %33 to i8
  %36 = or i8 %34, %35
  store i8 %36, ptr getelementptr inbounds nuw (i8, ptr @run, i64 204), align 4
  ret void
}
define void @load(i64 noundef %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = load ptr, ptr @program, align 8
  %4 = zext i32 %1 to i64
  %5 = getelementptr inbounds nuw %struct.Site, ptr %3, i64 %4
  %6 = tail call fastcc ptr @accessed(i64 noundef %0, ptr noundef %5, i1 noundef zeroext false) #23
  %7 = load i64, ptr %5, align 8
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, 3
  br i1 %10, label %11, label %32
11:
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %13 = load ptr, ptr %12, align 8
  %14 = load i64, ptr %6, align 8
  %15 = sub i64 %0, %14
  %16 = getelementptr inbounds nuw i32, ptr %13, i64 %15
  %17 = icmp eq i64 %7, 0
  br i1 %17, label %54, label %18
18:
  %19 = phi i64 [ %28, %18 ], [ 0, %11 ]
  %20 = phi i32 [ %27, %18 ], [ 0, %11 ]
  %21 = getelementptr inbounds nuw i32, ptr %16, i64 %19
  %22 = load i32, ptr %21, align 4
  %23 = trunc i32 %22 to i8
  %24 = getelementptr inbounds nuw i8, ptr @buffer, i64 %19
  store i8 %23, ptr %24, align 1
  %25 = load i32, ptr %21, align 4
  %26 = xor i32 %25, 256
  %27 = or i32 %26, %20
  %28 = add nuw i64 %19, 1
  %29 = icmp eq i64 %28, %7
  br i1 %29, label %30, label %18, !llvm.loop !9
30:
  %31 = icmp ult i32 %27, 256
  br i1 %31, label %54, label %32
32:
  %33 = load ptr, ptr @program, align 8
  %34 = getelementptr inbounds nuw %struct.Site, ptr %33, i64 %4
  %35 = load i64, ptr %34, align 8
  tail call fastcc void @read_cells(ptr noundef nonnull readonly %6, i64 noundef %0, i64 noundef %35, ptr noundef nonnull @staged) #23
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %50, label %38
37:
  br i1 %46, label %49, label %50
38:
  %39 = phi i64 [ %47, %38 ], [ 0, %32 ]
  %40 = phi i1 [ %46, %38 ], [ false, %32 ]
  %41 = getelementptr inbounds nuw i32, ptr @staged, i64 %39
  %42 = load i32, ptr %41, align 4
  %43 = trunc i32 %42 to i8
  %44 = getelementptr inbounds nuw i8, ptr @buffer, i64 %39
  store i8 %43, ptr %44, align 1
  %45 = icmp ugt i32 %42, 511
  %46 = or i1 %40, %45
  %47 = add nuw i64 %39, 1
  %48 = icmp eq i64 %47, %35
  br i1 %48, label %37, label %38, !llvm.loop !10
49:
  tail call fastcc void @read_input(i64 noundef %0, i32 noundef %1) #23
  br label %50
50:
  %51 = lshr i64 %35, 1
  %52 = load i64, ptr @work, align 8
  %53 = add i64 %52, %51
  store i64 %53, ptr @work, align 8
  br label %54
54:
  %55 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %56 = load i64, ptr %55, align 8
  %57 = icmp eq i64 %56, 0
  br i1 %57, label %73, label %58
58:
  %59 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %60 = load i64, ptr %59, align 8
  %61 = icmp ult i64 %60, 8
  %62 = shl nuw nsw i64 %60, 3
  %63 = sub nuw nsw i64 64, %62
  %64 = lshr i64 -1, %63
  %65 = select i1 %61, i64 %64, i64 -1
  %66 = load i64, ptr @buffer, align 64
  %67 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %68 = load i64, ptr %67, align 8
  %69 = sub i64 %66, %68
  %70 = and i64 %65, %69
  %71 = icmp ult i64 %70, %56
  br i1 %71, label %73, label %72
72:
  store i8 1, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2
  br label %73
73:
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
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %22, label %13
13:
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %15 = load i64, ptr %14, align 8
  %16 = icmp ugt i64 %4, %15
  br i1 %16, label %22, label %17
17:
  %18 = load i64, ptr %9, align 8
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
  %33 = load i64, ptr %32, align 8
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
  %52 = load i64, ptr %10, align 8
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
  %65 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 201), align 1, !range !7, !noundef !8
  %66 = or i8 %65, %64
  store i8 %66, ptr getelementptr inbounds nuw (i8, ptr @run, i64 201), align 1
  %67 = load i32, ptr @run, align 8
  %68 = icmp eq i32 %67, 2
  br i1 %68, label %69, label %70
69:
  tail call fastcc void @check_promises(ptr noundef nonnull %9, i64 noundef %0, ptr noundef nonnull %1, i1 noundef zeroext %2) #23
  br label %70
70:
  ret ptr %9
}
define void @store(i64 noundef %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = load ptr, ptr @program, align 8
  %4 = zext i32 %1 to i64
  %5 = getelementptr inbounds nuw %struct.Site, ptr %3, i64 %4
  %6 = tail call fastcc ptr @accessed(i64 noundef %0, ptr noundef %5, i1 noundef zeroext true) #23
  %7 = load i64, ptr %5, align 8
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, 3
  br i1 %10, label %11, label %17
11:
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %13 = load ptr, ptr %12, align 8
  %14 = load i64, ptr %6, align 8
  %15 = sub i64 %0, %14
  %16 = getelementptr inbounds nuw i32, ptr %13, i64 %15
  br label %17
17:
  %18 = phi ptr [ %16, %11 ], [ @staged, %2 ]
  %19 = icmp eq i64 %7, 0
  br i1 %19, label %20, label %24
20:
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, 1
  br i1 %23, label %53, label %33
24:
  %25 = phi i64 [ %31, %24 ], [ 0, %17 ]
  %26 = getelementptr inbounds nuw i8, ptr @buffer, i64 %25
  %27 = load i8, ptr %26, align 1
  %28 = zext i8 %27 to i32
  %29 = or disjoint i32 %28, 256
  %30 = getelementptr inbounds nuw i32, ptr %18, i64 %25
  store i32 %29, ptr %30, align 4
  %31 = add nuw i64 %25, 1
  %32 = icmp eq i64 %31, %7
  br i1 %32, label %20, label %24, !llvm.loop !11
33:
  switch i64 %7, label %53 [
    i64 8, label %34
    i64 4, label %34
  ]
34:
  %35 = icmp eq i64 %7, 8
  %36 = load i64, ptr @buffer, align 64
  %37 = and i64 %36, 4294967295
  %38 = select i1 %35, i64 %36, i64 %37
  %39 = icmp ult i64 %38, 4294967296
  %40 = select i1 %39, i64 20, i64 40
  %41 = lshr i64 %38, %40
  %42 = and i64 %41, 65535
  %43 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %42
  %44 = load i32, ptr @run, align 8
  %45 = icmp eq i32 %44, 1
  br i1 %45, label %46, label %53
46:
  %47 = getelementptr inbounds nuw i8, ptr %43, i64 16
  %48 = load i64, ptr %47, align 8
  switch i64 %48, label %53 [
    i64 4, label %49
    i64 1, label %49
  ]
49:
  %50 = getelementptr inbounds nuw i8, ptr %43, i64 24
  %51 = load i64, ptr %50, align 8
  %52 = or i64 %51, 256
  store i64 %52, ptr %50, align 8
  br label %53
53:
  %54 = load i64, ptr %8, align 8
  %55 = icmp eq i64 %54, 3
  br i1 %55, label %76, label %56
56:
  tail call fastcc void @write_cells(ptr noundef nonnull %6, i64 noundef %0, i64 noundef %7) #23
  %57 = load i64, ptr %21, align 8
  %58 = icmp eq i64 %57, 1
  br i1 %58, label %59, label %73
59:
  %60 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %61 = load i64, ptr %60, align 8
  %62 = icmp ugt i64 %61, 3
  br i1 %62, label %63, label %73
63:
  %64 = icmp eq i64 %61, 4
  %65 = load float, ptr @buffer, align 64
  %66 = fcmp uno float %65, 0.000000e+00
  %67 = load double, ptr @buffer, align 64
  %68 = fcmp uno double %67, 0.000000e+00
  %69 = select i1 %64, i1 %66, i1 %68
  %70 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 200), align 8, !range !7, !noundef !8
  %71 = zext i1 %69 to i8
  %72 = or i8 %70, %71
  store i8 %72, ptr getelementptr inbounds nuw (i8, ptr @run, i64 200), align 8
  br label %73
73:
  %74 = load i64, ptr @work, align 8
  %75 = add i64 %74, %7
  store i64 %75, ptr @work, align 8
  br label %76
76:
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
  br i1 %14, label %48, label %22
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %17 = load ptr, ptr %16, align 8
  %18 = load i64, ptr %0, align 8
  %19 = sub i64 %1, %18
  %20 = getelementptr inbounds nuw i32, ptr %17, i64 %19
  %21 = shl i64 %2, 2
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 4 %20, ptr nonnull align 16 @staged, i64 %21, i1 false)
  br label %48
22:
  %23 = phi i64 [ %45, %36 ], [ 0, %13 ]
  %24 = phi ptr [ %37, %36 ], [ null, %13 ]
  %25 = phi i64 [ %46, %36 ], [ %1, %13 ]
  %26 = icmp eq ptr %24, null
  %27 = and i64 %25, 31
  %28 = icmp eq i64 %27, 0
  %29 = select i1 %26, i1 true, i1 %28
  br i1 %29, label %30, label %36
30:
  %31 = tail call fastcc ptr @page_at(ptr noundef %0, i64 noundef %25) #23
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 20
  %33 = load i32, ptr @run, align 8
  %34 = zext i32 %33 to i64
  %35 = getelementptr inbounds nuw i8, ptr %32, i64 %34
  store i8 1, ptr %35, align 1
  br label %36
36:
  %37 = phi ptr [ %31, %30 ], [ %24, %22 ]
  %38 = getelementptr inbounds nuw i32, ptr @staged, i64 %23
  %39 = load i32, ptr %38, align 4
  %40 = getelementptr inbounds nuw i8, ptr %37, i64 152
  %41 = load i32, ptr @run, align 8
  %42 = zext i32 %41 to i64
  %43 = getelementptr inbounds nuw [32 x i32], ptr %40, i64 %42
  %44 = getelementptr inbounds nuw i32, ptr %43, i64 %27
  store i32 %39, ptr %44, align 4
  %45 = add nuw i64 %23, 1
  %46 = add i64 %25, 1
  %47 = icmp eq i64 %45, %2
  br i1 %47, label %48, label %22, !llvm.loop !12
48:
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
  br i1 %18, label %9, label %19, !llvm.loop !13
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
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %21, label %12
12:
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = icmp ugt i64 %1, %14
  br i1 %15, label %21, label %16
16:
  %17 = load i64, ptr %8, align 8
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
  %37 = load i64, ptr %36, align 8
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
  br i1 %31, label %105, label %20, !llvm.loop !14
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
  br i1 %104, label %105, label %32, !llvm.loop !15
105:
  ret void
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
  br i1 %15, label %16, label %11, !llvm.loop !16
16:
  %17 = phi i64 [ %21, %16 ], [ 0, %11 ]
  %18 = add i64 %17, %0
  %19 = sub nuw i64 %2, %17
  %20 = tail call i64 @llvm.umin.i64(i64 %19, i64 65536)
  tail call fastcc void @write_cells(ptr noundef nonnull %6, i64 noundef %18, i64 noundef %20) #23
  %21 = add i64 %17, 65536
  %22 = icmp ult i64 %21, %2
  br i1 %22, label %16, label %23, !llvm.loop !17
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
  br i1 %36, label %9, label %10, !llvm.loop !18
37:
  %38 = load i64, ptr @next_argument, align 8
  %39 = tail call i64 @llvm.umin.i64(i64 %0, i64 128)
  tail call fastcc void @write_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 229488), i64 noundef %38, i64 noundef %39) #23
  %40 = load i64, ptr @next_argument, align 8
  %41 = add i64 %40, 128
  store i64 %41, ptr @next_argument, align 8
  br label %42
42:
  ret void
}
define i64 @portable_address(i64 noundef %0) local_unnamed_addr #6 {
  %2 = icmp ult i64 %0, 4294967296
  %3 = select i1 %2, i64 20, i64 40
  %4 = lshr i64 %0, %3
  %5 = and i64 %4, 65535
  %6 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %5
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, 3
  br i1 %9, label %10, label %13
10:
  %11 = load i64, ptr %6, align 8
  %12 = sub i64 %0, %11
  br label %13
13:
  %14 = phi i64 [ %12, %10 ], [ %0, %1 ]
  ret i64 %14
}
define void @begin_call(i64 noundef %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = load i64, ptr @work, align 8
  %4 = add i64 %3, 8
  store i64 %4, ptr @work, align 8
  %5 = icmp ne i64 %1, 0
  %6 = zext i1 %5 to i8
  store i8 %6, ptr @is_recorded, align 1
  br i1 %5, label %7, label %25
7:
  %8 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 104), align 8
  %9 = add i64 %8, 1
  store i64 %9, ptr getelementptr inbounds nuw (i8, ptr @run, i64 104), align 8
  %10 = lshr i64 %0, 29
  %11 = xor i64 %10, %0
  %12 = mul i64 %11, -7046029254386353131
  %13 = add i64 %12, 2
  %14 = add i64 %13, %8
  %15 = lshr i64 %14, 32
  %16 = xor i64 %15, %14
  %17 = mul i64 %16, -2960836687051489901
  %18 = lshr i64 %17, 32
  %19 = xor i64 %18, %17
  %20 = mul i64 %19, -2960836687051489901
  %21 = lshr i64 %20, 32
  %22 = xor i64 %21, %20
  %23 = shl i64 %9, 16
  %24 = add i64 %23, 4506348406439936
  br label %38
25:
  %26 = lshr i64 %0, 29
  %27 = xor i64 %26, %0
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
  br label %38
38:
  %39 = phi i64 [ %22, %7 ], [ %37, %25 ]
  %40 = phi i64 [ %24, %7 ], [ 0, %25 ]
  store i64 %39, ptr @answer_key, align 8
  store i64 %40, ptr @next_argument, align 8
  store i64 %0, ptr @buffer, align 64
  br label %41
41:
  %42 = phi i64 [ %69, %54 ], [ 0, %38 ]
  %43 = phi i64 [ %68, %54 ], [ %39, %38 ]
  br label %44
44:
  %45 = phi i64 [ %52, %51 ], [ %42, %41 ]
  %46 = getelementptr inbounds nuw i8, ptr @buffer, i64 %45
  %47 = load i8, ptr %46, align 1
  %48 = zext i8 %47 to i32
  %49 = or disjoint i32 %48, 256
  %50 = getelementptr inbounds nuw i32, ptr @staged, i64 %45
  store i32 %49, ptr %50, align 4
  br i1 %5, label %51, label %54
51:
  %52 = add nuw i64 %45, 1
  %53 = icmp eq i64 %52, 8
  br i1 %53, label %71, label %44, !llvm.loop !18
54:
  %55 = zext i8 %47 to i64
  %56 = lshr i64 %43, 29
  %57 = xor i64 %56, %43
  %58 = mul i64 %57, -7046029254386353131
  %59 = add nuw nsw i64 %55, 1
  %60 = add i64 %59, %58
  %61 = lshr i64 %60, 32
  %62 = xor i64 %61, %60
  %63 = mul i64 %62, -2960836687051489901
  %64 = lshr i64 %63, 32
  %65 = xor i64 %64, %63
  %66 = mul i64 %65, -2960836687051489901
  %67 = lshr i64 %66, 32
  %68 = xor i64 %67, %66
  store i64 %68, ptr @answer_key, align 8
  %69 = add nuw nsw i64 %42, 1
  %70 = icmp eq i64 %69, 8
  br i1 %70, label %74, label %41, !llvm.loop !18
71:
  tail call fastcc void @write_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 229488), i64 noundef %40, i64 noundef 8) #23
  %72 = load i64, ptr @next_argument, align 8
  %73 = add i64 %72, 128
  store i64 %73, ptr @next_argument, align 8
  br label %74
74:
  ret void
}
define void @pass_pointer(i64 noundef %0, i64 noundef %1, i64 noundef %2, i32 noundef %3) local_unnamed_addr #3 {
  %5 = icmp ult i64 %0, 4294967296
  %6 = select i1 %5, i64 20, i64 40
  %7 = lshr i64 %0, %6
  %8 = and i64 %7, 65535
  %9 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %19, label %13
13:
  %14 = load i64, ptr %9, align 8
  %15 = sub i64 %0, %14
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %17 = load i64, ptr %16, align 8
  %18 = tail call i64 @llvm.usub.sat.i64(i64 %17, i64 %15)
  br label %19
19:
  %20 = phi i64 [ 0, %4 ], [ %18, %13 ]
  %21 = and i64 %1, 4
  %22 = icmp ne i64 %21, 0
  %23 = load i32, ptr @run, align 8
  %24 = icmp eq i32 %23, 1
  %25 = select i1 %22, i1 %24, i1 false
  br i1 %25, label %26, label %31
26:
  switch i64 %11, label %31 [
    i64 4, label %27
    i64 1, label %27
  ]
27:
  %28 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %29 = load i64, ptr %28, align 8
  %30 = or i64 %29, 256
  store i64 %30, ptr %28, align 8
  br label %31
31:
  %32 = load i8, ptr @is_recorded, align 1, !range !7, !noundef !8
  %33 = trunc nuw i8 %32 to i1
  %34 = and i64 %1, 1
  br i1 %33, label %35, label %121
35:
  %36 = icmp eq i64 %34, 0
  %37 = icmp eq i64 %2, 0
  %38 = tail call i64 @llvm.umin.i64(i64 %20, i64 %2)
  %39 = select i1 %37, i64 %20, i64 %38
  %40 = icmp eq i64 %11, 3
  br i1 %40, label %46, label %41
41:
  %42 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %43 = load i64, ptr %42, align 8
  %44 = and i64 %43, 8
  %45 = icmp ne i64 %44, 0
  br label %46
46:
  %47 = phi i1 [ true, %35 ], [ %45, %41 ]
  br label %48
48:
  %49 = phi i64 [ 0, %46 ], [ %59, %48 ]
  %50 = icmp samesign ugt i64 %49, 7
  %51 = select i1 %50, i1 true, i1 %47
  %52 = shl nuw nsw i64 %49, 3
  %53 = lshr i64 %0, %52
  %54 = trunc i64 %53 to i32
  %55 = and i32 %54, 255
  %56 = or disjoint i32 %55, 256
  %57 = select i1 %51, i32 1, i32 %56
  %58 = getelementptr inbounds nuw i32, ptr @staged, i64 %49
  store i32 %57, ptr %58, align 4
  %59 = add nuw nsw i64 %49, 1
  %60 = icmp eq i64 %59, 72
  br i1 %60, label %61, label %48, !llvm.loop !19
61:
  %62 = tail call i64 @llvm.umin.i64(i64 %39, i64 64)
  %63 = select i1 %36, i64 0, i64 %62
  tail call fastcc void @read_cells(ptr noundef nonnull readonly %9, i64 noundef %0, i64 noundef %63, ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @staged, i64 32)) #23
  %64 = icmp ne i64 %0, 0
  %65 = zext i1 %64 to i32
  %66 = or disjoint i32 %65, 256
  store i32 %66, ptr getelementptr inbounds nuw (i8, ptr @staged, i64 288), align 16
  %67 = load i64, ptr @next_argument, align 8
  tail call fastcc void @write_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 229488), i64 noundef %67, i64 noundef 73) #23
  %68 = load i64, ptr @next_argument, align 8
  %69 = add i64 %68, 128
  store i64 %69, ptr @next_argument, align 8
  br label %70
70:
  %71 = phi ptr [ getelementptr inbounds nuw (i8, ptr @staged, i64 32), %61 ], [ %119, %118 ]
  br label %81
72:
  %73 = icmp ult i64 %90, 4294967296
  %74 = select i1 %73, i64 20, i64 40
  %75 = lshr i64 %90, %74
  %76 = and i64 %75, 65535
  %77 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %76
  %78 = getelementptr inbounds nuw i8, ptr %77, i64 16
  %79 = load i64, ptr %78, align 8
  %80 = icmp eq i64 %79, 3
  br i1 %80, label %93, label %118
81:
  %82 = phi i64 [ 0, %70 ], [ %91, %81 ]
  %83 = phi i64 [ 0, %70 ], [ %90, %81 ]
  %84 = getelementptr inbounds nuw i32, ptr %71, i64 %82
  %85 = load i32, ptr %84, align 4
  %86 = and i32 %85, 255
  %87 = zext nneg i32 %86 to i64
  %88 = shl nuw nsw i64 %82, 3
  %89 = shl nuw i64 %87, %88
  %90 = or i64 %89, %83
  %91 = add nuw nsw i64 %82, 1
  %92 = icmp eq i64 %91, 8
  br i1 %92, label %72, label %81, !llvm.loop !20
93:
  %94 = getelementptr inbounds nuw i8, ptr %77, i64 48
  %95 = load i64, ptr %94, align 8
  %96 = icmp eq i64 %95, 1
  br i1 %96, label %97, label %118
97:
  %98 = load i64, ptr %77, align 8
  %99 = sub i64 %90, %98
  %100 = getelementptr inbounds nuw i8, ptr %77, i64 8
  %101 = load i64, ptr %100, align 8
  %102 = icmp ult i64 %99, %101
  br i1 %102, label %103, label %118
103:
  %104 = phi i64 [ %106, %103 ], [ 0, %97 ]
  %105 = getelementptr inbounds nuw i32, ptr @staged, i64 %104
  store i32 1, ptr %105, align 4
  %106 = add nuw nsw i64 %104, 1
  %107 = icmp eq i64 %106, 72
  br i1 %107, label %108, label %103, !llvm.loop !19
108:
  %109 = sub i64 %98, %90
  %110 = add i64 %109, %101
  %111 = tail call i64 @llvm.umin.i64(i64 %110, i64 64)
  tail call fastcc void @read_cells(ptr noundef nonnull readonly %77, i64 noundef %90, i64 noundef %111, ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @staged, i64 32)) #23
  %112 = icmp ne i64 %90, 0
  %113 = zext i1 %112 to i32
  %114 = or disjoint i32 %113, 256
  store i32 %114, ptr getelementptr inbounds nuw (i8, ptr @staged, i64 288), align 16
  %115 = load i64, ptr @next_argument, align 8
  tail call fastcc void @write_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 229488), i64 noundef %115, i64 noundef 73) #23
  %116 = load i64, ptr @next_argument, align 8
  %117 = add i64 %116, 128
  store i64 %117, ptr @next_argument, align 8
  br label %176
118:
  %119 = getelementptr inbounds nuw i8, ptr %71, i64 32
  %120 = icmp ult ptr %119, getelementptr inbounds nuw (i8, ptr @staged, i64 96)
  br i1 %120, label %70, label %176, !llvm.loop !21
121:
  %122 = icmp ne i64 %34, 0
  %123 = icmp ne i64 %20, 0
  %124 = select i1 %122, i1 %123, i1 false
  br i1 %124, label %125, label %160
125:
  %126 = tail call i64 @llvm.umax.i64(i64 %2, i64 1)
  %127 = tail call i64 @llvm.umin.i64(i64 %20, i64 %126)
  %128 = tail call i64 @llvm.umin.i64(i64 %127, i64 64)
  br label %129
129:
  %130 = phi i64 [ 0, %125 ], [ %158, %157 ]
  %131 = add i64 %130, %0
  tail call void @load(i64 noundef %131, i32 noundef %3) #23
  %132 = load i8, ptr @is_recorded, align 1, !range !7
  %133 = load i64, ptr @answer_key, align 8
  %134 = trunc nuw i8 %132 to i1
  %135 = load i8, ptr @buffer, align 64
  %136 = zext i8 %135 to i32
  %137 = or disjoint i32 %136, 256
  store i32 %137, ptr @staged, align 16
  br i1 %134, label %138, label %142
138:
  %139 = load i64, ptr @next_argument, align 8
  tail call fastcc void @write_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 229488), i64 noundef %139, i64 noundef 1) #23
  %140 = load i64, ptr @next_argument, align 8
  %141 = add i64 %140, 128
  store i64 %141, ptr @next_argument, align 8
  br label %157
142:
  %143 = zext i8 %135 to i64
  %144 = lshr i64 %133, 29
  %145 = xor i64 %144, %133
  %146 = mul i64 %145, -7046029254386353131
  %147 = add nuw nsw i64 %143, 1
  %148 = add i64 %147, %146
  %149 = lshr i64 %148, 32
  %150 = xor i64 %149, %148
  %151 = mul i64 %150, -2960836687051489901
  %152 = lshr i64 %151, 32
  %153 = xor i64 %152, %151
  %154 = mul i64 %153, -2960836687051489901
  %155 = lshr i64 %154, 32
  %156 = xor i64 %155, %154
  store i64 %156, ptr @answer_key, align 8
  br label %157
157:
  %158 = add nuw nsw i64 %130, 1
  %159 = icmp eq i64 %158, %128
  br i1 %159, label %176, label %129, !llvm.loop !22
160:
  %161 = load i64, ptr @answer_key, align 8
  %162 = icmp eq i64 %0, 0
  %163 = lshr i64 %161, 29
  %164 = xor i64 %163, %161
  %165 = mul i64 %164, -7046029254386353131
  %166 = select i1 %162, i64 1, i64 2
  %167 = add i64 %165, %166
  %168 = lshr i64 %167, 32
  %169 = xor i64 %168, %167
  %170 = mul i64 %169, -2960836687051489901
  %171 = lshr i64 %170, 32
  %172 = xor i64 %171, %170
  %173 = mul i64 %172, -2960836687051489901
  %174 = lshr i64 %173, 32
  %175 = xor i64 %174, %173
  store i64 %175, ptr @answer_key, align 8
  br label %176
176:
  %177 = and i64 %1, 2
  %178 = icmp ne i64 %177, 0
  %179 = icmp ne i64 %20, 0
  %180 = select i1 %178, i1 %179, i1 false
  br i1 %180, label %181, label %206
181:
  %182 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %183 = load i64, ptr %182, align 8
  %184 = and i64 %183, 8
  %185 = icmp eq i64 %184, 0
  br i1 %185, label %186, label %206
186:
  %187 = tail call i64 @llvm.umax.i64(i64 %2, i64 1)
  %188 = tail call i64 @llvm.umin.i64(i64 %20, i64 %187)
  %189 = tail call i64 @llvm.umin.i64(i64 %188, i64 65536)
  %190 = load i64, ptr @answer_key, align 8
  %191 = load i64, ptr @next_argument, align 8
  %192 = lshr i64 %190, 29
  %193 = xor i64 %192, %190
  %194 = mul i64 %193, -7046029254386353131
  %195 = add i64 %191, 1
  %196 = add i64 %195, %194
  %197 = lshr i64 %196, 32
  %198 = xor i64 %197, %196
  %199 = mul i64 %198, -2960836687051489901
  %200 = lshr i64 %199, 32
  %201 = xor i64 %200, %199
  %202 = mul i64 %201, -2960836687051489901
  %203 = lshr i64 %202, 25
  %204 = and i64 %203, 549755813632
  %205 = or disjoint i64 %204, 4507447918067712
  tail call fastcc void @read_cells(ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @objects, i64 229544), i64 noundef %205, i64 noundef %189, ptr noundef nonnull @staged) #23
  tail call fastcc void @write_cells(ptr noundef nonnull %9, i64 noundef %0, i64 noundef %189) #23
  br label %206
206:
  ret void
}
define range(i64 4507447918067712, 4507997673881600) i64 @end_call(i64 noundef %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = icmp eq i64 %0, 0
  br i1 %3, label %7, label %4
4:
  %5 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 80), align 8
  %6 = add i64 %5, 1
  store i64 %6, ptr getelementptr inbounds nuw (i8, ptr @run, i64 80), align 8
  br label %7
7:
  %8 = icmp ne i64 %1, 0
  %9 = or i1 %3, %8
  %10 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %11 = select i1 %9, i64 0, i64 %10
  store i64 %11, ptr getelementptr inbounds nuw (i8, ptr @run, i64 72), align 8
  %12 = load i8, ptr @is_recorded, align 1, !range !7, !noundef !8
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %17
14:
  %15 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 104), align 8
  store i64 %15, ptr getelementptr inbounds nuw (i8, ptr @run, i64 112), align 8
  %16 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 96), align 8
  store i64 %16, ptr getelementptr inbounds nuw (i8, ptr @run, i64 120), align 8
  br label %17
17:
  %18 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 152), align 8
  %19 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 160), align 8
  %20 = icmp ult i64 %18, %19
  br i1 %20, label %26, label %21
21:
  %22 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 112), align 8
  %23 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 168), align 8
  %24 = icmp ult i64 %22, %23
  br i1 %24, label %26, label %25
25:
  tail call void @stop(i32 noundef 0) #21
  unreachable
26:
  %27 = load i64, ptr @answer_key, align 8
  %28 = lshr i64 %27, 25
  %29 = and i64 %28, 549755813632
  %30 = or disjoint i64 %29, 4507447918067712
  ret i64 %30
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
  br i1 %18, label %7, label %8, !llvm.loop !23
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
  br i1 %11, label %39, label %12, !llvm.loop !24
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
  store i64 %19, ptr %16, align 8
  %20 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 %1, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store i64 4, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store i64 0, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %16, i64 32
  store i64 %10, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %16, i64 40
  store ptr null, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %16, i64 48
  store i64 0, ptr %25, align 8
  %26 = icmp eq i64 %0, 0
  br i1 %26, label %51, label %27
27:
  %28 = icmp ult i64 %0, 4294967296
  %29 = select i1 %28, i64 20, i64 40
  %30 = lshr i64 %0, %29
  %31 = and i64 %30, 65535
  %32 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %31
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %34 = load i64, ptr %33, align 8
  %35 = tail call i64 @llvm.umin.i64(i64 %1, i64 %34)
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %51, label %37
37:
  %38 = tail call fastcc ptr @accessed_in_bulk(i64 noundef %0, i64 noundef %35, i1 noundef zeroext false) #23
  %39 = tail call fastcc ptr @accessed_in_bulk(i64 noundef %19, i64 noundef %35, i1 noundef zeroext true) #23
  %40 = icmp ugt i64 %19, %0
  br label %41
41:
  %42 = phi i64 [ 0, %37 ], [ %49, %41 ]
  %43 = sub nuw nsw i64 %35, %42
  %44 = tail call i64 @llvm.umin.i64(i64 %43, i64 65536)
  %45 = sub nsw i64 %43, %44
  %46 = select i1 %40, i64 %45, i64 %42
  %47 = add i64 %46, %0
  tail call fastcc void @read_cells(ptr noundef nonnull %38, i64 noundef %47, i64 noundef %44, ptr noundef nonnull @staged) #23
  %48 = add i64 %46, %19
  tail call fastcc void @write_cells(ptr noundef nonnull %39, i64 noundef %48, i64 noundef %44) #23
  %49 = add nuw nsw i64 %44, %42
  %50 = icmp samesign ult i64 %49, %35
  br i1 %50, label %41, label %51, !llvm.loop !13
51:
  %52 = icmp ult i64 %0, 4294967296
  %53 = select i1 %52, i64 20, i64 40
  %54 = lshr i64 %0, %53
  %55 = and i64 %54, 65535
  %56 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %55
  %57 = getelementptr inbounds nuw i8, ptr %56, i64 16
  %58 = load i64, ptr %57, align 8
  switch i64 %58, label %65 [
    i64 4, label %59
    i64 1, label %61
  ]
59:
  %60 = getelementptr inbounds nuw i8, ptr %56, i64 8
  store i64 0, ptr %60, align 8
  br label %61
61:
  %62 = getelementptr inbounds nuw i8, ptr %56, i64 24
  %63 = load i64, ptr %62, align 8
  %64 = or i64 %63, 16
  store i64 %64, ptr %62, align 8
  br label %65
65:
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
  %11 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 96), align 8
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
  br i1 %110, label %24, label %23, !llvm.loop !25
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
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %22, label %13
13:
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %15 = load i64, ptr %14, align 8
  %16 = icmp ugt i64 %1, %15
  br i1 %16, label %22, label %17
17:
  %18 = load i64, ptr %9, align 8
  %19 = sub i64 %0, %18
  %20 = sub nuw i64 %15, %1
  %21 = icmp ugt i64 %19, %20
  br i1 %21, label %22, label %23
22:
  tail call void @stop(i32 noundef 2) #21
  unreachable
23:
  %24 = icmp eq i64 %0, 0
  %25 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2, !range !7, !noundef !8
  %26 = zext i1 %24 to i8
  %27 = or i8 %25, %26
  store i8 %27, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2
  ret void
}
define void @pass_checkpoint(i32 noundef %0) local_unnamed_addr #3 {
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 32), align 8
  %3 = zext i32 %0 to i64
  %4 = getelementptr inbounds nuw %struct.Checkpoint, ptr %2, i64 %3
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %6 = load i64, ptr %5, align 8
  tail call fastcc void @pass(i32 noundef %0, i64 noundef %6) #23
  ret void
}
define internal fastcc void @pass(i32 noundef %0, i64 noundef %1) unnamed_addr #3 {
  %3 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 32), align 8
  %4 = zext i32 %0 to i64
  %5 = getelementptr inbounds nuw %struct.Checkpoint, ptr %3, i64 %4
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %7 = load i64, ptr %6, align 8
  %8 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 152), align 8
  %9 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 160), align 8
  %10 = icmp ult i64 %8, %9
  br i1 %10, label %11, label %236
11:
  %12 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 128), align 8
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %14, label %18
14:
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br label %18
18:
  %19 = phi i1 [ false, %11 ], [ %17, %14 ]
  %20 = zext i1 %19 to i8
  %21 = load i64, ptr %5, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %61, label %23
23:
  %24 = load i64, ptr @work, align 8
  %25 = load i1, ptr @stray.4, align 1
  %26 = load i64, ptr @stray.0, align 8
  %27 = load i64, ptr @trace_length, align 8
  %28 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %29 = shl i64 %7, 3
  %30 = sub i64 65, %29
  %31 = lshr i64 -1, %30
  %32 = load ptr, ptr @trace, align 8
  %33 = icmp eq i64 %1, -1
  %34 = add i64 %1, sub (i64 0, i64 ptrtoint (ptr @buffer to i64))
  %35 = icmp ne i64 %1, -1
  %36 = load ptr, ptr @is_open, align 8
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 %4
  %38 = load i32, ptr @run, align 8
  %39 = icmp eq i32 %38, 0
  %40 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %41 = trunc i64 %40 to i16
  %42 = load i32, ptr @run, align 8
  %43 = icmp ne i32 %42, 0
  %44 = icmp eq i32 %42, 2
  %45 = icmp eq i32 %42, 1
  %46 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2, !range !7
  %47 = trunc nuw i8 %46 to i1
  %48 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 203), align 1, !range !7
  %49 = trunc nuw i8 %48 to i1
  %50 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 80), align 8
  %51 = icmp ne i64 %50, 0
  %52 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 205), align 1, !range !7
  %53 = trunc nuw i8 %52 to i1
  %54 = load i32, ptr @run, align 8
  %55 = icmp eq i32 %54, 2
  %56 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 144), align 8
  %57 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 136), align 8
  %58 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 152), align 8
  br label %75
59:
  store i64 %232, ptr @work, align 8
  %60 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 152), align 8
  br label %61
61:
  %62 = phi i64 [ %60, %59 ], [ %8, %18 ]
  %63 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 176), align 8
  %64 = icmp eq i64 %63, 0
  br i1 %64, label %65, label %67
65:
  store i64 %62, ptr getelementptr inbounds nuw (i8, ptr @run, i64 184), align 8
  %66 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 144), align 8
  store i64 %66, ptr getelementptr inbounds nuw (i8, ptr @run, i64 192), align 8
  br label %67
67:
  %68 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 160), align 8
  %69 = icmp ult i64 %62, %68
  br i1 %69, label %236, label %70
70:
  %71 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 112), align 8
  %72 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 168), align 8
  %73 = icmp ult i64 %71, %72
  br i1 %73, label %236, label %74
74:
  tail call void @stop(i32 noundef 0) #21
  unreachable
75:
  %76 = phi i64 [ %58, %23 ], [ %226, %225 ]
  %77 = phi i64 [ %57, %23 ], [ %227, %225 ]
  %78 = phi i64 [ %56, %23 ], [ %228, %225 ]
  %79 = phi ptr [ @buffer, %23 ], [ %231, %225 ]
  %80 = phi i64 [ %27, %23 ], [ %125, %225 ]
  %81 = phi i64 [ %26, %23 ], [ %230, %225 ]
  %82 = phi i1 [ %25, %23 ], [ %229, %225 ]
  %83 = phi i64 [ %24, %23 ], [ %232, %225 ]
  switch i64 %7, label %91 [
    i64 8, label %84
    i64 4, label %86
    i64 2, label %88
  ]
84:
  %85 = load i64, ptr %79, align 8
  br label %97
86:
  %87 = load i32, ptr %79, align 4
  br label %94
88:
  %89 = load i16, ptr %79, align 2
  %90 = zext i16 %89 to i32
  br label %94
91:
  %92 = load i8, ptr %79, align 1
  %93 = zext i8 %92 to i32
  br label %94
94:
  %95 = phi i32 [ %87, %86 ], [ %90, %88 ], [ %93, %91 ]
  %96 = zext i32 %95 to i64
  br label %97
97:
  %98 = phi i64 [ %85, %84 ], [ %96, %94 ]
  %99 = load i64, ptr %28, align 8
  %100 = icmp eq i64 %99, 1
  br i1 %100, label %101, label %112
101:
  %102 = load i64, ptr %6, align 8
  %103 = icmp eq i64 %102, 4
  %104 = trunc i64 %98 to i32
  %105 = bitcast i32 %104 to float
  %106 = fpext float %105 to double
  %107 = bitcast i64 %98 to double
  %108 = select i1 %103, double %106, double %107
  %109 = freeze double %108
  %110 = fcmp uno double %109, 0.000000e+00
  %111 = select i1 %110, i64 %31, i64 %98
  br label %112
112:
  %113 = phi i64 [ %98, %97 ], [ %111, %101 ]
  %114 = icmp ult i64 %80, 4194304
  %115 = select i1 %39, i1 %114, i1 false
  br i1 %115, label %116, label %124
116:
  %117 = add nuw nsw i64 %80, 1
  store i64 %117, ptr @trace_length, align 8
  %118 = getelementptr inbounds nuw %struct.Traced, ptr %32, i64 %80
  store i32 %0, ptr %118, align 8
  %119 = getelementptr inbounds nuw i8, ptr %118, i64 4
  store i16 %41, ptr %119, align 4
  %120 = getelementptr inbounds nuw i8, ptr %118, i64 6
  store i8 %20, ptr %120, align 2
  %121 = getelementptr inbounds nuw i8, ptr %118, i64 7
  store i8 0, ptr %121, align 1
  %122 = getelementptr inbounds nuw i8, ptr %118, i64 8
  store i64 %113, ptr %122, align 8
  %123 = getelementptr inbounds nuw i8, ptr %118, i64 16
  store i64 %1, ptr %123, align 8
  br label %124
124:
  %125 = phi i64 [ %117, %116 ], [ %80, %112 ]
  br i1 %19, label %126, label %225
126:
  br i1 %33, label %137, label %127
127:
  %128 = add i64 %113, 1
  %129 = ptrtoint ptr %79 to i64
  %130 = add i64 %34, %129
  %131 = shl i64 %130, 1
  %132 = add i64 %131, -7046029254386353131
  %133 = mul i64 %128, %132
  %134 = lshr i64 %133, 29
  %135 = xor i64 %134, %133
  %136 = add i64 %78, %135
  store i64 %136, ptr getelementptr inbounds nuw (i8, ptr @run, i64 144), align 8
  br label %137
137:
  %138 = phi i64 [ %136, %127 ], [ %78, %126 ]
  %139 = icmp ne i64 %77, -1
  %140 = select i1 %43, i1 %139, i1 false
  br i1 %140, label %141, label %220
141:
  %142 = icmp ult i64 %77, %125
  br i1 %142, label %143, label %182
143:
  %144 = phi i64 [ %150, %149 ], [ %77, %141 ]
  %145 = getelementptr inbounds nuw %struct.Traced, ptr %32, i64 %144
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 6
  %147 = load i8, ptr %146, align 2, !range !7, !noundef !8
  %148 = trunc nuw i8 %147 to i1
  br i1 %148, label %152, label %149
149:
  %150 = add i64 %144, 1
  store i64 %150, ptr getelementptr inbounds nuw (i8, ptr @run, i64 136), align 8
  %151 = icmp eq i64 %150, %125
  br i1 %151, label %182, label %143, !llvm.loop !26
152:
  %153 = load i32, ptr %145, align 8
  %154 = icmp eq i32 %153, %0
  br i1 %154, label %155, label %182
155:
  %156 = icmp eq i64 %144, %81
  %157 = select i1 %44, i1 %156, i1 false
  br i1 %157, label %158, label %165
158:
  store i64 %113, ptr @stray.2, align 8
  %159 = select i1 %49, i1 %51, i1 false
  %160 = select i1 %47, i1 true, i1 %159
  %161 = select i1 %53, i1 %82, i1 false
  %162 = select i1 %160, i1 true, i1 %161
  %163 = xor i1 %162, true
  %164 = zext i1 %163 to i8
  store i8 %164, ptr @stray.3, align 8
  br label %184
165:
  br i1 %45, label %166, label %184
166:
  %167 = getelementptr inbounds nuw i8, ptr %145, i64 16
  %168 = load i64, ptr %167, align 8
  %169 = icmp eq i64 %1, %168
  %170 = and i1 %35, %169
  br i1 %170, label %171, label %184
171:
  %172 = getelementptr inbounds nuw i8, ptr %145, i64 8
  %173 = load i64, ptr %172, align 8
  %174 = icmp eq i64 %113, %173
  %175 = getelementptr inbounds nuw i8, ptr %145, i64 7
  %176 = zext i1 %174 to i8
  store i8 %176, ptr %175, align 1
  br i1 %174, label %184, label %177
177:
  %178 = load i8, ptr %37, align 1, !range !7, !noundef !8
  %179 = trunc nuw i8 %178 to i1
  br i1 %179, label %181, label %180
180:
  store i64 %144, ptr @stray.0, align 8
  store i64 %113, ptr @stray.1, align 8
  br label %182
181:
  store i1 true, ptr @stray.4, align 1
  br label %184
182:
  %183 = phi i64 [ %81, %141 ], [ %81, %152 ], [ %144, %180 ], [ %81, %149 ]
  store i64 -1, ptr getelementptr inbounds nuw (i8, ptr @run, i64 136), align 8
  br label %220
184:
  %185 = phi i1 [ %82, %158 ], [ %82, %165 ], [ %82, %166 ], [ %82, %171 ], [ true, %181 ]
  %186 = add i64 %144, 1
  store i64 %186, ptr getelementptr inbounds nuw (i8, ptr @run, i64 136), align 8
  br i1 %55, label %187, label %220
187:
  %188 = getelementptr inbounds nuw i8, ptr %145, i64 7
  %189 = load i8, ptr %188, align 1, !range !7, !noundef !8
  %190 = trunc nuw i8 %189 to i1
  br i1 %190, label %191, label %220
191:
  %192 = getelementptr inbounds nuw i8, ptr %145, i64 8
  %193 = load i64, ptr %28, align 8
  %194 = icmp eq i64 %193, 1
  br i1 %194, label %197, label %195
195:
  %196 = load i64, ptr %6, align 8
  br label %207
197:
  %198 = load i64, ptr %192, align 8
  %199 = load i64, ptr %6, align 8
  %200 = icmp eq i64 %199, 4
  %201 = trunc i64 %198 to i32
  %202 = bitcast i32 %201 to float
  %203 = fpext float %202 to double
  %204 = bitcast i64 %198 to double
  %205 = select i1 %200, double %203, double %204
  %206 = fcmp uno double %205, 0.000000e+00
  br i1 %206, label %220, label %207
207:
  %208 = phi i64 [ %196, %195 ], [ %199, %197 ]
  %209 = icmp eq i64 %208, 0
  br i1 %209, label %220, label %210
210:
  %211 = phi i64 [ %217, %210 ], [ 0, %207 ]
  %212 = load i64, ptr %192, align 8
  %213 = shl i64 %211, 3
  %214 = lshr i64 %212, %213
  %215 = trunc i64 %214 to i8
  %216 = getelementptr inbounds nuw i8, ptr %79, i64 %211
  store i8 %215, ptr %216, align 1
  %217 = add nuw i64 %211, 1
  %218 = load i64, ptr %6, align 8
  %219 = icmp ult i64 %217, %218
  br i1 %219, label %210, label %220, !llvm.loop !27
220:
  %221 = phi i64 [ %186, %184 ], [ %77, %137 ], [ %186, %207 ], [ %186, %197 ], [ %186, %187 ], [ -1, %182 ], [ %186, %210 ]
  %222 = phi i1 [ %185, %184 ], [ %82, %137 ], [ %185, %207 ], [ %185, %197 ], [ %185, %187 ], [ %82, %182 ], [ %185, %210 ]
  %223 = phi i64 [ %81, %184 ], [ %81, %137 ], [ %81, %207 ], [ %81, %197 ], [ %81, %187 ], [ %183, %182 ], [ %81, %210 ]
  %224 = add i64 %76, 1
  store i64 %224, ptr getelementptr inbounds nuw (i8, ptr @run, i64 152), align 8
  br label %225
225:
  %226 = phi i64 [ %76, %124 ], [ %224, %220 ]
  %227 = phi i64 [ %77, %124 ], [ %221, %220 ]
  %228 = phi i64 [ %78, %124 ], [ %138, %220 ]
  %229 = phi i1 [ %82, %124 ], [ %222, %220 ]
  %230 = phi i64 [ %81, %124 ], [ %223, %220 ]
  %231 = getelementptr inbounds nuw i8, ptr %79, i64 %7
  %232 = add i64 %83, 1
  %233 = load i64, ptr %5, align 8
  %234 = getelementptr inbounds nuw i8, ptr @buffer, i64 %233
  %235 = icmp ult ptr %231, %234
  br i1 %235, label %75, label %59, !llvm.loop !28
236:
  ret void
}
define void @pass_compared_pointers(i32 noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #3 {
  %4 = tail call i64 @llvm.umin.i64(i64 %1, i64 %2)
  %5 = tail call i64 @llvm.umax.i64(i64 %1, i64 %2)
  %6 = icmp ult i64 %4, 4294967296
  %7 = select i1 %6, i64 20, i64 40
  %8 = lshr i64 %4, %7
  %9 = and i64 %8, 65535
  %10 = mul i64 %9, -7046029254386353131
  %11 = sub i64 %5, %4
  %12 = add i64 %11, 1
  %13 = add i64 %12, %10
  %14 = lshr i64 %13, 32
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -2960836687051489901
  %17 = lshr i64 %16, 32
  %18 = xor i64 %17, %16
  %19 = mul i64 %18, -2960836687051489901
  %20 = lshr i64 %19, 32
  %21 = xor i64 %20, %19
  store i64 %21, ptr @buffer, align 64
  %22 = icmp ult i64 %1, 4294967296
  %23 = select i1 %22, i64 20, i64 40
  %24 = lshr i64 %1, %23
  %25 = and i64 %24, 65535
  %26 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %25
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %28, 3
  br i1 %29, label %40, label %30
30:
  %31 = icmp ult i64 %2, 4294967296
  %32 = select i1 %31, i64 20, i64 40
  %33 = lshr i64 %2, %32
  %34 = and i64 %33, 65535
  %35 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %34
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 16
  %37 = load i64, ptr %36, align 8
  %38 = icmp eq i64 %37, 3
  %39 = sext i1 %38 to i64
  br label %40
40:
  %41 = phi i64 [ -1, %3 ], [ %39, %30 ]
  tail call fastcc void @pass(i32 noundef %0, i64 noundef %41) #23
  ret void
}
define void @pass_store(i32 noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #3 {
  %4 = icmp ult i64 %1, 4294967296
  %5 = select i1 %4, i64 20, i64 40
  %6 = lshr i64 %1, %5
  %7 = and i64 %6, 65535
  %8 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, 3
  br i1 %11, label %12, label %34
12:
  %13 = icmp eq i64 %2, 0
  br i1 %13, label %34, label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %34, label %18
18:
  %19 = load i64, ptr %8, align 8
  %20 = lshr i64 %16, 29
  %21 = xor i64 %20, %16
  %22 = mul i64 %21, -7046029254386353131
  %23 = add i64 %1, 1
  %24 = add i64 %23, %22
  %25 = sub i64 %24, %19
  %26 = lshr i64 %25, 32
  %27 = xor i64 %26, %25
  %28 = mul i64 %27, -2960836687051489901
  %29 = lshr i64 %28, 32
  %30 = xor i64 %29, %28
  %31 = mul i64 %30, -2960836687051489901
  %32 = lshr i64 %31, 32
  %33 = xor i64 %32, %31
  br label %34
34:
  %35 = phi i64 [ %1, %3 ], [ %33, %18 ], [ -1, %14 ], [ -1, %12 ]
  %36 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 32), align 8
  %37 = zext i32 %0 to i64
  %38 = getelementptr inbounds nuw %struct.Checkpoint, ptr %36, i64 %37
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 8
  br i1 %40, label %45, label %41
41:
  %42 = getelementptr inbounds nuw i8, ptr %38, i64 16
  %43 = load i64, ptr %42, align 8
  %44 = icmp eq i64 %43, 2
  br i1 %44, label %45, label %59
45:
  %46 = load i64, ptr @buffer, align 64
  %47 = and i64 %46, 4294967295
  %48 = select i1 %40, i64 %46, i64 %47
  %49 = icmp ult i64 %48, 4294967296
  %50 = select i1 %49, i64 20, i64 40
  %51 = lshr i64 %48, %50
  %52 = and i64 %51, 65535
  %53 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %52
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 16
  %55 = load i64, ptr %54, align 8
  %56 = freeze i64 %55
  %57 = icmp eq i64 %56, 3
  %58 = select i1 %57, i64 -1, i64 %35
  br label %59
59:
  %60 = phi i64 [ %35, %41 ], [ %58, %45 ]
  tail call fastcc void @pass(i32 noundef %0, i64 noundef %60) #23
  ret void
}
define void @enter_unordered_block() local_unnamed_addr #8 {
  %1 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 176), align 8
  %2 = add i64 %1, 1
  store i64 %2, ptr getelementptr inbounds nuw (i8, ptr @run, i64 176), align 8
  ret void
}
define void @leave_unordered_block() local_unnamed_addr #8 {
  %1 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 176), align 8
  %2 = add i64 %1, -1
  store i64 %2, ptr getelementptr inbounds nuw (i8, ptr @run, i64 176), align 8
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %4, label %7
4:
  %5 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 152), align 8
  store i64 %5, ptr getelementptr inbounds nuw (i8, ptr @run, i64 184), align 8
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 144), align 8
  store i64 %6, ptr getelementptr inbounds nuw (i8, ptr @run, i64 192), align 8
  br label %7
7:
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
define void @enter_block(i32 noundef %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = zext i32 %1 to i64
  %4 = load i64, ptr @work, align 8
  %5 = add i64 %4, %3
  store i64 %5, ptr @work, align 8
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %7 = add i64 %6, 1
  store i64 %7, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %8 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 24), align 8
  %9 = icmp ugt i64 %7, %8
  br i1 %9, label %10, label %11
10:
  tail call void @stop(i32 noundef 3) #21
  unreachable
11:
  %12 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 48), align 8
  %13 = mul i64 %12, 1099511628211
  %14 = zext i32 %0 to i64
  %15 = add i64 %13, %14
  store i64 %15, ptr getelementptr inbounds nuw (i8, ptr @run, i64 48), align 8
  store i64 %14, ptr getelementptr inbounds nuw (i8, ptr @run, i64 56), align 8
  %16 = load i32, ptr @run, align 8
  %17 = icmp eq i32 %16, 2
  br i1 %17, label %60, label %18
18:
  %19 = load ptr, ptr @last_entered, align 8
  %20 = getelementptr inbounds nuw i64, ptr %19, i64 %14
  %21 = load i64, ptr %20, align 8
  %22 = load i64, ptr @input_number, align 8
  %23 = icmp eq i64 %21, %22
  br i1 %23, label %29, label %24
24:
  store i64 %22, ptr %20, align 8
  %25 = load ptr, ptr @entered, align 8
  %26 = load i64, ptr @entered_count, align 8
  %27 = add i64 %26, 1
  store i64 %27, ptr @entered_count, align 8
  %28 = getelementptr inbounds nuw i32, ptr %25, i64 %26
  store i32 %0, ptr %28, align 4
  br label %29
29:
  %30 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %31 = getelementptr inbounds nuw i32, ptr @block_at_depth, i64 %30
  %32 = load i32, ptr %31, align 4
  %33 = zext i32 %32 to i64
  %34 = load i64, ptr @watched_block, align 8
  %35 = icmp eq i64 %34, %33
  br i1 %35, label %36, label %59
36:
  %37 = load i64, ptr @input_seed, align 8
  %38 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %39 = lshr i64 %37, 29
  %40 = xor i64 %39, %37
  %41 = mul i64 %40, -7046029254386353131
  %42 = add i64 %38, 1
  %43 = add i64 %42, %41
  %44 = lshr i64 %43, 32
  %45 = xor i64 %44, %43
  %46 = mul i64 %45, -2960836687051489901
  %47 = lshr i64 %46, 32
  %48 = xor i64 %47, %46
  %49 = mul i64 %48, -2960836687051489901
  %50 = lshr i64 %49, 32
  %51 = xor i64 %50, %49
  %52 = load i64, ptr @watched_visits, align 8
  %53 = add i64 %52, 1
  store i64 %53, ptr @watched_visits, align 8
  %54 = urem i64 %51, %53
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %56, label %59
56:
  %57 = load i64, ptr @read_count, align 8
  store i64 %57, ptr @reads_when_watched, align 8
  %58 = load i64, ptr @trace_length, align 8
  store i64 %58, ptr @traced_when_watched, align 8
  br label %59
59:
  store i32 %0, ptr %31, align 4
  br label %60
60:
  ret void
}
define i64 @enter_function(i64 noundef %0) local_unnamed_addr #3 {
  %2 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %3 = add i64 %2, 1
  store i64 %3, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %4 = load i32, ptr @run, align 8
  %5 = icmp ne i32 %4, 1
  %6 = zext i1 %5 to i64
  %7 = lshr exact i64 800, %6
  %8 = icmp ugt i64 %3, %7
  br i1 %8, label %9, label %10
9:
  tail call void @stop(i32 noundef 4) #21
  unreachable
10:
  %11 = getelementptr inbounds nuw i32, ptr @block_at_depth, i64 %3
  store i32 -1, ptr %11, align 4
  %12 = icmp ne i64 %0, 0
  %13 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 128), align 8
  %14 = icmp ne i64 %13, 0
  %15 = select i1 %12, i1 true, i1 %14
  br i1 %15, label %17, label %16
16:
  store i64 %3, ptr getelementptr inbounds nuw (i8, ptr @run, i64 128), align 8
  br label %17
17:
  %18 = load i64, ptr @live_count, align 8
  ret i64 %18
}
define void @leave_function(i64 noundef %0) local_unnamed_addr #7 {
  %2 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 128), align 8
  %3 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %4 = add i64 %3, -1
  store i64 %4, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %5 = icmp eq i64 %2, %3
  br i1 %5, label %6, label %7
6:
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @run, i64 128), align 8
  br label %7
7:
  %8 = load i64, ptr @live_count, align 8
  %9 = icmp ugt i64 %8, %0
  br i1 %9, label %10, label %25
10:
  %11 = load i64, ptr @stack_top, align 8
  br label %12
12:
  %13 = phi i64 [ %22, %12 ], [ %8, %10 ]
  %14 = phi i64 [ %20, %12 ], [ %11, %10 ]
  %15 = getelementptr ptr, ptr @live_slots, i64 %13
  %16 = getelementptr i8, ptr %15, i64 -8
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %19 = load i64, ptr %18, align 8
  %20 = sub i64 %14, %19
  %21 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store i64 0, ptr %21, align 8
  %22 = add i64 %13, -1
  %23 = icmp ugt i64 %22, %0
  br i1 %23, label %12, label %24, !llvm.loop !6
24:
  store i64 %20, ptr @stack_top, align 8
  store i64 %0, ptr @live_count, align 8
  br label %25
25:
  ret void
}
define zeroext i1 @reserve_memory() local_unnamed_addr #3 {
  %1 = load ptr, ptr @stack, align 8
  tail call void @free(ptr noundef %1) #24
  %2 = tail call ptr @calloc(i64 noundef 4194305, i64 noundef 4) #24
  store ptr %2, ptr @stack, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %24, label %4
4:
  %5 = load ptr, ptr @stack_tags, align 8
  tail call void @free(ptr noundef %5) #24
  %6 = tail call ptr @calloc(i64 noundef 4194305, i64 noundef 4) #24
  store ptr %6, ptr @stack_tags, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %24, label %8
8:
  %9 = load ptr, ptr @pages, align 8
  tail call void @free(ptr noundef %9) #24
  %10 = tail call ptr @calloc(i64 noundef 262145, i64 noundef 664) #24
  store ptr %10, ptr @pages, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %24, label %12
12:
  %13 = load ptr, ptr @mismatches, align 8
  tail call void @free(ptr noundef %13) #24
  %14 = tail call ptr @calloc(i64 noundef 8388609, i64 noundef 16) #24
  store ptr %14, ptr @mismatches, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %24, label %16
16:
  %17 = load ptr, ptr @mutations, align 8
  tail call void @free(ptr noundef %17) #24
  %18 = tail call ptr @calloc(i64 noundef 2097153, i64 noundef 32) #24
  store ptr %18, ptr @mutations, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %24, label %20
20:
  %21 = load ptr, ptr @trace, align 8
  tail call void @free(ptr noundef %21) #24
  %22 = tail call ptr @calloc(i64 noundef 4194305, i64 noundef 24) #24
  store ptr %22, ptr @trace, align 8
  %23 = icmp ne ptr %22, null
  br label %24
24:
  %25 = phi i1 [ false, %16 ], [ false, %12 ], [ false, %8 ], [ false, %4 ], [ false, %0 ], [ %23, %20 ]
  ret i1 %25
}
declare void @free(ptr noundef) local_unnamed_addr #13
declare ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #13
define void @load_program(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 56), align 8
  %3 = icmp eq i64 %2, 0
  %4 = load ptr, ptr @variable_windows, align 8
  br i1 %3, label %5, label %13
5:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(120) @program, ptr noundef nonnull align 8 dereferenceable(120) %0, i64 120, i1 false)
  tail call void @free(ptr noundef %4) #24
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 56), align 8
  %7 = add i64 %6, 1
  %8 = tail call ptr @calloc(i64 noundef %7, i64 noundef 4) #24
  store ptr %8, ptr @variable_windows, align 8
  %9 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 56), align 8
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %22, label %11
11:
  %12 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  br label %59
13:
  %14 = phi i64 [ %20, %13 ], [ 0, %1 ]
  %15 = getelementptr inbounds nuw i32, ptr %4, i64 %14
  %16 = load i32, ptr %15, align 4
  %17 = zext i32 %16 to i64
  %18 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %17
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 16
  store i64 0, ptr %19, align 8
  %20 = add nuw i64 %14, 1
  %21 = icmp eq i64 %20, %2
  br i1 %21, label %5, label %13, !llvm.loop !29
22:
  store i64 4503599627370496, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229376), align 16
  store i64 1099511627776, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229384), align 8
  store i64 1, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229392), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229400), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229408), align 16
  store ptr null, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229416), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229424), align 16
  store i64 4506898162253824, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229544), align 8
  store i64 1099511627776, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229552), align 16
  store i64 1, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229560), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229568), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229576), align 8
  store ptr null, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229584), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229592), align 8
  store i64 4504699138998272, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229432), align 8
  store i64 1099511627776, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229440), align 16
  store i64 5, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229448), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229456), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229464), align 8
  store ptr null, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229472), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229480), align 8
  store i64 4505798650626048, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229488), align 16
  store i64 1099511627776, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229496), align 8
  store i64 5, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229504), align 16
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229512), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229520), align 16
  store ptr null, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229528), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @objects, i64 229536), align 16
  %23 = load ptr, ptr @site_states, align 8
  tail call void @free(ptr noundef %23) #24
  %24 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 40), align 8
  %25 = add i64 %24, 1
  %26 = tail call ptr @calloc(i64 noundef %25, i64 noundef 16) #24
  store ptr %26, ptr @site_states, align 8
  %27 = load ptr, ptr @frontier, align 8
  tail call void @free(ptr noundef %27) #24
  %28 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 48), align 8
  %29 = add i64 %28, 1
  %30 = tail call ptr @calloc(i64 noundef %29, i64 noundef 4) #24
  store ptr %30, ptr @frontier, align 8
  %31 = load ptr, ptr @slot_accesses, align 8
  tail call void @free(ptr noundef %31) #24
  %32 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 80), align 8
  %33 = add i64 %32, 1
  %34 = tail call ptr @calloc(i64 noundef %33, i64 noundef 16) #24
  store ptr %34, ptr @slot_accesses, align 8
  %35 = load ptr, ptr @touched_slots, align 8
  tail call void @free(ptr noundef %35) #24
  %36 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 80), align 8
  %37 = add i64 %36, 1
  %38 = tail call ptr @calloc(i64 noundef %37, i64 noundef 4) #24
  store ptr %38, ptr @touched_slots, align 8
  %39 = load ptr, ptr @last_entered, align 8
  tail call void @free(ptr noundef %39) #24
  %40 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 72), align 8
  %41 = add i64 %40, 1
  %42 = tail call ptr @calloc(i64 noundef %41, i64 noundef 8) #24
  store ptr %42, ptr @last_entered, align 8
  %43 = load ptr, ptr @entered, align 8
  tail call void @free(ptr noundef %43) #24
  %44 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 72), align 8
  %45 = add i64 %44, 1
  %46 = tail call ptr @calloc(i64 noundef %45, i64 noundef 4) #24
  store ptr %46, ptr @entered, align 8
  %47 = load ptr, ptr @blocks, align 8
  tail call void @free(ptr noundef %47) #24
  %48 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 72), align 8
  %49 = add i64 %48, 1
  %50 = tail call ptr @calloc(i64 noundef %49, i64 noundef 48) #24
  store ptr %50, ptr @blocks, align 8
  %51 = load ptr, ptr @reached, align 8
  tail call void @free(ptr noundef %51) #24
  %52 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 72), align 8
  %53 = add i64 %52, 1
  %54 = tail call ptr @calloc(i64 noundef %53, i64 noundef 4) #24
  store ptr %54, ptr @reached, align 8
  %55 = load ptr, ptr @is_open, align 8
  tail call void @free(ptr noundef %55) #24
  %56 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 64), align 8
  %57 = add i64 %56, 1
  %58 = tail call ptr @calloc(i64 noundef %57, i64 noundef 1) #24
  store ptr %58, ptr @is_open, align 8
  ret void
59:
  %60 = phi i64 [ 0, %11 ], [ %82, %59 ]
  %61 = getelementptr inbounds nuw %struct.Variable, ptr %12, i64 %60
  %62 = load i64, ptr %61, align 8
  %63 = icmp ult i64 %62, 4294967296
  %64 = select i1 %63, i64 20, i64 40
  %65 = lshr i64 %62, %64
  %66 = trunc i64 %65 to i32
  %67 = and i32 %66, 65535
  %68 = getelementptr inbounds nuw i32, ptr %8, i64 %60
  store i32 %67, ptr %68, align 4
  %69 = and i64 %65, 65535
  %70 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %69
  %71 = load i64, ptr %61, align 8
  %72 = getelementptr inbounds nuw i8, ptr %61, i64 8
  %73 = load i64, ptr %72, align 8
  %74 = getelementptr inbounds nuw i8, ptr %61, i64 16
  %75 = load i64, ptr %74, align 8
  store i64 %71, ptr %70, align 8
  %76 = getelementptr inbounds nuw i8, ptr %70, i64 8
  store i64 %73, ptr %76, align 8
  %77 = getelementptr inbounds nuw i8, ptr %70, i64 16
  store i64 2, ptr %77, align 8
  %78 = getelementptr inbounds nuw i8, ptr %70, i64 24
  store i64 %75, ptr %78, align 8
  %79 = getelementptr inbounds nuw i8, ptr %70, i64 32
  store i64 %60, ptr %79, align 8
  %80 = getelementptr inbounds nuw i8, ptr %70, i64 40
  store ptr null, ptr %80, align 8
  %81 = getelementptr inbounds nuw i8, ptr %70, i64 48
  store i64 0, ptr %81, align 8
  %82 = add nuw i64 %60, 1
  %83 = icmp eq i64 %82, %9
  br i1 %83, label %22, label %59, !llvm.loop !30
}
define void @start_search(ptr noundef %0) local_unnamed_addr #0 {
  store ptr %0, ptr @search, align 8
  %2 = load ptr, ptr @blocks, align 8
  %3 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 88), align 8
  %4 = mul i64 %3, 48
  tail call void @llvm.memset.p0.i64(ptr align 8 %2, i8 0, i64 %4, i1 false)
  store i64 0, ptr @reached_count, align 8
  %5 = load ptr, ptr @is_open, align 8
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 64), align 8
  tail call void @llvm.memset.p0.i64(ptr align 1 %5, i8 0, i64 %6, i1 false)
  store i64 1, ptr @mutations_in_use, align 8
  store i64 1, ptr @mutation_count, align 8
  store i64 -1, ptr @watched_block, align 8
  store i64 0, ptr @work, align 8
  ret void
}
define void @continue_search(i64 noundef %0) local_unnamed_addr #3 {
  %2 = alloca %struct.Input, align 8
  %3 = alloca %struct.Run, align 8
  %4 = alloca %struct.Input, align 8
  %5 = load i64, ptr @work, align 8
  %6 = add i64 %5, %0
  %7 = load ptr, ptr @search, align 8
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, 0
  %11 = icmp ult i64 %5, %6
  %12 = select i1 %10, i1 %11, i1 false
  br i1 %12, label %13, label %18
13:
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 4
  br label %19
18:
  ret void
19:
  %20 = phi i64 [ %5, %13 ], [ %405, %404 ]
  %21 = phi ptr [ %7, %13 ], [ %406, %404 ]
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 56
  %23 = load i64, ptr %22, align 8
  %24 = icmp ugt i64 %23, 15
  %25 = load i64, ptr @reached_count, align 8
  %26 = icmp ne i64 %25, 0
  %27 = select i1 %24, i1 %26, i1 false
  br i1 %27, label %28, label %45
28:
  %29 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %30 = load i64, ptr %29, align 8
  %31 = lshr i64 %30, 29
  %32 = xor i64 %31, %30
  %33 = mul i64 %32, -7046029254386353131
  %34 = add i64 %33, 1
  %35 = lshr i64 %34, 32
  %36 = xor i64 %35, %34
  %37 = mul i64 %36, -2960836687051489901
  %38 = lshr i64 %37, 32
  %39 = xor i64 %38, %37
  %40 = mul i64 %39, -2960836687051489901
  %41 = lshr i64 %40, 32
  %42 = xor i64 %41, %40
  store i64 %42, ptr %29, align 8
  %43 = and i64 %42, 3
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %45, label %46
45:
  tail call fastcc void @try_a_new_seed() #23
  br label %404
46:
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %47 = load i1, ptr @frontier_is_stale, align 1
  br i1 %47, label %50, label %48
48:
  %49 = load i64, ptr @frontier_count, align 8
  br label %83
50:
  store i1 false, ptr @frontier_is_stale, align 1
  store i64 0, ptr @frontier_count, align 8
  %51 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 48), align 8
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %79, label %53
53:
  %54 = load ptr, ptr @blocks, align 8
  %55 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 8), align 8
  %56 = load ptr, ptr @frontier, align 8
  br label %57
57:
  %58 = phi i64 [ 0, %53 ], [ %77, %75 ]
  %59 = phi i64 [ 0, %53 ], [ %76, %75 ]
  %60 = getelementptr inbounds nuw %struct.Edge, ptr %55, i64 %58
  %61 = load i64, ptr %60, align 8
  %62 = getelementptr inbounds nuw %struct.Block, ptr %54, i64 %61
  %63 = load i64, ptr %62, align 8
  %64 = icmp eq i64 %63, 0
  br i1 %64, label %75, label %65
65:
  %66 = getelementptr inbounds nuw i8, ptr %60, i64 8
  %67 = load i64, ptr %66, align 8
  %68 = getelementptr inbounds nuw %struct.Block, ptr %54, i64 %67
  %69 = load i64, ptr %68, align 8
  %70 = icmp eq i64 %69, 3
  br i1 %70, label %75, label %71
71:
  %72 = trunc i64 %58 to i32
  %73 = add i64 %59, 1
  store i64 %73, ptr @frontier_count, align 8
  %74 = getelementptr inbounds nuw i32, ptr %56, i64 %59
  store i32 %72, ptr %74, align 4
  br label %75
75:
  %76 = phi i64 [ %59, %57 ], [ %59, %65 ], [ %73, %71 ]
  %77 = add nuw i64 %58, 1
  %78 = icmp eq i64 %77, %51
  br i1 %78, label %79, label %57, !llvm.loop !31
79:
  %80 = phi i64 [ 0, %50 ], [ %76, %75 ]
  %81 = lshr i64 %51, 4
  %82 = add i64 %81, %20
  store i64 %82, ptr @work, align 8
  br label %83
83:
  %84 = phi i64 [ %20, %48 ], [ %82, %79 ]
  %85 = phi i64 [ %49, %48 ], [ %80, %79 ]
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %87, label %90
87:
  %88 = load ptr, ptr @blocks, align 8
  %89 = load i64, ptr %29, align 8
  br label %149
90:
  %91 = load i64, ptr %29, align 8
  %92 = lshr i64 %91, 29
  %93 = xor i64 %92, %91
  %94 = mul i64 %93, -7046029254386353131
  %95 = add i64 %94, 1
  %96 = lshr i64 %95, 32
  %97 = xor i64 %96, %95
  %98 = mul i64 %97, -2960836687051489901
  %99 = lshr i64 %98, 32
  %100 = xor i64 %99, %98
  %101 = mul i64 %100, -2960836687051489901
  %102 = lshr i64 %101, 32
  %103 = xor i64 %102, %101
  store i64 %103, ptr %29, align 8
  %104 = urem i64 %103, 3
  %105 = icmp eq i64 %104, 0
  %106 = load ptr, ptr @blocks, align 8
  br i1 %105, label %149, label %107
107:
  %108 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 8), align 8
  %109 = load ptr, ptr @frontier, align 8
  br label %110
110:
  %111 = phi ptr [ null, %107 ], [ %146, %145 ]
  %112 = phi i32 [ 0, %107 ], [ %147, %145 ]
  %113 = phi i64 [ %103, %107 ], [ %125, %145 ]
  %114 = lshr i64 %113, 29
  %115 = xor i64 %114, %113
  %116 = mul i64 %115, -7046029254386353131
  %117 = add i64 %116, 1
  %118 = lshr i64 %117, 32
  %119 = xor i64 %118, %117
  %120 = mul i64 %119, -2960836687051489901
  %121 = lshr i64 %120, 32
  %122 = xor i64 %121, %120
  %123 = mul i64 %122, -2960836687051489901
  %124 = lshr i64 %123, 32
  %125 = xor i64 %124, %123
  store i64 %125, ptr %29, align 8
  %126 = urem i64 %125, %85
  %127 = getelementptr inbounds nuw i32, ptr %109, i64 %126
  %128 = load i32, ptr %127, align 4
  %129 = zext i32 %128 to i64
  %130 = getelementptr inbounds nuw %struct.Edge, ptr %108, i64 %129
  %131 = icmp eq ptr %111, null
  br i1 %131, label %144, label %132
132:
  %133 = getelementptr inbounds nuw i8, ptr %130, i64 8
  %134 = load i64, ptr %133, align 8
  %135 = getelementptr inbounds nuw %struct.Block, ptr %106, i64 %134
  %136 = getelementptr inbounds nuw i8, ptr %135, i64 16
  %137 = load i64, ptr %136, align 8
  %138 = getelementptr inbounds nuw i8, ptr %111, i64 8
  %139 = load i64, ptr %138, align 8
  %140 = getelementptr inbounds nuw %struct.Block, ptr %106, i64 %139
  %141 = getelementptr inbounds nuw i8, ptr %140, i64 16
  %142 = load i64, ptr %141, align 8
  %143 = icmp ult i64 %137, %142
  br i1 %143, label %144, label %145
144:
  br label %145
145:
  %146 = phi ptr [ %130, %144 ], [ %111, %132 ]
  %147 = add nuw nsw i32 %112, 1
  %148 = icmp eq i32 %147, 4
  br i1 %148, label %199, label %110, !llvm.loop !32
149:
  %150 = phi i64 [ %89, %87 ], [ %103, %90 ]
  %151 = phi ptr [ %88, %87 ], [ %106, %90 ]
  %152 = load ptr, ptr @reached, align 8
  %153 = lshr i64 %150, 29
  %154 = xor i64 %153, %150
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
  store i64 %164, ptr %29, align 8
  %165 = urem i64 %164, %25
  %166 = getelementptr inbounds nuw i32, ptr %152, i64 %165
  %167 = load i32, ptr %166, align 4
  %168 = zext i32 %167 to i64
  br label %169
169:
  %170 = phi i64 [ %168, %149 ], [ %196, %169 ]
  %171 = phi i32 [ 0, %149 ], [ %197, %169 ]
  %172 = phi i64 [ %164, %149 ], [ %184, %169 ]
  %173 = lshr i64 %172, 29
  %174 = xor i64 %173, %172
  %175 = mul i64 %174, -7046029254386353131
  %176 = add i64 %175, 1
  %177 = lshr i64 %176, 32
  %178 = xor i64 %177, %176
  %179 = mul i64 %178, -2960836687051489901
  %180 = lshr i64 %179, 32
  %181 = xor i64 %180, %179
  %182 = mul i64 %181, -2960836687051489901
  %183 = lshr i64 %182, 32
  %184 = xor i64 %183, %182
  store i64 %184, ptr %29, align 8
  %185 = urem i64 %184, %25
  %186 = getelementptr inbounds nuw i32, ptr %152, i64 %185
  %187 = load i32, ptr %186, align 4
  %188 = zext i32 %187 to i64
  %189 = getelementptr inbounds nuw %struct.Block, ptr %151, i64 %188
  %190 = getelementptr inbounds nuw i8, ptr %189, i64 8
  %191 = load i64, ptr %190, align 8
  %192 = getelementptr inbounds nuw %struct.Block, ptr %151, i64 %170
  %193 = getelementptr inbounds nuw i8, ptr %192, i64 8
  %194 = load i64, ptr %193, align 8
  %195 = icmp ult i64 %191, %194
  %196 = select i1 %195, i64 %188, i64 %170
  %197 = add nuw nsw i32 %171, 1
  %198 = icmp eq i32 %197, 3
  br i1 %198, label %229, label %169, !llvm.loop !33
199:
  %200 = getelementptr inbounds nuw i8, ptr %146, i64 8
  %201 = load i64, ptr %200, align 8
  %202 = getelementptr inbounds nuw %struct.Block, ptr %106, i64 %201
  %203 = getelementptr inbounds nuw i8, ptr %202, i64 16
  %204 = load i64, ptr %203, align 8
  %205 = add i64 %204, 1
  store i64 %205, ptr %203, align 8
  %206 = load i64, ptr %146, align 8
  %207 = load i64, ptr %200, align 8
  %208 = getelementptr inbounds nuw %struct.Block, ptr %106, i64 %207
  %209 = load i64, ptr %208, align 8
  %210 = icmp eq i64 %209, 0
  br i1 %210, label %229, label %211
211:
  %212 = load i64, ptr %29, align 8
  %213 = lshr i64 %212, 29
  %214 = xor i64 %213, %212
  %215 = mul i64 %214, -7046029254386353131
  %216 = add i64 %215, 1
  %217 = lshr i64 %216, 32
  %218 = xor i64 %217, %216
  %219 = mul i64 %218, -2960836687051489901
  %220 = lshr i64 %219, 32
  %221 = xor i64 %220, %219
  %222 = mul i64 %221, -2960836687051489901
  %223 = lshr i64 %222, 32
  %224 = xor i64 %223, %222
  store i64 %224, ptr %29, align 8
  %225 = and i64 %224, 1
  %226 = icmp eq i64 %225, 0
  br i1 %226, label %227, label %229
227:
  %228 = load i64, ptr %200, align 8
  br label %229
229:
  %230 = phi ptr [ %106, %227 ], [ %106, %211 ], [ %106, %199 ], [ %151, %169 ]
  %231 = phi i64 [ %228, %227 ], [ %206, %211 ], [ %206, %199 ], [ %196, %169 ]
  %232 = phi ptr [ null, %227 ], [ %146, %211 ], [ %146, %199 ], [ null, %169 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #25
  %233 = getelementptr inbounds nuw %struct.Block, ptr %230, i64 %231
  %234 = getelementptr inbounds nuw i8, ptr %233, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %2, ptr noundef nonnull align 8 dereferenceable(24) %234, i64 24, i1 false)
  %235 = icmp eq ptr %232, null
  %236 = select i1 %235, i64 -1, i64 %231
  store i64 %236, ptr @watched_block, align 8
  %237 = load i64, ptr %2, align 8
  %238 = load i64, ptr %14, align 8
  %239 = load i32, ptr %15, align 8
  %240 = load i64, ptr @input_number, align 8
  %241 = add i64 %240, 1
  store i64 %241, ptr @input_number, align 8
  store i64 %237, ptr @input_seed, align 8
  %242 = xor i64 %238, %237
  store i64 %242, ptr @float_seed, align 8
  %243 = load i64, ptr @input_object_count, align 8
  %244 = icmp eq i64 %243, 0
  br i1 %244, label %245, label %250
245:
  store i64 0, ptr @input_object_count, align 8
  store i64 0, ptr @aliasable_count, align 8
  store i64 0, ptr @choice_count, align 8
  %246 = icmp eq i32 %239, 0
  br i1 %246, label %281, label %247
247:
  %248 = load ptr, ptr @mutations, align 8
  %249 = load ptr, ptr @site_states, align 8
  br label %258
250:
  %251 = phi i64 [ %255, %250 ], [ 0, %229 ]
  %252 = getelementptr %struct.Object, ptr @objects, i64 %251
  %253 = getelementptr i8, ptr %252, i64 1835024
  store i64 0, ptr %253, align 8
  %254 = getelementptr i8, ptr %252, i64 57360
  store i64 0, ptr %254, align 8
  %255 = add nuw i64 %251, 1
  %256 = icmp eq i64 %255, %243
  br i1 %256, label %245, label %250, !llvm.loop !34
257:
  store i64 %279, ptr @work, align 8
  br label %281
258:
  %259 = phi i32 [ %239, %247 ], [ %278, %274 ]
  %260 = phi i64 [ %84, %247 ], [ %279, %274 ]
  %261 = zext i32 %259 to i64
  %262 = getelementptr inbounds nuw %struct.Mutation, ptr %248, i64 %261
  %263 = getelementptr inbounds nuw i8, ptr %262, i64 4
  %264 = load i32, ptr %263, align 4
  %265 = zext i32 %264 to i64
  %266 = getelementptr inbounds nuw %struct.SiteState, ptr %249, i64 %265
  %267 = load i64, ptr %266, align 8
  %268 = icmp eq i64 %267, %241
  br i1 %268, label %269, label %272
269:
  %270 = getelementptr inbounds nuw i8, ptr %266, i64 12
  %271 = load i32, ptr %270, align 4
  br label %274
272:
  store i64 %241, ptr %266, align 8
  %273 = getelementptr inbounds nuw i8, ptr %266, i64 8
  store i32 0, ptr %273, align 8
  br label %274
274:
  %275 = phi i32 [ %271, %269 ], [ 0, %272 ]
  %276 = getelementptr inbounds nuw i8, ptr %266, i64 12
  %277 = getelementptr inbounds nuw i8, ptr %262, i64 24
  store i32 %275, ptr %277, align 8
  store i32 %259, ptr %276, align 4
  %278 = load i32, ptr %262, align 8
  %279 = add i64 %260, 1
  %280 = icmp eq i32 %278, 0
  br i1 %280, label %257, label %258, !llvm.loop !35
281:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %282 = load ptr, ptr %21, align 8
  %283 = load i32, ptr %16, align 4
  %284 = zext i32 %283 to i64
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %3, ptr noundef %282, i32 noundef 0, i64 noundef 0, i64 noundef %284, ptr noundef nonnull byval(%struct.Goal) align 8 @THE_END) #23
  %285 = load i32, ptr %17, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  %286 = load i64, ptr @touched_count, align 8
  %287 = icmp eq i64 %286, 0
  br i1 %287, label %302, label %288
288:
  %289 = load ptr, ptr @touched_slots, align 8
  %290 = load ptr, ptr @slot_accesses, align 8
  br label %291
291:
  %292 = phi i64 [ %286, %288 ], [ %299, %291 ]
  %293 = getelementptr i32, ptr %289, i64 %292
  %294 = getelementptr i8, ptr %293, i64 -4
  %295 = load i32, ptr %294, align 4
  %296 = zext i32 %295 to i64
  %297 = getelementptr inbounds nuw %struct.Accesses, ptr %290, i64 %296
  %298 = getelementptr inbounds nuw i8, ptr %297, i64 8
  store i64 0, ptr %297, align 8
  store i64 0, ptr %298, align 8
  %299 = add i64 %292, -1
  %300 = icmp eq i64 %299, 0
  br i1 %300, label %301, label %291, !llvm.loop !36
301:
  store i64 0, ptr @touched_count, align 8
  br label %302
302:
  %303 = load i64, ptr @choice_count, align 8
  %304 = icmp eq i64 %303, 0
  br i1 %304, label %305, label %306
305:
  tail call fastcc void @try_a_new_seed() #23
  br label %403
306:
  %307 = load i64, ptr @watched_visits, align 8
  %308 = icmp eq i64 %307, 0
  %309 = load i64, ptr @reads_when_watched, align 8
  %310 = load i64, ptr @read_count, align 8
  %311 = select i1 %308, i64 %310, i64 %309
  store i64 %311, ptr @parent_read_count, align 8
  store i64 %303, ptr @parent_choice_count, align 8
  %312 = load i64, ptr @traced_when_watched, align 8
  store i64 0, ptr @inequality_count, align 8
  %313 = icmp eq i64 %312, 0
  %314 = select i1 %308, i1 true, i1 %313
  br i1 %314, label %356, label %315
315:
  %316 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 32), align 8
  %317 = load ptr, ptr @trace, align 8
  br label %318
318:
  %319 = phi i64 [ %312, %315 ], [ %321, %353 ]
  %320 = phi i64 [ 0, %315 ], [ %354, %353 ]
  %321 = add i64 %319, -1
  %322 = sub i64 %312, %321
  %323 = icmp samesign ult i64 %322, 64
  %324 = icmp ult i64 %320, 8
  %325 = select i1 %323, i1 %324, i1 false
  br i1 %325, label %326, label %356
326:
  %327 = getelementptr inbounds nuw %struct.Traced, ptr %317, i64 %321
  %328 = load i32, ptr %327, align 8
  %329 = zext i32 %328 to i64
  %330 = getelementptr inbounds nuw %struct.Checkpoint, ptr %316, i64 %329
  %331 = load i64, ptr %330, align 8
  %332 = getelementptr inbounds nuw i8, ptr %330, i64 8
  %333 = load i64, ptr %332, align 8
  %334 = udiv i64 %331, %333
  %335 = getelementptr inbounds nuw i8, ptr %330, i64 24
  %336 = load i64, ptr %335, align 8
  %337 = icmp eq i64 %336, 0
  %338 = icmp ult i64 %321, %334
  %339 = select i1 %337, i1 true, i1 %338
  br i1 %339, label %353, label %340
340:
  %341 = sub nuw i64 %321, %334
  %342 = getelementptr inbounds nuw %struct.Traced, ptr %317, i64 %341
  %343 = getelementptr inbounds nuw i8, ptr %342, i64 8
  %344 = load i64, ptr %343, align 8
  %345 = getelementptr inbounds nuw i8, ptr %327, i64 8
  %346 = load i64, ptr %345, align 8
  %347 = icmp eq i64 %344, %346
  br i1 %347, label %353, label %348
348:
  %349 = add nuw nsw i64 %320, 1
  store i64 %349, ptr @inequality_count, align 8
  %350 = getelementptr inbounds nuw %struct.Inequality, ptr @inequalities, i64 %320
  store i64 %344, ptr %350, align 8
  %351 = getelementptr inbounds nuw i8, ptr %350, i64 8
  store i64 %346, ptr %351, align 8
  %352 = getelementptr inbounds nuw i8, ptr %350, i64 16
  store i64 %333, ptr %352, align 8
  br label %353
353:
  %354 = phi i64 [ %349, %348 ], [ %320, %340 ], [ %320, %326 ]
  %355 = icmp eq i64 %321, 0
  br i1 %355, label %356, label %318, !llvm.loop !37
356:
  %357 = shl i64 %311, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 @parent_reads, ptr nonnull align 16 @reads, i64 %357, i1 false)
  %358 = shl i64 %303, 4
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 @parent_choices, ptr nonnull align 16 @choices, i64 %358, i1 false)
  store i64 -1, ptr @watched_block, align 8
  %359 = icmp eq i32 %285, 3
  %360 = zext i1 %359 to i32
  %361 = lshr i32 %283, %360
  %362 = zext i32 %361 to i64
  %363 = shl nuw nsw i64 %362, 1
  %364 = add nuw nsw i64 %363, 1000
  br label %365
365:
  %366 = phi i64 [ 0, %356 ], [ %401, %399 ]
  %367 = load ptr, ptr @search, align 8
  %368 = getelementptr inbounds nuw i8, ptr %367, i64 72
  %369 = load i64, ptr %368, align 8
  %370 = icmp eq i64 %369, 0
  br i1 %370, label %371, label %403
371:
  %372 = icmp samesign ult i64 %366, 3
  %373 = load i64, ptr @work, align 8
  %374 = sub i64 %373, %84
  %375 = icmp ult i64 %374, 100000
  %376 = select i1 %372, i1 true, i1 %375
  br i1 %376, label %377, label %403
377:
  call fastcc void @mutated(ptr dead_on_unwind writable sret(%struct.Input) align 8 %4, ptr noundef nonnull byval(%struct.Input) align 8 %2, ptr noundef %232) #23
  %378 = load ptr, ptr @search, align 8
  %379 = getelementptr inbounds nuw i8, ptr %378, i64 24
  %380 = load i64, ptr %379, align 8
  br label %381
381:
  %382 = phi i64 [ %380, %377 ], [ %395, %381 ]
  %383 = phi i64 [ %364, %377 ], [ %398, %381 ]
  %384 = lshr i64 %382, 29
  %385 = xor i64 %384, %382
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
  %396 = and i64 %395, 3
  %397 = icmp eq i64 %396, 0
  %398 = shl i64 %383, 1
  br i1 %397, label %381, label %399, !llvm.loop !38
399:
  store i64 %395, ptr %379, align 8
  %400 = tail call range(i64 0, 4194305) i64 @llvm.umin.i64(i64 %383, i64 4194304)
  tail call fastcc void @try_input(ptr noundef nonnull byval(%struct.Input) align 8 %4, i64 noundef %400) #23
  %401 = add nuw nsw i64 %366, 1
  %402 = icmp eq i64 %401, 16
  br i1 %402, label %403, label %365, !llvm.loop !39
403:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %404
404:
  %405 = load i64, ptr @work, align 8
  %406 = load ptr, ptr @search, align 8
  %407 = getelementptr inbounds nuw i8, ptr %406, i64 48
  store i64 %405, ptr %407, align 8
  %408 = getelementptr inbounds nuw i8, ptr %406, i64 72
  %409 = load i64, ptr %408, align 8
  %410 = icmp eq i64 %409, 0
  %411 = icmp ult i64 %405, %6
  %412 = select i1 %410, i1 %411, i1 false
  br i1 %412, label %19, label %18, !llvm.loop !40
}
define internal fastcc void @try_a_new_seed() unnamed_addr #3 {
  %1 = alloca %struct.Input, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #25
  %2 = load ptr, ptr @search, align 8
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %4 = load i64, ptr %3, align 8
  %5 = lshr i64 %4, 29
  %6 = xor i64 %5, %4
  %7 = mul i64 %6, -7046029254386353131
  %8 = add i64 %7, 1
  %9 = lshr i64 %8, 32
  %10 = xor i64 %9, %8
  %11 = mul i64 %10, -2960836687051489901
  %12 = lshr i64 %11, 32
  %13 = xor i64 %12, %11
  %14 = mul i64 %13, -2960836687051489901
  %15 = lshr i64 %14, 32
  %16 = xor i64 %15, %14
  %17 = freeze i64 %16
  store i64 %17, ptr %3, align 8
  %18 = icmp eq i64 %17, -1
  %19 = select i1 %18, i64 0, i64 %17
  store i64 %19, ptr %1, align 8
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 0, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 0, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i32 0, ptr %22, align 4
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %24 = load i64, ptr %23, align 8
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %26, label %39
26:
  %27 = getelementptr inbounds nuw i8, ptr %2, i64 112
  %28 = load i64, ptr %27, align 8
  %29 = icmp ne i64 %28, 0
  %30 = load i64, ptr @choice_count, align 8
  %31 = icmp eq i64 %30, 0
  %32 = select i1 %29, i1 %31, i1 false
  br i1 %32, label %33, label %38
33:
  %34 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %35 = load i64, ptr %34, align 8
  %36 = lshr i64 %35, 3
  %37 = add nuw nsw i64 %36, 4194304
  br label %90
38:
  br i1 %29, label %40, label %39
39:
  br label %70
40:
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %42 = load i64, ptr %41, align 8
  %43 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %42)
  %44 = icmp eq i64 %43, 1
  br i1 %44, label %45, label %39
45:
  %46 = load i64, ptr @work, align 8
  %47 = lshr i64 %46, 1
  %48 = and i64 %47, 9223372036854775806
  %49 = add nuw i64 %48, 41000
  br label %50
50:
  %51 = phi i64 [ %17, %45 ], [ %64, %50 ]
  %52 = phi i64 [ %49, %45 ], [ %67, %50 ]
  %53 = lshr i64 %51, 29
  %54 = xor i64 %53, %51
  %55 = mul i64 %54, -7046029254386353131
  %56 = add i64 %55, 1
  %57 = lshr i64 %56, 32
  %58 = xor i64 %57, %56
  %59 = mul i64 %58, -2960836687051489901
  %60 = lshr i64 %59, 32
  %61 = xor i64 %60, %59
  %62 = mul i64 %61, -2960836687051489901
  %63 = lshr i64 %62, 32
  %64 = xor i64 %63, %62
  %65 = and i64 %64, 3
  %66 = icmp eq i64 %65, 0
  %67 = shl i64 %52, 1
  br i1 %66, label %50, label %68, !llvm.loop !38
68:
  store i64 %64, ptr %3, align 8
  %69 = tail call range(i64 0, 4194305) i64 @llvm.umin.i64(i64 %52, i64 4194304)
  br label %90
70:
  %71 = phi i64 [ %84, %70 ], [ %17, %39 ]
  %72 = phi i64 [ %87, %70 ], [ 21000, %39 ]
  %73 = lshr i64 %71, 29
  %74 = xor i64 %73, %71
  %75 = mul i64 %74, -7046029254386353131
  %76 = add i64 %75, 1
  %77 = lshr i64 %76, 32
  %78 = xor i64 %77, %76
  %79 = mul i64 %78, -2960836687051489901
  %80 = lshr i64 %79, 32
  %81 = xor i64 %80, %79
  %82 = mul i64 %81, -2960836687051489901
  %83 = lshr i64 %82, 32
  %84 = xor i64 %83, %82
  %85 = and i64 %84, 3
  %86 = icmp eq i64 %85, 0
  %87 = shl i64 %72, 1
  br i1 %86, label %70, label %88, !llvm.loop !38
88:
  store i64 %84, ptr %3, align 8
  %89 = tail call range(i64 0, 4194305) i64 @llvm.umin.i64(i64 %72, i64 4194304)
  br label %90
90:
  %91 = phi i64 [ %69, %68 ], [ %89, %88 ], [ %37, %33 ]
  tail call fastcc void @try_input(ptr noundef nonnull byval(%struct.Input) align 8 %1, i64 noundef %91) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #25
  ret void
}
define internal fastcc void @check_promises(ptr noundef readonly captures(none) %0, i64 noundef %1, ptr noundef readonly captures(none) %2, i1 noundef zeroext %3) unnamed_addr #10 {
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %6 = load i64, ptr %5, align 8
  %7 = and i64 %6, 32
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %40, label %9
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
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %20 = load i64, ptr %19, align 8
  br i1 %18, label %21, label %26
21:
  %22 = icmp eq i64 %20, 1
  br i1 %22, label %23, label %26
23:
  %24 = icmp samesign eq i64 %13, 0
  %25 = zext i1 %24 to i8
  br label %26
26:
  %27 = phi i64 [ 1, %23 ], [ %20, %21 ], [ %20, %9 ]
  %28 = phi i8 [ %25, %23 ], [ 0, %21 ], [ 1, %9 ]
  %29 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2, !range !7, !noundef !8
  %30 = or i8 %29, %28
  store i8 %30, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2
  %31 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 203), align 1, !range !7, !noundef !8
  %32 = trunc i64 %16 to i8
  %33 = lshr i8 %32, 2
  %34 = and i8 %33, 1
  %35 = or i8 %31, %34
  store i8 %35, ptr getelementptr inbounds nuw (i8, ptr @run, i64 203), align 1
  %36 = icmp eq i64 %27, 4
  %37 = load i8, ptr getelementptr inbounds nuw (i8, ptr @run, i64 204), align 4, !range !7, !noundef !8
  %38 = zext i1 %36 to i8
  %39 = or i8 %37, %38
  store i8 %39, ptr getelementptr inbounds nuw (i8, ptr @run, i64 204), align 4
  br label %40
40:
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %42 = load i64, ptr %41, align 8
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %53, label %44
44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %47 = zext i1 %3 to i64
  br label %48
48:
  %49 = phi i64 [ %1, %44 ], [ %110, %108 ]
  %50 = load i64, ptr %2, align 8
  %51 = add i64 %50, %1
  %52 = icmp ult i64 %49, %51
  br i1 %52, label %54, label %53
53:
  ret void
54:
  %55 = load i64, ptr %45, align 8
  %56 = icmp eq i64 %55, 3
  br i1 %56, label %57, label %70
57:
  %58 = load ptr, ptr %46, align 8
  %59 = icmp eq ptr %58, null
  br i1 %59, label %70, label %60
60:
  %61 = load i64, ptr %0, align 8
  %62 = sub i64 %49, %61
  %63 = getelementptr inbounds nuw i32, ptr %58, i64 %62
  %64 = load ptr, ptr @stack_tags, align 8
  %65 = load ptr, ptr @stack, align 8
  %66 = ptrtoint ptr %63 to i64
  %67 = ptrtoint ptr %65 to i64
  %68 = sub i64 %66, %67
  %69 = getelementptr inbounds i8, ptr %64, i64 %68
  br label %75
70:
  %71 = tail call fastcc ptr @page_at(ptr noundef nonnull %0, i64 noundef %49) #23
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 536
  %73 = and i64 %49, 31
  %74 = getelementptr inbounds nuw i32, ptr %72, i64 %73
  br label %75
75:
  %76 = phi i1 [ true, %60 ], [ false, %70 ]
  %77 = phi ptr [ %63, %60 ], [ null, %70 ]
  %78 = phi ptr [ %69, %60 ], [ %74, %70 ]
  %79 = load i32, ptr %78, align 4
  %80 = and i32 %79, 1
  %81 = icmp eq i32 %80, 0
  %82 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 104), align 8
  %83 = icmp ne i64 %82, 0
  %84 = select i1 %76, i1 %83, i1 false
  %85 = select i1 %3, i1 %84, i1 %81
  br i1 %85, label %99, label %86
86:
  %87 = icmp eq i32 %79, 0
  %88 = load i64, ptr %41, align 8
  br i1 %87, label %102, label %89
89:
  %90 = lshr i32 %79, 1
  %91 = zext nneg i32 %90 to i64
  %92 = icmp eq i64 %88, %91
  br i1 %92, label %99, label %93
93:
  %94 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 112), align 8
  %95 = tail call zeroext i1 %94(i64 noundef %91, i64 noundef %88) #24
  br i1 %95, label %99, label %96
96:
  br i1 %84, label %97, label %98
97:
  store i32 0, ptr %77, align 4
  store i8 1, ptr getelementptr inbounds nuw (i8, ptr @run, i64 205), align 1
  br label %99
98:
  store i8 1, ptr getelementptr inbounds nuw (i8, ptr @run, i64 202), align 2
  br label %99
99:
  %100 = select i1 %3, i1 true, i1 %81
  %101 = load i64, ptr %41, align 8
  br i1 %100, label %102, label %108
102:
  %103 = phi i64 [ %88, %86 ], [ %101, %99 ]
  %104 = shl i64 %103, 1
  %105 = or disjoint i64 %104, %47
  %106 = trunc i64 %105 to i32
  store i32 %106, ptr %78, align 4
  %107 = load i64, ptr %41, align 8
  br label %108
108:
  %109 = phi i64 [ %101, %99 ], [ %107, %102 ]
  %110 = add nuw i64 %49, 1
  %111 = icmp eq i64 %109, 0
  br i1 %111, label %53, label %48, !llvm.loop !41
}
define internal fastcc noundef ptr @page_at(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #10 {
  %3 = and i64 %1, -32
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load i64, ptr %4, align 8
  %6 = and i64 %5, 4
  %7 = icmp eq i64 %6, 0
  %8 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 80), align 8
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
  br i1 %39, label %40, label %21, !llvm.loop !42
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
  %59 = add i64 %58, 16
  store i64 %59, ptr @work, align 8
  br label %60
60:
  %61 = phi ptr [ %53, %50 ], [ %26, %29 ]
  ret ptr %61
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
  br i1 %16, label %17, label %27, !llvm.loop !43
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
  br i1 %94, label %28, label %11, !llvm.loop !44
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
  br label %28
18:
  %19 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %20 = load i32, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %11, i64 12
  %22 = load i32, ptr %21, align 4
  %23 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %24 = add i32 %20, 1
  store i32 %24, ptr %23, align 8
  %25 = icmp eq i32 %22, 0
  br i1 %25, label %28, label %26
26:
  %27 = load ptr, ptr @mutations, align 8
  br label %36
28:
  %29 = phi i32 [ 0, %15 ], [ %20, %18 ]
  %30 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %31 = load i64, ptr %30, align 8
  br label %50
32:
  %33 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %34 = load i64, ptr %33, align 8
  %35 = icmp eq ptr %46, null
  br i1 %35, label %50, label %92
36:
  %37 = phi i32 [ %22, %26 ], [ %48, %36 ]
  %38 = phi ptr [ null, %26 ], [ %46, %36 ]
  %39 = zext i32 %37 to i64
  %40 = getelementptr inbounds nuw %struct.Mutation, ptr %27, i64 %39
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 8
  %42 = load i32, ptr %41, align 8
  %43 = icmp eq i32 %42, %20
  %44 = icmp eq i32 %42, -1
  %45 = or i1 %43, %44
  %46 = select i1 %45, ptr %40, ptr %38
  %47 = getelementptr inbounds nuw i8, ptr %40, i64 24
  %48 = load i32, ptr %47, align 8
  %49 = icmp eq i32 %48, 0
  br i1 %49, label %32, label %36, !llvm.loop !45
50:
  %51 = phi i64 [ %31, %28 ], [ %34, %32 ]
  %52 = phi i32 [ %29, %28 ], [ %20, %32 ]
  %53 = icmp eq i64 %51, 1
  %54 = load i64, ptr @float_seed, align 8
  %55 = load i64, ptr @input_seed, align 8
  %56 = select i1 %53, i64 %54, i64 %55
  %57 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %58 = load i64, ptr %57, align 8
  %59 = lshr i64 %56, 29
  %60 = xor i64 %59, %56
  %61 = mul i64 %60, -7046029254386353131
  %62 = add i64 %58, 1
  %63 = add i64 %62, %61
  %64 = lshr i64 %63, 32
  %65 = xor i64 %64, %63
  %66 = mul i64 %65, -2960836687051489901
  %67 = lshr i64 %66, 32
  %68 = xor i64 %67, %66
  %69 = mul i64 %68, -2960836687051489901
  %70 = lshr i64 %69, 32
  %71 = xor i64 %70, %69
  %72 = zext i32 %52 to i64
  %73 = lshr i64 %71, 29
  %74 = xor i64 %73, %71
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
  %86 = trunc i64 %56 to i32
  %87 = shl i32 %86, 1
  %88 = and i32 %87, 6
  %89 = shl nuw nsw i32 2, %88
  %90 = zext nneg i32 %89 to i64
  %91 = tail call fastcc i64 @draw(i64 noundef %85, ptr noundef nonnull %9, i64 noundef %1, i64 noundef %90) #23
  br label %118
92:
  %93 = getelementptr inbounds nuw i8, ptr %46, i64 12
  %94 = load i32, ptr %93, align 4
  %95 = icmp ne i32 %94, 2
  %96 = icmp eq i64 %34, 2
  %97 = select i1 %95, i1 true, i1 %96
  %98 = getelementptr inbounds nuw i8, ptr %46, i64 16
  %99 = load i64, ptr %98, align 8
  br i1 %97, label %100, label %118
100:
  %101 = icmp eq i32 %94, 0
  %102 = select i1 %101, i32 %20, i32 0
  %103 = zext i32 %102 to i64
  %104 = lshr i64 %99, 29
  %105 = xor i64 %104, %99
  %106 = mul i64 %105, -7046029254386353131
  %107 = add nuw nsw i64 %103, 1
  %108 = add i64 %107, %106
  %109 = lshr i64 %108, 32
  %110 = xor i64 %109, %108
  %111 = mul i64 %110, -2960836687051489901
  %112 = lshr i64 %111, 32
  %113 = xor i64 %112, %111
  %114 = mul i64 %113, -2960836687051489901
  %115 = lshr i64 %114, 32
  %116 = xor i64 %115, %114
  %117 = tail call fastcc i64 @draw(i64 noundef %116, ptr noundef nonnull %9, i64 noundef %1, i64 noundef 2) #23
  br label %118
118:
  %119 = phi i32 [ %52, %50 ], [ %20, %100 ], [ %20, %92 ]
  %120 = phi i64 [ %91, %50 ], [ %117, %100 ], [ %99, %92 ]
  %121 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %122 = load i64, ptr %121, align 8
  %123 = icmp eq i64 %122, 0
  br i1 %123, label %138, label %124
124:
  %125 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %126 = load i64, ptr %125, align 8
  %127 = icmp ult i64 %126, 8
  %128 = shl nuw nsw i64 %126, 3
  %129 = sub nuw nsw i64 64, %128
  %130 = lshr i64 -1, %129
  %131 = select i1 %127, i64 %130, i64 -1
  %132 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %133 = load i64, ptr %132, align 8
  %134 = sub i64 %120, %133
  %135 = and i64 %131, %134
  %136 = urem i64 %135, %122
  %137 = add i64 %136, %133
  br label %138
138:
  %139 = phi i64 [ %137, %124 ], [ %120, %118 ]
  %140 = load i64, ptr @choice_count, align 8
  %141 = getelementptr inbounds nuw %struct.Choice, ptr @choices, i64 %140
  store i32 %0, ptr %141, align 16
  %142 = getelementptr inbounds nuw i8, ptr %141, i64 4
  store i32 %119, ptr %142, align 4
  %143 = getelementptr inbounds nuw i8, ptr %141, i64 8
  store i64 %139, ptr %143, align 8
  %144 = load i64, ptr @work, align 8
  %145 = add i64 %144, 8
  store i64 %145, ptr @work, align 8
  %146 = add i64 %140, 1
  store i64 %146, ptr @choice_count, align 8
  %147 = trunc i64 %140 to i32
  ret i32 %147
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
  br i1 %22, label %23, label %132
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
  br i1 %43, label %447, label %44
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
  br label %447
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
  store i64 %112, ptr %108, align 8
  %113 = getelementptr inbounds nuw i8, ptr %108, i64 8
  store i64 %110, ptr %113, align 8
  %114 = getelementptr inbounds nuw i8, ptr %108, i64 16
  store i64 1, ptr %114, align 8
  %115 = getelementptr inbounds nuw i8, ptr %108, i64 24
  store i64 %107, ptr %115, align 8
  %116 = getelementptr inbounds nuw i8, ptr %108, i64 32
  store i64 %2, ptr %116, align 8
  %117 = getelementptr inbounds nuw i8, ptr %108, i64 40
  store ptr null, ptr %117, align 8
  %118 = getelementptr inbounds nuw i8, ptr %108, i64 48
  store i64 0, ptr %118, align 8
  %119 = select i1 %109, i64 524288, i64 549755813888
  %120 = add nuw i64 %112, %119
  %121 = load i64, ptr %24, align 8
  %122 = and i64 %121, 2
  %123 = icmp ne i64 %122, 0
  %124 = icmp ult i64 %48, 16
  %125 = select i1 %123, i1 %124, i1 false
  br i1 %125, label %126, label %447
126:
  %127 = getelementptr inbounds nuw %struct.anon, ptr @aliasable, i64 %48
  store i64 %120, ptr %127, align 16
  %128 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %129 = load i64, ptr %128, align 8
  %130 = add nuw nsw i64 %48, 1
  store i64 %130, ptr @aliasable_count, align 8
  %131 = getelementptr inbounds nuw i8, ptr %127, i64 8
  store i64 %129, ptr %131, align 8
  br label %447
132:
  %133 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %134 = load i64, ptr %133, align 8
  %135 = icmp eq i64 %134, 0
  br i1 %135, label %158, label %136
136:
  %137 = icmp ne i64 %21, 1
  %138 = select i1 %137, i1 true, i1 %19
  %139 = select i1 %138, i64 3, i64 16
  %140 = lshr i64 %17, 29
  %141 = xor i64 %140, %17
  %142 = mul i64 %141, -7046029254386353131
  %143 = add i64 %142, 1
  %144 = lshr i64 %143, 32
  %145 = xor i64 %144, %143
  %146 = mul i64 %145, -2960836687051489901
  %147 = lshr i64 %146, 32
  %148 = xor i64 %147, %146
  %149 = mul i64 %148, -2960836687051489901
  %150 = lshr i64 %149, 32
  %151 = xor i64 %150, %149
  store i64 %151, ptr %5, align 8
  %152 = urem i64 %151, %139
  %153 = icmp eq i64 %152, 0
  br i1 %153, label %154, label %158
154:
  %155 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %156 = load i64, ptr %155, align 8
  %157 = call fastcc i64 @near_constant(ptr noundef nonnull %5, ptr noundef nonnull %1, i64 noundef %156, i64 noundef %134) #23
  br label %447
158:
  %159 = phi i64 [ %151, %136 ], [ %17, %132 ]
  %160 = icmp eq i64 %21, 1
  br i1 %160, label %161, label %323
161:
  %162 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %163 = load i64, ptr %162, align 8
  %164 = lshr i64 %159, 29
  %165 = xor i64 %164, %159
  %166 = mul i64 %165, -7046029254386353131
  %167 = add i64 %166, 1
  %168 = lshr i64 %167, 32
  %169 = xor i64 %168, %167
  %170 = mul i64 %169, -2960836687051489901
  %171 = lshr i64 %170, 32
  %172 = xor i64 %171, %170
  %173 = mul i64 %172, -2960836687051489901
  %174 = lshr i64 %173, 32
  %175 = xor i64 %174, %173
  %176 = and i64 %175, 16777215
  %177 = add nuw nsw i64 %176, 1
  %178 = uitofp nneg i64 %177 to double
  %179 = fmul double %178, 0x3E70000000000000
  %180 = lshr i64 %175, 29
  %181 = xor i64 %180, %175
  %182 = mul i64 %181, -7046029254386353131
  %183 = add i64 %182, 1
  %184 = lshr i64 %183, 32
  %185 = xor i64 %184, %183
  %186 = mul i64 %185, -2960836687051489901
  %187 = lshr i64 %186, 32
  %188 = xor i64 %187, %186
  %189 = mul i64 %188, -2960836687051489901
  %190 = lshr i64 %189, 32
  %191 = xor i64 %190, %189
  %192 = and i64 %191, 3
  %193 = icmp eq i64 %192, 0
  br i1 %19, label %221, label %194
194:
  %195 = fmul double %179, 2.000000e+00
  %196 = select i1 %193, double %195, double %179
  %197 = fptrunc double %196 to float
  %198 = bitcast float %197 to i32
  %199 = lshr i32 %198, 23
  %200 = and i32 %199, 255
  %201 = icmp eq i64 %163, 2
  br i1 %201, label %202, label %216
202:
  %203 = lshr i32 %198, 16
  %204 = and i32 %203, 32768
  %205 = icmp samesign ugt i32 %200, 112
  br i1 %205, label %206, label %213
206:
  %207 = shl nuw nsw i32 %200, 10
  %208 = add nsw i32 %207, -114688
  %209 = lshr i32 %198, 13
  %210 = and i32 %209, 1023
  %211 = or disjoint i32 %208, %210
  %212 = or i32 %211, %204
  br label %213
213:
  %214 = phi i32 [ %212, %206 ], [ %204, %202 ]
  %215 = zext nneg i32 %214 to i64
  br label %447
216:
  %217 = icmp eq i64 %163, 4
  %218 = zext nneg i32 %198 to i64
  %219 = bitcast double %196 to i64
  %220 = select i1 %217, i64 %218, i64 %219
  br label %447
221:
  %222 = lshr i64 %191, 29
  %223 = xor i64 %222, %191
  %224 = mul i64 %223, -7046029254386353131
  %225 = add i64 %224, 1
  %226 = lshr i64 %225, 32
  %227 = xor i64 %226, %225
  %228 = mul i64 %227, -2960836687051489901
  %229 = lshr i64 %228, 32
  %230 = xor i64 %229, %228
  %231 = mul i64 %230, -2960836687051489901
  %232 = lshr i64 %231, 32
  %233 = xor i64 %232, %231
  br i1 %193, label %234, label %238
234:
  %235 = urem i64 %233, 5
  %236 = uitofp nneg i64 %235 to double
  %237 = fmul double %236, 5.000000e-01
  br label %280
238:
  %239 = and i64 %233, 1
  %240 = icmp eq i64 %239, 0
  %241 = lshr i64 %233, 29
  %242 = xor i64 %241, %233
  %243 = mul i64 %242, -7046029254386353131
  %244 = add i64 %243, 1
  %245 = lshr i64 %244, 32
  %246 = xor i64 %245, %244
  %247 = mul i64 %246, -2960836687051489901
  %248 = lshr i64 %247, 32
  %249 = xor i64 %248, %247
  %250 = mul i64 %249, -2960836687051489901
  %251 = lshr i64 %250, 32
  %252 = xor i64 %251, %250
  br i1 %240, label %253, label %259
253:
  %254 = urem i64 %252, 9
  %255 = trunc nuw nsw i64 %254 to i32
  %256 = shl nuw nsw i32 1, %255
  %257 = uitofp nneg i32 %256 to double
  %258 = fmul double %179, %257
  br label %280
259:
  %260 = and i64 %252, 1
  %261 = icmp eq i64 %260, 0
  br i1 %261, label %262, label %280
262:
  %263 = lshr i64 %252, 29
  %264 = xor i64 %263, %252
  %265 = mul i64 %264, -7046029254386353131
  %266 = add i64 %265, 1
  %267 = lshr i64 %266, 32
  %268 = xor i64 %267, %266
  %269 = mul i64 %268, -2960836687051489901
  %270 = lshr i64 %269, 32
  %271 = xor i64 %270, %269
  %272 = mul i64 %271, -2960836687051489901
  %273 = lshr i64 %272, 32
  %274 = xor i64 %273, %272
  %275 = urem i64 %274, 24
  %276 = trunc nuw nsw i64 %275 to i32
  %277 = shl nuw nsw i32 1, %276
  %278 = uitofp nneg i32 %277 to double
  %279 = fdiv double %179, %278
  br label %280
280:
  %281 = phi i64 [ %233, %234 ], [ %252, %253 ], [ %274, %262 ], [ %252, %259 ]
  %282 = phi double [ %237, %234 ], [ %258, %253 ], [ %279, %262 ], [ %179, %259 ]
  %283 = lshr i64 %281, 29
  %284 = xor i64 %283, %281
  %285 = mul i64 %284, -7046029254386353131
  %286 = add i64 %285, 1
  %287 = lshr i64 %286, 32
  %288 = xor i64 %287, %286
  %289 = mul i64 %288, -2960836687051489901
  %290 = lshr i64 %289, 32
  %291 = xor i64 %290, %289
  %292 = mul i64 %291, -2960836687051489901
  %293 = lshr i64 %292, 32
  %294 = xor i64 %293, %292
  %295 = urem i64 %294, 3
  %296 = icmp eq i64 %295, 0
  %297 = fneg double %282
  %298 = select i1 %296, double %297, double %282
  %299 = fptrunc double %298 to float
  %300 = bitcast float %299 to i32
  %301 = lshr i32 %300, 23
  %302 = and i32 %301, 255
  %303 = icmp eq i64 %163, 2
  br i1 %303, label %304, label %318
304:
  %305 = lshr i32 %300, 16
  %306 = and i32 %305, 32768
  %307 = icmp samesign ugt i32 %302, 112
  br i1 %307, label %308, label %315
308:
  %309 = shl nuw nsw i32 %302, 10
  %310 = add nsw i32 %309, -114688
  %311 = lshr i32 %300, 13
  %312 = and i32 %311, 1023
  %313 = or disjoint i32 %310, %312
  %314 = or i32 %313, %306
  br label %315
315:
  %316 = phi i32 [ %314, %308 ], [ %306, %304 ]
  %317 = zext nneg i32 %316 to i64
  br label %447
318:
  %319 = icmp eq i64 %163, 4
  %320 = zext i32 %300 to i64
  %321 = bitcast double %298 to i64
  %322 = select i1 %319, i64 %320, i64 %321
  br label %447
323:
  %324 = lshr i64 %159, 29
  %325 = xor i64 %324, %159
  %326 = mul i64 %325, -7046029254386353131
  %327 = add i64 %326, 1
  %328 = lshr i64 %327, 32
  %329 = xor i64 %328, %327
  %330 = mul i64 %329, -2960836687051489901
  %331 = lshr i64 %330, 32
  %332 = xor i64 %331, %330
  %333 = mul i64 %332, -2960836687051489901
  %334 = lshr i64 %333, 32
  %335 = xor i64 %334, %333
  br i1 %19, label %352, label %336
336:
  %337 = and i64 %335, 3
  %338 = lshr i64 %335, 29
  %339 = xor i64 %338, %335
  %340 = mul i64 %339, -7046029254386353131
  %341 = add i64 %340, 1
  %342 = lshr i64 %341, 32
  %343 = xor i64 %342, %341
  %344 = mul i64 %343, -2960836687051489901
  %345 = lshr i64 %344, 32
  %346 = xor i64 %345, %344
  %347 = mul i64 %346, -2960836687051489901
  %348 = lshr i64 %347, 32
  %349 = xor i64 %348, %347
  %350 = and i64 %349, 1
  %351 = add nuw nsw i64 %350, %337
  br label %447
352:
  %353 = and i64 %335, 7
  switch i64 %353, label %433 [
    i64 0, label %354
    i64 1, label %369
    i64 2, label %384
    i64 3, label %400
    i64 4, label %419
    i64 5, label %447
  ]
354:
  %355 = lshr i64 %335, 29
  %356 = xor i64 %355, %335
  %357 = mul i64 %356, -7046029254386353131
  %358 = add i64 %357, 1
  %359 = lshr i64 %358, 32
  %360 = xor i64 %359, %358
  %361 = mul i64 %360, -2960836687051489901
  %362 = lshr i64 %361, 32
  %363 = xor i64 %362, %361
  %364 = mul i64 %363, -2960836687051489901
  %365 = lshr i64 %364, 32
  %366 = xor i64 %365, %364
  %367 = and i64 %366, 3
  %368 = xor i64 %367, -1
  br label %447
369:
  %370 = lshr i64 %335, 29
  %371 = xor i64 %370, %335
  %372 = mul i64 %371, -7046029254386353131
  %373 = add i64 %372, 1
  %374 = lshr i64 %373, 32
  %375 = xor i64 %374, %373
  %376 = mul i64 %375, -2960836687051489901
  %377 = lshr i64 %376, 32
  %378 = xor i64 %377, %376
  %379 = mul i64 %378, -2960836687051489901
  %380 = lshr i64 %379, 32
  %381 = xor i64 %380, %379
  %382 = and i64 %381, 31
  %383 = shl nuw nsw i64 1, %382
  br label %447
384:
  %385 = lshr i64 %335, 29
  %386 = xor i64 %385, %335
  %387 = mul i64 %386, -7046029254386353131
  %388 = add i64 %387, 1
  %389 = lshr i64 %388, 32
  %390 = xor i64 %389, %388
  %391 = mul i64 %390, -2960836687051489901
  %392 = lshr i64 %391, 32
  %393 = xor i64 %392, %391
  %394 = mul i64 %393, -2960836687051489901
  %395 = lshr i64 %394, 32
  %396 = xor i64 %395, %394
  %397 = freeze i64 %396
  %398 = icmp eq i64 %397, -1
  %399 = select i1 %398, i64 0, i64 %397
  br label %447
400:
  %401 = lshr i64 %335, 29
  %402 = xor i64 %401, %335
  %403 = mul i64 %402, -7046029254386353131
  %404 = add i64 %403, 1
  %405 = lshr i64 %404, 32
  %406 = xor i64 %405, %404
  %407 = mul i64 %406, -2960836687051489901
  %408 = lshr i64 %407, 32
  %409 = xor i64 %408, %407
  %410 = mul i64 %409, -2960836687051489901
  %411 = lshr i64 %410, 32
  %412 = xor i64 %411, %410
  %413 = urem i64 %412, 1000
  %414 = uitofp nneg i64 %413 to double
  %415 = fdiv double %414, 9.990000e+02
  %416 = fptrunc double %415 to float
  %417 = bitcast float %416 to i32
  %418 = zext nneg i32 %417 to i64
  br label %447
419:
  %420 = lshr i64 %335, 29
  %421 = xor i64 %420, %335
  %422 = mul i64 %421, -7046029254386353131
  %423 = add i64 %422, 1
  %424 = lshr i64 %423, 32
  %425 = xor i64 %424, %423
  %426 = mul i64 %425, -2960836687051489901
  %427 = lshr i64 %426, 32
  %428 = xor i64 %427, %426
  %429 = mul i64 %428, -2960836687051489901
  %430 = lshr i64 %429, 32
  %431 = xor i64 %430, %429
  %432 = and i64 %431, 255
  br label %447
433:
  %434 = lshr i64 %335, 29
  %435 = xor i64 %434, %335
  %436 = mul i64 %435, -7046029254386353131
  %437 = add i64 %436, 1
  %438 = lshr i64 %437, 32
  %439 = xor i64 %438, %437
  %440 = mul i64 %439, -2960836687051489901
  %441 = lshr i64 %440, 32
  %442 = xor i64 %441, %440
  %443 = mul i64 %442, -2960836687051489901
  %444 = lshr i64 %443, 32
  %445 = xor i64 %444, %443
  %446 = urem i64 %445, 20
  br label %447
447:
  %448 = phi i64 [ %322, %318 ], [ %157, %154 ], [ %120, %100 ], [ %87, %86 ], [ 0, %29 ], [ %120, %126 ], [ %220, %216 ], [ %215, %213 ], [ %317, %315 ], [ %446, %433 ], [ %368, %354 ], [ %383, %369 ], [ %399, %384 ], [ %418, %400 ], [ %432, %419 ], [ %351, %336 ], [ 0, %352 ]
  ret i64 %448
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
define internal fastcc void @try_input(ptr noundef readonly byval(%struct.Input) align 8 captures(none) %0, i64 noundef %1) unnamed_addr #10 {
  %3 = alloca %struct.Run, align 8
  %4 = alloca %struct.Goal, align 8
  %5 = alloca %struct.Entries, align 8
  %6 = alloca %struct.Run, align 8
  %7 = alloca %struct.Entries, align 8
  %8 = alloca %struct.Run, align 8
  %9 = load i64, ptr @work, align 8
  %10 = load i64, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i32, ptr %13, align 8
  %15 = load i64, ptr @input_number, align 8
  %16 = add i64 %15, 1
  store i64 %16, ptr @input_number, align 8
  store i64 %10, ptr @input_seed, align 8
  %17 = xor i64 %12, %10
  store i64 %17, ptr @float_seed, align 8
  %18 = load i64, ptr @input_object_count, align 8
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %25
20:
  store i64 0, ptr @input_object_count, align 8
  store i64 0, ptr @aliasable_count, align 8
  store i64 0, ptr @choice_count, align 8
  %21 = icmp eq i32 %14, 0
  br i1 %21, label %56, label %22
22:
  %23 = load ptr, ptr @mutations, align 8
  %24 = load ptr, ptr @site_states, align 8
  br label %33
25:
  %26 = phi i64 [ %30, %25 ], [ 0, %2 ]
  %27 = getelementptr %struct.Object, ptr @objects, i64 %26
  %28 = getelementptr i8, ptr %27, i64 1835024
  store i64 0, ptr %28, align 8
  %29 = getelementptr i8, ptr %27, i64 57360
  store i64 0, ptr %29, align 8
  %30 = add nuw i64 %26, 1
  %31 = icmp eq i64 %30, %18
  br i1 %31, label %20, label %25, !llvm.loop !34
32:
  store i64 %54, ptr @work, align 8
  br label %56
33:
  %34 = phi i32 [ %14, %22 ], [ %53, %49 ]
  %35 = phi i64 [ %9, %22 ], [ %54, %49 ]
  %36 = zext i32 %34 to i64
  %37 = getelementptr inbounds nuw %struct.Mutation, ptr %23, i64 %36
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 4
  %39 = load i32, ptr %38, align 4
  %40 = zext i32 %39 to i64
  %41 = getelementptr inbounds nuw %struct.SiteState, ptr %24, i64 %40
  %42 = load i64, ptr %41, align 8
  %43 = icmp eq i64 %42, %16
  br i1 %43, label %44, label %47
44:
  %45 = getelementptr inbounds nuw i8, ptr %41, i64 12
  %46 = load i32, ptr %45, align 4
  br label %49
47:
  store i64 %16, ptr %41, align 8
  %48 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i32 0, ptr %48, align 8
  br label %49
49:
  %50 = phi i32 [ %46, %44 ], [ 0, %47 ]
  %51 = getelementptr inbounds nuw i8, ptr %41, i64 12
  %52 = getelementptr inbounds nuw i8, ptr %37, i64 24
  store i32 %50, ptr %52, align 8
  store i32 %34, ptr %51, align 4
  %53 = load i32, ptr %37, align 8
  %54 = add i64 %35, 1
  %55 = icmp eq i32 %53, 0
  br i1 %55, label %32, label %33, !llvm.loop !35
56:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  %57 = load ptr, ptr @search, align 8
  %58 = load ptr, ptr %57, align 8
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %8, ptr noundef %58, i32 noundef 0, i64 noundef 0, i64 noundef %1, ptr noundef nonnull byval(%struct.Goal) align 8 @THE_END) #23
  %59 = load i64, ptr @choice_count, align 8
  %60 = icmp eq i64 %59, 0
  %61 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %62 = load i32, ptr %61, align 4
  %63 = icmp eq i32 %62, 3
  %64 = select i1 %60, i1 %63, i1 false
  br i1 %64, label %65, label %72
65:
  %66 = load ptr, ptr @search, align 8
  %67 = getelementptr inbounds nuw i8, ptr %66, i64 40
  %68 = load i64, ptr %67, align 8
  %69 = lshr i64 %68, 3
  %70 = add nuw nsw i64 %69, 4194304
  %71 = icmp eq i64 %1, %70
  br label %73
72:
  switch i32 %62, label %73 [
    i32 0, label %99
    i32 7, label %302
  ]
73:
  %74 = phi i1 [ %71, %65 ], [ %60, %72 ]
  %75 = phi i32 [ 3, %65 ], [ %62, %72 ]
  %76 = load ptr, ptr @entered, align 8
  %77 = load i64, ptr @entered_count, align 8
  %78 = shl nuw nsw i64 %77, 2
  %79 = getelementptr inbounds nuw i8, ptr %76, i64 %78
  %80 = icmp eq i64 %77, 0
  br i1 %80, label %97, label %81
81:
  %82 = load ptr, ptr @blocks, align 8
  br label %86
83:
  %84 = getelementptr inbounds nuw i8, ptr %87, i64 4
  %85 = icmp ult ptr %84, %79
  br i1 %85, label %86, label %97, !llvm.loop !46
86:
  %87 = phi ptr [ %76, %81 ], [ %84, %83 ]
  %88 = load i32, ptr %87, align 4
  %89 = zext i32 %88 to i64
  %90 = getelementptr inbounds nuw %struct.Block, ptr %82, i64 %89
  %91 = load i64, ptr %90, align 8
  %92 = icmp eq i64 %91, 3
  br i1 %92, label %83, label %93
93:
  %94 = icmp eq i32 %75, 0
  %95 = load i64, ptr @work, align 8
  %96 = load ptr, ptr @search, align 8
  br i1 %94, label %103, label %169
97:
  %98 = icmp eq i32 %75, 0
  br i1 %98, label %99, label %302
99:
  %100 = phi i1 [ %60, %72 ], [ %74, %97 ]
  %101 = load i64, ptr @work, align 8
  %102 = load ptr, ptr @search, align 8
  br label %103
103:
  %104 = phi i1 [ %74, %93 ], [ %100, %99 ]
  %105 = phi ptr [ %96, %93 ], [ %102, %99 ]
  %106 = phi i64 [ %95, %93 ], [ %101, %99 ]
  %107 = phi i8 [ 2, %93 ], [ 0, %99 ]
  %108 = getelementptr inbounds nuw i8, ptr %105, i64 152
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  %109 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %110 = load i64, ptr %109, align 8
  %111 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %112 = load i64, ptr %111, align 8
  %113 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %114 = load i64, ptr %113, align 8
  %115 = getelementptr inbounds nuw i8, ptr %8, i64 201
  %116 = load i8, ptr %115, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr noundef nonnull align 8 dereferenceable(24) %105, i64 24, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  %117 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %118 = load ptr, ptr %117, align 8
  %119 = shl i64 %110, 4
  %120 = add i64 %119, 10000
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %6, ptr noundef %118, i32 noundef 1, i64 noundef 0, i64 noundef %120, ptr noundef nonnull byval(%struct.Goal) align 8 @THE_END) #23
  %121 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %122 = load i32, ptr %121, align 4
  %123 = and i32 %122, -2
  %124 = icmp eq i32 %123, 4
  br i1 %124, label %167, label %125
125:
  %126 = icmp eq i32 %122, 0
  br i1 %126, label %134, label %127
127:
  store i64 0, ptr @mismatch_count, align 8
  %128 = load i64, ptr @stray.0, align 8
  %129 = icmp ne i64 %128, -1
  %130 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %131 = load i64, ptr %130, align 8
  %132 = icmp ne i64 %131, %114
  %133 = select i1 %129, i1 %132, i1 false
  br label %155
134:
  %135 = getelementptr inbounds nuw i8, ptr %6, i64 201
  %136 = load i8, ptr %135, align 1, !range !7, !noundef !8
  %137 = trunc nuw i8 %136 to i1
  %138 = trunc nuw i8 %116 to i1
  store i64 0, ptr @mismatch_count, align 8
  tail call fastcc void @find_mismatches(i64 noundef 0, i64 noundef -1) #23
  %139 = load i64, ptr @stray.0, align 8
  %140 = icmp ne i64 %139, -1
  %141 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %142 = load i64, ptr %141, align 8
  %143 = icmp ne i64 %142, %114
  %144 = select i1 %140, i1 %143, i1 false
  %145 = xor i1 %137, true
  %146 = select i1 %145, i1 true, i1 %138
  br i1 %146, label %147, label %155
147:
  %148 = load i64, ptr @mismatch_count, align 8
  %149 = icmp ne i64 %148, 0
  %150 = select i1 %149, i1 true, i1 %144
  br i1 %150, label %151, label %155
151:
  %152 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %153 = load i64, ptr %152, align 8
  %154 = icmp eq i64 %112, %153
  br i1 %154, label %155, label %159
155:
  %156 = phi i1 [ %133, %127 ], [ false, %147 ], [ %144, %151 ], [ %144, %134 ]
  %157 = phi i1 [ true, %127 ], [ false, %147 ], [ false, %151 ], [ true, %134 ]
  %158 = tail call fastcc i32 @judge(ptr noundef nonnull byval(%struct.Entries) align 8 %7, ptr noundef nonnull byval(%struct.Run) align 8 %8, ptr noundef nonnull byval(%struct.Run) align 8 %6, i1 noundef zeroext %157, i1 noundef zeroext %156, ptr noundef nonnull %108) #23
  br label %167
159:
  store i64 0, ptr @mismatch_count, align 8
  %160 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 104), align 8
  %161 = and i64 %160, 1
  %162 = icmp ne i64 %161, 0
  %163 = select i1 %144, i1 %162, i1 false
  %164 = tail call fastcc i32 @judge(ptr noundef nonnull byval(%struct.Entries) align 8 %7, ptr noundef nonnull byval(%struct.Run) align 8 %8, ptr noundef nonnull byval(%struct.Run) align 8 %6, i1 noundef zeroext false, i1 noundef zeroext %163, ptr noundef nonnull %108) #23
  %165 = icmp eq i32 %164, 8
  %166 = select i1 %165, i32 8, i32 5
  br label %167
167:
  %168 = phi i32 [ %122, %103 ], [ %158, %155 ], [ %166, %159 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %294
169:
  %170 = getelementptr inbounds nuw i8, ptr %96, i64 152
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %171 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %172 = load i32, ptr %171, align 4
  %173 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %174 = load i64, ptr %173, align 8
  %175 = getelementptr inbounds nuw i8, ptr %8, i64 72
  %176 = load i64, ptr %175, align 8
  %177 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %178 = load i64, ptr %177, align 8
  %179 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %180 = load i64, ptr %179, align 8
  %181 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %182 = load i64, ptr %181, align 8
  %183 = getelementptr inbounds nuw i8, ptr %8, i64 152
  %184 = load i64, ptr %183, align 8
  %185 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %186 = load i64, ptr %185, align 8
  %187 = getelementptr inbounds nuw i8, ptr %8, i64 192
  %188 = load i64, ptr %187, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(24) %96, i64 24, i1 false)
  %189 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 104), align 8
  %190 = icmp eq i64 %189, 0
  %191 = select i1 %190, i64 0, i64 %186
  %192 = icmp ne i64 %191, 0
  %193 = icmp ne i64 %180, 0
  %194 = select i1 %192, i1 true, i1 %193
  br i1 %194, label %195, label %288
195:
  br i1 %190, label %196, label %199
196:
  switch i32 %172, label %203 [
    i32 2, label %288
    i32 1, label %197
  ]
197:
  %198 = icmp eq i64 %176, %174
  br i1 %198, label %203, label %288
199:
  %200 = icmp eq i32 %172, 1
  %201 = icmp eq i64 %176, %174
  %202 = select i1 %200, i1 %201, i1 false
  br i1 %202, label %209, label %203
203:
  %204 = phi i64 [ %176, %197 ], [ %174, %199 ], [ %174, %196 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %205 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %206 = load ptr, ptr %205, align 8
  %207 = shl i64 %204, 4
  %208 = add i64 %207, 10000
  br label %216
209:
  %210 = icmp eq i64 %184, %186
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %211 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %212 = load ptr, ptr %211, align 8
  %213 = shl i64 %176, 4
  %214 = add i64 %213, 10000
  br i1 %210, label %215, label %216
215:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %4, i8 -1, i64 16, i1 false)
  br label %220
216:
  %217 = phi i64 [ %208, %203 ], [ %214, %209 ]
  %218 = phi ptr [ %206, %203 ], [ %212, %209 ]
  store i64 %191, ptr %4, align 8
  %219 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %180, ptr %219, align 8
  br label %220
220:
  %221 = phi i64 [ %217, %216 ], [ %214, %215 ]
  %222 = phi ptr [ %218, %216 ], [ %212, %215 ]
  %223 = phi i1 [ false, %216 ], [ true, %215 ]
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %3, ptr noundef %222, i32 noundef 1, i64 noundef 0, i64 noundef %221, ptr noundef nonnull byval(%struct.Goal) align 8 %4) #23
  %224 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %225 = load i32, ptr %224, align 4
  %226 = add i32 %225, -1
  %227 = icmp ult i32 %226, 2
  %228 = getelementptr inbounds nuw i8, ptr %3, i64 152
  %229 = load i64, ptr %228, align 8
  %230 = icmp ult i64 %229, %191
  %231 = select i1 %227, i1 %230, i1 false
  br i1 %231, label %232, label %251
232:
  %233 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %234 = load i64, ptr %233, align 8
  %235 = load i64, ptr @trace_length, align 8
  %236 = icmp ult i64 %234, %235
  br i1 %236, label %237, label %251
237:
  %238 = load ptr, ptr @trace, align 8
  %239 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %240 = load i64, ptr %239, align 8
  br label %241
241:
  %242 = phi i64 [ %234, %237 ], [ %248, %241 ]
  %243 = getelementptr inbounds nuw %struct.Traced, ptr %238, i64 %242
  %244 = getelementptr inbounds nuw i8, ptr %243, i64 4
  %245 = load i16, ptr %244, align 4
  %246 = zext i16 %245 to i64
  %247 = icmp ugt i64 %240, %246
  %248 = add i64 %242, 1
  %249 = icmp eq i64 %248, %235
  %250 = or i1 %247, %249
  br i1 %250, label %251, label %241, !llvm.loop !47
251:
  %252 = phi i1 [ false, %220 ], [ false, %232 ], [ %247, %241 ]
  %253 = load i64, ptr @stray.0, align 8
  %254 = icmp ne i64 %253, -1
  %255 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %256 = load i64, ptr %255, align 8
  %257 = icmp ne i64 %256, %188
  %258 = select i1 %254, i1 %257, i1 false
  switch i32 %225, label %259 [
    i32 6, label %263
    i32 0, label %263
    i32 3, label %263
  ]
259:
  %260 = getelementptr inbounds nuw i8, ptr %3, i64 112
  %261 = load i64, ptr %260, align 8
  %262 = tail call i64 @llvm.umin.i64(i64 %180, i64 %261)
  br label %263
263:
  %264 = phi i64 [ %262, %259 ], [ %180, %251 ], [ %180, %251 ], [ %180, %251 ]
  %265 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 104), align 8
  %266 = icmp ne i64 %265, 0
  %267 = getelementptr inbounds nuw i8, ptr %3, i64 120
  %268 = load i64, ptr %267, align 8
  %269 = icmp eq i64 %268, %182
  %270 = select i1 %266, i1 true, i1 %269
  br i1 %223, label %271, label %284
271:
  %272 = icmp eq i32 %225, 1
  %273 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %274 = load i64, ptr %273, align 8
  %275 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %276 = load i64, ptr %275, align 8
  %277 = icmp eq i64 %274, %276
  %278 = select i1 %272, i1 %277, i1 false
  %279 = getelementptr inbounds nuw i8, ptr %3, i64 96
  %280 = load i64, ptr %279, align 8
  %281 = icmp eq i64 %280, %178
  %282 = select i1 %278, i1 %281, i1 false
  br i1 %282, label %283, label %284
283:
  tail call fastcc void @find_mismatches(i64 noundef 0, i64 noundef -1) #23
  br label %289
284:
  %285 = shl i64 %264, 16
  %286 = add i64 %285, 4506348406505472
  %287 = select i1 %270, i64 %286, i64 4506348406505472
  tail call fastcc void @find_mismatches(i64 noundef 4506348406505472, i64 noundef %287) #23
  br label %289
288:
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %294
289:
  %290 = tail call fastcc i32 @judge(ptr noundef nonnull byval(%struct.Entries) align 8 %5, ptr noundef nonnull byval(%struct.Run) align 8 %8, ptr noundef nonnull byval(%struct.Run) align 8 %3, i1 noundef zeroext %252, i1 noundef zeroext %258, ptr noundef nonnull %170) #23
  %291 = freeze i32 %290
  %292 = icmp eq i32 %291, 8
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %293 = select i1 %292, i32 8, i32 %75
  br label %294
294:
  %295 = phi i1 [ %104, %167 ], [ %74, %288 ], [ %74, %289 ]
  %296 = phi i64 [ %106, %167 ], [ %95, %288 ], [ %95, %289 ]
  %297 = phi i8 [ %107, %167 ], [ 2, %288 ], [ 2, %289 ]
  %298 = phi i1 [ true, %167 ], [ false, %288 ], [ false, %289 ]
  %299 = phi i32 [ %168, %167 ], [ %75, %288 ], [ %293, %289 ]
  %300 = shl i64 %296, 1
  %301 = sub i64 %300, %9
  store i64 %301, ptr @work, align 8
  br label %302
302:
  %303 = phi i1 [ %295, %294 ], [ %74, %97 ], [ %60, %72 ]
  %304 = phi i1 [ %298, %294 ], [ false, %97 ], [ false, %72 ]
  %305 = phi i8 [ %297, %294 ], [ 0, %97 ], [ 0, %72 ]
  %306 = phi i32 [ %299, %294 ], [ %75, %97 ], [ %62, %72 ]
  %307 = icmp eq i32 %306, 8
  %308 = zext i1 %307 to i64
  %309 = load ptr, ptr @search, align 8
  %310 = getelementptr inbounds nuw i8, ptr %309, i64 80
  store i64 %308, ptr %310, align 8
  %311 = select i1 %307, i32 0, i32 %306
  %312 = getelementptr inbounds nuw i8, ptr %309, i64 56
  %313 = load i64, ptr %312, align 8
  %314 = add i64 %313, 1
  store i64 %314, ptr %312, align 8
  %315 = getelementptr inbounds nuw i8, ptr %309, i64 88
  %316 = zext i32 %311 to i64
  %317 = getelementptr inbounds nuw i64, ptr %315, i64 %316
  %318 = load i64, ptr %317, align 8
  %319 = add i64 %318, 1
  store i64 %319, ptr %317, align 8
  %320 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %321 = load i64, ptr %320, align 8
  %322 = trunc i64 %321 to i32
  %323 = icmp eq i32 %311, 0
  %324 = select i1 %323, i8 1, i8 %305
  %325 = load ptr, ptr @entered, align 8
  %326 = load i64, ptr @entered_count, align 8
  %327 = shl nuw nsw i64 %326, 2
  %328 = getelementptr inbounds nuw i8, ptr %325, i64 %327
  %329 = icmp eq i64 %326, 0
  br i1 %329, label %412, label %330
330:
  %331 = getelementptr inbounds nuw i8, ptr %8, i64 200
  %332 = load i8, ptr %331, align 8, !range !7
  %333 = trunc nuw i8 %332 to i1
  %334 = load i64, ptr @reached_count, align 8
  %335 = load ptr, ptr @blocks, align 8
  %336 = getelementptr inbounds nuw i8, ptr %309, i64 240
  %337 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 88), align 8
  %338 = select i1 %333, i64 2, i64 3
  %339 = select i1 %304, i64 %338, i64 1
  %340 = load ptr, ptr @reached, align 8
  %341 = getelementptr inbounds nuw i8, ptr %309, i64 64
  %342 = getelementptr inbounds nuw i8, ptr %309, i64 24
  %343 = load i64, ptr @mutation_count, align 8
  br label %344
344:
  %345 = phi ptr [ %325, %330 ], [ %410, %408 ]
  %346 = phi i64 [ %334, %330 ], [ %409, %408 ]
  %347 = load i32, ptr %345, align 4
  %348 = zext i32 %347 to i64
  %349 = getelementptr inbounds nuw %struct.Block, ptr %335, i64 %348
  %350 = load ptr, ptr %336, align 8
  %351 = getelementptr inbounds nuw i8, ptr %350, i64 %348
  %352 = load i8, ptr %351, align 1
  %353 = or i8 %352, %324
  store i8 %353, ptr %351, align 1
  %354 = load i32, ptr %345, align 4
  %355 = zext i32 %354 to i64
  %356 = icmp ugt i64 %337, %355
  br i1 %356, label %357, label %408
357:
  %358 = load i64, ptr %349, align 8
  %359 = icmp ugt i64 %358, %339
  br i1 %359, label %408, label %360
360:
  %361 = icmp samesign ult i64 %358, %339
  br i1 %361, label %362, label %371
362:
  %363 = icmp eq i64 %358, 0
  br i1 %363, label %364, label %367
364:
  %365 = add i64 %346, 1
  store i64 %365, ptr @reached_count, align 8
  %366 = getelementptr inbounds nuw i32, ptr %340, i64 %346
  store i32 %354, ptr %366, align 4
  br label %367
367:
  %368 = phi i64 [ %365, %364 ], [ %346, %362 ]
  store i64 %339, ptr %349, align 8
  %369 = getelementptr inbounds nuw i8, ptr %349, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %369, i8 0, i64 40, i1 false)
  %370 = load i64, ptr %312, align 8
  store i64 %370, ptr %341, align 8
  store i1 true, ptr @frontier_is_stale, align 1
  br label %371
371:
  %372 = phi i64 [ %368, %367 ], [ %346, %360 ]
  %373 = load i64, ptr %342, align 8
  %374 = lshr i64 %373, 29
  %375 = xor i64 %374, %373
  %376 = mul i64 %375, -7046029254386353131
  %377 = add i64 %376, 1
  %378 = lshr i64 %377, 32
  %379 = xor i64 %378, %377
  %380 = mul i64 %379, -2960836687051489901
  %381 = lshr i64 %380, 32
  %382 = xor i64 %381, %380
  %383 = mul i64 %382, -2960836687051489901
  %384 = lshr i64 %383, 32
  %385 = xor i64 %384, %383
  %386 = getelementptr inbounds nuw i8, ptr %349, i64 8
  %387 = load i64, ptr %386, align 8
  %388 = add i64 %387, 1
  store i64 %388, ptr %386, align 8
  %389 = urem i64 %385, %388
  %390 = icmp eq i64 %389, 0
  br i1 %390, label %391, label %396
391:
  %392 = getelementptr inbounds nuw i8, ptr %349, i64 44
  %393 = load i32, ptr %392, align 4
  %394 = shl i32 %393, 1
  %395 = icmp uge i32 %394, %322
  br label %396
396:
  %397 = phi i1 [ false, %371 ], [ %395, %391 ]
  %398 = icmp eq i64 %387, 0
  %399 = select i1 %398, i1 true, i1 %397
  br i1 %399, label %405, label %400
400:
  %401 = getelementptr inbounds nuw i8, ptr %349, i64 44
  %402 = load i32, ptr %401, align 4
  %403 = lshr i32 %402, 1
  %404 = icmp ugt i32 %403, %322
  br i1 %404, label %405, label %408
405:
  %406 = getelementptr inbounds nuw i8, ptr %349, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(20) %406, ptr noundef nonnull align 8 dereferenceable(20) %0, i64 20, i1 false)
  %407 = getelementptr inbounds nuw i8, ptr %349, i64 44
  store i32 %322, ptr %407, align 4
  store i64 %343, ptr @mutations_in_use, align 8
  br label %408
408:
  %409 = phi i64 [ %372, %400 ], [ %372, %405 ], [ %346, %344 ], [ %346, %357 ]
  %410 = getelementptr inbounds nuw i8, ptr %345, i64 4
  %411 = icmp ult ptr %410, %328
  br i1 %411, label %344, label %412, !llvm.loop !48
412:
  %413 = load i64, ptr @touched_count, align 8
  %414 = icmp eq i64 %413, 0
  br i1 %414, label %443, label %415
415:
  %416 = load ptr, ptr @touched_slots, align 8
  %417 = load ptr, ptr @slot_accesses, align 8
  %418 = getelementptr inbounds nuw i8, ptr %309, i64 232
  br label %419
419:
  %420 = phi i64 [ %413, %415 ], [ %440, %419 ]
  %421 = getelementptr i32, ptr %416, i64 %420
  %422 = getelementptr i8, ptr %421, i64 -4
  %423 = load i32, ptr %422, align 4
  %424 = zext i32 %423 to i64
  %425 = getelementptr inbounds nuw %struct.Accesses, ptr %417, i64 %424
  %426 = load i64, ptr %425, align 8
  %427 = select i1 %323, i64 %426, i64 0
  %428 = load ptr, ptr %418, align 8
  %429 = getelementptr inbounds nuw %struct.Accesses, ptr %428, i64 %424
  %430 = load i64, ptr %429, align 8
  %431 = add i64 %430, %427
  store i64 %431, ptr %429, align 8
  %432 = getelementptr inbounds nuw i8, ptr %425, i64 8
  %433 = load i64, ptr %432, align 8
  %434 = select i1 %323, i64 %433, i64 0
  %435 = load ptr, ptr %418, align 8
  %436 = getelementptr inbounds nuw %struct.Accesses, ptr %435, i64 %424
  %437 = getelementptr inbounds nuw i8, ptr %436, i64 8
  %438 = load i64, ptr %437, align 8
  %439 = add i64 %438, %434
  store i64 %439, ptr %437, align 8
  store i64 0, ptr %425, align 8
  store i64 0, ptr %432, align 8
  %440 = add i64 %420, -1
  %441 = icmp eq i64 %440, 0
  br i1 %441, label %442, label %419, !llvm.loop !36
442:
  store i64 0, ptr @touched_count, align 8
  br label %443
443:
  %444 = load i64, ptr @mutations_in_use, align 8
  store i64 %444, ptr @mutation_count, align 8
  %445 = load i64, ptr %310, align 8
  %446 = icmp ne i64 %445, 0
  %447 = select i1 %446, i1 true, i1 %303
  br i1 %447, label %461, label %448
448:
  %449 = load i64, ptr %312, align 8
  %450 = getelementptr inbounds nuw i8, ptr %309, i64 32
  %451 = load i64, ptr %450, align 8
  %452 = icmp eq i64 %449, %451
  br i1 %452, label %461, label %453
453:
  %454 = load i64, ptr @work, align 8
  %455 = getelementptr inbounds nuw i8, ptr %309, i64 40
  %456 = load i64, ptr %455, align 8
  %457 = icmp ult i64 %454, %456
  br i1 %457, label %458, label %461
458:
  %459 = icmp ugt i64 %444, 2097052
  %460 = zext i1 %459 to i64
  br label %461
461:
  %462 = phi i64 [ 1, %453 ], [ 1, %448 ], [ %460, %458 ], [ 1, %443 ]
  %463 = getelementptr inbounds nuw i8, ptr %309, i64 72
  store i64 %462, ptr %463, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  ret void
}
declare i64 @llvm.ctpop.i64(i64) #9
define internal fastcc void @execute(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.Run) align 8 captures(none) %0, ptr noundef readonly captures(none) %1, i32 noundef range(i32 0, 3) %2, i64 noundef range(i64 0, 13) %3, i64 noundef %4, ptr noundef readonly byval(%struct.Goal) align 8 captures(none) %5) unnamed_addr #10 {
  %7 = alloca { i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, %struct.Goal }, align 8
  switch i32 %2, label %40 [
    i32 0, label %8
    i32 1, label %24
    i32 2, label %25
  ]
8:
  %9 = load i64, ptr @page_count, align 8
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %23, label %11
11:
  %12 = load ptr, ptr @pages, align 8
  br label %13
13:
  %14 = phi i64 [ %9, %11 ], [ %20, %13 ]
  %15 = getelementptr %struct.Page, ptr %12, i64 %14
  %16 = getelementptr i8, ptr %15, i64 -648
  %17 = load i32, ptr %16, align 8
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw i32, ptr @buckets, i64 %18
  store i32 0, ptr %19, align 4
  %20 = add i64 %14, -1
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %22, label %13, !llvm.loop !49
22:
  store i64 0, ptr @page_count, align 8
  br label %23
23:
  store i64 0, ptr @trace_length, align 8
  store i64 0, ptr @watched_visits, align 8
  store i64 0, ptr @read_count, align 8
  store i64 0, ptr @entered_count, align 8
  br label %41
24:
  store i64 -1, ptr @stray.0, align 8
  store i1 false, ptr @stray.4, align 1
  br label %41
25:
  %26 = load ptr, ptr @pages, align 8
  %27 = load i64, ptr @page_count, align 8
  %28 = mul nuw nsw i64 %27, 664
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 %28
  %30 = icmp eq i64 %27, 0
  br i1 %30, label %37, label %31
31:
  %32 = phi ptr [ %35, %31 ], [ %26, %25 ]
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 22
  store i8 0, ptr %33, align 2
  %34 = getelementptr inbounds nuw i8, ptr %32, i64 408
  %35 = getelementptr inbounds nuw i8, ptr %32, i64 664
  %36 = icmp ult ptr %35, %29
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(256) %34, i8 0, i64 256, i1 false)
  br i1 %36, label %31, label %37, !llvm.loop !50
37:
  %38 = load i64, ptr @work, align 8
  %39 = add i64 %38, %27
  store i64 %39, ptr @work, align 8
  store i8 0, ptr @stray.3, align 8
  br label %41
40:
  unreachable
41:
  %42 = load i8, ptr @undefined, align 64
  %43 = icmp samesign ult i64 %3, 5
  br i1 %43, label %44, label %48
44:
  %45 = getelementptr inbounds nuw i8, ptr @uninitialised_byte.first, i64 %3
  %46 = load i8, ptr %45, align 1
  %47 = icmp eq i8 %42, %46
  br i1 %47, label %65, label %63
48:
  %49 = load i64, ptr @input_seed, align 8
  %50 = mul i64 %3, -7046029254386353131
  %51 = add i64 %50, 1
  %52 = add i64 %51, %49
  %53 = lshr i64 %52, 32
  %54 = xor i64 %53, %52
  %55 = mul i64 %54, -2960836687051489901
  %56 = lshr i64 %55, 32
  %57 = xor i64 %56, %55
  %58 = mul i64 %57, -2960836687051489901
  %59 = lshr i64 %58, 32
  %60 = xor i64 %59, %58
  %61 = trunc i64 %60 to i8
  %62 = icmp eq i8 %42, %61
  br i1 %62, label %65, label %63
63:
  %64 = phi i8 [ %46, %44 ], [ %61, %48 ]
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 64 dereferenceable(65536) @undefined, i8 %64, i64 65536, i1 false)
  br label %65
65:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(128) %7, i8 0, i64 128, i1 false)
  %66 = getelementptr inbounds nuw i8, ptr %7, i64 128
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %66, ptr noundef nonnull align 8 dereferenceable(16) %5, i64 16, i1 false)
  store i32 %2, ptr @run, align 8
  store i32 0, ptr getelementptr inbounds nuw (i8, ptr @run, i64 4), align 4
  store i64 %3, ptr getelementptr inbounds nuw (i8, ptr @run, i64 8), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  store i64 %4, ptr getelementptr inbounds nuw (i8, ptr @run, i64 24), align 8
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(144) getelementptr inbounds nuw (i8, ptr @run, i64 32), ptr noundef nonnull align 8 dereferenceable(144) %7, i64 144, i1 false)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) getelementptr inbounds nuw (i8, ptr @run, i64 176), i8 0, i64 32, i1 false)
  %67 = icmp eq i64 %3, 0
  br i1 %67, label %80, label %68
68:
  %69 = mul i64 %3, -7046029254386353131
  %70 = add i64 %69, 1
  %71 = lshr i64 %70, 32
  %72 = xor i64 %71, %70
  %73 = mul i64 %72, -2960836687051489901
  %74 = lshr i64 %73, 32
  %75 = xor i64 %74, %73
  %76 = mul i64 %75, -2960836687051489901
  %77 = lshr i64 %76, 32
  %78 = xor i64 %77, %76
  %79 = and i64 %78, 2047
  br label %80
80:
  %81 = phi i64 [ %79, %68 ], [ 0, %65 ]
  store i64 %81, ptr @next_slot, align 8
  %82 = call i32 @_setjmp(ptr noundef nonnull @landing) #26
  %83 = icmp eq i32 %82, 0
  br i1 %83, label %84, label %85
84:
  call void %1() #24
  br label %85
85:
  %86 = load i64, ptr @live_count, align 8
  %87 = icmp eq i64 %86, 0
  br i1 %87, label %103, label %88
88:
  %89 = load i64, ptr @stack_top, align 8
  br label %90
90:
  %91 = phi i64 [ %100, %90 ], [ %86, %88 ]
  %92 = phi i64 [ %98, %90 ], [ %89, %88 ]
  %93 = getelementptr ptr, ptr @live_slots, i64 %91
  %94 = getelementptr i8, ptr %93, i64 -8
  %95 = load ptr, ptr %94, align 8
  %96 = getelementptr inbounds nuw i8, ptr %95, i64 8
  %97 = load i64, ptr %96, align 8
  %98 = sub i64 %92, %97
  %99 = getelementptr inbounds nuw i8, ptr %95, i64 16
  store i64 0, ptr %99, align 8
  %100 = add i64 %91, -1
  %101 = icmp eq i64 %100, 0
  br i1 %101, label %102, label %90, !llvm.loop !6
102:
  store i64 %98, ptr @stack_top, align 8
  store i64 0, ptr @live_count, align 8
  br label %103
103:
  %104 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 96), align 8
  %105 = icmp eq i64 %104, 0
  br i1 %105, label %115, label %106
106:
  %107 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 88), align 8
  %108 = getelementptr %struct.Object, ptr @objects, i64 %107
  br label %109
109:
  %110 = phi i64 [ 0, %106 ], [ %113, %109 ]
  %111 = getelementptr %struct.Object, ptr %108, i64 %110
  %112 = getelementptr inbounds nuw i8, ptr %111, i64 8
  store i64 0, ptr %112, align 8
  %113 = add nuw i64 %110, 1
  %114 = icmp eq i64 %113, %104
  br i1 %114, label %115, label %109, !llvm.loop !51
115:
  %116 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 16), align 8
  %117 = add i64 %116, 20
  %118 = load i64, ptr @work, align 8
  %119 = add i64 %117, %118
  store i64 %119, ptr @work, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(208) %0, ptr noundef nonnull align 8 dereferenceable(208) @run, i64 208, i1 false)
  ret void
}
declare i32 @_setjmp(ptr noundef) local_unnamed_addr #15
define internal fastcc void @find_mismatches(i64 noundef %0, i64 noundef %1) unnamed_addr #7 {
  store i64 0, ptr @mismatch_count, align 8
  %3 = load ptr, ptr @pages, align 8
  %4 = load i64, ptr @page_count, align 8
  %5 = mul nuw nsw i64 %4, 664
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 %5
  %7 = icmp eq i64 %4, 0
  br i1 %7, label %13, label %8
8:
  %9 = load i64, ptr @work, align 8
  %10 = load ptr, ptr @mismatches, align 8
  %11 = load i64, ptr getelementptr inbounds nuw (i8, ptr @run, i64 32), align 8
  %12 = icmp eq i64 %11, 0
  br label %14
13:
  ret void
14:
  %15 = phi ptr [ %3, %8 ], [ %83, %80 ]
  %16 = phi i64 [ %9, %8 ], [ %82, %80 ]
  %17 = phi i64 [ 0, %8 ], [ %81, %80 ]
  %18 = load i64, ptr %15, align 8
  %19 = icmp uge i64 %18, %0
  %20 = icmp ult i64 %18, %1
  %21 = and i1 %19, %20
  br i1 %21, label %22, label %80
22:
  %23 = getelementptr inbounds nuw i8, ptr %15, i64 20
  %24 = load i8, ptr %23, align 4, !range !7, !noundef !8
  %25 = trunc nuw i8 %24 to i1
  br i1 %25, label %30, label %26
26:
  %27 = getelementptr inbounds nuw i8, ptr %15, i64 21
  %28 = load i8, ptr %27, align 1, !range !7, !noundef !8
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %80
30:
  %31 = icmp ult i64 %18, 4294967296
  %32 = select i1 %31, i64 20, i64 40
  %33 = lshr i64 %18, %32
  %34 = and i64 %33, 65535
  %35 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %34
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 16
  %37 = load i64, ptr %36, align 8
  %38 = icmp eq i64 %37, 4
  br i1 %38, label %42, label %39
39:
  %40 = icmp ne i64 %37, 1
  %41 = select i1 %40, i1 true, i1 %12
  br label %42
42:
  %43 = phi i1 [ false, %30 ], [ %41, %39 ]
  %44 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %45 = load i64, ptr %44, align 8
  %46 = and i64 %45, 16
  %47 = icmp ne i64 %46, 0
  %48 = select i1 %47, i1 true, i1 %43
  br i1 %48, label %52, label %49
49:
  %50 = and i64 %45, 260
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %80, label %53
52:
  br i1 %47, label %80, label %53
53:
  %54 = getelementptr inbounds nuw i8, ptr %15, i64 152
  %55 = getelementptr inbounds nuw i8, ptr %15, i64 280
  br label %58
56:
  %57 = add i64 %16, 2
  store i64 %57, ptr @work, align 8
  br label %80
58:
  %59 = phi i64 [ 0, %53 ], [ %78, %75 ]
  %60 = phi i64 [ %17, %53 ], [ %76, %75 ]
  %61 = phi i64 [ %17, %53 ], [ %77, %75 ]
  %62 = getelementptr inbounds nuw i32, ptr %54, i64 %59
  %63 = load i32, ptr %62, align 4
  %64 = getelementptr inbounds nuw i32, ptr %55, i64 %59
  %65 = load i32, ptr %64, align 4
  %66 = icmp eq i32 %63, %65
  br i1 %66, label %75, label %67
67:
  %68 = tail call fastcc zeroext i1 @differs(ptr noundef nonnull %15, i64 noundef %59, i32 noundef 1) #23
  br i1 %68, label %69, label %75
69:
  %70 = add i64 %61, 1
  store i64 %70, ptr @mismatch_count, align 8
  %71 = getelementptr inbounds nuw %struct.Mismatch, ptr %10, i64 %61
  store ptr %15, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 8
  %73 = trunc nuw nsw i64 %59 to i32
  store i32 %73, ptr %72, align 8
  %74 = getelementptr inbounds nuw i8, ptr %71, i64 12
  store i32 0, ptr %74, align 4
  br label %75
75:
  %76 = phi i64 [ %60, %58 ], [ %60, %67 ], [ %70, %69 ]
  %77 = phi i64 [ %61, %58 ], [ %61, %67 ], [ %70, %69 ]
  %78 = add nuw nsw i64 %59, 1
  %79 = icmp eq i64 %78, 32
  br i1 %79, label %56, label %58, !llvm.loop !52
80:
  %81 = phi i64 [ %17, %49 ], [ %17, %26 ], [ %17, %52 ], [ %17, %14 ], [ %76, %56 ]
  %82 = phi i64 [ %16, %49 ], [ %16, %26 ], [ %16, %52 ], [ %16, %14 ], [ %57, %56 ]
  %83 = getelementptr inbounds nuw i8, ptr %15, i64 664
  %84 = icmp ult ptr %83, %6
  br i1 %84, label %14, label %13, !llvm.loop !53
}
define internal fastcc range(i32 0, 9) i32 @judge(ptr noundef readonly byval(%struct.Entries) align 8 captures(none) %0, ptr noundef readonly byval(%struct.Run) align 8 captures(none) %1, ptr noundef readonly byval(%struct.Run) align 8 captures(none) %2, i1 noundef zeroext %3, i1 noundef zeroext %4, ptr noundef writeonly captures(none) %5) unnamed_addr #3 {
  %7 = alloca %struct.Run, align 8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %9 = load i32, ptr %8, align 4
  %10 = icmp eq i32 %9, 3
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = shl i64 %14, 1
  %16 = add i64 %15, 1000
  %17 = select i1 %10, i64 %12, i64 %16
  br i1 %3, label %18, label %25
18:
  %19 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 104), align 8
  %20 = icmp ne i64 %19, 0
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 136
  %22 = load i64, ptr %21, align 8
  %23 = icmp ne i64 %22, -1
  %24 = select i1 %20, i1 %23, i1 false
  br label %29
25:
  %26 = load i64, ptr @mismatch_count, align 8
  %27 = icmp ne i64 %26, 0
  %28 = or i1 %27, %4
  br i1 %28, label %29, label %524
29:
  %30 = phi i1 [ %24, %18 ], [ true, %25 ]
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %32 = load ptr, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %7, i64 202
  %34 = getelementptr inbounds nuw i8, ptr %7, i64 203
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 205
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 80
  %37 = getelementptr inbounds nuw i8, ptr %7, i64 204
  %38 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %39 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %40 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %42 = load i64, ptr %41, align 8
  br label %244
43:
  %44 = add nuw nsw i64 %248, 1
  %45 = icmp eq i64 %44, 13
  br i1 %45, label %46, label %244, !llvm.loop !54
46:
  %47 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %48 = load i32, ptr %47, align 4
  %49 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %50 = load i64, ptr %49, align 8
  %51 = zext i32 %48 to i64
  %52 = select i1 %460, i64 %51, i64 0
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %54, label %226
54:
  %55 = icmp eq i64 %462, 0
  br i1 %55, label %56, label %70
56:
  br i1 %460, label %226, label %57
57:
  %58 = load ptr, ptr @trace, align 8, !noalias !55
  %59 = load i64, ptr @stray.0, align 8, !noalias !55
  %60 = getelementptr inbounds nuw %struct.Traced, ptr %58, i64 %59
  %61 = load i32, ptr %60, align 8, !noalias !55
  %62 = zext i32 %61 to i64
  %63 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 32), align 8, !noalias !55
  %64 = getelementptr inbounds nuw %struct.Checkpoint, ptr %63, i64 %62
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 8
  %66 = load i64, ptr %65, align 8, !noalias !55
  %67 = getelementptr inbounds nuw i8, ptr %60, i64 8
  %68 = load i64, ptr %67, align 8, !noalias !55
  %69 = load i64, ptr @stray.1, align 8, !noalias !55
  br label %226
70:
  %71 = load ptr, ptr @mismatches, align 8, !noalias !55
  %72 = load ptr, ptr %71, align 8, !noalias !55
  %73 = getelementptr inbounds nuw i8, ptr %71, i64 8
  %74 = load i32, ptr %73, align 8, !noalias !55
  %75 = zext i32 %74 to i64
  %76 = load i64, ptr %72, align 8, !noalias !55
  %77 = icmp ult i64 %76, 4294967296
  %78 = select i1 %77, i64 20, i64 40
  %79 = lshr i64 %76, %78
  %80 = and i64 %79, 65535
  %81 = mul nuw nsw i64 %80, 56
  %82 = getelementptr inbounds nuw i8, ptr @objects, i64 %81
  %83 = icmp eq i64 %80, 4098
  %84 = add i64 %76, %75
  %85 = and i64 %84, 65528
  %86 = icmp eq i64 %85, 0
  %87 = and i1 %86, %83
  %88 = select i1 %87, i64 4294967288, i64 4294967292
  %89 = select i1 %87, i64 8, i64 4
  %90 = and i64 %88, %75
  %91 = getelementptr inbounds nuw i8, ptr %72, i64 8
  %92 = load i64, ptr %91, align 8, !noalias !55
  %93 = getelementptr inbounds nuw i8, ptr %72, i64 152
  %94 = icmp eq i64 %92, 0
  %95 = getelementptr inbounds nuw i8, ptr %82, i64 24
  %96 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8, !noalias !55
  %97 = getelementptr inbounds nuw i8, ptr %82, i64 32
  %98 = getelementptr inbounds nuw i8, ptr %82, i64 16
  %99 = load ptr, ptr @pages, align 8, !noalias !55
  %100 = ptrtoint ptr %72 to i64
  %101 = ptrtoint ptr %99 to i64
  %102 = sub i64 %100, %101
  %103 = sdiv exact i64 %102, 664
  %104 = shl nsw i64 %103, 5
  %105 = add nsw i64 %104, 512
  br label %106
106:
  %107 = phi i64 [ 0, %70 ], [ %162, %155 ]
  %108 = phi i64 [ 0, %70 ], [ %161, %155 ]
  %109 = add i64 %107, %90
  %110 = getelementptr inbounds nuw i32, ptr %93, i64 %109
  %111 = load i32, ptr %110, align 4, !noalias !55
  %112 = icmp eq i32 %111, 0
  br i1 %112, label %113, label %140
113:
  br i1 %94, label %114, label %133
114:
  %115 = load i64, ptr %95, align 8, !noalias !55
  %116 = and i64 %115, 64
  %117 = icmp eq i64 %116, 0
  br i1 %117, label %133, label %118
118:
  %119 = load i64, ptr %97, align 8, !noalias !55
  %120 = getelementptr inbounds nuw %struct.Variable, ptr %96, i64 %119
  %121 = add i64 %109, %76
  %122 = load i64, ptr %82, align 8, !noalias !55
  %123 = sub i64 %121, %122
  %124 = getelementptr inbounds nuw i8, ptr %120, i64 40
  %125 = load i64, ptr %124, align 8, !noalias !55
  %126 = icmp ult i64 %123, %125
  br i1 %126, label %127, label %155
127:
  %128 = getelementptr inbounds nuw i8, ptr %120, i64 24
  %129 = load ptr, ptr %128, align 8, !noalias !55
  %130 = getelementptr inbounds nuw i8, ptr %129, i64 %123
  %131 = load i8, ptr %130, align 1, !noalias !55
  %132 = zext i8 %131 to i32
  br label %155
133:
  %134 = load i64, ptr %98, align 8, !noalias !55
  %135 = and i64 %134, -2
  %136 = icmp eq i64 %135, 4
  br i1 %136, label %155, label %137
137:
  %138 = add i64 %109, %105
  %139 = trunc i64 %138 to i32
  br label %140
140:
  %141 = phi i32 [ %111, %106 ], [ %139, %137 ]
  %142 = icmp ugt i32 %141, 511
  br i1 %142, label %143, label %155
143:
  %144 = add i32 %141, -512
  %145 = lshr i32 %144, 5
  %146 = zext nneg i32 %145 to i64
  %147 = getelementptr inbounds nuw %struct.Page, ptr %99, i64 %146
  %148 = getelementptr inbounds nuw i8, ptr %147, i64 24
  %149 = and i32 %141, 31
  %150 = zext nneg i32 %149 to i64
  %151 = getelementptr inbounds nuw i32, ptr %148, i64 %150
  %152 = load i32, ptr %151, align 4, !noalias !55
  %153 = icmp eq i32 %152, 0
  %154 = select i1 %153, i32 %141, i32 %152
  br label %155
155:
  %156 = phi i32 [ %132, %127 ], [ %154, %143 ], [ %141, %140 ], [ 256, %133 ], [ 256, %118 ]
  %157 = and i32 %156, 255
  %158 = zext nneg i32 %157 to i64
  %159 = shl i64 %107, 3
  %160 = shl i64 %158, %159
  %161 = or i64 %160, %108
  %162 = add nuw i64 %107, 1
  %163 = icmp eq i64 %162, %89
  br i1 %163, label %164, label %106, !llvm.loop !58
164:
  %165 = getelementptr inbounds nuw i8, ptr %72, i64 280
  br label %166
166:
  %167 = phi i64 [ 0, %164 ], [ %222, %215 ]
  %168 = phi i64 [ 0, %164 ], [ %221, %215 ]
  %169 = add i64 %167, %90
  %170 = getelementptr inbounds nuw i32, ptr %165, i64 %169
  %171 = load i32, ptr %170, align 4, !noalias !55
  %172 = icmp eq i32 %171, 0
  br i1 %172, label %173, label %200
173:
  br i1 %94, label %174, label %193
174:
  %175 = load i64, ptr %95, align 8, !noalias !55
  %176 = and i64 %175, 64
  %177 = icmp eq i64 %176, 0
  br i1 %177, label %193, label %178
178:
  %179 = load i64, ptr %97, align 8, !noalias !55
  %180 = getelementptr inbounds nuw %struct.Variable, ptr %96, i64 %179
  %181 = add i64 %169, %76
  %182 = load i64, ptr %82, align 8, !noalias !55
  %183 = sub i64 %181, %182
  %184 = getelementptr inbounds nuw i8, ptr %180, i64 48
  %185 = load i64, ptr %184, align 8, !noalias !55
  %186 = icmp ult i64 %183, %185
  br i1 %186, label %187, label %215
187:
  %188 = getelementptr inbounds nuw i8, ptr %180, i64 32
  %189 = load ptr, ptr %188, align 8, !noalias !55
  %190 = getelementptr inbounds nuw i8, ptr %189, i64 %183
  %191 = load i8, ptr %190, align 1, !noalias !55
  %192 = zext i8 %191 to i32
  br label %215
193:
  %194 = load i64, ptr %98, align 8, !noalias !55
  %195 = and i64 %194, -2
  %196 = icmp eq i64 %195, 4
  br i1 %196, label %215, label %197
197:
  %198 = add i64 %169, %105
  %199 = trunc i64 %198 to i32
  br label %200
200:
  %201 = phi i32 [ %171, %166 ], [ %199, %197 ]
  %202 = icmp ugt i32 %201, 511
  br i1 %202, label %203, label %215
203:
  %204 = add i32 %201, -512
  %205 = lshr i32 %204, 5
  %206 = zext nneg i32 %205 to i64
  %207 = getelementptr inbounds nuw %struct.Page, ptr %99, i64 %206
  %208 = getelementptr inbounds nuw i8, ptr %207, i64 24
  %209 = and i32 %201, 31
  %210 = zext nneg i32 %209 to i64
  %211 = getelementptr inbounds nuw i32, ptr %208, i64 %210
  %212 = load i32, ptr %211, align 4, !noalias !55
  %213 = icmp eq i32 %212, 0
  %214 = select i1 %213, i32 %201, i32 %212
  br label %215
215:
  %216 = phi i32 [ %192, %187 ], [ %214, %203 ], [ %201, %200 ], [ 256, %193 ], [ 256, %178 ]
  %217 = and i32 %216, 255
  %218 = zext nneg i32 %217 to i64
  %219 = shl i64 %167, 3
  %220 = shl i64 %218, %219
  %221 = or i64 %220, %168
  %222 = add nuw i64 %167, 1
  %223 = icmp eq i64 %222, %89
  br i1 %223, label %224, label %166, !llvm.loop !58
224:
  %225 = add i64 %90, %76
  br label %226
226:
  %227 = phi i64 [ 0, %56 ], [ 0, %46 ], [ %62, %57 ], [ 0, %224 ]
  %228 = phi i64 [ 0, %56 ], [ 0, %46 ], [ 0, %57 ], [ %225, %224 ]
  %229 = phi i64 [ 0, %56 ], [ 0, %46 ], [ 0, %57 ], [ %92, %224 ]
  %230 = phi i64 [ 0, %56 ], [ 0, %46 ], [ %66, %57 ], [ %89, %224 ]
  %231 = phi i64 [ 0, %56 ], [ 0, %46 ], [ %68, %57 ], [ %161, %224 ]
  %232 = phi i64 [ 0, %56 ], [ 0, %46 ], [ %69, %57 ], [ %221, %224 ]
  %233 = phi i64 [ 0, %56 ], [ 0, %46 ], [ 1, %57 ], [ 0, %224 ]
  %234 = phi i64 [ 1, %56 ], [ 0, %46 ], [ 0, %57 ], [ 0, %224 ]
  store i64 %52, ptr %5, align 8
  %235 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %50, ptr %235, align 8
  %236 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i64 %234, ptr %236, align 8
  %237 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 %233, ptr %237, align 8
  %238 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 %227, ptr %238, align 8
  %239 = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 %228, ptr %239, align 8
  %240 = getelementptr inbounds nuw i8, ptr %5, i64 48
  store i64 %229, ptr %240, align 8
  %241 = getelementptr inbounds nuw i8, ptr %5, i64 56
  store i64 %230, ptr %241, align 8
  %242 = getelementptr inbounds nuw i8, ptr %5, i64 64
  store i64 %231, ptr %242, align 8
  %243 = getelementptr inbounds nuw i8, ptr %5, i64 72
  store i64 %232, ptr %243, align 8
  br label %524
244:
  %245 = phi i1 [ %4, %29 ], [ %520, %43 ]
  %246 = phi i1 [ %3, %29 ], [ %460, %43 ]
  %247 = phi i32 [ 0, %29 ], [ %459, %43 ]
  %248 = phi i64 [ 1, %29 ], [ %44, %43 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call fastcc void @execute(ptr dead_on_unwind writable sret(%struct.Run) align 8 %7, ptr noundef %32, i32 noundef 2, i64 noundef %248, i64 noundef %17, ptr noundef nonnull byval(%struct.Goal) align 8 @THE_END) #23
  %249 = load i8, ptr %33, align 2, !range !7, !noundef !8
  %250 = trunc nuw i8 %249 to i1
  br i1 %250, label %261, label %251
251:
  %252 = load i8, ptr %34, align 1, !range !7, !noundef !8
  %253 = trunc nuw i8 %252 to i1
  br i1 %253, label %256, label %254
254:
  %255 = load i8, ptr %35, align 1, !range !7
  br label %262
256:
  %257 = load i64, ptr %36, align 8
  %258 = freeze i64 %257
  %259 = icmp eq i64 %258, 0
  %260 = load i8, ptr %35, align 1, !range !7
  br i1 %259, label %262, label %261
261:
  br label %262
262:
  %263 = phi i8 [ 1, %261 ], [ %260, %256 ], [ %255, %254 ]
  %264 = load i8, ptr %37, align 4, !range !7, !noundef !8
  %265 = trunc nuw i8 %264 to i1
  %266 = load i64, ptr %38, align 8
  %267 = icmp ne i64 %266, 0
  %268 = select i1 %265, i1 %267, i1 false
  %269 = zext i1 %268 to i8
  %270 = or i8 %263, %269
  %271 = icmp ne i8 %270, 0
  %272 = load i32, ptr %39, align 4
  %273 = icmp ne i32 %272, %9
  %274 = select i1 %273, i1 true, i1 %271
  br i1 %274, label %458, label %275
275:
  %276 = load i64, ptr %40, align 8
  %277 = icmp eq i64 %276, %42
  %278 = select i1 %30, i1 true, i1 %277
  br i1 %278, label %279, label %458
279:
  %280 = load i64, ptr @mismatch_count, align 8
  %281 = load ptr, ptr @mismatches, align 8
  %282 = shl nuw nsw i64 %280, 4
  %283 = getelementptr inbounds nuw i8, ptr %281, i64 %282
  %284 = icmp eq i64 %280, 0
  br i1 %284, label %458, label %285
285:
  %286 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 96), align 8
  %287 = icmp eq i64 %286, 0
  %288 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 24), align 8
  %289 = load ptr, ptr @pages, align 8
  %290 = ptrtoint ptr %289 to i64
  br label %291
291:
  %292 = phi ptr [ %281, %285 ], [ %456, %454 ]
  %293 = phi i64 [ 0, %285 ], [ %455, %454 ]
  %294 = load ptr, ptr %292, align 8
  %295 = getelementptr inbounds nuw i8, ptr %292, i64 8
  %296 = load i32, ptr %295, align 8
  %297 = zext i32 %296 to i64
  %298 = tail call fastcc zeroext i1 @differs(ptr noundef %294, i64 noundef range(i64 0, 4294967296) %297, i32 noundef 2) #23
  br i1 %298, label %454, label %299
299:
  br i1 %287, label %451, label %300
300:
  %301 = and i64 %297, 4294967288
  %302 = or disjoint i64 %301, 4
  %303 = load i64, ptr %294, align 8
  %304 = icmp ult i64 %303, 4294967296
  %305 = select i1 %304, i64 20, i64 40
  %306 = lshr i64 %303, %305
  %307 = and i64 %306, 65535
  %308 = getelementptr inbounds nuw %struct.Object, ptr @objects, i64 %307
  %309 = getelementptr inbounds nuw i8, ptr %294, i64 408
  %310 = getelementptr inbounds nuw i8, ptr %294, i64 8
  %311 = getelementptr inbounds nuw i8, ptr %308, i64 24
  %312 = getelementptr inbounds nuw i8, ptr %308, i64 32
  %313 = getelementptr inbounds nuw i8, ptr %308, i64 16
  %314 = load i8, ptr @undefined, align 64
  %315 = zext i8 %314 to i32
  %316 = ptrtoint ptr %294 to i64
  %317 = sub i64 %316, %290
  %318 = sdiv exact i64 %317, 664
  %319 = shl nsw i64 %318, 5
  %320 = add nsw i64 %319, 512
  br label %321
321:
  %322 = phi i64 [ 0, %300 ], [ %378, %371 ]
  %323 = phi i64 [ 0, %300 ], [ %377, %371 ]
  %324 = add nuw nsw i64 %322, %302
  %325 = getelementptr inbounds nuw i32, ptr %309, i64 %324
  %326 = load i32, ptr %325, align 4
  %327 = icmp eq i32 %326, 0
  br i1 %327, label %328, label %356
328:
  %329 = load i64, ptr %310, align 8
  %330 = icmp eq i64 %329, 0
  br i1 %330, label %331, label %350
331:
  %332 = load i64, ptr %311, align 8
  %333 = and i64 %332, 64
  %334 = icmp eq i64 %333, 0
  br i1 %334, label %350, label %335
335:
  %336 = load i64, ptr %312, align 8
  %337 = getelementptr inbounds nuw %struct.Variable, ptr %288, i64 %336
  %338 = add i64 %324, %303
  %339 = load i64, ptr %308, align 8
  %340 = sub i64 %338, %339
  %341 = getelementptr inbounds nuw i8, ptr %337, i64 40
  %342 = load i64, ptr %341, align 8
  %343 = icmp ult i64 %340, %342
  br i1 %343, label %344, label %371
344:
  %345 = getelementptr inbounds nuw i8, ptr %337, i64 24
  %346 = load ptr, ptr %345, align 8
  %347 = getelementptr inbounds nuw i8, ptr %346, i64 %340
  %348 = load i8, ptr %347, align 1
  %349 = zext i8 %348 to i32
  br label %371
350:
  %351 = load i64, ptr %313, align 8
  switch i64 %351, label %353 [
    i64 4, label %352
    i64 5, label %371
  ]
352:
  br label %371
353:
  %354 = add i64 %324, %320
  %355 = trunc i64 %354 to i32
  br label %356
356:
  %357 = phi i32 [ %326, %321 ], [ %355, %353 ]
  %358 = icmp ugt i32 %357, 511
  br i1 %358, label %359, label %371
359:
  %360 = add i32 %357, -512
  %361 = lshr i32 %360, 5
  %362 = zext nneg i32 %361 to i64
  %363 = getelementptr inbounds nuw %struct.Page, ptr %289, i64 %362
  %364 = getelementptr inbounds nuw i8, ptr %363, i64 24
  %365 = and i32 %357, 31
  %366 = zext nneg i32 %365 to i64
  %367 = getelementptr inbounds nuw i32, ptr %364, i64 %366
  %368 = load i32, ptr %367, align 4
  %369 = icmp eq i32 %368, 0
  %370 = select i1 %369, i32 %357, i32 %368
  br label %371
371:
  %372 = phi i32 [ 256, %335 ], [ %370, %359 ], [ %357, %356 ], [ 256, %350 ], [ %315, %352 ], [ %349, %344 ]
  %373 = and i32 %372, 255
  %374 = zext nneg i32 %373 to i64
  %375 = shl i64 %322, 3
  %376 = shl i64 %374, %375
  %377 = or i64 %376, %323
  %378 = add nuw nsw i64 %322, 1
  %379 = icmp eq i64 %378, 4
  br i1 %379, label %380, label %321, !llvm.loop !58
380:
  %381 = getelementptr inbounds nuw i8, ptr %294, i64 152
  br label %382
382:
  %383 = phi i64 [ %440, %433 ], [ 0, %380 ]
  %384 = phi i64 [ %439, %433 ], [ 0, %380 ]
  %385 = add nuw nsw i64 %383, %302
  %386 = getelementptr inbounds nuw i32, ptr %381, i64 %385
  %387 = load i32, ptr %386, align 4
  %388 = icmp eq i32 %387, 0
  br i1 %388, label %389, label %418
389:
  %390 = load i64, ptr %310, align 8
  %391 = icmp eq i64 %390, 0
  br i1 %391, label %392, label %411
392:
  %393 = load i64, ptr %311, align 8
  %394 = and i64 %393, 64
  %395 = icmp eq i64 %394, 0
  br i1 %395, label %411, label %396
396:
  %397 = load i64, ptr %312, align 8
  %398 = getelementptr inbounds nuw %struct.Variable, ptr %288, i64 %397
  %399 = add i64 %385, %303
  %400 = load i64, ptr %308, align 8
  %401 = sub i64 %399, %400
  %402 = getelementptr inbounds nuw i8, ptr %398, i64 40
  %403 = load i64, ptr %402, align 8
  %404 = icmp ult i64 %401, %403
  br i1 %404, label %405, label %433
405:
  %406 = getelementptr inbounds nuw i8, ptr %398, i64 24
  %407 = load ptr, ptr %406, align 8
  %408 = getelementptr inbounds nuw i8, ptr %407, i64 %401
  %409 = load i8, ptr %408, align 1
  %410 = zext i8 %409 to i32
  br label %433
411:
  %412 = load i64, ptr %313, align 8
  %413 = and i64 %412, -2
  %414 = icmp eq i64 %413, 4
  br i1 %414, label %433, label %415
415:
  %416 = add i64 %385, %320
  %417 = trunc i64 %416 to i32
  br label %418
418:
  %419 = phi i32 [ %387, %382 ], [ %417, %415 ]
  %420 = icmp ugt i32 %419, 511
  br i1 %420, label %421, label %433
421:
  %422 = add i32 %419, -512
  %423 = lshr i32 %422, 5
  %424 = zext nneg i32 %423 to i64
  %425 = getelementptr inbounds nuw %struct.Page, ptr %289, i64 %424
  %426 = getelementptr inbounds nuw i8, ptr %425, i64 24
  %427 = and i32 %419, 31
  %428 = zext nneg i32 %427 to i64
  %429 = getelementptr inbounds nuw i32, ptr %426, i64 %428
  %430 = load i32, ptr %429, align 4
  %431 = icmp eq i32 %430, 0
  %432 = select i1 %431, i32 %419, i32 %430
  br label %433
433:
  %434 = phi i32 [ %410, %405 ], [ %432, %421 ], [ %419, %418 ], [ 256, %411 ], [ 256, %396 ]
  %435 = and i32 %434, 255
  %436 = zext nneg i32 %435 to i64
  %437 = shl i64 %383, 3
  %438 = shl i64 %436, %437
  %439 = or i64 %438, %384
  %440 = add nuw nsw i64 %383, 1
  %441 = icmp eq i64 %440, 4
  br i1 %441, label %442, label %382, !llvm.loop !58
442:
  %443 = tail call fastcc zeroext i1 @is_rounding(ptr noundef nonnull %294, i64 noundef range(i64 0, 4294967296) %297, i64 noundef 4) #23
  br i1 %443, label %454, label %444
444:
  %445 = and i64 %297, 4
  %446 = icmp ne i64 %445, 0
  %447 = icmp eq i64 %377, %439
  %448 = select i1 %446, i1 true, i1 %447
  br i1 %448, label %449, label %451
449:
  %450 = tail call fastcc zeroext i1 @is_rounding(ptr noundef nonnull %294, i64 noundef range(i64 0, 4294967296) %297, i64 noundef 8) #23
  br i1 %450, label %454, label %451
451:
  %452 = add i64 %293, 1
  %453 = getelementptr inbounds nuw %struct.Mismatch, ptr %281, i64 %293
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %453, ptr noundef nonnull align 8 dereferenceable(16) %292, i64 16, i1 false)
  br label %454
454:
  %455 = phi i64 [ %293, %449 ], [ %452, %451 ], [ %293, %291 ], [ %293, %442 ]
  %456 = getelementptr inbounds nuw i8, ptr %292, i64 16
  %457 = icmp ult ptr %456, %283
  br i1 %457, label %291, label %458, !llvm.loop !59
458:
  %459 = phi i32 [ %247, %279 ], [ 7, %262 ], [ 7, %275 ], [ %247, %454 ]
  %460 = phi i1 [ %246, %279 ], [ false, %262 ], [ false, %275 ], [ %246, %454 ]
  %461 = phi i64 [ 0, %279 ], [ 0, %262 ], [ 0, %275 ], [ %280, %454 ]
  %462 = phi i64 [ 0, %279 ], [ 0, %262 ], [ 0, %275 ], [ %455, %454 ]
  %463 = load i64, ptr @work, align 8
  %464 = add i64 %463, %461
  store i64 %464, ptr @work, align 8
  store i64 %462, ptr @mismatch_count, align 8
  %465 = load i8, ptr @stray.3, align 8, !range !7
  %466 = trunc nuw i8 %465 to i1
  %467 = select i1 %245, i1 %466, i1 false
  br i1 %467, label %468, label %519
468:
  %469 = load ptr, ptr @trace, align 8
  %470 = load i64, ptr @stray.0, align 8
  %471 = getelementptr inbounds nuw %struct.Traced, ptr %469, i64 %470
  %472 = getelementptr inbounds nuw i8, ptr %471, i64 8
  %473 = load i64, ptr %472, align 8
  %474 = load i64, ptr @stray.2, align 8
  %475 = icmp eq i64 %474, %473
  br i1 %475, label %519, label %476
476:
  %477 = load i32, ptr %471, align 8
  %478 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 32), align 8
  %479 = zext i32 %477 to i64
  %480 = getelementptr inbounds nuw %struct.Checkpoint, ptr %478, i64 %479
  %481 = load i64, ptr getelementptr inbounds nuw (i8, ptr @program, i64 96), align 8
  %482 = icmp eq i64 %481, 0
  br i1 %482, label %487, label %483
483:
  %484 = getelementptr inbounds nuw i8, ptr %480, i64 16
  %485 = load i64, ptr %484, align 8
  %486 = icmp eq i64 %485, 1
  br i1 %486, label %490, label %487
487:
  %488 = load ptr, ptr @is_open, align 8
  %489 = getelementptr inbounds nuw i8, ptr %488, i64 %479
  store i8 1, ptr %489, align 1
  br label %519
490:
  %491 = getelementptr inbounds nuw i8, ptr %480, i64 8
  %492 = load i64, ptr %491, align 8
  %493 = icmp eq i64 %492, 4
  %494 = trunc i64 %473 to i32
  %495 = bitcast i32 %494 to float
  %496 = fpext float %495 to double
  %497 = bitcast i64 %473 to double
  %498 = select i1 %493, double %496, double %497
  %499 = load i64, ptr @stray.1, align 8
  %500 = trunc i64 %499 to i32
  %501 = bitcast i32 %500 to float
  %502 = fpext float %501 to double
  %503 = bitcast i64 %499 to double
  %504 = select i1 %493, double %502, double %503
  %505 = fsub double %504, %498
  %506 = tail call double @llvm.fabs.f64(double %505)
  %507 = trunc i64 %474 to i32
  %508 = bitcast i32 %507 to float
  %509 = fpext float %508 to double
  %510 = bitcast i64 %474 to double
  %511 = select i1 %493, double %509, double %510
  %512 = fsub double %511, %498
  %513 = tail call double @llvm.fabs.f64(double %512)
  %514 = fmul double %513, 1.600000e+01
  %515 = tail call double @llvm.fabs.f64(double %498)
  %516 = fcmp olt double %514, %515
  %517 = fcmp ugt double %506, %514
  %518 = select i1 %516, i1 %517, i1 false
  br label %519
519:
  %520 = phi i1 [ false, %458 ], [ %518, %490 ], [ true, %468 ], [ false, %487 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  %521 = icmp ne i64 %462, 0
  %522 = select i1 %460, i1 true, i1 %521
  %523 = select i1 %522, i1 true, i1 %520
  br i1 %523, label %43, label %524, !llvm.loop !54
524:
  %525 = phi i32 [ 8, %226 ], [ 0, %25 ], [ %459, %519 ]
  ret i32 %525
}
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
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr inbounds nuw %struct.Variable, ptr %24, i64 %26
  %28 = add i64 %4, %1
  %29 = load i64, ptr %9, align 8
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
  %43 = load i64, ptr %42, align 8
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
  %111 = load i64, ptr %87, align 8
  %112 = getelementptr inbounds nuw %struct.Variable, ptr %86, i64 %111
  %113 = add i64 %99, %4
  %114 = load i64, ptr %9, align 8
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
  %126 = load i64, ptr %88, align 8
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
  br i1 %155, label %156, label %96, !llvm.loop !58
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
  %176 = load i64, ptr %87, align 8
  %177 = getelementptr inbounds nuw %struct.Variable, ptr %86, i64 %176
  %178 = add i64 %164, %4
  %179 = load i64, ptr %9, align 8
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
  %191 = load i64, ptr %88, align 8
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
  br i1 %220, label %221, label %161, !llvm.loop !58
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
  br i1 %236, label %237, label %225, !llvm.loop !58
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
  br i1 %253, label %254, label %242, !llvm.loop !58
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
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr inbounds nuw %struct.Variable, ptr %26, i64 %28
  %30 = add i64 %4, %1
  %31 = load i64, ptr %9, align 8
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
  %49 = load i64, ptr %48, align 8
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
  %42 = load i64, ptr %16, align 8
  %43 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %42
  %44 = add i64 %6, %30
  %45 = load i64, ptr %11, align 8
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
  %57 = load i64, ptr %17, align 8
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
  br i1 %85, label %86, label %27, !llvm.loop !58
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
  %103 = load i64, ptr %16, align 8
  %104 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %103
  %105 = add i64 %91, %6
  %106 = load i64, ptr %11, align 8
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
  %118 = load i64, ptr %17, align 8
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
  br i1 %147, label %148, label %88, !llvm.loop !58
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
  %165 = load i64, ptr %16, align 8
  %166 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %165
  %167 = add i64 %153, %6
  %168 = load i64, ptr %11, align 8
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
  %180 = load i64, ptr %17, align 8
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
  br i1 %209, label %210, label %150, !llvm.loop !58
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
  %227 = load i64, ptr %16, align 8
  %228 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %227
  %229 = add i64 %215, %6
  %230 = load i64, ptr %11, align 8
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
  %242 = load i64, ptr %17, align 8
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
  br i1 %271, label %272, label %212, !llvm.loop !58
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
  %287 = load i64, ptr %16, align 8
  %288 = getelementptr inbounds nuw %struct.Variable, ptr %15, i64 %287
  %289 = add i64 %275, %6
  %290 = load i64, ptr %11, align 8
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
  %302 = load i64, ptr %17, align 8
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
  br i1 %330, label %331, label %272, !llvm.loop !58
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
define internal fastcc void @mutated(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.Input) align 8 captures(none) %0, ptr noundef byval(%struct.Input) align 8 captures(none) %1, ptr noundef readonly captures(address_is_null) %2) unnamed_addr #18 {
  %4 = load ptr, ptr @search, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %6 = load i64, ptr @inequality_count, align 8
  %7 = icmp eq i64 %6, 0
  %8 = load i64, ptr %5, align 8
  br i1 %7, label %183, label %9
9:
  %10 = lshr i64 %8, 29
  %11 = xor i64 %10, %8
  %12 = mul i64 %11, -7046029254386353131
  %13 = add i64 %12, 1
  %14 = lshr i64 %13, 32
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -2960836687051489901
  %17 = lshr i64 %16, 32
  %18 = xor i64 %17, %16
  %19 = mul i64 %18, -2960836687051489901
  %20 = lshr i64 %19, 32
  %21 = xor i64 %20, %19
  store i64 %21, ptr %5, align 8
  %22 = and i64 %21, 3
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %24, label %183
24:
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %26 = load i32, ptr %25, align 8
  %27 = lshr i64 %21, 29
  %28 = xor i64 %27, %21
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
  store i64 %38, ptr %5, align 8
  %39 = and i64 %38, 1
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %56, label %41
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
  store i64 %53, ptr %5, align 8
  %54 = urem i64 %53, %6
  %55 = add nuw i64 %54, 1
  br label %56
56:
  %57 = phi i64 [ %55, %41 ], [ 1, %24 ]
  %58 = load i64, ptr @parent_read_count, align 8, !noalias !60
  %59 = icmp eq i64 %58, 0
  %60 = load i64, ptr @work, align 8
  %61 = load i64, ptr @mutation_count, align 8
  %62 = load ptr, ptr @program, align 8
  %63 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %64 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 16), align 8
  %65 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %66 = load ptr, ptr @mutations, align 8
  br label %71
67:
  %68 = icmp eq i32 %181, %26
  br i1 %68, label %69, label %582
69:
  %70 = load i64, ptr %5, align 8
  br label %183
71:
  %72 = phi i64 [ %57, %56 ], [ %76, %178 ]
  %73 = phi i32 [ %26, %56 ], [ %181, %178 ]
  %74 = phi i64 [ %60, %56 ], [ %180, %178 ]
  %75 = phi i64 [ %61, %56 ], [ %179, %178 ]
  %76 = add i64 %72, -1
  %77 = getelementptr inbounds nuw %struct.Inequality, ptr @inequalities, i64 %76
  %78 = load i64, ptr %77, align 8
  %79 = getelementptr inbounds nuw i8, ptr %77, i64 8
  %80 = load i64, ptr %79, align 8
  %81 = getelementptr inbounds nuw i8, ptr %77, i64 16
  %82 = load i64, ptr %81, align 8
  %83 = shl i64 %82, 3
  %84 = sub i64 64, %83
  %85 = lshr i64 -1, %84
  br i1 %59, label %178, label %88
86:
  store i64 %155, ptr @work, align 8, !noalias !60
  %87 = icmp eq ptr %152, null
  br i1 %87, label %178, label %160
88:
  %89 = phi i64 [ %153, %151 ], [ 0, %71 ]
  %90 = phi ptr [ %152, %151 ], [ null, %71 ]
  %91 = phi i64 [ %154, %151 ], [ %58, %71 ]
  %92 = phi i64 [ %155, %151 ], [ %74, %71 ]
  %93 = getelementptr %struct.Read, ptr @parent_reads, i64 %91
  %94 = getelementptr i8, ptr %93, i64 -8
  %95 = getelementptr i8, ptr %93, i64 -4
  %96 = load i32, ptr %95, align 4, !noalias !60
  %97 = zext i32 %96 to i64
  %98 = getelementptr inbounds nuw %struct.Choice, ptr @parent_choices, i64 %97
  %99 = load i32, ptr %98, align 16, !noalias !60
  %100 = zext i32 %99 to i64
  %101 = getelementptr inbounds nuw %struct.Site, ptr %62, i64 %100
  %102 = getelementptr inbounds nuw i8, ptr %98, i64 8
  %103 = load i64, ptr %102, align 8, !noalias !60
  %104 = and i64 %103, %85
  %105 = getelementptr inbounds nuw i8, ptr %101, i64 24
  %106 = load i64, ptr %105, align 8, !noalias !60
  %107 = icmp eq i64 %106, 0
  br i1 %107, label %108, label %151
108:
  %109 = getelementptr inbounds nuw i8, ptr %101, i64 8
  %110 = load i64, ptr %109, align 8, !noalias !60
  %111 = icmp eq i64 %110, %82
  br i1 %111, label %112, label %151
112:
  %113 = icmp eq i64 %104, %78
  %114 = icmp eq i64 %104, %80
  %115 = select i1 %113, i1 true, i1 %114
  br i1 %115, label %116, label %151
116:
  %117 = load i32, ptr %94, align 8, !noalias !60
  %118 = zext i32 %117 to i64
  %119 = load i64, ptr %63, align 8, !noalias !60
  %120 = icmp eq i64 %119, 0
  br i1 %120, label %132, label %121
121:
  %122 = load i64, ptr %65, align 8, !noalias !60
  %123 = getelementptr i64, ptr %64, i64 %122
  br label %127
124:
  %125 = add nuw i64 %128, 1
  %126 = icmp eq i64 %125, %119
  br i1 %126, label %132, label %127, !llvm.loop !63
127:
  %128 = phi i64 [ 0, %121 ], [ %125, %124 ]
  %129 = getelementptr i64, ptr %123, i64 %128
  %130 = load i64, ptr %129, align 8, !noalias !60
  %131 = icmp eq i64 %130, %118
  br i1 %131, label %132, label %124
132:
  %133 = phi i64 [ 1, %116 ], [ 64, %127 ], [ 1, %124 ]
  %134 = add i64 %133, %89
  %135 = load i64, ptr %5, align 8, !noalias !60
  %136 = lshr i64 %135, 29
  %137 = xor i64 %136, %135
  %138 = mul i64 %137, -7046029254386353131
  %139 = add i64 %138, 1
  %140 = lshr i64 %139, 32
  %141 = xor i64 %140, %139
  %142 = mul i64 %141, -2960836687051489901
  %143 = lshr i64 %142, 32
  %144 = xor i64 %143, %142
  %145 = mul i64 %144, -2960836687051489901
  %146 = lshr i64 %145, 32
  %147 = xor i64 %146, %145
  store i64 %147, ptr %5, align 8, !noalias !60
  %148 = urem i64 %147, %134
  %149 = icmp ult i64 %148, %133
  %150 = select i1 %149, ptr %98, ptr %90
  br label %151
151:
  %152 = phi ptr [ %150, %132 ], [ %90, %112 ], [ %90, %108 ], [ %90, %88 ]
  %153 = phi i64 [ %134, %132 ], [ %89, %112 ], [ %89, %108 ], [ %89, %88 ]
  %154 = add i64 %91, -1
  %155 = add i64 %92, 1
  %156 = icmp ne i64 %154, 0
  %157 = sub i64 %58, %154
  %158 = icmp samesign ult i64 %157, 1000
  %159 = and i1 %156, %158
  br i1 %159, label %88, label %86, !llvm.loop !64
160:
  %161 = getelementptr inbounds nuw i8, ptr %152, i64 8
  %162 = load i64, ptr %161, align 8, !noalias !60
  %163 = and i64 %162, %85
  %164 = icmp eq i64 %163, %78
  %165 = select i1 %164, i64 %80, i64 %78
  %166 = getelementptr inbounds nuw %struct.Mutation, ptr %66, i64 %75
  %167 = load i32, ptr %152, align 8, !noalias !60
  %168 = getelementptr inbounds nuw i8, ptr %152, i64 4
  %169 = load i32, ptr %168, align 4, !noalias !60
  store i32 %73, ptr %166, align 8, !noalias !60
  %170 = getelementptr inbounds nuw i8, ptr %166, i64 4
  store i32 %167, ptr %170, align 4, !noalias !60
  %171 = getelementptr inbounds nuw i8, ptr %166, i64 8
  store i32 %169, ptr %171, align 8, !noalias !60
  %172 = getelementptr inbounds nuw i8, ptr %166, i64 12
  store i32 2, ptr %172, align 4, !noalias !60
  %173 = getelementptr inbounds nuw i8, ptr %166, i64 16
  store i64 %165, ptr %173, align 8, !noalias !60
  %174 = getelementptr inbounds nuw i8, ptr %166, i64 24
  store i32 0, ptr %174, align 8, !noalias !60
  %175 = getelementptr inbounds nuw i8, ptr %166, i64 28
  store i32 0, ptr %175, align 4, !noalias !60
  %176 = add i64 %75, 1
  store i64 %176, ptr @mutation_count, align 8, !noalias !60
  %177 = trunc i64 %75 to i32
  br label %178
178:
  %179 = phi i64 [ %75, %71 ], [ %75, %86 ], [ %176, %160 ]
  %180 = phi i64 [ %74, %71 ], [ %155, %86 ], [ %155, %160 ]
  %181 = phi i32 [ %73, %71 ], [ %73, %86 ], [ %177, %160 ]
  store i32 %181, ptr %25, align 8
  %182 = icmp eq i64 %76, 0
  br i1 %182, label %67, label %71, !llvm.loop !65
183:
  %184 = phi i64 [ %70, %69 ], [ %21, %9 ], [ %8, %3 ]
  %185 = icmp eq ptr %2, null
  br i1 %185, label %186, label %218
186:
  %187 = lshr i64 %184, 29
  %188 = xor i64 %187, %184
  %189 = mul i64 %188, -7046029254386353131
  %190 = add i64 %189, 1
  %191 = lshr i64 %190, 32
  %192 = xor i64 %191, %190
  %193 = mul i64 %192, -2960836687051489901
  %194 = lshr i64 %193, 32
  %195 = xor i64 %194, %193
  %196 = mul i64 %195, -2960836687051489901
  %197 = lshr i64 %196, 32
  %198 = xor i64 %197, %196
  %199 = and i64 %198, 1
  %200 = icmp eq i64 %199, 0
  br i1 %200, label %201, label %218
201:
  %202 = lshr i64 %198, 29
  %203 = xor i64 %202, %198
  %204 = mul i64 %203, -7046029254386353131
  %205 = add i64 %204, 1
  %206 = lshr i64 %205, 32
  %207 = xor i64 %206, %205
  %208 = mul i64 %207, -2960836687051489901
  %209 = lshr i64 %208, 32
  %210 = xor i64 %209, %208
  %211 = mul i64 %210, -2960836687051489901
  %212 = lshr i64 %211, 32
  %213 = xor i64 %212, %211
  %214 = freeze i64 %213
  %215 = icmp eq i64 %214, -1
  %216 = select i1 %215, i64 0, i64 %214
  %217 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 %216, ptr %217, align 8
  br label %218
218:
  %219 = phi i64 [ %214, %201 ], [ %198, %186 ], [ %184, %183 ]
  %220 = lshr i64 %219, 29
  %221 = xor i64 %220, %219
  %222 = mul i64 %221, -7046029254386353131
  %223 = add i64 %222, 1
  %224 = lshr i64 %223, 32
  %225 = xor i64 %224, %223
  %226 = mul i64 %225, -2960836687051489901
  %227 = lshr i64 %226, 32
  %228 = xor i64 %227, %226
  %229 = mul i64 %228, -2960836687051489901
  %230 = lshr i64 %229, 32
  %231 = xor i64 %230, %229
  store i64 %231, ptr %5, align 8
  %232 = and i64 %231, 1
  %233 = icmp eq i64 %232, 0
  br i1 %233, label %266, label %234
234:
  %235 = lshr i64 %231, 29
  %236 = xor i64 %235, %231
  %237 = mul i64 %236, -7046029254386353131
  %238 = add i64 %237, 1
  %239 = lshr i64 %238, 32
  %240 = xor i64 %239, %238
  %241 = mul i64 %240, -2960836687051489901
  %242 = lshr i64 %241, 32
  %243 = xor i64 %242, %241
  %244 = mul i64 %243, -2960836687051489901
  %245 = lshr i64 %244, 32
  %246 = xor i64 %245, %244
  %247 = trunc i64 %246 to i32
  %248 = and i32 %247, 3
  %249 = shl nuw nsw i32 2, %248
  %250 = zext nneg i32 %249 to i64
  %251 = lshr i64 %246, 29
  %252 = xor i64 %251, %246
  %253 = mul i64 %252, -7046029254386353131
  %254 = add i64 %253, 1
  %255 = lshr i64 %254, 32
  %256 = xor i64 %255, %254
  %257 = mul i64 %256, -2960836687051489901
  %258 = lshr i64 %257, 32
  %259 = xor i64 %258, %257
  %260 = mul i64 %259, -2960836687051489901
  %261 = lshr i64 %260, 32
  %262 = xor i64 %261, %260
  store i64 %262, ptr %5, align 8
  %263 = add nsw i64 %250, -1
  %264 = and i64 %262, %263
  %265 = add nuw nsw i64 %264, 1
  br label %266
266:
  %267 = phi i64 [ %265, %234 ], [ 1, %218 ]
  %268 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %269 = load ptr, ptr @program, align 8
  %270 = load ptr, ptr @mutations, align 8
  %271 = load i32, ptr %268, align 8
  %272 = load i64, ptr @mutation_count, align 8
  %273 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %274 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @program, i64 16), align 8
  %275 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %276 = load i64, ptr @parent_read_count, align 8
  %277 = icmp eq i64 %276, 0
  %278 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %276, i1 true)
  %279 = sub nuw nsw i64 64, %278
  %280 = getelementptr %struct.Read, ptr @parent_reads, i64 %276
  %281 = load i64, ptr @parent_choice_count, align 8
  %282 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %283 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %284 = getelementptr inbounds nuw i8, ptr %2, i64 24
  br label %286
285:
  store i32 %571, ptr %268, align 8
  store i64 %570, ptr @mutation_count, align 8
  br label %582
286:
  %287 = phi i64 [ %267, %266 ], [ %580, %567 ]
  %288 = phi i32 [ %271, %266 ], [ %571, %567 ]
  %289 = phi i64 [ %272, %266 ], [ %570, %567 ]
  br i1 %185, label %290, label %292
290:
  %291 = load i64, ptr %5, align 8
  br label %347
292:
  %293 = load i64, ptr %273, align 8
  %294 = icmp eq i64 %293, 0
  %295 = load i64, ptr %5, align 8
  br i1 %294, label %347, label %296
296:
  %297 = lshr i64 %295, 29
  %298 = xor i64 %297, %295
  %299 = mul i64 %298, -7046029254386353131
  %300 = add i64 %299, 1
  %301 = lshr i64 %300, 32
  %302 = xor i64 %301, %300
  %303 = mul i64 %302, -2960836687051489901
  %304 = lshr i64 %303, 32
  %305 = xor i64 %304, %303
  %306 = mul i64 %305, -2960836687051489901
  %307 = lshr i64 %306, 32
  %308 = xor i64 %307, %306
  store i64 %308, ptr %5, align 8
  %309 = and i64 %308, 1
  %310 = icmp eq i64 %309, 0
  br i1 %310, label %311, label %347
311:
  %312 = load i64, ptr %275, align 8
  %313 = load i64, ptr %273, align 8
  %314 = lshr i64 %308, 29
  %315 = xor i64 %314, %308
  %316 = mul i64 %315, -7046029254386353131
  %317 = add i64 %316, 1
  %318 = lshr i64 %317, 32
  %319 = xor i64 %318, %317
  %320 = mul i64 %319, -2960836687051489901
  %321 = lshr i64 %320, 32
  %322 = xor i64 %321, %320
  %323 = mul i64 %322, -2960836687051489901
  %324 = lshr i64 %323, 32
  %325 = xor i64 %324, %323
  store i64 %325, ptr %5, align 8
  %326 = urem i64 %325, %313
  %327 = getelementptr i64, ptr %274, i64 %312
  %328 = getelementptr i64, ptr %327, i64 %326
  %329 = load i64, ptr %328, align 8
  br i1 %277, label %364, label %336
330:
  %331 = add i64 %337, -1
  %332 = icmp eq i64 %331, 0
  %333 = sub i64 %276, %331
  %334 = icmp samesign ugt i64 %333, 999
  %335 = or i1 %332, %334
  br i1 %335, label %347, label %336, !llvm.loop !66
336:
  %337 = phi i64 [ %331, %330 ], [ %276, %311 ]
  %338 = getelementptr %struct.Read, ptr @parent_reads, i64 %337
  %339 = getelementptr i8, ptr %338, i64 -8
  %340 = load i32, ptr %339, align 8
  %341 = zext i32 %340 to i64
  %342 = icmp eq i64 %329, %341
  br i1 %342, label %343, label %330
343:
  %344 = getelementptr i8, ptr %338, i64 -4
  %345 = load i32, ptr %344, align 4
  %346 = zext i32 %345 to i64
  br label %413
347:
  %348 = phi i64 [ %291, %290 ], [ %295, %292 ], [ %308, %296 ], [ %325, %330 ]
  br i1 %277, label %364, label %349
349:
  %350 = lshr i64 %348, 29
  %351 = xor i64 %350, %348
  %352 = mul i64 %351, -7046029254386353131
  %353 = add i64 %352, 1
  %354 = lshr i64 %353, 32
  %355 = xor i64 %354, %353
  %356 = mul i64 %355, -2960836687051489901
  %357 = lshr i64 %356, 32
  %358 = xor i64 %357, %356
  %359 = mul i64 %358, -2960836687051489901
  %360 = lshr i64 %359, 32
  %361 = xor i64 %360, %359
  %362 = and i64 %361, 3
  %363 = icmp eq i64 %362, 0
  br i1 %363, label %364, label %379
364:
  %365 = phi i64 [ %325, %311 ], [ %361, %349 ], [ %348, %347 ]
  %366 = lshr i64 %365, 29
  %367 = xor i64 %366, %365
  %368 = mul i64 %367, -7046029254386353131
  %369 = add i64 %368, 1
  %370 = lshr i64 %369, 32
  %371 = xor i64 %370, %369
  %372 = mul i64 %371, -2960836687051489901
  %373 = lshr i64 %372, 32
  %374 = xor i64 %373, %372
  %375 = mul i64 %374, -2960836687051489901
  %376 = lshr i64 %375, 32
  %377 = xor i64 %376, %375
  store i64 %377, ptr %5, align 8
  %378 = urem i64 %377, %281
  br label %413
379:
  %380 = lshr i64 %361, 29
  %381 = xor i64 %380, %361
  %382 = mul i64 %381, -7046029254386353131
  %383 = add i64 %382, 1
  %384 = lshr i64 %383, 32
  %385 = xor i64 %384, %383
  %386 = mul i64 %385, -2960836687051489901
  %387 = lshr i64 %386, 32
  %388 = xor i64 %387, %386
  %389 = mul i64 %388, -2960836687051489901
  %390 = lshr i64 %389, 32
  %391 = xor i64 %390, %389
  %392 = urem i64 %391, %279
  %393 = shl i64 2, %392
  %394 = tail call i64 @llvm.umin.i64(i64 %393, i64 %276)
  %395 = lshr i64 %391, 29
  %396 = xor i64 %395, %391
  %397 = mul i64 %396, -7046029254386353131
  %398 = add i64 %397, 1
  %399 = lshr i64 %398, 32
  %400 = xor i64 %399, %398
  %401 = mul i64 %400, -2960836687051489901
  %402 = lshr i64 %401, 32
  %403 = xor i64 %402, %401
  %404 = mul i64 %403, -2960836687051489901
  %405 = lshr i64 %404, 32
  %406 = xor i64 %405, %404
  store i64 %406, ptr %5, align 8
  %407 = urem i64 %406, %394
  %408 = xor i64 %407, -1
  %409 = getelementptr %struct.Read, ptr %280, i64 %408
  %410 = getelementptr inbounds nuw i8, ptr %409, i64 4
  %411 = load i32, ptr %410, align 4
  %412 = zext i32 %411 to i64
  br label %413
413:
  %414 = phi i64 [ %325, %343 ], [ %406, %379 ], [ %377, %364 ]
  %415 = phi i64 [ %346, %343 ], [ %412, %379 ], [ %378, %364 ]
  %416 = getelementptr inbounds nuw %struct.Choice, ptr @parent_choices, i64 %415
  %417 = load i32, ptr %416, align 16
  %418 = lshr i64 %414, 29
  %419 = xor i64 %418, %414
  %420 = mul i64 %419, -7046029254386353131
  %421 = add i64 %420, 1
  %422 = lshr i64 %421, 32
  %423 = xor i64 %422, %421
  %424 = mul i64 %423, -2960836687051489901
  %425 = lshr i64 %424, 32
  %426 = xor i64 %425, %424
  %427 = mul i64 %426, -2960836687051489901
  %428 = lshr i64 %427, 32
  %429 = xor i64 %428, %427
  store i64 %429, ptr %5, align 8
  %430 = and i64 %429, 3
  %431 = icmp eq i64 %430, 0
  br i1 %431, label %435, label %432
432:
  %433 = getelementptr inbounds nuw i8, ptr %416, i64 4
  %434 = load i32, ptr %433, align 4
  br label %435
435:
  %436 = phi i32 [ %434, %432 ], [ -1, %413 ]
  %437 = load i32, ptr %416, align 16
  %438 = zext i32 %437 to i64
  %439 = getelementptr inbounds nuw %struct.Site, ptr %269, i64 %438
  %440 = getelementptr inbounds nuw i8, ptr %439, i64 24
  %441 = load i64, ptr %440, align 8
  %442 = icmp eq i64 %441, 1
  br i1 %185, label %536, label %443
443:
  %444 = load i64, ptr %282, align 8
  %445 = icmp eq i64 %444, 0
  br i1 %445, label %536, label %446
446:
  %447 = zext i1 %442 to i64
  %448 = load i64, ptr %283, align 8
  %449 = icmp eq i64 %448, %447
  br i1 %449, label %450, label %536
450:
  %451 = lshr i64 %429, 29
  %452 = xor i64 %451, %429
  %453 = mul i64 %452, -7046029254386353131
  %454 = add i64 %453, 1
  %455 = lshr i64 %454, 32
  %456 = xor i64 %455, %454
  %457 = mul i64 %456, -2960836687051489901
  %458 = lshr i64 %457, 32
  %459 = xor i64 %458, %457
  %460 = mul i64 %459, -2960836687051489901
  %461 = lshr i64 %460, 32
  %462 = xor i64 %461, %460
  store i64 %462, ptr %5, align 8
  %463 = and i64 %462, 1
  %464 = icmp eq i64 %463, 0
  br i1 %464, label %465, label %536
465:
  %466 = load i32, ptr %416, align 16
  %467 = zext i32 %466 to i64
  %468 = getelementptr inbounds nuw %struct.Site, ptr %269, i64 %467
  %469 = load i64, ptr %284, align 8
  %470 = load i64, ptr %282, align 8
  %471 = tail call fastcc i64 @near_constant(ptr noundef nonnull %5, ptr noundef %468, i64 noundef %469, i64 noundef %470) #23
  %472 = getelementptr inbounds nuw i8, ptr %468, i64 24
  %473 = load i64, ptr %472, align 8
  %474 = icmp eq i64 %473, 0
  br i1 %474, label %475, label %567
475:
  %476 = load i64, ptr %5, align 8
  %477 = lshr i64 %476, 29
  %478 = xor i64 %477, %476
  %479 = mul i64 %478, -7046029254386353131
  %480 = add i64 %479, 1
  %481 = lshr i64 %480, 32
  %482 = xor i64 %481, %480
  %483 = mul i64 %482, -2960836687051489901
  %484 = lshr i64 %483, 32
  %485 = xor i64 %484, %483
  %486 = mul i64 %485, -2960836687051489901
  %487 = lshr i64 %486, 32
  %488 = xor i64 %487, %486
  store i64 %488, ptr %5, align 8
  %489 = urem i64 %488, 3
  %490 = icmp eq i64 %489, 0
  br i1 %490, label %491, label %567
491:
  %492 = lshr i64 %488, 29
  %493 = xor i64 %492, %488
  %494 = mul i64 %493, -7046029254386353131
  %495 = add i64 %494, 1
  %496 = lshr i64 %495, 32
  %497 = xor i64 %496, %495
  %498 = mul i64 %497, -2960836687051489901
  %499 = lshr i64 %498, 32
  %500 = xor i64 %499, %498
  %501 = mul i64 %500, -2960836687051489901
  %502 = lshr i64 %501, 32
  %503 = xor i64 %502, %501
  store i64 %503, ptr %5, align 8
  %504 = and i64 %503, 1
  %505 = icmp eq i64 %504, 0
  br i1 %505, label %506, label %510
506:
  %507 = getelementptr inbounds nuw i8, ptr %416, i64 8
  %508 = load i64, ptr %507, align 8
  %509 = xor i64 %508, %471
  br label %567
510:
  %511 = getelementptr inbounds nuw i8, ptr %468, i64 8
  %512 = load i64, ptr %511, align 8
  %513 = tail call i64 @llvm.umin.i64(i64 %512, i64 8)
  %514 = lshr i64 %503, 29
  %515 = xor i64 %514, %503
  %516 = mul i64 %515, -7046029254386353131
  %517 = add i64 %516, 1
  %518 = lshr i64 %517, 32
  %519 = xor i64 %518, %517
  %520 = mul i64 %519, -2960836687051489901
  %521 = lshr i64 %520, 32
  %522 = xor i64 %521, %520
  %523 = mul i64 %522, -2960836687051489901
  %524 = lshr i64 %523, 32
  %525 = xor i64 %524, %523
  store i64 %525, ptr %5, align 8
  %526 = urem i64 %525, %513
  %527 = shl nuw nsw i64 %526, 3
  %528 = getelementptr inbounds nuw i8, ptr %416, i64 8
  %529 = load i64, ptr %528, align 8
  %530 = shl nuw i64 255, %527
  %531 = xor i64 %530, -1
  %532 = and i64 %529, %531
  %533 = and i64 %471, 255
  %534 = shl nuw i64 %533, %527
  %535 = or i64 %532, %534
  br label %567
536:
  %537 = phi i64 [ %462, %450 ], [ %429, %446 ], [ %429, %443 ], [ %429, %435 ]
  %538 = lshr i64 %537, 29
  %539 = xor i64 %538, %537
  %540 = mul i64 %539, -7046029254386353131
  %541 = add i64 %540, 1
  %542 = lshr i64 %541, 32
  %543 = xor i64 %542, %541
  %544 = mul i64 %543, -2960836687051489901
  %545 = lshr i64 %544, 32
  %546 = xor i64 %545, %544
  %547 = mul i64 %546, -2960836687051489901
  %548 = lshr i64 %547, 32
  %549 = xor i64 %548, %547
  %550 = trunc i64 %549 to i32
  %551 = and i32 %550, 1
  %552 = lshr i64 %549, 29
  %553 = xor i64 %552, %549
  %554 = mul i64 %553, -7046029254386353131
  %555 = add i64 %554, 1
  %556 = lshr i64 %555, 32
  %557 = xor i64 %556, %555
  %558 = mul i64 %557, -2960836687051489901
  %559 = lshr i64 %558, 32
  %560 = xor i64 %559, %558
  %561 = mul i64 %560, -2960836687051489901
  %562 = lshr i64 %561, 32
  %563 = xor i64 %562, %561
  %564 = freeze i64 %563
  store i64 %564, ptr %5, align 8
  %565 = icmp eq i64 %564, -1
  %566 = select i1 %565, i64 0, i64 %564
  br label %567
567:
  %568 = phi i32 [ %551, %536 ], [ 2, %465 ], [ 2, %475 ], [ 2, %506 ], [ 2, %510 ]
  %569 = phi i64 [ %566, %536 ], [ %471, %465 ], [ %471, %475 ], [ %509, %506 ], [ %535, %510 ]
  %570 = add i64 %289, 1
  %571 = trunc i64 %289 to i32
  %572 = and i64 %289, 4294967295
  %573 = getelementptr inbounds nuw %struct.Mutation, ptr %270, i64 %572
  store i32 %288, ptr %573, align 8
  %574 = getelementptr inbounds nuw i8, ptr %573, i64 4
  store i32 %417, ptr %574, align 4
  %575 = getelementptr inbounds nuw i8, ptr %573, i64 8
  store i32 %436, ptr %575, align 8
  %576 = getelementptr inbounds nuw i8, ptr %573, i64 12
  store i32 %568, ptr %576, align 4
  %577 = getelementptr inbounds nuw i8, ptr %573, i64 16
  store i64 %569, ptr %577, align 8
  %578 = getelementptr inbounds nuw i8, ptr %573, i64 24
  store i32 0, ptr %578, align 8
  %579 = getelementptr inbounds nuw i8, ptr %573, i64 28
  store i32 0, ptr %579, align 4
  %580 = add nsw i64 %287, -1
  %581 = icmp eq i64 %580, 0
  br i1 %581, label %285, label %286, !llvm.loop !67
582:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i64 24, i1 false)
  ret void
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
!44 = distinct !{!44, !4, !5}
!45 = distinct !{!45, !4, !5}
!46 = distinct !{!46, !4, !5}
!47 = distinct !{!47, !4, !5}
!48 = distinct !{!48, !4, !5}
!49 = distinct !{!49, !4, !5}
!50 = distinct !{!50, !4, !5}
!51 = distinct !{!51, !4, !5}
!52 = distinct !{!52, !4, !5}
!53 = distinct !{!53, !4, !5}
!54 = distinct !{!54, !4, !5}
!55 = !{!56}
!56 = distinct !{!56, !57, !"first_difference: argument 0"}
!57 = distinct !{!57, !"first_difference"}
!58 = distinct !{!58, !4, !5}
!59 = distinct !{!59, !4, !5}
!60 = !{!61}
!61 = distinct !{!61, !62, !"equalised: argument 0"}
!62 = distinct !{!62, !"equalised"}
!63 = distinct !{!63, !4, !5}
!64 = distinct !{!64, !4, !5}
!65 = distinct !{!65, !4, !5}
!66 = distinct !{!66, !4, !5}
!67 = distinct !{!67, !4, !5}
