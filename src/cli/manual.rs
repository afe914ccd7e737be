//! `completions` and `man`, from the same definition as `--help`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use super::output::Console;
use crate::error::Result;

pub(crate) fn completions(shell: Shell, console: &mut Console) -> Result<()> {
    // clap_complete panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "minetape", &mut script);
    Ok(console.write_all(&script)?)
}

/// One page, with a section for each command in place of a page of its own.
pub(crate) fn man(console: &mut Console) -> Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    let page = Man::new(program.clone());
    let sections = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ];
    sections.iter().try_for_each(|render| render(&page, console))?;
    writeln!(console, ".SH COMMANDS")?;
    for command in program.get_subcommands_mut() {
        let name = command.get_name().to_owned();
        writeln!(console, ".SS {name}")?;
        write_verbatim(
            &command.clone().bin_name(format!("minetape {name}")).render_long_help().to_string(),
            console,
        )?;
    }
    writeln!(console, ".SH EXAMPLES")?;
    write_verbatim(
        program
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default()
            .trim_start_matches("Examples:\n"),
        console,
    )
}

fn write_verbatim(text: &str, console: &mut Console) -> Result<()> {
    writeln!(console, ".nf")?;
    text.lines().try_for_each(|line| {
        writeln!(
            console,
            "\\&{}",
            line.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq")
        )
    })?;
    Ok(writeln!(console, ".fi")?)
}
