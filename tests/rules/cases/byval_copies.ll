; A byval argument that is only read becomes a pointer to the original.

%big = type [64 x i32]
@g = global %big zeroinitializer
@table = constant %big zeroinitializer
@stash = global ptr null
declare void @external()
declare void @external.reads(ptr readonly captures(none)) nosync memory(argmem: read)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

;--- what-the-callee-does
; expect: f %v kept <REASON>
; check: <BYVAL> call i32 @f(ptr byval
; | SOURCE | ALSO                                | BYVAL   | REASON             |
; | %p     | call void @external.reads(ptr %v)   | absent  | not source-written |
; | %p     | store i32 0, ptr %q                 | present | source-written     |
; | %p     | call void @external()               | present | source-written     |
; | @table | call void @external()               | absent  | not source-written |
; | %s     | call void @external()               | absent  | not source-written |
; | %p     | store i32 0, ptr %v                 | present | copy-written       |
; | %p     | %x = icmp eq ptr %v, null           | present | copy-address       |
; | %p     | %x = icmp eq ptr %v, %q             | present | copy-address       |
define i32 @f(ptr byval(%big) align 4 %v, ptr %q, i64 %i) {
  <ALSO>
  %at = getelementptr inbounds i32, ptr %v, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define i32 @caller(ptr %p, ptr %q, i64 %i) {
  %s = alloca %big
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  %word = call i32 @f(ptr byval(%big) align 4 <SOURCE>, ptr %q, i64 %i)
  ret i32 %word
}

;--- the-clone
; check: present call i32 @<CLONE>(ptr align 4 dereferenceable(256) %p, i64 %i)... memory(argmem: read)
; check: absent tail call
; check: <ORIGINAL> define...@f(ptr byval
; | LINKAGE  | ALSO                     | CLONE      | ORIGINAL |
; | internal |                          | f          | absent   |
; | internal | store ptr @f, ptr @stash | f.promoted | present  |
; |          |                          | f.promoted | present  |
define <LINKAGE> i32 @f(ptr byval(%big) align 4 %v, i64 %i) {
  %at = getelementptr inbounds i32, ptr %v, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define i32 @caller(ptr %p, i64 %i) {
  <ALSO>
  %word = tail call i32 @f(ptr byval(%big) align 4 %p, i64 %i) memory(none)
  ret i32 %word
}

;--- what-forbids-a-clone
; expect: f %v kept copy-placement
; check: absent @f.promoted
; | LINKAGE | ALIGN   | ALSO                                                   | CALLER                |
; | weak    | align 4 |                                                        |                       |
; |         |         |                                                        |                       |
; |         | align 4 | %x = call i32 @f(ptr byval(%big) align 4 %v, i64 0)    |                       |
; |         | align 4 |                                                        | null_pointer_is_valid |
; |         | align 4 |                                                        | noinline optnone      |
define <LINKAGE> i32 @f(ptr byval(%big) <ALIGN> %v, i64 %i) {
  <ALSO>
  %at = getelementptr inbounds i32, ptr %v, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define i32 @caller(i64 %i) <CALLER> {
  %word = call i32 @f(ptr byval(%big) <ALIGN> @table, i64 %i)
  ret i32 %word
}

;--- a-jump-through-a-pointer
; expect: f %v kept copy-placement
@next = global ptr @caller

define void @f(ptr byval(%big) align 4 %v, ptr %continue) {
  call void @external.reads(ptr %v)
  tail call void %continue()
  ret void
}

define void @caller(ptr %continue) {
  tail call void @f(ptr byval(%big) align 4 @table, ptr %continue)
  ret void
}

;--- a-local-copy-goes-first
; | ROUNDS | BYVAL   |
; | 1      | present |
; | 2      | absent  |
; rounds: <ROUNDS>
; expect: main %s removed
; check: <BYVAL> call i32 @f(
; exit: 7
define i32 @f(ptr byval(%big) align 4 %v, i32 %i) {
  %at = getelementptr inbounds i32, ptr %v, i32 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define i32 @main(i32 %one) {
  %s = alloca %big, align 4
  %second = getelementptr inbounds i32, ptr @g, i32 1
  store i32 7, ptr %second
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 @g, i64 256, i1 false)
  %word = call i32 @f(ptr byval(%big) align 4 %s, i32 %one)
  ret i32 %word
}

;--- on-nvptx-a-pointer-needs-memory
; target: nvptx
; expect: f %v kept <REASON>
; check: <BYVAL> call i32 @f(ptr byval
; | WORDS | INDEX | ALSO                              | BYVAL   | REASON              |
; | 64    | %i    |                                   | absent  | not copy-is-cheaper |
; | 64    | 1     | call void @external.reads(ptr %v) | absent  | not copy-is-cheaper |
; | 64    | 1     |                                   | present | copy-is-cheaper     |
; | 99    | %i    |                                   | present | copy-is-cheaper     |
define i32 @f(ptr byval(%big) align 4 %v, i64 %i) {
  <ALSO>
  %at = getelementptr inbounds i32, ptr %v, i64 <INDEX>
  %word = load i32, ptr %at
  ret i32 %word
}

define i32 @caller(ptr byval([<WORDS> x i32]) align 4 %given, i64 %i) {
  store i32 1, ptr %given
  %word = call i32 @f(ptr byval(%big) align 4 %given, i64 %i)
  ret i32 %word
}

;--- a-kernel-reads-its-parameter-in-place
; target: nvptx
; expect: k %v kept kernel <REASON>
; check: <MARK> align 4 "nvvm.grid_constant" %v
; | CPU    | PTX | ALSO                      | MARK    | REASON             |
; | sm_80  | 77  |                           | present | not copy-placement |
; | sm_100 | 88  |                           | present | not copy-placement |
; | sm_62  | 77  |                           | absent  | copy-placement     |
; | sm_80  | 76  |                           | absent  | copy-placement     |
; | sm_80  | 77  | store i32 0, ptr %v       | absent  | copy-written       |
; | sm_80  | 77  | store ptr %v, ptr @stash  | absent  | copy-address       |
; | sm_80  | 77  | call void @local(ptr %v)  | absent  | copy-placement     |
define ptx_kernel void @k(ptr byval(%big) align 4 %v) "target-cpu"="<CPU>" "target-features"="+ptx<PTX>" {
  <ALSO>
  call void @external.reads(ptr %v)
  ret void
}

define void @local(ptr %p) {
  %own = addrspacecast ptr %p to ptr addrspace(5)
  %word = load i32, ptr addrspace(5) %own
  ret void
}

;--- a-source-in-constant-memory
; target: nvptx
; check: absent call i32 @f(
define i32 @f(ptr byval(%big) align 4 %v, i64 %i) {
  call void @external()
  %at = getelementptr inbounds i32, ptr %v, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define i32 @caller(ptr addrspace(4) %p, i64 %i) {
  %flat = addrspacecast ptr addrspace(4) %p to ptr
  %word = call i32 @f(ptr byval(%big) align 4 %flat, i64 %i)
  ret i32 %word
}

;--- in-a-whole-program-the-clone-takes-the-name
; whole-program: yes
; check: present define internal i32 @f(ptr align 4
; check: absent byval
define i32 @f(ptr byval(%big) align 4 %v, i64 %i) {
  %at = getelementptr inbounds i32, ptr %v, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}
define i32 @main() {
  %word = call i32 @f(ptr byval(%big) align 4 @table, i64 1)
  ret i32 %word
}

;--- a-strict-index-relies-on-the-type-of-the-copy
; strict-arrays: <STRICT>
; check: <COPY> byval
; | STRICT | SOURCE | COPY    |
; | no     | %p     | absent  |
; | yes    | %p     | present |
; | yes    | @table | absent  |
define internal i32 @f(ptr byval(%big) align 4 %v, i64 %i) {
  %at = getelementptr inbounds i32, ptr %v, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}
define i32 @caller(ptr %p, i64 %i) {
  %word = call i32 @f(ptr byval(%big) align 4 <SOURCE>, i64 %i)
  ret i32 %word
}
