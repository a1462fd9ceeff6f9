//! Reading the files that users write, with errors that name the file, the place and the cause.

use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::io::Read;
use std::path::{Path, PathBuf};

const MAX_YAML_BYTES: u64 = 16 << 20;
/// Characters of a faulty line that an error quotes.
const EXCERPT: usize = 100;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct InputError {
    pub file: PathBuf,
    pub cause: String,
}

impl InputError {
    pub fn new(file: &Path, cause: impl Display) -> Self {
        Self { file: file.to_owned(), cause: cause.to_string() }
    }
}

pub fn read_text(file: &Path) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    std::fs::File::open(file)
        .and_then(|opened| opened.take(MAX_YAML_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| InputError::new(file, error))?;
    if bytes.len() as u64 > MAX_YAML_BYTES {
        return Err(InputError::new(file, format!("larger than the limit of {} MiB", MAX_YAML_BYTES >> 20)));
    }
    String::from_utf8(bytes).map_err(|error| InputError::new(file, format!("not UTF-8 text: {error}")))
}

pub fn parse_yaml<T: DeserializeOwned>(file: &Path, text: &str) -> Result<T, InputError> {
    if text.trim().is_empty() {
        return Err(InputError::new(file, "the file is empty"));
    }
    let options = serde_saphyr::options! { coerce_quoted_scalars: true, with_snippet: false };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let line =
            error.location().and_then(|place| text.lines().nth((place.line() as usize).checked_sub(1)?));
        let excerpt =
            line.map(|line| format!(": {:?}", line.trim().chars().take(EXCERPT).collect::<String>()));
        let cause = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
        InputError::new(file, cause + &excerpt.unwrap_or_default())
    })
}

pub fn read_yaml<T: DeserializeOwned>(file: &Path) -> Result<T, InputError> {
    parse_yaml(file, &read_text(file)?)
}

pub fn write_yaml(file: &Path, value: &impl serde::Serialize) -> Result<(), InputError> {
    let text = serde_saphyr::to_string(value).map_err(|error| InputError::new(file, error))?;
    std::fs::write(file, text).map_err(|error| InputError::new(file, error))
}

/// A path written in `file`, which is relative to that file's folder.
pub fn beside(file: &Path, written: &Path) -> PathBuf {
    file.parent().unwrap_or(Path::new("")).join(written)
}

pub fn check_format(file: &Path, format: u32) -> Result<(), InputError> {
    match format {
        1 => Ok(()),
        other => Err(InputError::new(file, format!("format: this version reads format 1, not {other}"))),
    }
}

/// The candidate that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    candidates
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(typed, candidate), candidate))
        .filter(|(similarity, _)| *similarity > 0.75)
        .min_by(|left, right| right.0.total_cmp(&left.0))
        .map(|(_, candidate)| candidate)
}

/// "; did you mean …?", or nothing if no candidate is close.
pub fn suggestion<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, candidates).map(|name| format!("; did you mean {name}?")).unwrap_or_default()
}
