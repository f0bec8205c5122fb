//! The one bridge from Tauri to the commands of `greenwave-app`.

#[cfg(debug_assertions)]
mod drill;

use greenwave_app::{Answer, App};
use serde_json::Value;
use tauri::Manager;
use tauri::ipc::{Invoke, InvokeBody, InvokeResponseBody};

use crate::failure::off_thread;
use crate::host::Desktop;
use crate::recovery::Recovery;

/// Returns whether there is such a command.
pub fn answer(invoke: Invoke) -> bool {
    let Invoke { message, resolver, .. } = invoke;
    let handle = message.webview_ref().app_handle().clone();
    handle.state::<Recovery>().hear_from_page();
    let arguments = match message.payload() {
        InvokeBody::Json(arguments) => arguments.clone(),
        InvokeBody::Raw(_) => Value::Null,
    };
    #[cfg(debug_assertions)]
    if message.command() == "panic_in" {
        resolver.respond_async(async move { Ok(drill::panic_in(handle, arguments).await?) });
        return true;
    }
    let Some(call) = handle.state::<App>().receive(message.command(), arguments) else { return false };
    let reply = off_thread(move || call.run(&Desktop(handle)));
    resolver.respond_async_serialized(async move {
        Ok(match reply.await?? {
            Answer::Json(json) => InvokeResponseBody::Json(json),
            Answer::Bytes(bytes) => InvokeResponseBody::Raw(bytes),
        })
    });
    true
}
