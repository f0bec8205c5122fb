//! Man pages and shell completions, made from a program's clap definition so that they can't fall behind it.

use std::io;

use clap::Command;
pub use clap_complete::Shell;
use clap_mangen::Man;

/// The script that teaches `shell` to complete the program's arguments.
pub fn completions(mut program: Command, shell: Shell) -> String {
    let (name, mut script) = (program.get_name().to_owned(), Vec::new());
    // clap_complete's script for bash never finds the subcommands of a program with a hyphen in its name.
    let stand_in = if shell == Shell::Bash { name.replace('-', "_") } else { name.clone() };
    clap_complete::generate(shell, &mut program, &stand_in, &mut script);
    String::from_utf8_lossy(&script).replace(&format!(" {stand_in}\n"), &format!(" {name}\n"))
}

/// One page in roff for a program and all its subcommands. `ending` has the sections that clap knows nothing of.
pub fn man_page(program: Command, section: &str, ending: &str) -> String {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone())
        .title(program.get_name().to_uppercase())
        .section(section)
        // Left empty, it would be dropped, and the two fields after it would move up.
        .date("\"\"")
        .manual("Greenwave");
    let mut page = render(&man, Man::render_title);
    // Options that are hyphenated at the end of a line can't be copied.
    page += ".nh\n.ad l\n";
    page += &render(&man, Man::render_name_section);
    page += &format!(".SH SYNOPSIS\n{}", synopsis(&program));
    page += &render(&man, Man::render_description_section);
    page += &render(&man, Man::render_options_section);
    if program.has_subcommands() {
        page += ".SH COMMANDS\n";
        page.extend(program.get_subcommands().map(subsections));
    }
    page + ending
}

/// clap_mangen would give each subcommand a page. Here it has a subsection, without the options that all share.
fn subsections(command: &Command) -> String {
    if command.has_subcommands() {
        return command.get_subcommands().map(subsections).collect();
    }
    let man = Man::new(command.clone().mut_args(|argument| {
        let is_shared = argument.is_global_set() || argument.get_id() == "help";
        let is_bare = argument.is_positional() && argument.get_help().is_none();
        let is_hidden = argument.is_hide_set() || is_shared || is_bare;
        argument.hide(is_hidden)
    }));
    let full_name = command.get_bin_name().unwrap_or_default();
    let mut text = format!(".SS \"{}\"\n", full_name.split_once(' ').map_or(full_name, |(_, own)| own));
    text += &synopsis(command);
    for part in [Man::render_description_section, Man::render_options_section] {
        for line in render(&man, part).lines() {
            text += &match line.strip_prefix(".SH ") {
                None => format!("{line}\n"),
                Some("OPTIONS") => String::new(),
                Some("DESCRIPTION") => ".PP\n".into(),
                Some(heading) => format!(".PP\n.B {heading}\n"),
            };
        }
    }
    text
}

/// The usage line of `--help`. clap_mangen's own leaves out the values that options take.
fn synopsis(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    format!(".B {}\n", usage.trim_start_matches("Usage: ").replace('-', "\\-"))
}

fn render(man: &Man, part: fn(&Man, &mut dyn io::Write) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    part(man, &mut text).expect("writing to memory can't fail");
    String::from_utf8_lossy(&text).into()
}
