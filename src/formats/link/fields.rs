//! Finding a link's keys and values in whatever a sentence, a chat app or a mail has made of it.
//!
//! Nothing here guesses at a board. Dress is only ever taken off, so what was cut stays cut.

use percent_encoding::percent_decode_str;

use crate::formats::invisible::is_invisible;

/// The keys that a fragment can start with.
const KEYS: &[&str] = &[
    "algorithm",
    "answer",
    "board",
    "boards",
    "chapter",
    "embed",
    "estimate",
    "handin",
    "lang",
    "level",
    "mode",
    "node",
    "open",
    "own",
    "page",
    "par",
    "present",
    "puzzle",
    "solution",
    "step",
    "strategy",
    "title",
    "versions",
];

/// The others. After a `#`, these are more likely a hashtag.
const INNER_KEYS: &[&str] = &["as", "heading", "impossible", "note"];

/// Whether a key's value is a person's own words, which are kept as they are.
fn is_prose(key: &str) -> bool {
    matches!(key, "title" | "heading" | "note")
}

/// One known key with its decoded value.
pub struct Field {
    pub key: &'static str,
    /// In the last field, whatever followed the link is still attached, with `\n` for each line break.
    pub value: String,
    pub is_last: bool,
}

impl Field {
    /// The value without any text that follows it.
    pub fn word(&self) -> &str {
        let end = self.value.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(self.value.len());
        // "1.5" and "-1" are bad numbers, not numbers with punctuation.
        let is_number = matches!(self.value.as_bytes()[end..], [b'.' | b',' | b'-', b'0'..=b'9', ..]);
        if is_number { &self.value } else { &self.value[..end] }
    }
}

/// A link's fields, in order.
pub struct Fields {
    pub known: Vec<Field>,
    pub has_others: bool,
}

impl Fields {
    pub fn of(text: &str) -> Self {
        let text = with_plain_breaks(text);
        let fragment = fragment(&text).or_else(|| Some(text.split_once('#')?.1)).unwrap_or(&text);
        let (mut pairs, mut has_others) = (Vec::new(), false);
        for (index, pair) in fragment.trim().split('&').filter(|pair| !pair.is_empty()).enumerate() {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let key = if index == 0 && pair.contains('=') { first_key(name) } else { key(name) };
            pairs.extend(key.map(|key| (key, value)));
            has_others |= key.is_none();
            // A tracker's query or another link starts here.
            let is_over = match key {
                Some(key) => !is_prose(key) && value.contains(['?', '#']),
                None => index > 0 && (name.contains('?') || name.contains("://") && name.contains('#')),
            };
            if is_over {
                break;
            }
        }
        let field = |(index, &(key, value)): (usize, &(&'static str, &str))| {
            let is_last = index + 1 == pairs.len();
            let value = if is_last { decoded(value) } else { decoded(&unwrapped(value)) };
            Field { key, value: if is_prose(key) { value } else { visible(&value) }, is_last }
        };
        Self { known: pairs.iter().enumerate().map(field).collect(), has_others }
    }

    pub fn get(&self, key: &str) -> Option<&Field> {
        self.known.iter().find(|field| field.key == key)
    }
}

/// The link inside a text that was percent-encoded once more, as a redirect's address holds it.
pub fn unescaped(text: &str) -> Option<String> {
    let text = with_plain_breaks(text);
    for pair in fragment(&text).unwrap_or(&text).split('&') {
        let key = pair.split_once('=').and_then(|(name, _)| first_key(name));
        let plain = percent_decode_str(pair).decode_utf8_lossy();
        let is_link = ["board", "handin", "page", "puzzle"].iter().any(|key| plain.contains(key));
        let is_escaped = ["%25", "%26", "%3D", "%3d"].iter().any(|escape| pair.contains(escape));
        // A title may quote a link, which is not the one to open.
        if is_link && is_escaped && !key.is_some_and(is_prose) {
            return Some(plain.into_owned());
        }
        if key.is_some() {
            break;
        }
    }
    None
}

/// Whether a text holds the start of one of our fragments, however little of it.
pub fn has_fragment(text: &str) -> bool {
    let starts_a_key = |rest: &str| {
        let word = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        !word.is_empty() && KEYS.iter().any(|key| key.starts_with(word))
    };
    let fields = Fields::of(text);
    text.split('#').skip(1).any(starts_a_key)
        || ["board", "boards", "puzzle"].iter().any(|key| fields.get(key).is_some())
}

/// What follows the first `#` that has a key after it, unlike that of "Puzzle #3".
fn fragment(text: &str) -> Option<&str> {
    let after = |mark: &'static str| text.match_indices(mark).map(move |(at, _)| &text[at + mark.len()..]);
    let starts_with_a_pair = |rest: &&str| rest.matches(['=', '#', ' ']).next() == Some("=");
    let starts_with_a_key =
        |rest: &&str| KEYS.iter().any(|key| rest.strip_prefix(key).is_some_and(|rest| rest.starts_with('=')));
    let rest = after("#")
        .filter(|rest| !rest.starts_with("38;") && !rest.starts_with("x26;"))
        .find(starts_with_a_pair)
        .or_else(|| after("%23").find(starts_with_a_key))?;
    // In Markdown's `[label](target)`, a label that looks like the link is often shortened.
    let is_label = text[..text.len() - rest.len()].contains('[');
    let target = rest.split_once("](").filter(|(label, _)| is_label && !label.contains([' ', '\n']));
    let target =
        target.and_then(|(_, target)| target.split_once('#')).filter(|(address, _)| !address.contains([' ', '&']));
    Some(target.map_or(rest, |(_, fragment)| fragment))
}

fn key(name: &str) -> Option<&'static str> {
    let name = visible(&decoded(name)).replace('\n', "");
    // What is left of HTML's spellings of `&`.
    let name = name.trim_start_matches("amp;").trim_start_matches("#38;").trim_start_matches("#x26;");
    KEYS.iter().chain(INNER_KEYS).copied().find(|&key| key == name)
}

/// The first key may have words or an address before it, where the `#` is missing.
fn first_key(name: &str) -> Option<&'static str> {
    key(name).or_else(|| key(name.rsplit(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '-')).next()?))
}

fn decoded(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

fn visible(text: &str) -> String {
    text.replace(is_invisible, "")
}

/// A value that the link goes on after, so that its line breaks are a mail's wrapping.
fn unwrapped(value: &str) -> String {
    if value.contains(' ') { value.into() } else { value.replace('\n', "") }
}

/// With a bare `\n` for each line end and the indent or quote marks after it, and none inside a `%2F`.
fn with_plain_breaks(text: &str) -> String {
    let mut lines = text.split(['\n', '\r']);
    let mut plain = lines.next().unwrap_or_default().to_owned();
    for line in lines.map(|line| line.trim_start_matches([' ', '\t', '>'])).filter(|line| !line.is_empty()) {
        plain.truncate(plain.trim_end_matches(' ').len());
        if !matches!(plain.as_bytes(), [.., b'%'] | [.., b'%', b'0'..=b'9' | b'A'..=b'F']) {
            plain.push('\n');
        }
        plain.push_str(line);
    }
    plain
}
