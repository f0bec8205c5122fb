//! Runs the program in a scratch folder.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_greenwave-cli");

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// A folder that holds these files, each given as its name and its text.
pub fn folder(files: &[(&str, &str)]) -> Folder {
    let folder = Folder(TempDir::new().unwrap());
    for (name, text) in files {
        folder.write(name, text);
    }
    folder
}

impl Folder {
    /// `arguments` are separated by spaces.
    pub fn run(&self, arguments: &str) -> Ran {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &str, input: &str) -> Ran {
        self.start(&mut Command::new(PROGRAM), arguments, input)
    }

    /// Runs with a cap on the program's address space, so that asking for more aborts it.
    #[cfg(target_os = "linux")]
    pub fn run_within(&self, mebibytes: usize, arguments: &str) -> Ran {
        let capped = format!("ulimit -v {} && exec \"$0\" \"$@\"", mebibytes << 10);
        self.start(Command::new("sh").args(["-c", &capped, PROGRAM]), arguments, "")
    }

    fn start(&self, command: &mut Command, arguments: &str, input: &str) -> Ran {
        let mut child = command
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A program that ends early closes the pipe, which its exit status will tell.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}
