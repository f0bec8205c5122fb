//! Chooses how the board is drawn, which has to be settled before WebKit starts.
//!
//! Without a usable graphics card WebKitGTK emulates WebGL at a fraction of the canvas's speed, and on some
//! drivers, NVIDIA's above all, its DMA-BUF path leaves the window blank.

use std::path::Path;
use std::{env, fs};

use clap::ValueEnum;
use greenwave_app::Renderer;

/// The key among the saved settings.
pub const SETTING: &str = "renderer";

const NO_DMABUF: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Choice {
    /// WebGL, unless there is no graphics card or its driver is known to misbehave
    Auto,
    /// With the graphics card
    Webgl,
    /// Without it
    Canvas,
}

/// Must be called before any thread is started.
pub fn settle(flag: Option<Choice>, saved: Option<&str>) -> Renderer {
    let parse = |word: &str| Choice::from_str(word, true).ok();
    let choice = flag
        .or_else(|| parse(&env::var("GREENWAVE_RENDERER").ok()?))
        .or_else(|| parse(saved?))
        .unwrap_or(Choice::Auto);
    let avoids_card = cfg!(target_os = "linux") && keep_from_dmabuf(choice);
    let (renderer, name) = match choice {
        Choice::Canvas => (Renderer::Canvas, "canvas"),
        Choice::Auto if avoids_card => (Renderer::Canvas, "canvas"),
        Choice::Auto | Choice::Webgl => (Renderer::Webgl, "webgl"),
    };
    let path = if avoids_card { ", without DMA-BUF" } else { "" };
    log::info!("Renderer: {name}{path} (asked for: {choice:?})");
    renderer
}

/// Says whether WebKitGTK will keep away from DMA-BUF. The player's own variable has the last word.
fn keep_from_dmabuf(choice: Choice) -> bool {
    if let Some(value) = env::var_os(NO_DMABUF) {
        return value != "0";
    }
    let lacks_card = !has_render_node(Path::new("/dev/dri")) || Path::new("/proc/driver/nvidia").exists();
    let keep_away = lacks_card || choice == Choice::Canvas;
    if keep_away {
        // SAFETY: no other thread exists yet that could be reading the environment.
        unsafe { env::set_var(NO_DMABUF, "1") };
    }
    keep_away
}

/// A plain frame buffer has a `card0` in this folder too, but only a device that can draw has a `renderD128`.
fn has_render_node(devices: &Path) -> bool {
    let mut entries = fs::read_dir(devices).into_iter().flatten().flatten();
    entries.any(|entry| entry.file_name().to_string_lossy().starts_with("renderD"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_buffer_is_no_graphics_card() {
        let devices = env::temp_dir().join(format!("greenwave-devices-{}", std::process::id()));
        assert!(!has_render_node(&devices));
        fs::create_dir(&devices).unwrap();
        let found = ["card0", "renderD129"].map(|name| {
            fs::write(devices.join(name), "").unwrap();
            has_render_node(&devices)
        });
        fs::remove_dir_all(&devices).unwrap();
        assert_eq!(found, [false, true]);
    }
}
