//! `cargo xtask test`: runs the steps and reports how each went.

use super::steps::Step;
use crate::shell::Shell;
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Options {
    /// The steps to run [default: all]
    steps: Vec<Step>,
    /// Passed on to `playwright test`, such as a file name or `--grep WORDS`
    #[arg(last = true)]
    playwright_arguments: Vec<String>,
}

#[derive(PartialEq)]
enum Outcome {
    Passed,
    Failed,
    Skipped(&'static str),
}

struct Report {
    step: Step,
    outcome: Outcome,
    time: Duration,
}

/// A failure doesn't stop later steps, so one run shows everything that is wrong.
pub fn run(shell: &mut Shell, options: &Options) -> Result<()> {
    let steps = plan(&options.steps);
    for step in &steps {
        step.ensure_tools(shell)?;
    }
    let mut reports = Vec::new();
    for step in steps {
        let start = Instant::now();
        let outcome = attempt(shell, step, options, &reports);
        reports.push(Report { step, outcome, time: start.elapsed() });
    }
    print_summary(&reports);
    let failed: Vec<_> = failures(&reports).map(|step| step.to_string()).collect();
    ensure!(failed.is_empty(), "some steps failed. Repeat them with `cargo xtask test {}`", failed.join(" "));
    Ok(())
}

/// The wanted steps in running order, with the build if one of them would otherwise read a stale site.
fn plan(wanted: &[Step]) -> Vec<Step> {
    let needs_build = wanted.iter().any(|step| step.reads_release_site());
    let is_planned = |step: &Step| wanted.is_empty() || wanted.contains(step) || (*step == Step::Build && needs_build);
    Step::value_variants().iter().copied().filter(is_planned).collect()
}

fn attempt(shell: &Shell, step: Step, options: &Options, earlier: &[Report]) -> Outcome {
    if step.reads_release_site() && failures(earlier).any(|failed| failed == Step::Build) {
        return Outcome::Skipped("the build failed");
    }
    println!("\n== {step} ==");
    match step.run(shell, &options.playwright_arguments) {
        Ok(()) => Outcome::Passed,
        Err(error) => {
            eprintln!("error: {error:#}");
            Outcome::Failed
        }
    }
}

fn failures(reports: &[Report]) -> impl Iterator<Item = Step> {
    reports.iter().filter(|report| report.outcome == Outcome::Failed).map(|report| report.step)
}

fn print_summary(reports: &[Report]) {
    println!();
    for Report { step, outcome, time } in reports {
        let verdict = match outcome {
            Outcome::Passed => "ok".into(),
            Outcome::Failed => "FAILED".into(),
            Outcome::Skipped(reason) => format!("skipped: {reason}"),
        };
        println!("{step:<8} {:>6.1} s  {verdict}", time.as_secs_f32());
    }
    let total: Duration = reports.iter().map(|report| report.time).sum();
    println!("{:<8} {:>6.1} s", "total", total.as_secs_f32());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn naming_no_step_runs_them_all() {
        assert_eq!(plan(&[]), Step::value_variants());
    }

    #[test]
    fn named_steps_run_once_and_in_order() {
        assert_eq!(plan(&[Step::Native, Step::Fmt, Step::Native]), [Step::Fmt, Step::Native]);
    }

    #[test]
    fn steps_that_read_the_site_build_it_first() {
        assert_eq!(plan(&[Step::Browser, Step::Size]), [Step::Build, Step::Size, Step::Browser]);
    }
}
