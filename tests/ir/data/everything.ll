; Every family of instruction, in the layout that LLVM prints.
source_filename = "everything"
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"

%pair = type { i32, ptr }
%"a b" = type <{ i8, [2 x i16] }>
%hidden = type opaque

$shared = comdat any

@counter = internal thread_local(initialexec) global i32 0, align 4
@table = private unnamed_addr addrspace(4) constant %"a b" <{ i8 -1, [2 x i16] [i16 2, i16 3] }>, section "a]", align 2
@text = constant [3 x i8] c"a\0A\FF"
@links = constant { i8, %pair, [2 x ptr] } { i8 1, %pair zeroinitializer, [2 x ptr] [ptr @compute, ptr getelementptr (i8, ptr @text, i64 1)] }
@outside = external externally_initialized global %pair

@other = alias void (ptr), ptr @memory

declare i32 @personality(...)

declare i32 @print(ptr, ...)

define internal fastcc noundef i32 @compute(i32 noundef %0, <2 x float> %v, %pair %p) unnamed_addr #0 section "hot" comdat($shared) align 16 {
  %2 = add nuw nsw i32 %0, 1
  %3 = fmul fast <2 x float> %v, splat (float 2.000000e+00)
  %4 = fcmp nnan olt <2 x float> %3, zeroinitializer
  %5 = fneg <2 x float> %3
  %6 = select <2 x i1> %4, <2 x float> %5, <2 x float> <float 1.000000e+00, float poison>
  %7 = shufflevector <2 x float> %6, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 1>
  %8 = extractelement <3 x float> %7, i64 2
  %9 = insertelement <2 x float> %v, float %8, i32 0
  %10 = bitcast <2 x float> %9 to i64
  %11 = freeze i64 %10
  %12 = insertvalue %pair %p, i32 %2, 0
  %13 = extractvalue %pair %12, 1
  switch i64 %11, label %15 [
    i64 0, label %14
    i64 1, label %15
  ]

14:                                               ; preds = %1
  br label %15

15:                                               ; preds = %14, %1, %1
  %16 = phi i32 [ 0, %14 ], [ %2, %1 ], [ %2, %1 ]
  ret i32 %16
}

define void @memory(ptr byval(%pair) align 8 captures(none) initializes((0, 4), (8, 16)) %p) {
entry:
  %slot = alloca [4 x %pair], i32 2, align 16
  %far = alloca i8, align 1, addrspace(5)
  %field = getelementptr inbounds nuw [4 x %pair], ptr %slot, i64 0, i64 2, i32 1
  %lanes = getelementptr i8, ptr %p, <2 x i64> <i64 0, i64 1>
  %seen = load atomic volatile i32, ptr %p syncscope("agent") acquire, align 4, !range !0
  store ptr %p, ptr %field, align 8
  fence seq_cst
  %swap = cmpxchg weak ptr %p, i32 0, i32 %seen acq_rel monotonic, align 4
  %old = atomicrmw volatile add ptr %p, i32 1 monotonic, align 4
  %next = va_arg ptr %p, double
  %count = tail call i32 (ptr, ...) @print(ptr nonnull @text, double nofpclass(nan sub) %next) #0 [ "deopt"(i32 %old) ]
  %copy = call ptr asm sideeffect "; %0 @not", "=r,0"(ptr %p)
  ret void
}

define void @jumps(ptr %to) personality ptr @personality {
  invoke void @memory(ptr byval(%pair) %to)
          to label %1 unwind label %pad

1:
  callbr void asm "", "!i"()
          to label %2 [label %3]

2:
  indirectbr ptr blockaddress(@jumps, %3), [label %3]

3:
  unreachable

pad:
  %thrown = landingpad { ptr, i32 }
          cleanup
          catch ptr null
          filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %thrown
}

define void @funclets() personality ptr @personality {
  invoke void @funclets()
          to label %done unwind label %dispatch

dispatch:
  %switch = catchswitch within none [label %handler] unwind label %clean

handler:
  %caught = catchpad within %switch [ptr null, i32 64]
  catchret from %caught to label %done

clean:
  %cleaning = cleanuppad within none []
  cleanupret from %cleaning unwind to caller

done:
  ret void
}

attributes #0 = { nounwind memory(read, argmem: readwrite) "a-key"="a \22value\22" }

!list = !{!0, !1}

!0 = !{i32 0, i32 10}
!1 = distinct !{!1, !"a, b", null, ptr @counter, { i8, i8 } { i8 1, i8 2 }}
