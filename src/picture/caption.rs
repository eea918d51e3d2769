//! Text above an exported board. SVG does not wrap lines, and the reader's font is unknown, so widths are guessed high.

/// In tenths of the type's size.
fn width(text: &str) -> i32 {
    let of_letter = |letter: char| match letter {
        ' ' => 3,
        'm' | 'w' => 9,
        'a'..='z' | 'à'..='ÿ' | '0'..='9' => 6,
        'M' | 'W' | '@' | '%' => 10,
        '!'..='~' => 8,
        _ => 11,
    };
    text.chars().map(of_letter).sum()
}

/// Lines that are at most so many times as wide as the type's size. Together they are the whole text.
pub(super) fn wrap(text: &str, ems: i32) -> Vec<String> {
    let fits = |line: &str, more: &str| width(line) + width(more.trim_end()) <= 10 * ems;
    let (mut lines, mut line) = (Vec::new(), String::new());
    for word in text.split_inclusive(' ') {
        // A word that no line would hold breaks wherever it must.
        for part in word.split_inclusive(|_| !fits("", word)) {
            if !fits(&line, part) {
                lines.push(std::mem::take(&mut line));
            }
            line += part;
        }
    }
    lines.push(line);
    lines
}

#[test]
fn lines_break_between_words_or_within_one_that_is_too_long() {
    assert_eq!(wrap("one two three", 5), ["one two ", "three"]);
    assert_eq!(wrap("a WWWWWWW", 3), ["a WW", "WWW", "WW"]);
    assert_eq!(wrap("一二三四五", 3), ["一二", "三四", "五"]);
}
