//! Running a contestant's program, so that nothing it does can hang the command or outlive it.

#[cfg(target_os = "linux")]
mod orphans;
mod pipes;
mod signals;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use horseplay::debugging::Exit;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::failure::Failure;

use pipes::Capture;
pub use pipes::MOST_OUTPUT;
use signals::Signals;

const POLL: Duration = Duration::from_millis(1);

pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
    time_limit: Duration,
    signals: Signals,
    #[cfg(target_os = "linux")]
    orphans: orphans::Orphans,
}

/// What came of one run.
pub struct Run {
    pub exit: Exit,
    pub status: ExitStatus,
    pub output: String,
    /// The end of it.
    pub stderr: String,
}

impl<'a> Program<'a> {
    pub fn new(name: &'a OsString, arguments: &'a [OsString], time_limit: Duration) -> Result<Self, Failure> {
        Ok(Self {
            name,
            arguments,
            time_limit,
            signals: Signals::watch().map_err(|error| cannot_run(name, error))?,
            #[cfg(target_os = "linux")]
            orphans: orphans::Orphans::adopt(),
        })
    }

    pub fn run(&self, input: &str) -> Result<Run, Failure> {
        self.signals.deferred(|| self.run_to_end(input))?.map_err(|error| cannot_run(self.name, error))
    }

    fn run_to_end(&self, input: &str) -> io::Result<Run> {
        let mut child = self.spawn()?;
        pipes::feed(child.stdin().take(), input.to_owned());
        let output = Capture::start_of(child.stdout().take());
        let stderr = Capture::end_of(child.stderr().take());
        let exit = self.wait(&mut *child, &output);
        // Even a program that has ended may have left others running. Killing fails when none is left.
        let _ = child.start_kill();
        let status = child.wait();
        #[cfg(target_os = "linux")]
        self.orphans.kill();

        output.wait();
        stderr.wait();
        let exit = if output.has_overflowed() { Exit::Flooded } else { exit? };
        Ok(Run { exit, status: status?, output: output.text(), stderr: stderr.text() })
    }

    /// In a session or a job of its own, which can be killed as one. A session also keeps it off the terminal.
    fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::with_new(self.name, |command| {
            command.args(self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::new(signal_hook::consts::SIGKILL)?);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject).wrap(process_wrap::std::KillOnDrop);
        command.spawn()
    }

    fn wait(&self, child: &mut dyn ChildWrapper, output: &Capture) -> io::Result<Exit> {
        let start = Instant::now();
        loop {
            // The program alone is waited for, and not all that it has started.
            if let Some(status) = child.inner_mut().try_wait()? {
                return Ok(if status.success() { Exit::Finished } else { Exit::Crashed });
            } else if output.has_overflowed() {
                return Ok(Exit::Flooded);
            } else if start.elapsed() > self.time_limit || self.signals.pending().is_some() {
                return Ok(Exit::TimedOut);
            }
            thread::sleep(POLL);
        }
    }
}

fn cannot_run(name: &OsString, error: io::Error) -> Failure {
    let shown = name.display();
    let reason = match error.kind() {
        io::ErrorKind::NotFound if !Path::new(name).is_file() => "there is no such program".into(),
        io::ErrorKind::NotFound if Path::new(name).components().count() == 1 => {
            format!("it is not on the PATH; write ./{shown}, or name its interpreter first")
        }
        io::ErrorKind::NotFound => "its interpreter is missing; check its first line and its line ends".into(),
        io::ErrorKind::PermissionDenied => "it is not executable; for a script, name its interpreter first".into(),
        _ => error.to_string(),
    };
    Failure::Start { name: shown.to_string(), reason }
}
