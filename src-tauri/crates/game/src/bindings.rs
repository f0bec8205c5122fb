//! Keeps the page's types in step with ours. After changing one, run this test with `UPDATE_TYPES=1`.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

/// Every type that a command takes or returns. The types inside them follow by themselves.
fn visit_all(types: &mut Declarations) {
    types.visit::<crate::Fault>();
    types.visit::<crate::editor::DraftEdit>();
    types.visit::<crate::editor::DraftStart>();
    types.visit::<crate::editor::EditorView>();
    types.visit::<crate::editor::Verdict>();
    types.visit::<crate::parking::Advice>();
    types.visit::<crate::parking::SearchProgress>();
    types.visit::<crate::table::LotHelp>();
    types.visit::<crate::saves::News>();
    types.visit::<crate::table::Menu>();
    types.visit::<crate::table::Demonstration>();
    types.visit::<crate::library::DraftCard>();
    types.visit::<crate::table::Guidance>();
    types.visit::<crate::table::Codes>();
    types.visit::<crate::table::Opening>();
    types.visit::<crate::table::RecentLevel>();
    types.visit::<greenwave_traffic::designer::Hint>();
    types.visit::<crate::table::Progress>();
    types.visit::<crate::table::SlotChange>();
    types.visit::<crate::traffic::CarView>();
    types.visit::<crate::traffic::Preview>();
    types.visit::<crate::traffic::RunView>();
    types.visit::<greenwave_traffic::edit::Edit>();
    types.visit::<greenwave_traffic::piece::Facts>();
    types.visit::<greenwave_traffic::sim::Lamp>();
}

struct Declarations {
    config: Config,
    found: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return T::visit_generics(self);
        }
        let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
        match self.found.insert(name.clone(), declaration.clone()) {
            Some(known) => assert_eq!(known, declaration, "two types are called {name}: use #[ts(rename)]"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_page_has_the_current_types() {
    let mut types = Declarations { config: Config::new().with_large_int("number"), found: BTreeMap::new() };
    visit_all(&mut types);
    let mut text =
        String::from("// Generated from the Rust types by src-tauri/crates/game/src/bindings.rs.\n");
    text.extend(types.found.values().map(|declaration| format!("\nexport {declaration}\n")));

    let path = Path::new("../../../ui/src/backend/generated.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap();
    assert!(stored == text, "run `UPDATE_TYPES=1 cargo test -p greenwave-game --lib bindings`");
}
