//! What has to be settled with the desktop before a window opens.

use std::env;
use std::path::Path;

const NO_DMABUF: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

pub fn has_display() -> bool {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// `"canvas"` or `"webgl"`. Must be called before any thread is started.
///
/// Without a usable graphics card WebKitGTK emulates WebGL at a fraction of the canvas's speed, and on
/// NVIDIA's driver its DMA-BUF path can leave the window blank.
pub fn choose_renderer() -> &'static str {
    let lacks_card = || !Path::new("/dev/dri").exists() || Path::new("/proc/driver/nvidia").exists();
    let software = cfg!(target_os = "linux") && (env::var_os(NO_DMABUF).is_some() || lacks_card());
    if software && env::var_os(NO_DMABUF).is_none() {
        // SAFETY: no other thread exists yet that could be reading the environment.
        unsafe { env::set_var(NO_DMABUF, "1") };
    }
    match env::var("GREENWAVE_RENDERER").as_deref() {
        Ok("webgl") => "webgl",
        Ok("canvas") => "canvas",
        _ if software => "canvas",
        _ => "webgl",
    }
}
