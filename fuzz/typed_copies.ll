; What the programs of copies.py that have TBAA metadata may use.

; -O2 inlines this, and then believes its type.
define internal i32 @read_as_int(ptr %record, i32 %index) {
  %at = getelementptr inbounds i32, ptr %record, i32 %index
  %word = load i32, ptr %at, !tbaa !3
  ret i32 %word
}

!0 = !{!"types"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{i64 0, i64 4, !3}
