//! The `horseplay` command.

mod arguments;
mod drawing;
mod failure;
mod generate;
mod input;
mod judge;
mod links;
mod search;
mod solve;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use horseplay::Kind;

use arguments::Command;
use failure::Failure;

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Runner(file) => judge::run(Kind::Runner, &file),
        Command::Chess2(file) => judge::run(Kind::Chess2, &file),
        Command::Solve(links) => solve::run(&links),
        Command::Search(request) => search::run(&request),
        Command::Generate(order) => generate::run(&order),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(failure);
            ExitCode::FAILURE
        }
    }
}

/// Writes a message to standard error. If that is closed, there is nobody left to tell.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "horseplay: {message}");
}
