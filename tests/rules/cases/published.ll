; Relations that no decision reads: they are there for explanations, queries and users' rules.
@cell = global i32 0

;--- memory-ssa
; derives: memory_use %v
; derives: memory_use %w
; derives: memory_use %global
; derives: previous_state store %entry
; derives: function_attribute external memory
declare i32 @external() memory(read)
define i32 @f(ptr %p) {
entry:
  store i32 0, ptr @cell
  %v = load i32, ptr %p
  %w = call i32 @external()
  %global = load i32, ptr @cell
  ret i32 %v
}

;--- grounds
; derives: safe_on %moved any-pointer
; derives: safe_on %handed private
; derives: splits %moved %wide
define internal void @moves(ptr %moved) {
  %wide = load i32, ptr %moved
  %narrow = load i16, ptr %moved
  ret void
}
define internal void @inner(ptr %handed) {
  store i32 9, ptr %handed
  %v = load i32, ptr @cell
  ret void
}
define internal void @outer(ptr %p) {
  call void @inner(ptr %p)
  ret void
}
define void @caller() {
  %x = alloca i32
  call void @moves(ptr @cell)
  call void @outer(ptr %x)
  ret void
}
