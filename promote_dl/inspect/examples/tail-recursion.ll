; Kept: %pair in count
; Fix 1: mark the call `notail`

define internal void @count(ptr %pair, i32 %n) {
  store [2 x i32] [i32 1, i32 2], ptr %pair
  %done = icmp eq i32 %n, 0
  br i1 %done, label %end, label %more
more:
  %m = sub i32 %n, 1
  tail call void @count(ptr %pair, i32 %m)
;1 notail call void @count(ptr %pair, i32 %m)
  ret void
end:
  ret void
}

define void @caller(i32 %n) {
  %x = alloca [2 x i32]
  call void @count(ptr %x, i32 %n)
  ret void
}
