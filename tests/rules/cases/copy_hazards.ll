; What may go wrong when a copy gives way to its other side, or a store sinks.

@g = global [65 x i32] zeroinitializer
@stash = global ptr null
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @external()

;--- a-source-that-is-popped-off-the-stack
; expect: f %s <DECISION>
; | BETWEEN                                   | DECISION            |
; |                                           | removed             |
; | call void @llvm.stackrestore.p0(ptr %top) | kept source-written |
declare ptr @llvm.stacksave.p0()
declare void @llvm.stackrestore.p0(ptr)
declare void @external.fills(ptr captures(none))

define i32 @f(i64 %n, i64 %i) {
  %s = alloca [64 x i32]
  %top = call ptr @llvm.stacksave.p0()
  %vla = alloca [64 x i32], i64 %n
  call void @external.fills(ptr %vla)
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %vla, i64 256, i1 false)
  <BETWEEN>
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-phi-that-starts-undefined
; check: present %v = load <4 x i32>, ptr %last, align 4
define <4 x i32> @f(ptr %p, i64 %n) {
entry:
  %s = alloca [64 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %s, ptr align 4 %p, i64 256, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %last = phi ptr [ undef, %entry ], [ %at, %body ]
  %more = icmp ult i64 %i, %n
  br i1 %more, label %body, label %done
body:
  %at = getelementptr inbounds <4 x i32>, ptr %s, i64 %i
  %next = add i64 %i, 1
  br label %loop
done:
  %v = load <4 x i32>, ptr %last, align 16
  ret <4 x i32> %v
}

;--- a-store-comes-before-its-address-is-published
; expect: f %s removed
; derives: write_back %s %release
; | PUBLISH                                                                                                |
; | %release = atomicrmw xchg ptr @stash, ptr %s release                                                   |
; | %release = call i32 @publish(ptr %s)                                                                   |
; | %release = atomicrmw xchg ptr @g, i32 1 release & store atomic ptr %s, ptr @stash monotonic, align 8   |
define i32 @publish(ptr %p) memory(readwrite, argmem: none) {
  store atomic ptr %p, ptr @stash release, align 8
  ret i32 0
}

define void @f(i32 %n) {
entry:
  %s = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %s
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  <PUBLISH>
  call void @external()
  ret void
}
