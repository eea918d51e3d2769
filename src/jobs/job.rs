use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Job {
    type Reply: Serialize + DeserializeOwned;

    fn run(self, caller: &dyn Caller) -> Self::Reply;
}

/// Whoever asked for a job: the source of what is attached to it, and the listener for its progress.
pub trait Caller {
    /// An attachment as text, or `None` if it is a file that cannot be read.
    fn text(&self, attachment: usize) -> Option<String>;
    fn bytes(&self, attachment: usize) -> Vec<u8>;
    fn progress(&self, done: usize, total: usize);
}
