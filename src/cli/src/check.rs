use crate::answer::{Answer, Status};
use bt_agent_bench::{Findings, Suite, check_suite};
use bt_agent_robot::{InputError, Profile, input};
use bt_agent_textworld::World;
use bt_agent_world::{CellCounts, Map, Scene};
use serde::Serialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Check a scene, a suite, a map or a robot profile
#[derive(clap::Args)]
pub struct Check {
    /// The file, or a suite's folder
    file: PathBuf,
}

#[derive(Default, Serialize)]
struct Report {
    kind: &'static str,
    #[serde(flatten)]
    findings: Findings,
    #[serde(flatten)]
    cells: Option<CellCounts>,
}

impl Check {
    pub fn execute(self) -> Answer {
        let mut report = Report { kind: "unknown", ..Report::default() };
        if let Err(errors) = report.examine(&self.file) {
            report.findings.errors.extend(errors.iter().map(ToString::to_string));
        }
        let Findings { errors, warnings } = &report.findings;
        let mut lines: Vec<_> = errors.iter().map(|error| format!("error: {error}")).collect();
        lines.extend(warnings.iter().map(|warning| format!("warning: {warning}")));
        lines.extend(report.cells.map(|CellCounts { free, occupied, unknown }| {
            format!("{free} free, {occupied} occupied and {unknown} unknown cells")
        }));
        lines.push(format!("{}: {} errors, {} warnings", report.kind, errors.len(), warnings.len()));
        Answer::new(&report, lines.join("\n")).with_status(if errors.is_empty() {
            Status::Done
        } else {
            Status::BadInput
        })
    }
}

impl Report {
    fn examine(&mut self, file: &Path) -> Result<(), Vec<InputError>> {
        let alone = |error| vec![error];
        self.kind = kind_of(file).map_err(alone)?;
        match self.kind {
            "suite" => self.findings = check_suite(&Suite::load(file)?),
            "map" => {
                let map = Map::load(file).map_err(alone)?;
                (self.cells, self.findings.warnings) = (Some(map.counts()), map.warnings);
            }
            "profile" => drop(Profile::load(&file.to_string_lossy()).map_err(alone)?),
            _ => {
                let scene = Arc::new(Scene::load(file).map_err(alone)?);
                self.findings.warnings.clone_from(&scene.warnings);
                // A real robot's scene needs no start, so this is not an error.
                let refusal = World::new(scene.clone(), scene.start, &Profile::generic()).err();
                self.findings.warnings.extend(
                    refusal.map(|cause| {
                        format!("{}: {cause}, so the scene cannot be simulated", file.display())
                    }),
                );
            }
        }
        Ok(())
    }
}

fn kind_of(file: &Path) -> Result<&'static str, InputError> {
    if file.is_dir() {
        return Ok("suite");
    }
    let keys: BTreeMap<String, IgnoredAny> = input::read_yaml(file)?;
    let signs = [
        ("objects", "scene"),
        ("tasks", "suite"),
        ("image", "map"),
        ("resolution", "map"),
        ("footprint", "profile"),
    ];
    Ok(signs.into_iter().find(|(key, _)| keys.contains_key(*key)).map_or("scene", |(_, kind)| kind))
}
