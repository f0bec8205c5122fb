//! The yardstick of the window's benchmark: Tauri, Phaser and nothing else.

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .run(tauri::generate_context!("../tests/benchmarks/window/empty/tauri.conf.json"))
}
