; Kept: %x in f
; Fix 1: compile with `-O0 -Xclang -disable-O0-optnone`, which leaves the attribute out

define i32 @f() noinline optnone {
;1 define i32 @f() noinline {
  %x = alloca i32
  store i32 1, ptr %x
  %v = load i32, ptr %x
  ret i32 %v
}
