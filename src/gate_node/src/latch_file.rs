//! The gate's latches on disk: one checksummed record of a fixed size, overwritten in place, so that saving
//! needs no free space. A torn or damaged record reads as held.

use bt_agent_robot::InputError;
use bt_agent_safety::Saved;
use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const NAME: &str = "gate.latch";
/// One sector.
const RECORD_BYTES: usize = 512;
const RETRY_PERIOD: Duration = Duration::from_secs(1);

pub struct LatchFile {
    file: File,
    path: PathBuf,
}

impl LatchFile {
    /// Waits up to `patience` for a gate that is still shutting down to let go of the file.
    pub fn open(folder: &Path, patience: Duration) -> Result<(Self, Saved), InputError> {
        let path = folder.join(NAME);
        match open_locked(&path, patience) {
            Ok((file, saved)) => Ok((Self { file, path }, saved)),
            Err(error) => Err(InputError::new(&path, error)),
        }
    }

    fn write(&self, saved: Saved) -> io::Result<()> {
        self.file.write_all_at(encode(saved)?.as_bytes(), 0)?;
        self.file.set_len(RECORD_BYTES as u64)?;
        self.file.sync_all()
    }

    /// Writes `saved` now, which reserves the space, and later ones on a thread of their own.
    pub fn keep(self, saved: Saved) -> Result<Keeper, InputError> {
        let refuse = |error| InputError::new(&self.path, error);
        self.write(saved).map_err(refuse)?;
        // A new file outlasts a power cut only once its folder is on the disk too.
        File::open(self.path.with_file_name(".")).and_then(|folder| folder.sync_all()).map_err(refuse)?;
        let (changes, received) = channel();
        let is_failing = Arc::<AtomicBool>::default();
        let flag = is_failing.clone();
        let thread = std::thread::spawn(move || self.follow(&received, &flag));
        Ok(Keeper { last: saved, changes, is_failing, thread })
    }

    fn follow(&self, changes: &Receiver<Saved>, is_failing: &AtomicBool) {
        let mut unsaved = None;
        loop {
            match changes.recv_timeout(RETRY_PERIOD) {
                Ok(saved) => unsaved = changes.try_iter().last().or(Some(saved)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if let Some(saved) = unsaved {
                let written = self
                    .write(saved)
                    .inspect_err(|error| tracing::error!("{}: {error}", self.path.display()));
                unsaved = written.is_err().then_some(saved);
                is_failing.store(unsaved.is_some(), Ordering::Relaxed);
            }
        }
    }
}

pub struct Keeper {
    last: Saved,
    changes: Sender<Saved>,
    is_failing: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Keeper {
    /// Never blocks.
    pub fn update(&mut self, saved: Saved) {
        if std::mem::replace(&mut self.last, saved) != saved && self.changes.send(saved).is_err() {
            self.is_failing.store(true, Ordering::Relaxed);
        }
    }

    pub fn problem(&self) -> Option<String> {
        let is_failing = self.is_failing.load(Ordering::Relaxed);
        is_failing.then(|| format!("{NAME} cannot be written, so a hold may not survive a restart"))
    }

    /// Waits until the last change is written.
    pub fn finish(self) {
        drop(self.changes);
        drop(self.thread.join());
    }
}

fn open_locked(path: &Path, patience: Duration) -> io::Result<(File, Saved)> {
    let (file, is_new) = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            (File::options().read(true).write(true).open(path)?, false)
        }
        created => (created?, true),
    };
    let deadline = Instant::now() + patience;
    while let Err(error) = file.try_lock() {
        match error {
            TryLockError::WouldBlock if Instant::now() < deadline => {
                std::thread::sleep(Duration::from_millis(50))
            }
            TryLockError::WouldBlock => {
                return Err(io::Error::other("another gate is using it; give each its own state_dir"));
            }
            TryLockError::Error(error) => return Err(error),
        }
    }
    if is_new {
        return Ok((file, Saved::default()));
    }
    let mut record = String::new();
    let saved =
        (&file).take(2 * RECORD_BYTES as u64).read_to_string(&mut record).ok().and_then(|_| decode(&record));
    Ok((file, saved.unwrap_or_else(Saved::unreadable)))
}

fn checksum(json: &str) -> String {
    format!("{:08x}", crc32fast::hash(json.as_bytes()))
}

fn encode(saved: Saved) -> io::Result<String> {
    let json = serde_json::to_string(&saved)?;
    Ok(format!("{:width$}\n", format!("{} {json}", checksum(&json)), width = RECORD_BYTES - 1))
}

fn decode(record: &str) -> Option<Saved> {
    let (written_checksum, json) = record.trim_end().split_once(' ')?;
    serde_json::from_str(json).ok().filter(|_| written_checksum == checksum(json))
}

#[cfg(test)]
mod tests {
    use super::*;
    use bt_agent_robot::Cause;

    fn open(folder: &Path) -> Result<(LatchFile, Saved), InputError> {
        LatchFile::open(folder, Duration::ZERO)
    }

    #[test]
    fn the_last_change_survives_in_the_space_reserved_at_start() {
        let folder = tempfile::tempdir().unwrap();
        let size = || std::fs::metadata(folder.path().join(NAME)).unwrap().len() as usize;
        let (file, first) = open(folder.path()).unwrap();
        assert_eq!(first, Saved::default());
        let mut keeper = file.keep(first).unwrap();
        assert_eq!(size(), RECORD_BYTES);

        let everything = Saved { latches: Cause::ALL.to_vec().into(), needs_answer: true };
        keeper.update(Saved { needs_answer: true, ..first });
        keeper.update(everything);
        keeper.finish();
        assert_eq!((open(folder.path()).unwrap().1, size()), (everything, RECORD_BYTES));
    }

    #[test]
    fn damage_reads_as_held() {
        let held = encode(Saved { latches: vec![Cause::Estop].into(), needs_answer: true }).unwrap();
        let edited = held.replace("\"estop\"", "");
        for record in [b"", &[0xff; 600][..], &held.as_bytes()[..20], edited.as_bytes()] {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(NAME), record).unwrap();
            assert_eq!(open(folder.path()).unwrap().1, Saved::unreadable());
        }
    }

    #[test]
    fn two_gates_cannot_share_one_file() {
        let folder = tempfile::tempdir().unwrap();
        let _first = open(folder.path()).unwrap();
        assert!(open(folder.path()).err().unwrap().cause.contains("another gate"));
    }
}
