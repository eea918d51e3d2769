//! Pieces of messages.

/// Cuts a list short where a message would drown in it.
pub fn abridged<T: From<&'static str>>(mut items: Vec<T>) -> Vec<T> {
    const MOST: usize = 8;
    if items.len() > MOST {
        items.truncate(MOST);
        items.push("…".into());
    }
    items
}

/// Items with commas between them, abridged.
pub fn listed(items: Vec<String>) -> String {
    abridged(items).join(", ")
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
