//! In debug builds, a panic wherever a test asks for one.

use greenwave_app::{App, Lane, Reply, Request};
use greenwave_game::Fault;
use serde_json::Value;
use tauri::{AppHandle, Manager};

use crate::failure::off_thread;
use crate::host::Desktop;

pub async fn panic_in(handle: AppHandle, arguments: Value) -> Reply<()> {
    let drill: fn(&Request) -> Reply<()> = match arguments["place"].as_str() {
        Some("game") => |request| request.game(|_| panic!("a drill in the game")),
        Some("job") => |request| request.job(Lane::Foreground, |_| panic!("a drill in a job")),
        Some("editor") => |request| request.draft(|_, _| panic!("a drill in the editor")),
        Some("main") => {
            return handle.run_on_main_thread(|| panic!("a drill on the main thread")).map_err(Fault::broken);
        }
        _ => panic!("a drill in the bridge"),
    };
    off_thread(move || drill(&handle.state::<App>().request(&Desktop(handle.clone())))).await?
}
