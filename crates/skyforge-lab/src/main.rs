//! The lab: measures the game from the command line.

mod balance;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Plays CPU tournaments and prints win rates with their 95% intervals
    Balance(balance::Options),
}

fn main() -> ExitCode {
    let Command::Balance(options) = Command::parse();
    match writeln!(std::io::stdout(), "{}", balance::run(&options)) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: could not print the report: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
