; Kept: %x in f
; Fix 1: use a switch

define i32 @f(i32 %n) {
  %x = alloca i32
  store i32 1, ptr %x
  indirectbr ptr blockaddress(@f, %done), [label %done]
;1 switch i32 %n, label %done []
done:
  %v = load i32, ptr %x
  ret i32 %v
}
