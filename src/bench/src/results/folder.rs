//! A results folder. `episodes.jsonl` is the record, one line an episode, and is only ever added to;
//! `results.json` and `report.html` are made from it.

use super::{Results, Tally, html};
use crate::Episode;
use std::fmt::Display;
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

const EPISODES: &str = "episodes.jsonl";

pub struct Folder {
    path: PathBuf,
    record: File,
}

fn at<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

/// Returns the length of the whole lines. A last one that a kill cut short is left out.
fn read(folder: &Path, each: &mut dyn FnMut(Episode) -> Result<(), String>) -> Result<u64, String> {
    let file = folder.join(EPISODES);
    let mut reader = BufReader::new(File::open(&file).map_err(at(&file))?);
    let (mut line, mut length) = (Vec::new(), 0);
    for number in 1.. {
        line.clear();
        reader.read_until(b'\n', &mut line).map_err(at(&file))?;
        if !line.ends_with(b"\n") {
            break;
        }
        length += line.len() as u64;
        let episode = serde_json::from_slice::<Episode>(&line).map_err(|error| error.to_string());
        let checked = episode.and_then(|episode| match episode.format {
            Episode::FORMAT => each(episode),
            other => Err(format!("this version reads format {}, not {other}", Episode::FORMAT)),
        });
        checked.map_err(|cause| format!("{}: line {number}: {cause}", file.display()))?;
    }
    Ok(length)
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, String> {
        std::fs::create_dir_all(path).map_err(at(path))?;
        let file = path.join(EPISODES);
        let record = OpenOptions::new().create(true).append(true).open(&file).map_err(at(&file))?;
        record
            .try_lock()
            .map_err(|error| format!("{}: another run is writing here: {error}", file.display()))?;
        record.set_len(read(path, &mut |_| Ok(()))?).map_err(at(&file))?;
        Ok(Self { path: path.to_owned(), record })
    }

    pub fn each_episode(&self, each: &mut dyn FnMut(Episode) -> Result<(), String>) -> Result<(), String> {
        read(&self.path, each).map(drop)
    }

    pub fn append(&mut self, episode: &Episode) -> Result<(), String> {
        let line = serde_json::to_string(episode).map_err(at(&self.path))? + "\n";
        self.record.write_all(line.as_bytes()).map_err(at(&self.path.join(EPISODES)))
    }

    /// Adds the episodes of other folders that this one lacks, and writes the results of all that it then holds.
    pub fn merge(&mut self, others: &[PathBuf]) -> Result<Results, String> {
        let mut tally = Tally::new(&[]);
        self.each_episode(&mut |episode| {
            tally.add(&episode);
            Ok(())
        })?;
        for other in others {
            read(other, &mut |episode| if tally.add(&episode) { self.append(&episode) } else { Ok(()) })?;
        }
        let results = Results::of(&tally, None);
        let (json, page) = (self.path.join("results.json"), self.path.join("report.html"));
        std::fs::write(&json, serde_json::to_vec_pretty(&results).map_err(at(&json))?).map_err(at(&json))?;
        let mut output = BufWriter::new(File::create(&page).map_err(at(&page))?);
        output.write_all(html::summary(&results).as_bytes()).map_err(at(&page))?;
        self.each_episode(&mut |episode| {
            output.write_all(html::episode(&episode).as_bytes()).map_err(at(&page))
        })?;
        output.flush().map_err(at(&page))?;
        Ok(results)
    }
}
