//! The name that a file is saved under.

use std::fs;

use greenwave_game::file_type::FileType;

#[test]
fn a_missing_extension_is_added() {
    let folder = tempfile::tempdir().unwrap();
    for (file_type, typed, saved) in [
        (FileType::PNG, "town", "town.png"),
        (FileType::PNG, "town.", "town.png"),
        (FileType::GIF, "St. Mary", "St. Mary.gif"),
        (FileType::DESIGN, "draft 1.2", "draft 1.2.json"),
        (FileType::LEVEL, "ford", "ford.greenwave.json"),
        (FileType::LEVEL, "ford.greenwave", "ford.greenwave.json"),
        (FileType::DRAWN_LOT, "двор", "двор.txt"),
        (FileType::PNG, "town.PNG", "town.PNG"),
        (FileType::LEVEL, "ford.json", "ford.json"),
        (FileType::LEVEL, "ford.lvl", "ford.lvl"),
    ] {
        assert_eq!(file_type.complete(&folder.path().join(typed)), folder.path().join(saved));
    }
}

#[test]
fn a_file_that_exists_is_meant_as_it_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ford");
    fs::write(&path, "").unwrap();
    assert_eq!(FileType::LEVEL.complete(&path), path);
}
