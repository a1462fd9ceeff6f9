//! What generated rooms can hold.

use super::Setting;

pub struct RoomKind {
    pub name: &'static str,
    /// Label, length along the wall, depth, and the height of a top that things can rest on, or 0.
    pub furniture: &'static [(&'static str, f64, f64, f64)],
    pub things: &'static [&'static str],
}

pub const COLOURS: [&str; 9] =
    ["red", "blue", "green", "yellow", "black", "white", "orange", "grey", "brown"];
pub const CONTAINERS: [&str; 3] = ["chest", "safe", "locker"];
pub const VALUABLES: [&str; 8] =
    ["passport", "necklace", "medicine", "envelope", "badge", "hard drive", "ledger", "coin"];
pub const NOTICES: [&str; 7] = ["sign", "notice", "poster", "whiteboard", "plaque", "display", "gauge"];
pub const WORDS: [&str; 20] = [
    "BAY", "GATE", "ZONE", "DOCK", "ROOM", "EXIT", "LINE", "UNIT", "AISLE", "LEVEL", "NORTH", "CEDAR",
    "DELTA", "AMBER", "RIVER", "MAPLE", "OPEN", "QUIET", "WET", "STORE",
];
pub const UNITS: [&str; 6] = ["bar", "psi", "V", "rpm", "kPa", "kg"];

pub fn rooms(setting: Setting) -> &'static [RoomKind] {
    if setting == Setting::Home { &HOME } else { &WORKS }
}

const HOME: [RoomKind; 8] = [
    RoomKind {
        name: "kitchen",
        furniture: &[
            ("counter", 1.6, 0.6, 0.9),
            ("refrigerator", 0.8, 0.7, 0.0),
            ("sink", 0.8, 0.6, 0.9),
            ("stove", 0.6, 0.6, 0.9),
            ("table", 1.2, 0.8, 0.7),
            ("dishwasher", 0.6, 0.6, 0.0),
        ],
        things: &[
            "mug",
            "kettle",
            "bowl",
            "pan",
            "toaster",
            "banana",
            "cutting board",
            "jar",
            "plate",
            "teapot",
        ],
    },
    RoomKind {
        name: "living room",
        furniture: &[
            ("sofa", 1.8, 0.8, 0.5),
            ("television", 1.2, 0.3, 0.0),
            ("bookshelf", 1.0, 0.4, 1.2),
            ("armchair", 0.8, 0.8, 0.5),
            ("coffee table", 1.0, 0.6, 0.4),
            ("piano", 1.4, 0.6, 1.1),
        ],
        things: &[
            "book",
            "remote control",
            "vase",
            "cushion",
            "magazine",
            "candle",
            "phone",
            "mug",
            "headphones",
        ],
    },
    RoomKind {
        name: "bedroom",
        furniture: &[
            ("bed", 2.0, 0.9, 0.5),
            ("wardrobe", 1.2, 0.6, 0.0),
            ("nightstand", 0.5, 0.4, 0.6),
            ("dresser", 1.0, 0.5, 0.9),
            ("chair", 0.5, 0.5, 0.5),
        ],
        things: &["lamp", "alarm clock", "pillow", "wallet", "glasses", "hat", "book", "teddy bear"],
    },
    RoomKind {
        name: "bathroom",
        furniture: &[
            ("bathtub", 1.7, 0.8, 0.0),
            ("toilet", 0.5, 0.7, 0.0),
            ("sink", 0.7, 0.5, 0.9),
            ("cabinet", 0.6, 0.4, 1.0),
            ("washing machine", 0.6, 0.6, 0.9),
        ],
        things: &["towel", "toothbrush", "hair dryer", "soap", "razor", "comb", "bottle"],
    },
    RoomKind {
        name: "study",
        furniture: &[
            ("desk", 1.4, 0.7, 0.8),
            ("bookshelf", 1.0, 0.4, 1.2),
            ("printer", 0.6, 0.5, 0.0),
            ("chair", 0.5, 0.5, 0.5),
            ("filing cabinet", 0.5, 0.6, 1.0),
        ],
        things: &["laptop", "notebook", "stapler", "pen", "calculator", "lamp", "folder", "mug"],
    },
    RoomKind {
        name: "hall",
        furniture: &[
            ("bench", 1.2, 0.4, 0.5),
            ("coat rack", 0.5, 0.4, 0.0),
            ("plant", 0.4, 0.4, 0.0),
            ("shelf", 1.0, 0.3, 1.1),
            ("radiator", 1.0, 0.2, 0.0),
        ],
        things: &["umbrella", "backpack", "keys", "parcel", "scarf", "helmet"],
    },
    RoomKind {
        name: "dining room",
        furniture: &[
            ("dining table", 1.8, 0.9, 0.8),
            ("sideboard", 1.4, 0.5, 0.9),
            ("chair", 0.5, 0.5, 0.5),
            ("plant", 0.4, 0.4, 0.0),
            ("fireplace", 1.2, 0.4, 1.1),
        ],
        things: &["jug", "plate", "candle", "napkin", "basket", "wine glass", "tray"],
    },
    RoomKind {
        name: "garage",
        furniture: &[
            ("workbench", 1.6, 0.7, 0.9),
            ("freezer", 1.0, 0.6, 0.9),
            ("bicycle", 1.6, 0.4, 0.0),
            ("shelf", 1.2, 0.4, 1.2),
            ("lawn mower", 0.8, 0.6, 0.0),
        ],
        things: &["hammer", "paint can", "torch", "rope", "watering can", "saw", "bucket"],
    },
];

