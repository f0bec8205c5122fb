//! Words as people type them: in any letter case, with any separators, and now and then misspelt.

/// The spelling that words are compared in. `row-from`, `row_from`, `rowFrom` and `Row From` are one word.
pub fn fold(word: &str) -> String {
    folded(word).collect()
}

fn folded(word: &str) -> impl Iterator<Item = char> {
    let is_separator = |character: char| {
        character.is_whitespace() || matches!(character, '-' | '_' | '\u{200b}' | '\u{2010}'..='\u{2014}')
    };
    word.chars().map(narrow).filter(move |&character| !is_separator(character)).flat_map(char::to_lowercase)
}

/// East Asian keyboards type full-width twins of the ASCII characters.
fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

pub(crate) fn same_word(one: &str, other: &str) -> bool {
    // Most words are told apart by their first letters, which spares folding them.
    let initial = |word: &str| word.bytes().next().filter(u8::is_ascii_lowercase);
    let may_match = initial(one).zip(initial(other)).is_none_or(|(one, other)| one == other);
    may_match && (one == other || folded(one).eq(folded(other)))
}

/// The one of `known` that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = folded(word).take(40).collect();
    let likeness = |candidate| (strsim::jaro_winkler(&word, &fold(candidate)), candidate);
    let close = known.into_iter().map(likeness).filter(|&(likeness, _)| likeness > 0.8);
    close.min_by(|one, other| other.0.total_cmp(&one.0)).map(|(_, candidate)| candidate)
}
