//! What follows `#handin=`: the format's digit, the length of the rest, and the body with its checksum.
//!
//! It is letters and digits alone, because chat apps leave a last `-` or `_` out of a link and Markdown takes `__` for
//! bold. The length says where it ends, however a mail has wrapped it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::{HandIn, HandInError, body};

const FORMAT: u8 = b'1';
/// The characters of the format and the length.
pub const HEAD: usize = 6;

impl HandIn {
    /// What follows `#handin=` in its link. The same work under the same name always gives the same code.
    pub fn code(&self) -> String {
        let mut bytes = body::write(self);
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        let letters = STANDARD_NO_PAD.encode(bytes).replace('Z', "Z0").replace('+', "Z1").replace('/', "Z2");
        format!("{}{:05}{letters}", char::from(FORMAT), letters.len())
    }

    /// Reads a code and nothing else. [`find`](super::find) takes codes out of links and the text round them.
    pub fn from_code(code: &str) -> Result<Self, HandInError> {
        let length = announced_length(code)?;
        let letters = &code[HEAD..];
        if letters.len() < length {
            return Err(cut_short(code));
        }
        let checked = || {
            let bytes = STANDARD_NO_PAD.decode(as_base64(letters)).ok()?;
            let (body, checksum) = bytes.split_last_chunk()?;
            (letters.len() == length && crc32fast::hash(body).to_be_bytes() == *checksum).then(|| body::read(body))?
        };
        checked().ok_or(HandInError::Changed)
    }
}

/// How many characters should follow a code's head.
pub fn announced_length(code: &str) -> Result<usize, HandInError> {
    let head = &code.as_bytes()[..code.len().min(HEAD)];
    match head {
        [] => Err(cut_short(code)),
        _ if !head.iter().all(u8::is_ascii_digit) => Err(HandInError::Changed),
        [format, ..] if *format > FORMAT => Err(HandInError::LaterFormat),
        [FORMAT, ..] if head.len() < HEAD => Err(cut_short(code)),
        [FORMAT, ..] => code[1..HEAD].parse().map_err(|_| HandInError::Changed),
        _ => Err(HandInError::Changed),
    }
}

/// The error for the start of a code.
pub fn cut_short(start: &str) -> HandInError {
    let base64 = as_base64(start.get(HEAD..).unwrap_or_default());
    let bytes = STANDARD_NO_PAD.decode(&base64.as_bytes()[..base64.len() / 4 * 4]).unwrap_or_default();
    HandInError::CutShort { name: body::name_at_start(&bytes).map(|name| name.as_str().into()) }
}

/// Whatever the writer would not have written becomes a sign that base64 refuses.
fn as_base64(letters: &str) -> String {
    let mut chars = letters.chars();
    let plain = |c: char, chars: &mut std::str::Chars| match c {
        'Z' => match chars.next() {
            Some('0') => 'Z',
            Some('1') => '+',
            Some('2') => '/',
            _ => '?',
        },
        '+' | '/' => '?',
        _ => c,
    };
    std::iter::from_fn(|| Some(plain(chars.next()?, &mut chars))).collect()
}
