//! The man page and the completions.

use crate::program::folder;

fn man_page() -> String {
    folder(&[]).run("man").stdout.replace("\\-", "-")
}

#[test]
fn the_man_page_has_every_command_with_its_options() {
    let (page, here) = (man_page(), folder(&[]));
    for command in
        ["check", "run", "solve", "play", "render", "import", "generate traffic", "generate parking"]
    {
        let (_, rest) = page.split_once(&format!(".SS \"{command}\"")).expect(command);
        let subsection = rest.split("\n.SS ").next().unwrap();
        let help = here.run(&format!("{command} --help")).stdout;
        let usage =
            help.lines().find_map(|line| line.split_once(&format!(" {command} [OPTIONS]"))).unwrap().1;
        assert!(subsection.contains(&format!("greenwave-cli {command} [OPTIONS]{usage}\n")), "{subsection}");
        let options = help.split([' ', '\n']).filter(|word| word.starts_with("--"));
        for option in options.filter(|option| !["--json", "--help"].contains(option)) {
            assert!(subsection.contains(option), "{command} {option} is missing from {subsection}");
        }
    }
}

#[test]
fn the_examples_in_the_man_page_work() {
    let (page, here) = (man_page(), folder(&[("map.osm", crate::maps::MAP)]));
    let (_, examples) = page.split_once(".SH EXAMPLES").unwrap();
    for example in examples.lines().filter_map(|line| line.strip_prefix("greenwave-cli ")) {
        let (arguments, file) = example.split_once(" > ").unwrap_or((example, "output"));
        let ran = here.run(arguments);
        assert_eq!(ran.status, 0, "{example}: {ran:?}");
        here.write(file, &ran.stdout);
    }
    assert!(here.bytes("town.png").starts_with(b"\x89PNG"));
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_options_and_values() {
    let script = folder(&[]).run("completions bash").stdout;
    let complete = |typed: &str| {
        let ask = format!(
            "{script}\nCOMP_WORDS=(greenwave-cli {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            read -r _ _ function _ < <(complete -p greenwave-cli | sed 's/-o [a-z]* //g')
            $function greenwave-cli \"${{COMP_WORDS[-1]}}\" \"${{COMP_WORDS[-2]}}\"; echo \"${{COMPREPLY[*]}}\""
        );
        let output = std::process::Command::new("bash").args(["-c", &ask]).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
    };
    assert_eq!(complete("r"), "run render");
    assert_eq!(complete("solve --cou"), "--count-states");
    assert_eq!(complete("generate traffic --difficulty h"), "hard");
}