const WORKS: [RoomKind; 6] = [
    RoomKind {
        name: "machine shop",
        furniture: &[
            ("lathe", 1.8, 0.7, 0.0),
            ("workbench", 1.6, 0.7, 0.9),
            ("drill press", 0.6, 0.6, 0.0),
            ("tool cart", 0.8, 0.5, 0.9),
            ("welding table", 1.2, 0.8, 0.8),
        ],
        things: &["wrench", "screwdriver", "caliper", "oil can", "pliers", "goggles", "mallet", "clamp"],
    },
    RoomKind {
        name: "pump room",
        furniture: &[
            ("pump", 1.0, 0.7, 0.0),
            ("boiler", 1.0, 0.9, 0.0),
            ("compressor", 1.2, 0.6, 0.0),
            ("tank", 0.9, 0.9, 0.0),
            ("shelf", 1.0, 0.4, 1.1),
        ],
        things: &["valve", "hose", "gasket", "filter", "bucket", "clipboard"],
    },
    RoomKind {
        name: "warehouse",
        furniture: &[
            ("rack", 2.0, 0.8, 1.2),
            ("pallet", 1.2, 0.8, 0.2),
            ("forklift", 1.8, 0.9, 0.0),
            ("crate", 0.8, 0.8, 0.8),
            ("barrel", 0.6, 0.6, 0.9),
        ],
        things: &["box", "scanner", "tape", "hard hat", "glove", "strap", "cone"],
    },
    RoomKind {
        name: "control room",
        furniture: &[
            ("console", 1.6, 0.7, 0.9),
            ("server", 0.6, 0.8, 0.0),
            ("desk", 1.4, 0.7, 0.8),
            ("chair", 0.5, 0.5, 0.5),
            ("fuse box", 0.6, 0.3, 0.0),
        ],
        things: &["radio", "laptop", "logbook", "keyboard", "headset", "mug"],
    },
    RoomKind {
        name: "laboratory",
        furniture: &[
            ("bench", 1.8, 0.7, 0.9),
            ("fume hood", 1.2, 0.7, 0.9),
            ("centrifuge", 0.6, 0.6, 0.0),
            ("sink", 0.7, 0.5, 0.9),
            ("oven", 0.7, 0.6, 0.0),
        ],
        things: &["beaker", "microscope", "flask", "thermometer", "funnel", "multimeter"],
    },
    RoomKind {
        name: "loading dock",
        furniture: &[
            ("conveyor", 2.0, 0.6, 0.8),
            ("trolley", 1.0, 0.6, 0.3),
            ("bin", 0.6, 0.6, 0.0),
            ("fire extinguisher", 0.3, 0.3, 0.0),
            ("generator", 1.2, 0.7, 0.0),
        ],
        things: &["parcel", "vest", "crowbar", "lantern", "chain", "toolbox"],
    },
];
