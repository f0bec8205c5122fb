//! Writing a file where the player has asked for it.

#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Command;

use greenwave_game::write::write_file;

#[test]
fn the_target_is_written_and_keeps_its_mode() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("levels")).unwrap();
    fs::write(at("levels/real"), "old").unwrap();
    fs::set_permissions(at("levels/real"), Permissions::from_mode(0o640)).unwrap();
    symlink("real", at("levels/near")).unwrap();
    symlink("levels/near", at("far")).unwrap();

    write_file(&at("far"), b"new").unwrap();
    assert!(at("far").is_symlink() && at("levels/near").is_symlink());
    assert_eq!(fs::read(at("levels/real")).unwrap(), b"new");
    assert_eq!(fs::metadata(at("levels/real")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_missing_target_is_made_and_a_circle_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    symlink("later", at("early")).unwrap();
    write_file(&at("early"), b"new").unwrap();
    assert_eq!(fs::read(at("later")).unwrap(), b"new");

    symlink("ring", at("ring")).unwrap();
    assert!(write_file(&at("ring"), b"new").unwrap_err().to_string().contains("in a circle"));
    assert!(at("ring").is_symlink());
}

#[test]
fn a_pipe_is_written_into() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let source = pipe.clone();
    let reader = std::thread::spawn(|| fs::read(source).unwrap());
    write_file(&pipe, b"new").unwrap();
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), b"new");
}
