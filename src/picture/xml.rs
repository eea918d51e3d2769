//! Writing markup.

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($svg:expr, $($format:tt)*) => {{ let _ = std::fmt::Write::write_fmt($svg, format_args!($($format)*)); }};
}
pub(super) use put;

/// Makes any text safe as an element's content or a quoted attribute, in SVG and in HTML.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' | '<' | '>' | '"' | '\'' => put!(&mut escaped, "&#{};", u32::from(c)),
            // XML cannot hold these at all.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}
