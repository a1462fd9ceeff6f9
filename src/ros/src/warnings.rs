use std::time::Duration;

/// Before this, whatever a node misses may just not have been discovered yet.
pub const DISCOVERY_TIME: Duration = Duration::from_secs(2);

/// Logs each standing problem when it appears and when it goes, not for as long as it lasts.
#[derive(Default)]
pub struct Warnings {
    standing: Vec<String>,
}

impl Warnings {
    pub fn update(&mut self, problems: Vec<String>) {
        for problem in self.standing.iter().filter(|problem| !problems.contains(problem)) {
            tracing::info!("no longer so: {problem}");
        }
        for problem in problems.iter().filter(|problem| !self.standing.contains(problem)) {
            tracing::warn!("{problem}");
        }
        self.standing = problems;
    }

    pub fn standing(&self) -> &[String] {
        &self.standing
    }
}
