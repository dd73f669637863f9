//! `undercoil completions` and `undercoil man`, for packagers.

use std::process::ExitCode;

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;

use super::output::print;

pub fn completions(shell: Shell, mut command: Command) -> Result<ExitCode> {
    // Into memory first: the generator panics if its output is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "undercoil", &mut script);
    print(String::from_utf8(script)?.lines())
}

pub fn man(mut command: Command, examples: &str) -> Result<ExitCode> {
    let mut page = Vec::new();

    command.build();
    let manual = clap_mangen::Man::new(command.clone());
    manual.render_title(&mut page)?;
    manual.render_name_section(&mut page)?;
    manual.render_synopsis_section(&mut page)?;
    manual.render_options_section(&mut page)?;
    // One page holds everything, so each subcommand's help goes in it whole.
    let subcommands = command
        .get_subcommands_mut()
        .filter(|subcommand| subcommand.get_name() != "help");
    let sections = subcommands.map(|subcommand| {
        (
            format!(".SS {}", subcommand.get_name()),
            subcommand.render_help().to_string(),
        )
    });
    let sections: Vec<(String, String)> = sections
        .chain([(
            ".SH EXAMPLES".into(),
            examples.replacen("Examples:\n", "", 1),
        )])
        .collect();
    let verbatim = sections.into_iter().map(|(heading, text)| {
        format!(
            "{heading}\n.nf\n{}\n.fi",
            text.trim_end().replace('-', "\\-")
        )
    });
    print(
        [String::from_utf8(page)? + ".SH COMMANDS"]
            .into_iter()
            .chain(verbatim),
    )
}
