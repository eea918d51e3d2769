use crate::formats::invisible::is_invisible;

const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// A name as a pupil typed it, on one line and with something to see in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilName(String);

impl PupilName {
    /// The most characters in one.
    pub const LONGEST: usize = 80;

    /// `None` if it is blank or too long.
    pub fn new(typed: &str) -> Option<Self> {
        let name = tidied(typed);
        let is_seen = |c: char| c != ' ' && !is_joiner(c);
        (name.contains(is_seen) && name.chars().count() <= Self::LONGEST).then_some(Self(name))
    }

    /// The name as it is shown.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its [`sorting_key`].
    pub fn key(&self) -> String {
        sorting_key(&self.0)
    }
}

/// Equal for names that differ only in case, spaces or Unicode form. Keys sort as a class list does: by the letters
/// before their accents, and with "Pupil 9" before "Pupil 10".
pub fn sorting_key(name: &str) -> String {
    let name = decomposed(name);
    // Through upper case, so that ß meets ss.
    let folded = name.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    let plain = folded.filter(|&c| !c.is_whitespace() && !is_joiner(c)).map(|c| if c == '’' { '\'' } else { c });
    let accented: String = plain.collect();
    let bare: Vec<char> = accented.chars().filter(|c| !ACCENTS.contains(c)).collect();
    let padded = |run: &[char]| {
        let zeros = if run[0].is_ascii_digit() { 9_usize.saturating_sub(run.len()) } else { 0 };
        "0".repeat(zeros) + &String::from_iter(run)
    };
    let runs = bare.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(padded).chain(["\0".into(), accented]).collect()
}

/// The page uses the browser's tables, which would be a tenth of its download.
fn decomposed(text: &str) -> String {
    cfg_select! {
        all(target_arch = "wasm32", feature = "app") => js_sys::JsString::from(text).normalize("NFKD").into(),
        _ => unicode_normalization::UnicodeNormalization::nfkd(text).collect(),
    }
}

/// With single spaces between its words, and without what could hide in it or turn the text round it.
pub(super) fn tidied(text: &str) -> String {
    let is_kept = |&c: &char| c.is_whitespace() || is_joiner(c) || !(c.is_control() || is_invisible(c));
    text.chars().filter(is_kept).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unseen by itself, but a part of how Persian, Indic scripts and emoji are spelt.
const fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}
