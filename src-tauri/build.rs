//! Builds the page if nobody has, so that `cargo install` works on a bare checkout.

use std::path::Path;
use std::process::Command;

const UI: &str = "../ui";

fn main() {
    println!("cargo::rerun-if-changed={UI}/dist");
    if !Path::new(UI).join("dist/index.html").exists() {
        if !Path::new(UI).join("node_modules").exists() {
            npm(&["ci", "--include=dev", "--no-audit", "--no-fund"]);
        }
        npm(&["run", "build"]);
    }
    tauri_build::build();
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    // Cargo reads this script's standard output as instructions.
    let status = Command::new(program).args(arguments).current_dir(UI).stdout(std::io::stderr()).status();
    let status =
        status.unwrap_or_else(|error| panic!("building Greenwave's page needs Node and npm: {error}"));
    assert!(status.success(), "`npm {}` failed in {UI}", arguments.join(" "));
}
