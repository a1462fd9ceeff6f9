//! Patterns for what things are called. They are many so that the model learns to copy names, not to know them.

pub const FURNITURE: &str = "altar|anvil|aquarium|armoire|autoclave|band saw|bar stool|battery bank|bean bag|\
    billiard table|bollard|bookcase|boiler|breaker box|buffet|bunk bed|bureau|canoe|cash register|charging station|\
    chiller|cistern|cot|couch|counter top|crane|credenza|crib|cupboard|cutting table|dehumidifier|display case|\
    dolly|door|drafting table|drum kit|dryer|dumpster|easel|engine|fan|fish tank|footstool|fountain|fridge|\
    furnace|futon|garbage can|grill|grinder|hamper|handrail|heater|hoist|hopper|hutch|hydrant|incubator|\
    ironing board|jukebox|kiln|kiosk|ladder|lectern|loom|mailbox|manifold|mattress|microwave|milling machine|\
    mirror|mixer|motor|ottoman|packing table|pantry|pedestal|photocopier|pillar|planter|plotter|podium|\
    reception desk|recliner|robot arm|router|sander|scaffold|scooter|separator|shelving unit|shoe rack|shower|\
    side table|silo|staircase|statue|stool|storage rack|tool chest|tractor|transformer|treadmill|trough|trunk|\
    turbine|tv stand|vanity|vending machine|vise|water cooler|wheelbarrow|winch|window|worktop";

pub const THINGS: &str = "adapter|apple|apron|ashtray|axe|backpack|ball|bandage|baseball bat|battery|bearing|\
    bell|belt|binder|binoculars|blanket|blender|bolt|boot|bracket|bread|broom|brush|cable|camera|canister|cap|\
    carton|cell phone|charger|chisel|clock|coat|coffee maker|compass|cookbook|cork|credit card|cup|dice|doll|\
    drill|drone|dumbbell|dustpan|ear muffs|egg|eraser|extension cord|file|first aid kit|flashlight|fork|frisbee|\
    fuse|gear|globe|glue gun|grease gun|guitar|hacksaw|handbag|harness|hex key|hinge|ice pack|iron|jacket|\
    joystick|key ring|knife|ladle|lemon|lens|level|lid|light bulb|lighter|lunch box|magnet|manual|marker|mask|\
    measuring tape|microphone|mop|mouse|nail gun|newspaper|nozzle|padlock|paintbrush|pencil|pepper mill|pipe|\
    pipette|plunger|potato|pot|pulley|purse|ratchet|respirator|ruler|salt shaker|sandwich|scissors|sensor|shoe|\
    shovel|skateboard|sock|soldering iron|spanner|spatula|speaker|sponge|spoon|spray bottle|stopwatch|suitcase|\
    syringe|tablet|tennis racket|test tube|thermos|tissue box|tomato|tongs|toy car|tripod|trophy|trowel|violin|\
    watch|water bottle|whistle|wire cutter";

pub const NOTICES: &str = "sign|sign|sign|sign|sign|(exit|warning|door|wall|safety) sign|label|tag|placard|note|\
    notice|poster|banner|nameplate|screen|meter|(pressure|) gauge|dial|whiteboard|noticeboard|plaque|sticker|display";

pub const PANELS: &str = "floor panel|floor panel|floor panel|floor panel|floor panel|floor panel|panel|\
    floor (switch|button|plate|pad)|pressure (plate|pad)|button|pedal";

pub const ROOMS: &str = "archive|atrium|attic|basement|boiler room|break room|cafeteria|cellar|classroom|corridor|\
    east wing|foyer|garage|greenhouse|gym|hallway|hangar|kitchen|lab|laundry|library|lobby|lounge|nursery|office|\
    paint shop|plant room|porch|server room|shed|showroom|stockroom|storeroom|studio|utility room|ward|workshop|yard";

pub const ATTRIBUTES: &str = "red|blue|green|yellow|black|white|orange|grey|brown|pink|purple|silver|\
    small|large|tall|old|new|broken|empty|wooden|metal|plastic|striped|round|rusty|spare";

/// In a text, `#` stands for a digit, `@` for a capital letter and `$` for the name of a thing.
pub const TEXTS: &str = "(BAY|ROW|PIER|LOT|CELL|FLOOR|STAND|Room|Area|Line|Hall|Dock|Gate) (#|##|@|@#|###)|\
    (#.#|##|###|##.#) (bar|psi|volts|litres|mA|C|%|Hz)|@@-###|@#@#|##:##|(CODE|Code|PIN|Serial|Call) ####|\
    (DANGER|CAUTION|WARNING|NOTICE|Caution:) (HIGH VOLTAGE|HOT SURFACE|LOW BEAM|wet paint|mind the step|ACID)|\
    (NO|KEEP|STAFF|FIRE|TOOL|SPARE|FIRST|EYE) (ENTRY|CLEAR|ONLY|DOOR|PARTS|AID|WASH|OUT|SHUT)|\
    (Closed|Open|Reserved|Inspected|Due|Out of order) (until|on|from) (Monday|Friday|# May|## June|noon)|\
    (Return|Check|Replace|Do not move|Clean|Bring) the $|$ and $|(Press|Photograph|Go to) the $";
