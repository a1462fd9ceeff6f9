use bt_agent_robot::{Detection, Point};
use bt_agent_world::{Memory, Object, Scene};

fn memory() -> Memory {
    let object = |id: &str, label: &str, x: f64, room: &str| Object {
        room: Some(room.into()),
        ..Object::new(id, label, [x, 0.0, 0.5])
    };
    let objects = vec![
        object("mug_1", "mug", 1.0, "office"),
        Object { attributes: vec!["red".into()], ..object("mug_2", "mug", 5.0, "office") },
        object("mug_3", "mug", 10.0, "kitchen"),
        object("sink_1", "sink", 10.5, "kitchen"),
        object("top_1", "counter top", 14.0, "kitchen"),
        object("shelf_1", "bookshelf", 20.0, "hall"),
        Object { text: Some("SECRET".into()), ..object("sign_1", "sign", 25.0, "hall") },
        Object { mapped: false, ..object("key_1", "key", 20.0, "hall") },
    ];
    Memory::of(&Scene { objects, ..Scene::default() })
}

fn seen(label: &str, x: f64) -> Detection {
    Detection { label: label.into(), position: [x, 0.0, 0.5], ..Detection::default() }
}

#[test]
fn the_agent_starts_without_text_or_unmapped_objects() {
    let memory = memory();
    assert!(memory.get("key_1").is_none() && memory.objects().iter().all(|object| object.text.is_none()));
}

#[test]
fn words_find_the_object_that_they_single_out() {
    let memory = memory();
    let best = |text| {
        memory
            .search(text, memory.objects().iter(), Point::default(), 5)
            .first()
            .map(|found| found.object.id.clone())
    };
    for (text, id) in [
        ("mugs", "mug_1"),
        ("the RED mug", "mug_2"),
        ("the mug by the sink", "mug_3"),
        ("mug in the kitchen", "mug_3"),
        ("mug_2", "mug_2"),
        ("countertop", "top_1"),
        ("book shelf", "shelf_1"),
        ("shelf", "shelf_1"),
        ("bookshlef", "shelf_1"),
    ] {
        assert_eq!(best(text).as_deref(), Some(id), "{text}");
    }
    assert_eq!(best("giraffe"), None);
}

#[test]
fn detections_merge_without_duplicates() {
    let mut memory = memory();
    let frame = [seen("mug", 1.2), seen("mug", 1.3), seen("tea\ncup", 10.2), seen("ghost", f64::NAN)];
    assert_eq!(memory.merge(&frame), [(0, false), (7, true), (8, true)]);
    assert_eq!(memory.merge(&frame), [(0, false), (7, false), (8, false)]);
    let cup = &memory.objects()[8];
    assert_eq!(
        (cup.id.as_str(), cup.label.as_str(), cup.room.as_deref()),
        ("tea_cup_1", "tea cup", Some("kitchen"))
    );
    assert_eq!(memory.objects()[7].id, "mug_4");
}

#[test]
fn a_detection_goes_to_the_nearest_namesake_whatever_the_frames_order() {
    let mut memory = memory();
    assert_eq!(memory.merge(&[seen("mug", 1.3), seen("mug", 1.0)]), [(7, true), (0, false)]);
    let frame = [seen("mug", 1.28)];
    assert_eq!((memory.find_in(&frame, "mug_1"), memory.find_in(&frame, "mug_4")), (None, Some(&frame[0])));
}
