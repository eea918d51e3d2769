//! A program's three pipes. Each has a thread, so that a program which ignores or floods one blocks nobody.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

/// A batch's answers take under a kilobyte.
pub const MOST_OUTPUT: usize = 1 << 20;
const END_KEPT: usize = 4096;
/// A pipe closes with the program, unless a process that could not be killed holds it.
const CLOSING: Duration = Duration::from_secs(2);

pub fn feed(pipe: Option<impl Write + Send + 'static>, input: String) {
    // A program need not read its input.
    thread::spawn(move || pipe?.write_all(input.as_bytes()).ok());
}

/// What a program writes to one pipe, in bounded memory.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent. It is disconnected when the pipe closes.
    open: Receiver<()>,
}

impl Capture {
    /// Keeps a byte more than [`MOST_OUTPUT`].
    pub fn start_of(pipe: Option<impl Read + Send + 'static>) -> Self {
        Self::new(pipe, |bytes| bytes.truncate(MOST_OUTPUT + 1))
    }

    pub fn end_of(pipe: Option<impl Read + Send + 'static>) -> Self {
        Self::new(pipe, |bytes| drop(bytes.drain(..bytes.len().saturating_sub(END_KEPT))))
    }

    fn new(pipe: Option<impl Read + Send + 'static>, trim: fn(&mut Vec<u8>)) -> Self {
        let (sender, open) = mpsc::channel();
        let bytes = Arc::default();
        let shared = Arc::clone(&bytes);
        thread::spawn(move || {
            let _until_closed = sender;
            let Some(mut pipe) = pipe else { return };
            let mut chunk = [0; 16 * 1024];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = locked(&shared);
                bytes.extend_from_slice(&chunk[..length]);
                trim(&mut bytes);
            }
        });
        Self { bytes, open }
    }

    pub fn has_overflowed(&self) -> bool {
        locked(&self.bytes).len() > MOST_OUTPUT
    }

    /// Waits until all has been read.
    pub fn wait(&self) {
        let _ = self.open.recv_timeout(CLOSING);
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&locked(&self.bytes)).into_owned()
    }
}

fn locked(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().expect("nothing panics while it holds the lock")
}
