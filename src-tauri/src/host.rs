//! What the commands need from the desktop.

use std::path::PathBuf;

use greenwave_app::{FileRequest, Host, Question, Renderer, Reply, Sender, language};
use greenwave_game::Fault;
use serde_json::Value;
use tauri::ipc::{Channel, InvokeResponseBody, JavaScriptChannelId};
use tauri::{AppHandle, Manager, WebviewWindow};

use crate::recovery::Recovery;
use crate::window::{self, theme};
use crate::{aftermath, dialogs};

pub struct Desktop(pub AppHandle);

impl Desktop {
    /// Once the window has gone, nobody waits for an answer.
    fn window(&self) -> Reply<WebviewWindow> {
        window::find(&self.0).ok_or(Fault::Cancelled)
    }
}

impl Host for Desktop {
    fn open_channel(&self, address: &str) -> Reply<Sender> {
        let id: JavaScriptChannelId = address.parse().map_err(Fault::broken)?;
        let channel: Channel = id.channel_on(self.window()?.as_ref().clone());
        Ok(Box::new(move |json| drop(channel.send(InvokeResponseBody::Json(json)))))
    }

    fn choose_file(&self, request: FileRequest) -> Reply<Option<PathBuf>> {
        dialogs::choose(&self.window()?, request)
    }

    fn confirm(&self, question: Question) -> Reply<bool> {
        dialogs::confirm(&self.window()?, question)
    }

    fn apply_setting(&self, key: &str, value: &Value) -> Reply<()> {
        if key == theme::SETTING {
            theme::change(&self.window()?, theme::chosen(Some(value))).map_err(Fault::broken)?;
        } else if key == language::SETTING {
            language::apply(Some(value));
        }
        Ok(())
    }

    fn close_window(&self) -> Reply<()> {
        self.window()?.close().map_err(Fault::broken)
    }

    fn renderer(&self) -> Renderer {
        *self.0.state()
    }

    fn aftermath(&self) -> Vec<String> {
        aftermath::paragraphs(Some(&self.0))
    }

    fn take_restart_cause(&self) -> Option<String> {
        self.0.state::<Recovery>().take_cause()
    }
}
