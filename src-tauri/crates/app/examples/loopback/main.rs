//! A host for the tests in `tests/chromium`, which lets the page run in a browser against the real rules.
//!
//! `loopback PAGE_FOLDER SAVE_FOLDER [LEVEL]` listens on a free port of 127.0.0.1, and prints its address. The log
//! goes to standard error. It is an example, so no package has it and `cargo install` leaves it out.
//!
//! | Request | Answer |
//! |---|---|
//! | `POST /command/NAME`, with the arguments as JSON | JSON or bytes, or status 422 and a fault |
//! | `GET /messages/N` | The messages to the page's channels from the Nth on, once there is one |
//! | `POST /choose`, with a path | Nothing. The next file dialog gets that path |
//! | `GET` anything else | A file of the page |

mod host;
mod http;

use std::net::TcpListener;
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io, thread};

use greenwave_app::{Answer, App};
use greenwave_game::Game;
use serde_json::json;

use crate::host::Browser;
use crate::http::{Request, Response};

const BYTES: &str = "application/octet-stream";

struct Server {
    app: App,
    browser: Browser,
    page: PathBuf,
    address: String,
}

fn main() -> io::Result<()> {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let (page, saves) =
        paths.next().zip(paths.next()).expect("usage: loopback PAGE_FOLDER SAVE_FOLDER [LEVEL]");
    host::log_to_standard_error();
    let app = App::new(Game::saving_in(saves));
    if let Some(level) = paths.next() {
        app.offer_file(level);
    }

    let listener = TcpListener::bind("127.0.0.1:0")?;
    let server =
        &Server { app, browser: Browser::default(), page, address: listener.local_addr()?.to_string() };
    println!("http://{}", server.address);
    thread::scope(|scope| {
        for stream in listener.incoming() {
            let stream = stream?;
            scope.spawn(move || server.respond(Request::read(&stream)?).write(&stream).ok());
        }
        Ok(())
    })
}

impl Server {
    fn respond(&self, request: Request) -> Response {
        if !self.is_from_page(&request) {
            Response::json(403, "null")
        } else if let Some(name) = request.path.strip_prefix("/command/") {
            self.command(name, &request.body)
        } else if let Some(first) = request.path.strip_prefix("/messages/").and_then(|it| it.parse().ok()) {
            Response::json(200, self.browser.wait_for_messages(first))
        } else if request.path == "/choose" {
            self.browser.choose_next(request.body.into());
            Response::json(200, "null")
        } else {
            self.page_file(&request.path).unwrap_or_else(|| Response::json(404, "null"))
        }
    }

    /// Commands write files, so a site that is open in some other browser on this machine must not reach them.
    fn is_from_page(&self, Request { headers, .. }: &Request) -> bool {
        headers.get("host") == Some(&self.address)
            && headers.get("origin").is_none_or(|it| *it == format!("http://{}", self.address))
    }

    fn command(&self, name: &str, arguments: &str) -> Response {
        let Some(call) = self.app.receive(name, serde_json::from_str(arguments).unwrap_or_default()) else {
            return Response::json(404, json!(format!("Command {name} not found")));
        };
        match call.run(&self.browser) {
            Ok(Answer::Json(json)) => Response::json(200, json),
            Ok(Answer::Bytes(body)) => Response { status: 200, content_type: BYTES, body },
            Err(fault) => Response::json(422, json!(fault)),
        }
    }

    fn page_file(&self, path: &str) -> Option<Response> {
        let path = Path::new(if path == "/" { "index.html" } else { path.trim_start_matches('/') });
        if !path.components().all(|part| matches!(part, Component::Normal(_))) {
            return None;
        }
        let content_type = match path.extension()?.to_str()? {
            "html" => "text/html",
            "js" => "text/javascript",
            "css" => "text/css",
            "svg" => "image/svg+xml",
            _ => BYTES,
        };
        Some(Response { status: 200, content_type, body: fs::read(self.page.join(path)).ok()? })
    }
}
