; When %pad is split in two, allocsize(1) must be renumbered or dropped, on the function and on the call.
; The call passes 64, so objectsize must be 64 or unknown (-1). In the text: each allocsize still names %n.
; exit: 0

declare noalias ptr @malloc(i64) nounwind
declare i64 @llvm.objectsize.i64.p0(ptr, i1, i1, i1)

define internal ptr @padded_alloc(ptr %pad, i64 %n) noinline nounwind allocsize(1) {
entry:
  %before = load i64, ptr %pad, align 8
  %after.p = getelementptr inbounds i8, ptr %pad, i64 8
  %after = load i64, ptr %after.p, align 8
  %extra = add i64 %before, %after
  %total = add i64 %n, %extra
  %m = call ptr @malloc(i64 %total)
  ret ptr %m
}

define i32 @main() {
entry:
  %cfg = alloca [2 x i64], align 8
  store [2 x i64] [i64 8, i64 4], ptr %cfg, align 8
  %m = call ptr @padded_alloc(ptr %cfg, i64 64) allocsize(1)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %m, i1 false, i1 true, i1 false)
  %bad = icmp ult i64 %size, 64
  %rc = zext i1 %bad to i32
  ret i32 %rc
}
