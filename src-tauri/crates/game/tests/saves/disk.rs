//! Writes that fail or are cut short for real. Each test runs itself again as a child process, which plays
//! the game under limits that bind root too.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use greenwave_game::saves::News;
use greenwave_game::table::Table;
use greenwave_traffic::edit::Edit;

use crate::support::*;

const FOLDER: &str = "GREENWAVE_TEST_CHILD_SAVES";
const NOBODY: u32 = 65534;

/// No file may grow past 512 or 1,024 bytes, by the shell. That fits a save of one road, but not of [`TOWN`].
const LITTLE_ROOM: &str = "ulimit -c 0; ulimit -f 1;";
const TOWN: usize = 30;

/// In the child, its save folder and its game.
fn as_child() -> Option<(PathBuf, Table)> {
    let folder = PathBuf::from(std::env::var_os(FOLDER)?);
    let mut table = Table::saving_in(folder.clone());
    table.resume().unwrap();
    Some((folder, table))
}

/// A save of a wide level with one road.
fn prepared() -> Home {
    let home = Home::new();
    let path = home.write("wide.json", &street("", "").replace("\"column\": 4", "\"column\": 40"));
    pave(&mut home.open(&path).0, 1, [1]);
    home
}

fn saved_roads(home: &Home) -> usize {
    let mut table = home.launch();
    table.resume().unwrap();
    assert_eq!(table.save(), []);
    roads(&mut table).len()
}

/// The running test as a child, after the shell commands in `limits`.
fn child(home: &Home, program: &Path, limits: &str) -> Command {
    let test = std::thread::current().name().unwrap().to_owned();
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{limits} exec \"$0\" \"$@\"")]).arg(program);
    command.args(["--exact", &test, "--nocapture"]).env(FOLDER, home.saves()).current_dir(home.0.path());
    command
}

fn this_program() -> PathBuf {
    std::env::current_exe().unwrap()
}

fn assert_passes(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
}

#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_save_before_it() {
    if let Some((_, mut table)) = as_child() {
        pave(&mut table, 2, 1..=TOWN as i32);
        return;
    }
    let home = prepared();
    let before = home.files();
    // The system kills a process at the very byte that passes the limit.
    let status = child(&home, &this_program(), LITTLE_ROOM).output().unwrap().status;
    assert!(status.signal().is_some(), "{status}");
    let (halves, whole): (Vec<_>, Vec<_>) =
        home.files().into_iter().partition(|(name, _)| name.starts_with('.'));
    assert!(matches!(&halves[..], [(_, half)] if half.starts_with(b"{\"format\"")));
    assert_eq!(whole, Vec::from_iter(before));
    assert_eq!(saved_roads(&home), 1);

    home.example().save();
    assert!(home.files().keys().all(|name| !name.starts_with('.')));
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_save_and_no_lock() {
    if let Some((_, mut table)) = as_child() {
        loop {
            edit(&mut table, Edit::Clear);
            pave(&mut table, 2, 1..=TOWN as i32);
            println!("saved");
        }
    }
    let home = prepared();
    for round in 0..10 {
        let mut game = child(&home, &this_program(), "").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
        lines.find(|line| line.as_ref().unwrap().ends_with("saved")).unwrap().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(700 * round));
        game.kill().unwrap();
        game.wait().unwrap();
        assert!([0, TOWN].contains(&saved_roads(&home)));
    }
    assert_eq!(home.example().save(), []);
}

#[test]
fn a_full_disk_is_reported_once_and_harms_no_save() {
    if let Some((_, mut table)) = as_child() {
        assert!(matches!(pave(&mut table, 2, 1..=TOWN as i32)[..], [News::Failing { .. }]));
        assert_eq!(pave(&mut table, 3, [1]), []);
        assert_eq!(roads(&mut table).len(), TOWN + 2);
        return;
    }
    let home = prepared();
    let before = home.files();
    // With the signal ignored, a write stops part of the way with an error, as it does on a full disk.
    assert_passes(&mut child(&home, &this_program(), &format!("trap '' XFSZ; {LITTLE_ROOM}")));
    assert_eq!(home.files(), before);
}

#[test]
fn a_read_only_folder_is_read_and_is_written_once_it_can_be() {
    if let Some((folder, mut table)) = as_child() {
        fs::set_permissions(&folder, Permissions::from_mode(0o555)).unwrap();
        assert!(matches!(pave(&mut table, 1, [2])[..], [News::Failing { .. }]));
        assert_eq!(pave(&mut table, 1, [3]), []);
        assert_eq!(roads(&mut as_child().unwrap().1), [(1, 1)]);

        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        table.retry_saving();
        assert_eq!(table.save(), [News::Recovered]);
        return;
    }
    let home = prepared();
    if home.saves().metadata().unwrap().uid() != 0 {
        assert_passes(&mut child(&home, &this_program(), ""));
    } else {
        // Root may write anywhere, so the child runs as a user who owns this home and nothing else.
        let program = home.0.path().join("game");
        fs::copy(this_program(), &program).unwrap();
        let entries = [home.0.path(), &home.saves()].map(|folder| fs::read_dir(folder).unwrap());
        for path in entries.into_iter().flatten().map(|it| it.unwrap().path()).chain([home.0.path().into()]) {
            chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        // A child that another test forks meanwhile may hold the copy open, and then it can't be run yet.
        let wait = "for _ in $(seq 100); do \"$0\" --list > /dev/null 2>&1 && break; sleep 0.1; done;";
        assert_passes(child(&home, &program, wait).uid(NOBODY).gid(NOBODY));
    }
    assert_eq!(saved_roads(&home), 3);
}
