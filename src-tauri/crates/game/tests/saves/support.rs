use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use greenwave_game::library::Chart;
use greenwave_game::saves::News;
use greenwave_game::table::{Progress, Scene, SlotChange, Table};
use greenwave_game::traffic::{Playback, RushHour, RushHourView};
use greenwave_parking::Move;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::{Cell, Design};
use serde_json::Value;
use tempfile::TempDir;

pub const EXAMPLE: &str = "brief-example";
pub const EXAMPLE_SAVE: &str = "built-in-brief-example.json";

/// B goes down and A goes out: par is 2.
pub const LOT: &str = "oooooo/oooooo/AAoBoo/oooBoo/oooooo/oooooo";

/// A player's disk, with a save folder that doesn't exist yet.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn saves(&self) -> PathBuf {
        self.0.path().join("saves")
    }

    /// Starts the game.
    pub fn launch(&self) -> Table {
        Table::saving_in(self.saves())
    }

    pub fn example(&self) -> Table {
        let mut table = self.launch();
        table.open_built_in(EXAMPLE).unwrap();
        table
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    pub fn open(&self, path: &Path) -> (Table, Vec<News>) {
        let mut table = self.launch();
        table.open_file(path).unwrap();
        let news = table.save();
        (table, news)
    }

    /// Everything in the save folder, by name.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.saves()).unwrap().map(Result::unwrap);
        entries.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())).collect()
    }
}

/// A level that the road along row 2 wins. `grid` and `more` go into its JSON.
pub fn street(grid: &str, more: &str) -> String {
    let cars =
        r#"[{"color": "red", "entrances": [{"row": 2, "column": 0}], "exit": {"row": 2, "column": -1}}]"#;
    format!(r#"{{"grid": {{"rows": 3, "column": 4{grid}}}, "cars": {cars}{more}}}"#)
}

pub fn edit(table: &mut Table, edit: Edit) -> Vec<News> {
    table.traffic().unwrap().edit(&edit).unwrap();
    table.save()
}

pub fn pave(table: &mut Table, row: i32, columns: impl IntoIterator<Item = i32>) -> Vec<News> {
    edit(table, Edit::Stroke { cells: columns.into_iter().map(|column| Cell::new(row, column)).collect() })
}

pub fn design(table: &mut Table) -> Design {
    table.traffic().unwrap().design().clone()
}

pub fn roads(table: &mut Table) -> Vec<(i32, i32)> {
    design(table).roads.keys().map(|cell| (cell.row, cell.column)).collect()
}

pub fn run(table: &mut Table, design: &Design) -> Progress {
    let level = table.traffic().unwrap().level().clone();
    table.watch(Playback::record(level, design, &AtomicBool::new(false)).unwrap()).unwrap();
    assert_eq!(table.save(), []);
    table.progress().unwrap()
}

pub fn simulate(table: &mut Table) -> Progress {
    let design = design(table);
    run(table, &design)
}

pub fn slide(table: &mut Table, name: &str, by: i32) -> Vec<News> {
    let session = &mut table.parking().unwrap().session;
    session.slide(Move { vehicle: session.lot().find(name).unwrap(), by }).unwrap();
    table.save()
}

pub fn change(table: &mut Table, change: SlotChange) -> Vec<News> {
    table.change_slots(change).unwrap();
    table.save()
}

pub fn switch(table: &mut Table, name: &str) -> Vec<News> {
    change(table, SlotChange::Switch { name: name.into() })
}

pub fn slots(table: &mut Table) -> Vec<String> {
    table.progress().unwrap().slots
}

pub fn title(scene: Scene) -> String {
    let scene = serde_json::to_value(scene).unwrap();
    scene.pointer("/level/name").or(scene.pointer("/setting/title")).unwrap().as_str().unwrap().into()
}

/// Ten cars cross from the left and ten from the top, on row 2 and column 3.
pub const CROSSING: &str = r#"{"budget": 20000, "grid": {"rows": 3, "column": 5}, "cars": [
    {"color": "red", "count": 10, "interval": 8, "entrances": [{"row": 2, "column": 0}], "exit": {"row": 2, "column": -1}},
    {"color": "blue", "count": 10, "interval": 8, "entrances": [{"row": 0, "column": 3}], "exit": {"row": -1, "column": 3}}]}"#;

/// Wins [`CROSSING`] for $7,000.
pub fn build_crossing(table: &mut Table) {
    pave(table, 2, 0..=6);
    edit(table, Edit::Stroke { cells: (0..=4).map(|row| Cell::new(row, 3)).collect() });
}

pub fn chart(table: &mut Table) -> Chart {
    table.chart().unwrap().finish(&AtomicBool::new(false)).unwrap()
}

pub fn rush_hour(table: &mut Table) -> RushHourView {
    let (level, design) = (table.traffic().unwrap().level().clone(), design(table));
    let view = table.show_rush_hour(RushHour::run(level, &design, &AtomicBool::new(false)).unwrap()).unwrap();
    assert_eq!(table.save(), []);
    view
}

pub fn take_hint(table: &mut Table) {
    table.note_hint().unwrap();
    assert_eq!(table.save(), []);
}

/// Changes the one record of a level file, as another version of the game would.
pub fn rewrite_record(home: &Home, rewrite: impl FnOnce(&mut Value)) {
    let (name, bytes) = home.files().into_iter().find(|(name, _)| name.starts_with("file-")).unwrap();
    let mut record = serde_json::from_slice(&bytes).unwrap();
    rewrite(&mut record);
    fs::write(home.saves().join(name), record.to_string()).unwrap();
}
