//! Serves the site on the loopback address, for a developer: nothing is cached, or kept offline.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, thread};

const MAX_REQUEST_BYTES: u64 = 64 << 10;
/// Browsers open connections that they may never use.
const PATIENCE: Duration = Duration::from_secs(60);
/// Sent in place of the site's own, which would show each edit one visit late.
const WORKER: &[u8] = include_bytes!("../../worker/online.js");

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (folder, port) = match &arguments[..] {
        [folder, port] if let Ok(port) = port.parse() => (Path::new(folder), port),
        _ => {
            eprintln!("usage: pentacade-serve FOLDER PORT, with a port from 0 to 65535");
            return ExitCode::from(2);
        }
    };
    let Err(error) = serve(folder, port);
    eprintln!("cannot serve on port {port}: {error}");
    ExitCode::FAILURE
}

fn serve(folder: &Path, port: u16) -> io::Result<std::convert::Infallible> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    println!("Play at http://{}/ (Ctrl+C stops the server)", listener.local_addr()?);
    loop {
        if let Ok((client, _)) = listener.accept() {
            let folder = folder.to_owned();
            // A client that goes away is no trouble of ours.
            thread::spawn(move || _ = answer(&client, &folder));
        }
    }
}

fn answer(mut client: &TcpStream, folder: &Path) -> io::Result<()> {
    client.set_read_timeout(Some(PATIENCE))?;
    let lines = BufReader::new(client.take(MAX_REQUEST_BYTES)).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let Some(request) = head.first() else { return Ok(()) };

    let file = file_name(request).and_then(|name| Some((media_type(&name), read(folder, &name)?)));
    let (status, kind, body) = match file {
        Some((kind, body)) => ("200 OK", kind, body),
        None => ("404 Not Found", "text/plain", b"Not found\n".to_vec()),
    };
    // To a sandboxed frame, even its own files come from another origin.
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Access-Control-Allow-Origin: *\r\nCache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    );
    client.write_all(head.as_bytes())?;
    client.write_all(if request.starts_with("HEAD ") { &[] } else { &body })
}

fn read(folder: &Path, name: &str) -> Option<Vec<u8>> {
    if name == "worker.js" { Some(WORKER.into()) } else { fs::read(folder.join(name)).ok() }
}

/// The file that a request line asks for, if its path is made of plain names.
fn file_name(request: &str) -> Option<String> {
    let target = request.strip_prefix("GET /").or_else(|| request.strip_prefix("HEAD /"))?;
    let mut path = target.split(['?', ' ']).next()?.to_owned();
    if path.is_empty() || path.ends_with('/') {
        path.push_str("index.html");
    }
    path.split('/').all(is_plain).then_some(path)
}

fn is_plain(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_names_are_served() {
        assert_eq!(file_name("GET /?game=era HTTP/1.1"), Some("index.html".into()));
        assert_eq!(file_name("GET /era/?mute HTTP/1.1"), Some("era/index.html".into()));
        assert_eq!(file_name("HEAD /a/gl.js HTTP/1.1"), Some("a/gl.js".into()));
        for target in ["/..", "/a/../../b", "//tmp", r"/..\x", "/%2e%2e", "/C:x", "gl.js"] {
            assert_eq!(file_name(&format!("GET {target} HTTP/1.1")), None, "{target}");
        }
        assert_eq!(file_name("POST /gl.js HTTP/1.1"), None);
    }
}
