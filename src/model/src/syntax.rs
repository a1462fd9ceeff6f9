//! The compact call syntax: `navigate(mug_1, 2)`, `report("It says \"BAY 7\"")`, `finish(done)`.
