//! `completions` and `man`, from the same definition as `--help`.

use std::io::Write;

use clap::{Arg, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use super::output::Console;
use crate::error::Result;

pub(crate) fn completions(shell: Shell, console: &mut Console) -> Result<()> {
    // clap_complete panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "minetape", &mut script);
    console.write_all(&script)?;
    if shell == Shell::Bash {
        write_bash_file_completion(console)?;
    }
    Ok(())
}

/// Where a command takes a file, clap's script for bash offers only flags. This wraps it.
fn write_bash_file_completion(console: &mut Console) -> Result<()> {
    let is_path =
        |arg: &Arg| matches!(arg.get_value_hint(), ValueHint::AnyPath | ValueHint::FilePath);
    let program = Cli::command();
    let takes_files: Vec<&str> = program
        .get_subcommands()
        .filter(|command| command.get_positionals().any(is_path))
        .map(clap::Command::get_name)
        .collect();
    Ok(write!(
        console,
        r#"
_minetape_with_files() {{
    _minetape "$@"
    local takes_files=' ({commands}) ' file
    if [[ " ${{COMP_WORDS[*]:0:COMP_CWORD}} " =~ $takes_files && $2 != -* && ${{COMPREPLY[0]:--}} == -* ]]; then
        COMPREPLY=()
        compopt -o filenames 2>/dev/null
        while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$2")
    fi
}}
complete -F _minetape_with_files -o bashdefault -o default minetape
"#,
        commands = takes_files.join("|")
    )?)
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
