use crate::words::messages;

messages! {
    language_coming(language: &str) = "Loading {0}…",
    language_missing(language: &str) = "{0} failed to load. Check your connection.",
}
