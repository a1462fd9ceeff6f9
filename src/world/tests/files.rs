#![allow(clippy::unwrap_used)]

use bt_agent_robot::Point;
use bt_agent_world::{FREE, Map, OCCUPIED, Scene, UNKNOWN};
use tempfile::TempDir;

const SETTINGS: &str = "image: map.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

/// One row of shades, under the usual settings with one edit.
fn map(from: &str, to: &str) -> Result<Map, String> {
    let settings = SETTINGS.replace(from, to);
    let folder = folder_with(&[
        ("map.yaml", settings.as_bytes()),
        ("map.pgm", b"P5\n# saved\n5 1\n255\n\x00\x32\x80\xcd\xfe"),
    ]);
    Map::load(&folder.path().join("map.yaml")).map_err(|error| error.to_string())
}

fn scene(text: &str) -> Result<Scene, String> {
    Scene::load(&folder_with(&[("my scene.yaml", text.as_bytes())]).path().join("my scene.yaml"))
        .map_err(|error| error.to_string())
}

#[test]
fn modes_and_negate_follow_map_server() {
    let cells = |to: &str| map("negate: 0", to).unwrap().grid.cells;
    assert_eq!(cells("negate: 0"), [OCCUPIED, OCCUPIED, UNKNOWN, UNKNOWN, FREE]);
    assert_eq!(cells("negate: true"), [FREE, UNKNOWN, UNKNOWN, OCCUPIED, OCCUPIED]);
    assert_eq!(cells("negate: 0\nmode: Scale"), [OCCUPIED, OCCUPIED, 67, 0, FREE]);
    assert_eq!(cells("negate: 1\nmode: raw"), [0, 50, UNKNOWN, UNKNOWN, UNKNOWN]);
}

#[test]
fn a_threshold_that_frees_unknown_grey_is_warned_of() {
    assert_eq!(map("", "").unwrap().warnings, [""; 0]);
    let loose = map("0.196", "0.25").unwrap();
    assert!(loose.grid.cells[3] == FREE && loose.warnings[0].contains("free_thresh"));
}

#[test]
fn the_origin_turns_the_map() {
    let grid = map("[0, 0, 0]", "[10, 20, 1.5707963]").unwrap().grid;
    let at = |x, y| grid.at(Point::new(x, y));
    assert_eq!([at(9.5, 20.5), at(9.5, 24.5), at(10.5, 20.5)], [Some(OCCUPIED), Some(FREE), None]);
}

#[test]
fn a_png_is_flipped_and_its_transparency_is_unknown() {
    let folder = folder_with(&[("map.yaml", SETTINGS.replace("pgm", "png").as_bytes())]);
    let top_to_bottom = [0, 0, 0, 255, 255, 255, 255, 254, 255, 255, 255, 255];
    image::save_buffer(folder.path().join("map.png"), &top_to_bottom, 1, 3, image::ColorType::Rgba8).unwrap();
    assert_eq!(Map::load(&folder.path().join("map.yaml")).unwrap().grid.cells, [FREE, UNKNOWN, OCCUPIED]);
}

#[test]
fn a_wrong_map_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("resolution: 1", "resolution: 0", "resolution"),
        ("negate: 0\n", "", "negate"),
        ("negate: 0", "negate: 0\nmode: binary", "mode"),
        ("0.196", "0.9", "free_thresh"),
        ("[0, 0, 0]", "[0, 0]", "line 3"),
        ("map.pgm", "gone.pgm", "gone.pgm"),
    ] {
        let error = map(from, to).unwrap_err();
        assert!(error.contains("map.yaml") && error.contains(cause), "{error}");
    }
    for (image, cause) in [(&b"P5\n90000 90000\n255\n"[..], "12000"), (b"P5\n9 9\n255\nshort", "map.pgm")] {
        let folder = folder_with(&[("map.yaml", SETTINGS.as_bytes()), ("map.pgm", image)]);
        assert!(Map::load(&folder.path().join("map.yaml")).unwrap_err().to_string().contains(cause));
    }
}

const SCENE: &str = "format: 1\nobjects:\n  - {id: étagère_1, label: shelf, position: [1, 2, 0]}\n  - {id: sign_1, label: sign, position: [0.5, 0, 1], text: 007, support: étagère_1}\n";

#[test]
fn a_scene_reads_the_same_however_it_was_saved() {
    let clean = scene(SCENE).unwrap();
    assert_eq!((clean.objects[0].position, clean.objects[1].text.as_deref()), ([1.0, 2.0, 0.0], Some("007")));
    assert_eq!(
        scene(&format!("\u{feff}---\r\n{}\r\n", SCENE.replace('\n', " \r\n"))).unwrap().objects,
        clean.objects
    );
}

#[test]
fn a_wrong_scene_is_refused_with_the_file_the_place_and_the_cause() {
    for (from, to, causes) in [
        ("format: 1", "format: 2", ["format", "not 2"]),
        ("label: shelf", "lable: shelf", ["line 3", "lable"]),
        ("[1, 2, 0]", "[1, 2]", ["line 3", "3"]),
        ("[1, 2, 0]", "[1, 1e99, 0]", ["object 1", "position"]),
        ("id: sign_1", "id: étagère_1", ["object 2", "duplicate"]),
        ("id: sign_1", "id: 'a sign'", ["object 2", "letters"]),
        ("support: étagère_1", "support: étagère_2", ["sign_1", "did you mean étagère_1"]),
        ("text: 007", "opened_by: [étagère_1]", ["sign_1", "not pressable"]),
        ("objects:", "map: gone.yaml\nobjects:", ["map:", "gone.yaml"]),
    ] {
        let error = scene(&SCENE.replace(from, to)).unwrap_err();
        assert!(
            error.contains("my scene.yaml") && causes.iter().all(|cause| error.contains(cause)),
            "{error}"
        );
    }
}
