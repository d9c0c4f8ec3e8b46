; Kept: %p in get

define i32 @get(ptr %p) naked {
  call void asm sideeffect "movl (%rdi), %eax; ret", ""()
  unreachable
}
