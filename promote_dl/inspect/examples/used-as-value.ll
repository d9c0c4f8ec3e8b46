; Kept: %p in span

define { ptr, i64 } @span(ptr %p, { ptr, i64 } %old) {
  %new = insertvalue { ptr, i64 } %old, ptr %p, 0
  %length = extractvalue { ptr, i64 } %new, 1
  %empty = icmp eq i64 %length, 0
  %r = select i1 %empty, { ptr, i64 } %old, { ptr, i64 } %new
  ret { ptr, i64 } %r
}
