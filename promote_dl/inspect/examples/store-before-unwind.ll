; Kept: %x in caller
; Fix 1: store after the call
; Fix 2: mark the call noexcept, which is `nounwind` in IR

declare i32 @personality(...)
declare void @check()
;2 declare void @check() nounwind

define internal void @set(ptr %p) {
  store i32 1, ptr %p
;1
  call void @check()
;1 call void @check()
;1 store i32 1, ptr %p
  ret void
}

define i32 @caller() personality ptr @personality {
  %x = alloca i32
  store i32 0, ptr %x
  invoke void @set(ptr %x) to label %done unwind label %caught
caught:
  landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  %v = load i32, ptr %x
  ret i32 %v
}
