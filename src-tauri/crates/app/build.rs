//! Gathers each translation of what Rust says into one text. They are built in here, and not with the English, so that
//! the command line goes without them and a change to one rebuilds no rules.

use std::path::Path;
use std::{env, fs};

/// The folders of `words/locales` besides `en`.
const LOCALES: &[&str] = &["de", "es", "ru", "zh-Hans"];

fn main() {
    let translations = LOCALES.iter().map(|locale| {
        let folder =
            fs::read_dir(Path::new("../words/locales").join(locale)).expect("each locale has a folder");
        let mut files =
            Vec::from_iter(folder.flatten().map(|entry| entry.path()).filter(|path| path.is_file()));
        files.sort();
        let texts = files.iter().map(|path| {
            println!("cargo::rerun-if-changed={}", path.display());
            fs::read_to_string(path).expect("a Fluent file is UTF-8") + "\n"
        });
        (locale, String::from_iter(texts))
    });
    let list = format!("{:?}", Vec::from_iter(translations));
    let folder = env::var_os("OUT_DIR").expect("Cargo runs this");
    fs::write(Path::new(&folder).join("translations.rs"), list).expect("Cargo's folder can be written");
}
