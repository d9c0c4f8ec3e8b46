; The load post-dominates the entry, yet it never runs: the loop before it ends the program, and %p is null.
; exit: 0

@where = global ptr null

declare void @_exit(i32) nounwind memory(inaccessiblemem: readwrite)

define internal i32 @serve_then_read(ptr %p, i1 %serve) noinline {
entry:
  br i1 %serve, label %loop, label %read
loop:
  call void @_exit(i32 0)
  br i1 %serve, label %loop, label %read
read:
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

define i32 @main() {
  %p = load volatile ptr, ptr @where
  %null = icmp eq ptr %p, null
  %v = call i32 @serve_then_read(ptr %p, i1 %null)
  %rc = or i32 %v, 1
  ret i32 %rc
}
