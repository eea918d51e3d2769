//! The rules, and the list of keys.

mod keys;
mod rules;
mod say;

pub use keys::keys;
pub use rules::rules;
