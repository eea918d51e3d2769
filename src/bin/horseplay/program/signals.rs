//! Ctrl-C and its relatives. They do not reach the program's session, so they must wait until that has been killed.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::{consts, flag};

use crate::failure::Failure;

#[cfg(unix)]
const ENDING: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(windows)]
const ENDING: &[c_int] = consts::TERM_SIGNALS;

pub struct Signals {
    act_at_once: Arc<AtomicBool>,
    /// 0 for none.
    received: Arc<AtomicUsize>,
}

impl Signals {
    pub fn watch() -> io::Result<Self> {
        let signals = Self { act_at_once: Arc::new(true.into()), received: Arc::default() };
        for &signal in ENDING {
            flag::register_conditional_default(signal, signals.act_at_once.clone())?;
            flag::register_usize(signal, signals.received.clone(), signal as usize)?;
        }
        Ok(signals)
    }

    pub fn pending(&self) -> Option<c_int> {
        Some(self.received.load(SeqCst) as c_int).filter(|&signal| signal != 0)
    }

    /// Does work that a signal must not cut short, and fails if one came meanwhile.
    pub fn deferred<T>(&self, work: impl FnOnce() -> T) -> Result<T, Failure> {
        self.act_at_once.store(false, SeqCst);
        let done = work();
        self.act_at_once.store(true, SeqCst);
        self.pending().map_or(Ok(done), |signal| Err(Failure::Signalled(signal)))
    }
}
