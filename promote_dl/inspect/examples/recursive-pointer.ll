; Kept: %node in walk

@list = global ptr null

define internal void @walk(ptr %node) {
  %next = load ptr, ptr %node
  %last = icmp eq ptr %next, null
  br i1 %last, label %end, label %more
more:
  call void @walk(ptr %next)
  br label %end
end:
  ret void
}

define void @caller() {
  call void @walk(ptr @list)
  ret void
}
