//! `undercoil completions` and `undercoil man`, for packagers.

use std::process::ExitCode;

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;

use super::output::print;

const CLAPS_OWN_SUBCOMMAND: &str = "help";

pub fn completions(shell: Shell, mut command: Command) -> Result<ExitCode> {
    // Into memory first: the generator panics if its output is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "undercoil", &mut script);
    print(String::from_utf8(script)?.lines())
}

pub fn man(mut command: Command, examples: &str) -> Result<ExitCode> {
    command.build();
    let manual = clap_mangen::Man::new(command.clone());
    let mut head = Vec::new();
    manual.render_title(&mut head)?;
    manual.render_name_section(&mut head)?;
    manual.render_synopsis_section(&mut head)?;
    manual.render_options_section(&mut head)?;

    // One page holds everything, so each subcommand's help goes in it whole.
    let mut sections = vec![String::from_utf8(head)? + ".SH COMMANDS"];
    for subcommand in command.get_subcommands_mut() {
        if subcommand.get_name() != CLAPS_OWN_SUBCOMMAND {
            let heading = format!(".SS {}", subcommand.get_name());
            sections.push(verbatim(&heading, &subcommand.render_help().to_string()));
        }
    }
    sections.push(verbatim(".SH EXAMPLES", examples));
    print(sections)
}

/// A section of roff whose lines are kept as they are.
fn verbatim(heading: &str, text: &str) -> String {
    let escaped = text.trim_end().replace('-', "\\-");
    format!("{heading}\n.nf\n{escaped}\n.fi")
}
