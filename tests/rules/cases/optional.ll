; Where some calls pass null, a flag travels with the values and answers the test.
@cell = global i32 0

;--- tested-in-a-callee
; @set returns whether it was given a pointer.
; expect: main %x removed
; check: <CHECK> relay
; budget: <BUDGET>
; exit: <EXIT>
; | PASSED | TESTED | ATTRIBUTES | BUDGET | CHECK | EXIT |
; | 0 | 0 | | | no-pointer | 10 |
; | 0 | 4 | | | keeps-pointer | 11 |
; | 4 | 0 | | | keeps-pointer | 11 |
; | 4 | -4 | | | keeps-pointer | 10 |
define internal i32 @set(ptr %p, i1 %write) <ATTRIBUTES> {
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
; | REGISTERS | DECISION |
; | 2 | in |
; | 1 | kept over-budget |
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

;--- address-zero-as-memory
; expect: relay %p <DECISION>
; | ATTRIBUTES | DECISION |
; | | inout |
; | null_pointer_is_valid | kept forwarded |
define internal void @set(ptr %p, i1 %write) <ATTRIBUTES> {
  br i1 %write, label %store, label %done
store:
  store i32 9, ptr %p
  br label %done
done:
  ret void
}
define internal void @relay(ptr %p, i1 %write) {
  call void @set(ptr %p, i1 %write)
  ret void
}
define void @caller(i1 %write) {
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
