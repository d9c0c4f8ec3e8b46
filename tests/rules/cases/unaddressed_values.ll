; NVPTX would send these values through the stack, although the IR gives them no address.

;--- select-of-parameters
; target: <TARGET>
; check: <FREEZE> freeze
; check: <NOUNDEF> noundef %a
; | TARGET | KIND       | FIRST   | ALSO                   | FREEZE  | NOUNDEF |
; | nvptx  |            | %a      |                        | present | absent  |
; | nvptx  |            | %member |                        | present | present |
; | nvptx  |            | %a      | store i32 %b, ptr null | absent  | present |
; | nvptx  |            | 1       |                        | absent  | present |
; | nvptx  | ptx_kernel | %a      |                        | absent  | present |
; | amdgpu |            | %a      |                        | absent  | present |
define <KIND> void @f(i32 noundef %a, i32 %b, { i32, i32 } %pair, i1 %c) {
  %member = extractvalue { i32, i32 } %pair, 1
  %chosen = select i1 %c, i32 <FIRST>, i32 %b
  store i32 %chosen, ptr null
  <ALSO>
  ret void
}

;--- select-of-byval-parameters
; Their addresses are what is selected.
; target: nvptx
; check: absent freeze
declare void @external(ptr)
define void @f(ptr byval(i32) %a, ptr byval(i32) %b, i1 %c) {
  %chosen = select i1 %c, ptr %a, ptr %b
  call void @external(ptr %chosen)
  ret void
}

;--- which-vectors
; target: <TARGET>
; check: <SELECTS> select
; | TARGET | COUNT | ELEMENT | INDEX | SELECTS |
; | nvptx  | 4     | float   | %i    | present |
; | nvptx  | 16    | ptr     | %i    | present |
; | nvptx  | 17    | float   | %i    | absent  |
; | nvptx  | 4     | i8      | %i    | absent  |
; | nvptx  | 4     | float   | 2     | absent  |
; | amdgpu | 4     | float   | %i    | absent  |
define <ELEMENT> @f(<<COUNT> x <ELEMENT>> %v, i32 %i) {
  %lane = extractelement <<COUNT> x <ELEMENT>> %v, i32 <INDEX>
  ret <ELEMENT> %lane
}

;--- lanes-run-as-before
; A narrow index cannot reach every lane, and its constants must not wrap around.
; rules: indexed_in_memory.dl.py
; check: present select
; exit: <STATUS>
; | TYPE | PUT | GET | STATUS |
; | i32  | 2   | 2   | 9      |
; | i32  | 2   | 3   | 4      |
; | i32  | 0   | 0   | 9      |
; | i1   | 1   | 0   | 1      |
; | i1   | 1   | 1   | 9      |
; | i2   | 0   | 3   | 4      |
define i32 @f(<TYPE> %put, <TYPE> %get) {
  %v = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 9, <TYPE> %put
  %lane = extractelement <4 x i32> %v, <TYPE> %get
  ret i32 %lane
}
define i32 @main() {
  %status = call i32 @f(<TYPE> <PUT>, <TYPE> <GET>)
  ret i32 %status
}

;--- what-the-report-is-told
; target: nvptx
; derives: finishing f frozen %chosen
; derives: finishing f lanes %lane
define float @f(<4 x float> %v, i32 %a, i32 %b, i1 %c) {
  %chosen = select i1 %c, i32 %a, i32 %b
  %lane = extractelement <4 x float> %v, i32 %chosen
  ret float %lane
}

;--- a-kernel-that-takes-no-change
; target: nvptx
; states: tuning_trial none
; check: absent select
define ptx_kernel void @k(<4 x float> %v, i32 %i) {
  %lane = extractelement <4 x float> %v, i32 %i
  store float %lane, ptr null
  ret void
}
