//! Keeps the page's client in step with the commands. After changing one, run this with `UPDATE_CLIENT=1`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use greenwave_app::typescript::{HEADER, client};

const FOLDER: &str = "../../../ui/src/backend";

fn generated_files() -> BTreeMap<String, String> {
    let files = fs::read_dir(FOLDER).unwrap().map(Result::unwrap).filter(|file| file.path().is_file());
    let texts =
        files.map(|it| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap()));
    texts.filter(|(_, text)| text.starts_with(HEADER)).collect()
}

#[test]
fn the_page_has_the_current_client() {
    if std::env::var_os("UPDATE_CLIENT").is_some() {
        generated_files().keys().for_each(|name| fs::remove_file(Path::new(FOLDER).join(name)).unwrap());
        client().iter().for_each(|(name, text)| fs::write(Path::new(FOLDER).join(name), text).unwrap());
    }
    assert!(generated_files() == client(), "run `UPDATE_CLIENT=1 cargo test -p greenwave-app --test client`");
}
