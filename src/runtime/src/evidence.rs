//! Captures and reports on disk, one JSON file each.

use bt_agent_robot::{Evidence, Job, Workers};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct EvidenceFolder(PathBuf);

impl EvidenceFolder {
    /// Makes `captures` and `reports` in `state_dir`.
    pub fn open(state_dir: &Path) -> Result<Self, String> {
        for folder in ["captures", "reports"].map(|name| state_dir.join(name)) {
            std::fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        }
        Ok(Self(state_dir.to_owned()))
    }

    /// The job succeeds once the file is synced. `time` is since the Unix epoch.
    pub fn store(&self, evidence: Evidence, time: Duration) -> Job<Result<(), String>> {
        let folder =
            self.0.join(if matches!(evidence, Evidence::Capture(_)) { "captures" } else { "reports" });
        Workers::Threads.start(move |_| {
            write(&folder, &evidence, time).map_err(|error| format!("{}: {error}", folder.display()))
        })
    }
}

fn write(folder: &Path, evidence: &Evidence, time: Duration) -> io::Result<()> {
    let mut record = serde_json::to_value(evidence)?;
    (record["format"], record["time"]) = (1.into(), time.as_secs_f64().into());
    let mut file = tempfile::Builder::new().prefix("").suffix(".partial").tempfile_in(folder)?;
    writeln!(file, "{record:#}")?;
    file.as_file().sync_all()?;
    // The random part keeps a clock that was set back from overwriting anything.
    let name = format!("{}-{}.json", time.as_millis(), file.path().file_stem().unwrap_or_default().display());
    file.persist_noclobber(folder.join(name))?;
    File::open(folder)?.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_reports_at_one_instant_are_both_kept() {
        let state = tempfile::tempdir().unwrap();
        let folder = state.path().join("reports");
        EvidenceFolder::open(state.path()).unwrap();
        for text in ["one", "two"] {
            write(&folder, &Evidence::Report { text: text.into() }, Duration::from_secs(7)).unwrap();
        }
        let read =
            |entry: io::Result<std::fs::DirEntry>| std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let files: Vec<String> = std::fs::read_dir(&folder).unwrap().map(read).collect();
        assert_eq!(files.len(), 2);
        assert!(files.concat().contains("\"one\"") && files.concat().contains("\"two\""));
    }
}
