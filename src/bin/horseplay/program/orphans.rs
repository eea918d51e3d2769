//! Processes that leave the program's process group, as GNU `timeout` and daemons do. Linux can hand them to the
//! command when their parents die, and so they can be found.

use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

pub struct Orphans {
    /// The children that the command had from the start, such as a shell's `>(tee log)`.
    spared: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        // Where this is refused, the process group is still killed.
        let _ = set_child_subreaper(true);
        Self { spared: children() }
    }

    /// Each that dies leaves its own children to the next round.
    pub fn kill(&self) {
        loop {
            let orphans = children().into_iter().filter(|child| !self.spared.contains(child));
            let killed = orphans.filter(|&it| kill(it, Signal::SIGKILL).and_then(|()| waitpid(it, None)).is_ok());
            if killed.count() == 0 {
                return;
            }
        }
    }
}

fn children() -> Vec<Pid> {
    let listed = std::fs::read_to_string(format!("/proc/self/task/{}/children", Pid::this())).unwrap_or_default();
    listed.split_whitespace().filter_map(|id| id.parse().ok()).map(Pid::from_raw).collect()
}
