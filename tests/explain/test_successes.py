def test_a_copy_says_which_calls_it_serves_and_why_not_the_others(analyzed, why):
    analysis = analyzed("""\
        @total = global i32 0
        define internal i32 @bump(ptr %count) {
          store i32 1, ptr %count
          %seen = load i32, ptr @total
          ret i32 %seen
        }
        define void @main() {
          %mine = alloca i32
          call i32 @bump(ptr %mine)
          call i32 @bump(ptr @total)
          ret void
        }""")
    (argument,) = analysis.arguments
    assert (argument.decision, argument.reasons) == ("out", ())
    assert [reason.code for reason in argument.remaining] == ["read-after-store"]
    text = why(analysis, "bump")
    assert "safe at line 9: it points to a local variable" in text
    assert "frees `%mine` in main" in text
    assert "the original stays for the call at line 10" in text
    assert 'safe_on(%count, "private", line 9)' in why(analysis, "bump", proof=True)


def test_a_pointer_that_promotion_exposes_is_named_by_its_offset(analyzed, why):
    analysis = analyzed("""\
        define internal void @f(ptr %p) {
          %field = getelementptr i8, ptr %p, i64 8
          %q = load ptr, ptr %field
          store volatile i32 0, ptr %q
          ret void
        }
        define void @main() {
          %x = alloca i32
          %pair = alloca [2 x ptr]
          %field = getelementptr i8, ptr %pair, i64 8
          store ptr %x, ptr %field
          call void @f(ptr %pair)
          ret void
        }""")
    assert [each.decision for each in analysis.arguments + analysis.slots] == ["in", "kept", "removed"]
    assert "passed to `f` as the pointer at offset 8 of `%p`" in why(analysis, "main", "x")


def test_a_loan_is_explained_and_its_temporary_counted(analyzed, why):
    analysis = analyzed("""\
        declare void @print(ptr nocapture readonly)
        define i32 @main(i32 %x) {
          %i = alloca i32
          store i32 %x, ptr %i
          call void @print(ptr %i)
          %v = load i32, ptr %i
          ret i32 %v
        }""")
    (slot,) = analysis.slots
    assert (slot.decision, slot.bytes, slot.temporary_bytes) == ("removed", 4, 4)
    assert "line 5 call @print(%i) ^ this call only reads it" in why(analysis, "main")


def test_a_split_access_is_explained(analyzed, why):
    analysis = analyzed("""\
        define i32 @main(i64 %packed) {
          %s = alloca i64
          store i64 %packed, ptr %s
          %low = load i32, ptr %s
          ret i32 %low
        }""")
    assert "line 3 store i64 %packed, ptr %s ^ this wide access is split" in why(analysis, "main")


def test_a_loaded_offset_is_explained(analyzed, why):
    analysis = analyzed("""\
        @table = constant i64 16
        define i32 @main() {
          %object = alloca [32 x i8]
          store ptr @table, ptr %object
          %table = load ptr, ptr %object
          %offset = load i64, ptr %table
          %base = getelementptr i8, ptr %object, i64 %offset
          store i32 7, ptr %base
          %v = load i32, ptr %base
          ret i32 %v
        }""")
    assert analysis.slots[0].decision == "removed"
    assert "is always 16" in why(analysis, "main")
