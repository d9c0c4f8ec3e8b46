; Where some calls pass null, a flag travels with the values and answers the test.
@cell = global i32 0

;--- tested-in-a-callee
; @set returns whether it was given a pointer.
; expect: main %x removed
; check: <CHECK>
; check: <CALLEE_CHECK>
; exit: <EXIT>
; | PASSED | TESTED | CHECK                                 | CALLEE_CHECK                        | EXIT |
; | 0      | 0      | type relay { i32, i32 } (i32, i1, i1) | type set { i32, i32 } (i32, i1, i1) | 10   |
; | 0      | 4      | keeps-pointer relay                   | keeps-pointer set                   | 11   |
; | 4      | 0      | keeps-pointer relay                   | keeps-pointer set                   | 11   |
; | 4      | -4     | keeps-pointer relay                   | keeps-pointer set                   | 10   |
define internal i32 @set(ptr %p, i1 %write) {
  %tested = getelementptr i8, ptr %p, i64 <TESTED>
  %given = icmp ne ptr %tested, null
  br i1 %write, label %store, label %done
store:
  store i32 9, ptr %p
  br label %done
done:
  %result = zext i1 %given to i32
  ret i32 %result
}
define internal i32 @middle(ptr %p, i1 %write) {
  %q = getelementptr i8, ptr %p, i64 <PASSED>
  %given = call i32 @set(ptr %q, i1 %write)
  ret i32 %given
}
define internal i32 @relay(ptr %p, i1 %write) {
  %given = call i32 @middle(ptr %p, i1 %write)
  ret i32 %given
}
define i32 @main() {
  %x = alloca [4 x i32]
  %with = call i32 @relay(ptr %x, i1 true)
  %without = call i32 @relay(ptr null, i1 false)
  %field = getelementptr i8, ptr %x, i64 <PASSED>
  %v = load i32, ptr %field
  %given = add i32 %with, %without
  %sum = add i32 %v, %given
  ret i32 %sum
}

;--- flag-needs-a-register
; expect: f %p <DECISION>
; budget: argument-registers=<REGISTERS>
; exit: 5
; | REGISTERS | DECISION         |
; | 2         | in               |
; | 1         | kept over-budget |
define internal i32 @f(ptr %p) {
  %given = icmp ne ptr %p, null
  br i1 %given, label %read, label %done
read:
  %v = load i32, ptr %p
  ret i32 %v
done:
  ret i32 0
}
define i32 @main() {
  %x = alloca [8 x i32]
  store i32 5, ptr %x
  %with = call i32 @f(ptr %x)
  %without = call i32 @f(ptr null)
  %sum = add i32 %with, %without
  ret i32 %sum
}

;--- flag-needs-a-register-further-down
; expect: inner %p <DECISION>
; budget: argument-registers=<REGISTERS>
; | REGISTERS | DECISION         |
; | 3         | in               |
; | 2         | kept over-budget |
define internal i32 @inner(ptr %p, i32 %otherwise) {
  %given = icmp ne ptr %p, null
  br i1 %given, label %read, label %done
read:
  %v = load i32, ptr %p
  ret i32 %v
done:
  ret i32 %otherwise
}
define internal i32 @f(ptr %p) {
  %v = call i32 @inner(ptr %p, i32 0)
  ret i32 %v
}
define i32 @caller() {
  %v = call i32 @f(ptr null)
  ret i32 %v
}

;--- null-caller-pays-for-nothing
; target: <TARGET>
; budget: in-place-registers=64
; expect: f %p <DECISION>
; | TARGET | COUNT | DECISION     |
; | nvptx  | 9     | in           |
; | nvptx  | 10    | kept no-gain |
; | amdgpu | 3     | in           |
; | amdgpu | 4     | kept no-gain |
define internal void @f(ptr %p) {
  %given = icmp ne ptr %p, null
  br i1 %given, label %read, label %done
read:
  %v = load [<COUNT> x i32], ptr %p
  br label %done
done:
  ret void
}
define void @caller() {
  call void @f(ptr null)
  ret void
}

;--- address-zero-as-memory
; expect: relay %p <DECISION>
; | ATTRIBUTES            | DECISION       |
; |                       | inout          |
; | null_pointer_is_valid | kept forwarded |
define internal void @set(ptr %p, i1 %write) <ATTRIBUTES> {
  br i1 %write, label %store, label %done
store:
  store i32 9, ptr %p
  br label %done
done:
  ret void
}
define internal void @relay(ptr %p, i1 %write) <ATTRIBUTES> {
  call void @set(ptr %p, i1 %write)
  ret void
}
define void @caller(i1 %write) <ATTRIBUTES> {
  call void @relay(ptr null, i1 %write)
  ret void
}

;--- start-of-shared-memory-is-not-null
; On AMDGPU, address 0 of LDS is real memory, and its flat address is not null.
; target: amdgpu
; expect: f %p kept may-be-null
define internal void @f(ptr %p) {
  %given = icmp ne ptr %p, null
  br i1 %given, label %store, label %done
store:
  store i32 9, ptr %p
  br label %done
done:
  ret void
}
define amdgpu_kernel void @kernel() {
  call void @f(ptr addrspacecast (ptr addrspace(3) null to ptr))
  ret void
}

;--- slot-at-scratch-address-zero
; The flag for a slot that stays in memory would be a test of its address in scratch, where zero is valid.
; target: amdgpu
; check: absent icmp ne ptr addrspace(5)
declare void @external_keep(ptr addrspace(5))
define internal i32 @q(ptr addrspace(5) %q) noinline {
  %f = addrspacecast ptr addrspace(5) %q to ptr
  %n = icmp eq ptr %f, null
  br i1 %n, label %a, label %b
a:
  ret i32 -1
b:
  %v = load i32, ptr addrspace(5) %q
  ret i32 %v
}
define internal i32 @p(ptr %p) noinline {
  %s = addrspacecast ptr %p to ptr addrspace(5)
  %v = call i32 @q(ptr addrspace(5) %s)
  ret i32 %v
}
define amdgpu_kernel void @k(ptr addrspace(1) %o) {
  %s = alloca i32, addrspace(5)
  store i32 7, ptr addrspace(5) %s
  %a = call i32 @p(ptr null)
  %b = call i32 @q(ptr addrspace(5) %s)
  call void @external_keep(ptr addrspace(5) %s)
  %c = add i32 %a, %b
  store i32 %c, ptr addrspace(1) %o
  ret void
}
