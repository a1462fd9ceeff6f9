use super::download::HubFile;
use super::*;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};

const CONTENTS: &str = "0123456789";
const WHOLE: &str = "200 OK\r\nContent-Length: 10\r\n\r\n0123456789";

fn files() -> HubFiles {
    let file = HubFile { name: "m.gguf".into(), bytes: 10, sha256: hex(&Sha256::digest(CONTENTS)) };
    HubFiles { repository: "org/m".into(), revision: "main".into(), files: vec![file] }
}

/// A store whose hub gives `answers` in turn, and passes on the requests.
fn store(folder: &tempfile::TempDir, answers: &'static [&str]) -> (Store, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        for answer in answers {
            let (mut stream, _) = listener.accept().unwrap();
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            sender.send(lines.take_while(|line| !line.is_empty()).collect::<String>().to_lowercase()).ok();
            write!(stream, "HTTP/1.1 {answer}").unwrap();
        }
    });
    (Store { folder: folder.path().into(), hub: Some(Hub { address }) }, requests)
}

fn fetch(store: &Store) -> Result<String, String> {
    store.prepare(&Recipe::Download(&files())).map(|path| fs::read_to_string(path).unwrap())
}

#[test]
fn many_at_once_download_once() {
    let folder = tempfile::tempdir().unwrap();
    let (store, requests) = store(&folder, &[WHOLE; 4]);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(fetch(&store).unwrap(), CONTENTS));
        }
    });
    let requests: Vec<String> = requests.try_iter().collect();
    assert_eq!(requests.len(), 1);
    assert!(requests[0].starts_with("get /org/m/resolve/main/m.gguf "));
}

#[test]
fn a_cut_off_download_is_not_used_and_resumes() {
    const CUT: &str = "200 OK\r\nContent-Length: 10\r\n\r\n0123";
    // The second server ignores the range.
    for answers in [&[CUT, "206 Partial\r\nContent-Length: 6\r\n\r\n456789"], &[CUT, WHOLE]] {
        let folder = tempfile::tempdir().unwrap();
        let (store, requests) = store(&folder, answers);
        assert!(fetch(&store).unwrap_err().contains("cut off after 4 of 10 bytes"));
        assert!(!store.has(&Recipe::Download(&files())));
        assert_eq!(fetch(&store).unwrap(), CONTENTS);
        assert!(requests.try_iter().last().unwrap().contains("range: bytes=4-"));
    }
}

#[test]
fn a_refused_or_corrupt_download_leaves_nothing_in_the_way() {
    let folder = tempfile::tempdir().unwrap();
    let answers = &["403 Forbidden\r\n\r\nno", "200 OK\r\nContent-Length: 10\r\n\r\n0123456780", WHOLE];
    let (store, _) = store(&folder, answers);
    assert!(fetch(&store).unwrap_err().contains("403"));
    assert!(fetch(&store).unwrap_err().contains("corrupt"));
    assert_eq!(fetch(&store).unwrap(), CONTENTS);
}

#[test]
fn with_downloads_off_a_missing_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let error = fetch(&Store { folder: folder.path().into(), hub: None }).unwrap_err();
    assert!(error.contains("m.gguf is missing, and downloads are off"), "{error}");
}
