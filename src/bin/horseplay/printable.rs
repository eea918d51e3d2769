//! Keeping a program's output from acting on the terminal.

/// Spells out every character that a terminal would obey, or that turns the text after it round. The spelling is
/// JSON's, so JSON keeps its meaning.
pub fn text(text: &str) -> String {
    let acts = |c: char| {
        let is_directional = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        is_directional || (c.is_control() && !matches!(c, '\n' | '\t'))
    };
    text.chars().map(|c| if acts(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}
