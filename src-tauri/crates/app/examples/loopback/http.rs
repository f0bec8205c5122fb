//! As much HTTP as a test needs: one request on each connection.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;

/// The window's configuration, for its content security policy.
const CONFIG: &str = include_str!("../../../../tauri.conf.json");

pub struct Request {
    pub path: String,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub body: String,
}

impl Request {
    /// Nothing, if the browser gives the connection up.
    pub fn read(stream: &TcpStream) -> Option<Self> {
        let mut reader = BufReader::new(stream);
        let mut head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let path = head.next()?.split(' ').nth(1)?.to_owned();
        let header =
            |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.into()));
        let headers: HashMap<String, String> = head.filter_map(header).collect();
        let length = headers.get("content-length").map_or(Ok(0), |it| it.parse()).ok()?;
        Some(Self { path, headers, body: io::read_to_string(reader.take(length)).ok()? })
    }
}

pub struct Response {
    pub status: u16,
    pub content_type: &'static str,
    pub body: Vec<u8>,
}

impl Response {
    pub fn json(status: u16, text: impl ToString) -> Self {
        Self { status, content_type: "application/json", body: text.to_string().into() }
    }

    pub fn write(self, mut stream: &TcpStream) -> io::Result<()> {
        let config: serde_json::Value = serde_json::from_str(CONFIG)?;
        let policy = config["app"]["security"]["csp"].as_str().expect("the window has a policy");
        let Self { status, content_type, body } = self;
        let head = format!(
            "HTTP/1.1 {status} \r\nConnection: close\r\nContent-Type: {content_type}\r\nContent-Length: {}\r\n\
             Content-Security-Policy: {policy}\r\n\r\n",
            body.len()
        );
        stream.write_all(&[head.into_bytes(), body].concat())
    }
}
