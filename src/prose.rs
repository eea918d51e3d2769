//! Pieces of messages.

/// Items with commas between them, cut short where a message would drown in them.
pub fn abridged(mut items: Vec<String>) -> String {
    const MOST: usize = 8;
    if items.len() > MOST {
        items.truncate(MOST);
        items.push("…".into());
    }
    items.join(", ")
}

/// The start of a user's text, short and printable enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 24;
    let printable = text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    printable.take(MOST).chain(text.chars().nth(MOST).map(|_| '…')).collect()
}

/// The ending of an English noun.
pub const fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
