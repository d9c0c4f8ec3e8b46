; Kept: %p in find
; Note: An address that is returned on every path can be followed.
; Fix 1: return the value

@table = global i32 7

define internal ptr @find(ptr %p, i1 %found) {
;1 define internal i32 @find(ptr %p, i1 %found) {
  br i1 %found, label %yes, label %no
yes:
  ret ptr %p
;1 %v = load i32, ptr %p
;1 ret i32 %v
no:
  ret ptr null
;1 ret i32 0
}

define void @caller(i1 %found) {
  call ptr @find(ptr @table, i1 %found)
;1 call i32 @find(ptr @table, i1 %found)
  ret void
}
