//! Pinned, resumable downloads from the Hugging Face hub.

use super::{at, hex};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::time::Duration;

/// Long, because a caching mirror may fetch the whole file before it answers.
const STALL: Duration = Duration::from_secs(300);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HubFiles {
    pub repository: String,
    pub revision: String,
    pub files: Vec<HubFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HubFile {
    pub name: String,
    pub bytes: u64,
    pub sha256: String,
}

pub struct Hub {
    pub address: String,
}

impl Hub {
    /// Follows the variables of the hub's own clients. `None` when offline.
    pub fn from_environment() -> Option<Self> {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let offline = variable("HF_HUB_OFFLINE").unwrap_or_default().to_lowercase();
        let address = variable("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".to_owned());
        (!["1", "on", "yes", "true"].contains(&offline.as_str())).then_some(Self { address })
    }

    /// Continues whatever `partial` holds. It is kept if the transfer breaks, and deleted if it is wrong.
    pub fn download(&self, files: &HubFiles, file: &HubFile, partial: &Path) -> Result<(), String> {
        let HubFiles { repository, revision, .. } = files;
        let url =
            format!("{}/{repository}/resolve/{revision}/{}", self.address.trim_end_matches('/'), file.name);
        let mut output = File::options().create(true).append(true).open(partial).map_err(at(partial))?;
        eprintln!("Downloading {url} ({:.1} MB)", file.bytes as f64 / 1e6);
        transfer(&url, &mut output, file.bytes).map_err(|error| format!("cannot download {url}: {error}"))?;
        let found = sha256(partial).map_err(at(partial))?;
        if found != file.sha256 {
            fs::remove_file(partial).map_err(at(partial))?;
            return Err(format!(
                "{url} is corrupt or has changed: its sha256 is {found}, not {}",
                file.sha256
            ));
        }
        Ok(())
    }
}

fn transfer(url: &str, output: &mut File, bytes: u64) -> Result<(), Box<dyn Error>> {
    let mut start = output.metadata()?.len();
    if start >= bytes {
        return Ok(());
    }
    let mut request = bt_agent_model::http_client().get(url).config().timeout_per_read(Some(STALL)).build();
    if start > 0 {
        request = request.header("Range", format!("bytes={start}-"));
    }
    let response = request.call()?;
    match response.status().as_u16() {
        206 => {}
        200 => {
            output.set_len(0)?;
            start = 0;
        }
        _ => return Err(format!("the server answered {}", response.status()).into()),
    }
    let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}, {eta} left")?;
    let progress = ProgressBar::new(bytes).with_style(style).with_position(start);
    let copied =
        io::copy(&mut progress.wrap_read(response.into_body().into_reader().take(bytes - start)), output);
    progress.finish_and_clear();
    let length = output.metadata()?.len();
    if length < bytes {
        let cause = copied.map_or_else(|error| format!(" ({error})"), |_| String::new());
        return Err(format!("cut off after {length} of {bytes} bytes{cause}; run again to resume").into());
    }
    Ok(())
}

fn sha256(path: &Path) -> io::Result<String> {
    let mut reader = BufReader::with_capacity(1 << 20, File::open(path)?);
    let mut hasher = Sha256::new();
    while let block @ [_, ..] = reader.fill_buf()? {
        hasher.update(block);
        let length = block.len();
        reader.consume(length);
    }
    Ok(hex(&hasher.finalize()))
}
