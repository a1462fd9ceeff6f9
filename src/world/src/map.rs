//! Occupancy maps in the files of Nav2's map_server, read by its rules.

use crate::Grid;
use bt_agent_robot::Pose;
use bt_agent_robot::input::{self, InputError};
use image::{DynamicImage, ImageReader};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

pub const FREE: i8 = 0;
pub const OCCUPIED: i8 = 100;
pub const UNKNOWN: i8 = -1;

const MAX_SIDE: u32 = 12_000;
/// The shade in which map savers draw unknown cells.
const UNKNOWN_GREY: u8 = 205;

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// From [`FREE`] to [`OCCUPIED`], or [`UNKNOWN`].
    pub grid: Grid<i8>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CellCounts {
    pub free: usize,
    /// Partly occupied cells too.
    pub occupied: usize,
    pub unknown: usize,
}

/// Other keys are ignored, as map_server ignores them.
#[derive(Deserialize)]
struct MapFile {
    image: PathBuf,
    resolution: f64,
    origin: Pose,
    free_thresh: f32,
    occupied_thresh: f32,
    negate: Flag,
    mode: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "negate must be 0, 1, false or true")]
enum Flag {
    Number(i64),
    Boolean(bool),
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Trinary,
    Scale,
    Raw,
}

impl MapFile {
    fn mode(&self) -> Result<Mode, String> {
        match self.mode.as_deref().map(str::to_lowercase).as_deref() {
            None | Some("trinary") => Ok(Mode::Trinary),
            Some("scale") => Ok(Mode::Scale),
            Some("raw") => Ok(Mode::Raw),
            Some(other) => Err(format!("mode: {other:?} is not trinary, scale or raw")),
        }
    }

    fn check(&self, mode: Mode) -> Result<(), String> {
        let (free, occupied) = (self.free_thresh, self.occupied_thresh);
        if !(0.001..=1.0).contains(&self.resolution) {
            Err(format!("resolution: {} is not between 0.001 and 1 metre", self.resolution))
        } else if !self.origin.is_finite() {
            Err("origin: it must be three finite numbers".into())
        } else if mode != Mode::Raw && !(0.0 <= free && free <= occupied && free < 1.0 && occupied <= 1.0) {
            Err(format!(
                "free_thresh ({free}) and occupied_thresh ({occupied}) must rise in that order from 0 to 1"
            ))
        } else {
            Ok(())
        }
    }

    /// In single precision, so that a shade right on a threshold falls on map_server's side of it.
    fn occupancy(&self, mode: Mode, shade: u8) -> i8 {
        if mode == Mode::Raw {
            return if shade <= 100 { shade as i8 } else { UNKNOWN };
        }
        let negated = !matches!(self.negate, Flag::Number(0) | Flag::Boolean(false));
        let brightness = f32::from(shade) / 255.0;
        let likelihood = if negated { brightness } else { 1.0 - brightness };
        if likelihood <= self.free_thresh {
            FREE
        } else if likelihood >= self.occupied_thresh {
            OCCUPIED
        } else if mode == Mode::Scale {
            ((likelihood - self.free_thresh) / (self.occupied_thresh - self.free_thresh) * 100.0).round()
                as i8
        } else {
            UNKNOWN
        }
    }
}

impl Map {
    pub fn load(file: &Path) -> Result<Self, InputError> {
        let settings: MapFile = input::read_yaml(file)?;
        let refuse = |cause: String| InputError::new(file, cause);
        let mode = settings.mode().map_err(refuse)?;
        settings.check(mode).map_err(refuse)?;
        let image_file = input::beside(file, &settings.image);
        let image = read_image(&image_file)
            .map_err(|cause| refuse(format!("image: {}: {cause}", image_file.display())))?;

        let (width, height) = (image.width() as usize, image.height() as usize);
        let table: [i8; 256] = std::array::from_fn(|shade| settings.occupancy(mode, shade as u8));
        let mut grid = Grid::filled(width, height, settings.resolution, settings.origin, UNKNOWN);
        let mut has_grey = false;
        let mut fill = |shades: &mut dyn Iterator<Item = Option<u8>>| {
            // An image's rows run from the top, and a grid's from the bottom.
            for (cell, shade) in grid.cells.chunks_mut(width).rev().flatten().zip(shades) {
                has_grey |= shade == Some(UNKNOWN_GREY);
                *cell = shade.map_or(UNKNOWN, |shade| table[usize::from(shade)]);
            }
        };
        match image {
            DynamicImage::ImageLuma8(grey) => fill(&mut grey.iter().copied().map(Some)),
            other => fill(&mut other.into_rgba8().pixels().map(|pixel| {
                let [red, green, blue, alpha] = pixel.0.map(u32::from);
                let rec_601_luma = (299 * red + 587 * green + 114 * blue + 500) / 1000;
                (alpha == 255 || mode == Mode::Raw).then_some(rec_601_luma as u8)
            })),
        }

        let mut warnings = Vec::new();
        if has_grey && table[usize::from(UNKNOWN_GREY)] == FREE {
            warnings.push(format!(
                "{}: free_thresh: {} turns the grey of unknown cells (205) into free floor; 0.196 keeps it unknown",
                file.display(),
                settings.free_thresh
            ));
        }
        Ok(Self { grid, warnings })
    }

    /// Writes `file`, and a PNG image beside it.
    pub fn save(grid: &Grid<i8>, file: &Path) -> Result<(), InputError> {
        let image_file = file.with_extension("png");
        let shade = |&cell: &i8| match cell {
            FREE => 254,
            UNKNOWN => UNKNOWN_GREY,
            _ => 0,
        };
        let shades: Vec<u8> = grid.cells.chunks(grid.width).rev().flatten().map(shade).collect();
        image::save_buffer(&image_file, &shades, grid.width as u32, grid.height as u32, image::ColorType::L8)
            .map_err(|error| InputError::new(&image_file, error))?;
        let settings = format!(
            "image: {:?}\nresolution: {}\norigin: {:?}\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n",
            image_file.file_name().unwrap_or_default(),
            grid.resolution,
            <[f64; 3]>::from(grid.origin()),
        );
        std::fs::write(file, settings).map_err(|error| InputError::new(file, error))
    }

    pub fn counts(&self) -> CellCounts {
        let count = |value| self.grid.cells.iter().filter(|&&cell| cell == value).count();
        let (free, unknown) = (count(FREE), count(UNKNOWN));
        CellCounts { free, unknown, occupied: self.grid.cells.len() - free - unknown }
    }
}

fn read_image(file: &Path) -> Result<DynamicImage, Box<dyn std::error::Error>> {
    let open = || ImageReader::open(file)?.with_guessed_format();
    let (width, height) = open()?.into_dimensions()?;
    if width.min(height) == 0 || width.max(height) > MAX_SIDE {
        return Err(format!("{width} by {height} cells; a side must be from 1 to {MAX_SIDE}").into());
    }
    Ok(open()?.decode()?)
}
