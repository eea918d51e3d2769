//! The `horseplay` command.

mod arguments;
mod cases;
mod check;
mod drawing;
mod failure;
mod findings;
mod generate;
mod input;
mod judge;
mod links;
mod printable;
mod program;
mod search;
mod solve;
mod stress;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use horseplay::Kind;

use arguments::Command;
use failure::Failure;

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(status) => status,
        Err(Failure::Signalled(signal)) => {
            // A shell's loop stops only if the command dies of the signal.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            ExitCode::FAILURE
        }
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(failure);
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Runner(file) => judge::run(Kind::Runner, &file)?,
        Command::Chess2(file) => judge::run(Kind::Chess2, &file)?,
        Command::Solve(links) => solve::run(&links)?,
        Command::Search(request) => search::run(&request)?,
        Command::Generate(order) => generate::run(&order)?,
        Command::Cases(request) => cases::run(&request)?,
        Command::Stress(request) => return stress::run(&request),
        Command::Check(request) => return check::run(&request),
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes a message to standard error. If that is closed, there is nobody left to tell.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "horseplay: {}", printable::text(&message.to_string()));
}
