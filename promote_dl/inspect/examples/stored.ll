; Kept: %x in f
; Fix 1: store the value

@latest = global i64 0

define void @f(i64 %n) {
  %x = alloca i64
  store i64 %n, ptr %x
  store ptr %x, ptr @latest
;1 %v = load i64, ptr %x
;1 store i64 %v, ptr @latest
  ret void
}
