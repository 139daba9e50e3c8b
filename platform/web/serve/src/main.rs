//! Serves the files of one folder, but not its subfolders, on the loopback address.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, thread};

const MAX_REQUEST_BYTES: u64 = 64 << 10;
/// Browsers open connections that they may never use.
const PATIENCE: Duration = Duration::from_secs(60);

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

    let file = file_name(request).and_then(|name| Some((name, fs::read(folder.join(name)).ok()?)));
    let (status, kind, body) = match file {
        Some((name, body)) => ("200 OK", media_type(name), body),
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

/// The file that a request line asks for, if that is a plain name.
fn file_name(request: &str) -> Option<&str> {
    let target = request.strip_prefix("GET /").or_else(|| request.strip_prefix("HEAD /"))?;
    let name = target.split(['?', ' ']).next()?;
    let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
    (plain && !name.starts_with('.')).then_some(if name.is_empty() { "index.html" } else { name })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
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
        assert_eq!(file_name("GET /?game=era HTTP/1.1"), Some("index.html"));
        assert_eq!(file_name("HEAD /gl.js HTTP/1.1"), Some("gl.js"));
        for target in ["/..", "/../Cargo.toml", "//tmp", r"/..\x", "/%2e%2e", "/C:x", "gl.js"] {
            assert_eq!(file_name(&format!("GET {target} HTTP/1.1")), None, "{target}");
        }
        assert_eq!(file_name("POST /gl.js HTTP/1.1"), None);
    }
}
