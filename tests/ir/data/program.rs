pub fn lengths(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| format!("{}: {}", word, word.len())).collect()
}
