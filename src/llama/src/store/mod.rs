//! The user's cache of prepared models. A file under its final name is always complete.

mod convert;
mod download;
mod gguf;
mod tensor;

use crate::adapter::Adapter;
use download::Hub;
pub use download::HubFiles;
use sha2::{Digest, Sha256};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

pub enum Recipe<'a> {
    /// The first file is the model.
    Download(&'a HubFiles),
    Convert(&'a HubFiles, Option<Adapter>),
}

pub struct Store {
    folder: PathBuf,
    /// `None` when downloads are off.
    hub: Option<Hub>,
}

impl Store {
    pub fn of_user(download: bool) -> Result<Self, String> {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let folder = variable("BT_AGENT_CACHE")
            .or_else(|| Some(variable("XDG_CACHE_HOME")?.join("bt-agent")))
            .or_else(|| Some(variable("HOME")?.join(".cache/bt-agent")))
            .ok_or("set BT_AGENT_CACHE or HOME, so that models have somewhere to be kept")?;
        Ok(Self { folder: folder.join("models"), hub: Hub::from_environment().filter(|_| download) })
    }

    pub fn has(&self, recipe: &Recipe<'_>) -> bool {
        self.path(recipe).is_file()
    }

    /// The path of the recipe's GGUF file, which is made first if need be.
    pub fn prepare(&self, recipe: &Recipe<'_>) -> Result<PathBuf, String> {
        let path = self.path(recipe);
        match recipe {
            Recipe::Download(files) => self.download(files)?,
            Recipe::Convert(files, adapter) => make_once(&path, |partial| {
                self.download(files)?;
                eprintln!("Converting {} to {}", files.repository, path.display());
                convert::to_gguf(&self.folder_of(files), adapter.as_ref(), partial)
            })?,
        }
        Ok(path)
    }

    fn download(&self, files: &HubFiles) -> Result<(), String> {
        files.files.iter().try_for_each(|file| {
            let path = self.folder_of(files).join(&file.name);
            make_once(&path, |partial| match &self.hub {
                Some(hub) => hub.download(files, file, partial),
                None => Err(format!("{} is missing, and downloads are off", path.display())),
            })
        })
    }

    /// Named after the contents, so that a change in the catalogue never meets a stale file.
    fn folder_of(&self, files: &HubFiles) -> PathBuf {
        let pins: String = files.files.iter().map(|file| file.sha256.as_str()).collect();
        self.folder.join(format!("{}-{}", files.repository.replace('/', "--"), short_hash(pins.as_bytes())))
    }

    fn path(&self, recipe: &Recipe<'_>) -> PathBuf {
        match recipe {
            Recipe::Download(files) => self.folder_of(files).join(&files.files[0].name),
            Recipe::Convert(files, adapter) => {
                let adapter =
                    adapter.as_ref().map_or("base".to_owned(), |adapter| short_hash(&adapter.bytes));
                self.folder_of(files).join(format!("{adapter}-v{}-Q8_0.gguf", convert::VERSION))
            }
        }
    }
}

fn short_hash(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes)[..6])
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// An error that names the file it is about.
fn at<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

/// Has `make` write `path` under another name, unless it exists or another process makes it first.
fn make_once(path: &Path, make: impl FnOnce(&Path) -> Result<(), String>) -> Result<(), String> {
    if path.is_file() {
        return Ok(());
    }
    let beside = |suffix: &str| {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        PathBuf::from(name)
    };
    path.parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).map_err(at(folder)))?;
    let lock = File::create(beside(".lock")).map_err(at(path))?;
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        eprintln!("Waiting for another process to prepare {}", path.display());
    }
    lock.lock().map_err(at(path))?;
    if path.is_file() {
        return Ok(());
    }
    let partial = beside(".partial");
    make(&partial)?;
    File::open(&partial)
        .and_then(|file| file.sync_all())
        .and_then(|()| fs::rename(&partial, path))
        .map_err(at(path))
}

#[cfg(test)]
mod tests;
