; Kept: %p in clear

define void @clear(ptr %p, i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %end, label %more
more:
  store i32 0, ptr %p
  %next = getelementptr i32, ptr %p, i64 1
  %left = sub i32 %n, 1
  call void @clear(ptr %next, i32 %left)
  br label %end
end:
  ret void
}
