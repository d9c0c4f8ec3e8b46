; What the programs of copies.py may use. The functions are weak, so the rules know only their attributes.

@checksum = internal SPACE global i64 0
@spare = internal SPACE global i32 7
@stash = internal SPACE global ptr SPARE

declare i64 @llvm.fshl.i64(i64, i64, i64) nounwind willreturn nosync memory(none)

define weak i32 @peek(ptr readonly captures(none) %word) nounwind willreturn nosync memory(argmem: read) {
  %old = load i32, ptr %word
  ret i32 %old
}

define weak i32 @bump(ptr %word) {
  %old = load i32, ptr %word
  %new = add i32 %old, 16843009
  store i32 %new, ptr %word
  ret i32 %old
}

define weak i32 @complain(ptr %word) cold {
  %old = call i32 @bump(ptr %word)
  ret i32 %old
}

define weak i32 @stash_it(ptr %word) {
  store ptr %word, ptr SPACE @stash
  ret i32 0
}

define weak i32 @bump_stash() {
  %word = load ptr, ptr SPACE @stash
  %old = call i32 @bump(ptr %word)
  ret i32 %old
}

define internal i64 @bump_stashed() {
  %old = call i32 @bump_stash()
  %wide = zext i32 %old to i64
  ret i64 %wide
}

; -O2 cannot see that the result is the argument.
define weak i32 @same(i32 %index) nounwind willreturn nosync memory(none) {
  ret i32 %index
}

define weak i32 @unlock() {
  ret i32 0
}

define internal i32 @release() noinline {
  fence release
  ret i32 0
}

define internal i32 @release_to_handler() noinline {
  fence syncscope("singlethread") release
  ret i32 0
}

; By its attributes, this only publishes the address with a relaxed store. The load stands for another thread, which
; acquires the address at once.
define weak i32 @post(ptr readnone %word) nounwind nosync memory(inaccessiblemem: readwrite) noinline optnone {
  %seen = load volatile i32, ptr %word
  ret i32 %seen
}
