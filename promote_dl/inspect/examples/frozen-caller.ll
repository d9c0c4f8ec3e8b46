; Kept: %p in get
; Note: The caller is optnone, naked or a coroutine, or has setjmp, a computed goto or an unknown instruction in it.

@g = global i32 0

define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller() noinline optnone {
  %v = call i32 @get(ptr @g)
  ret i32 %v
}
