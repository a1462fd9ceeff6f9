# A long, narrow house whose rooms open into one another. The shed has no door.
format: 1
name: terrace
map: terrace_map.yaml
start: [3.7, 17.2, -2.4]
objects:
  - {id: front_door_1, label: front door, position: [1.0, 0.17, 1.0], room: hall}
  - {id: parcel_1, label: parcel, position: [0.5, 0.7, 0.1], room: hall, mapped: false, text: "For number 46"}
  - {id: coat_hook_1, label: coat hook, position: [0.17, 3.5, 1.3], room: hall}
  - {id: electricity_meter_1, label: electricity meter, position: [0.17, 7.5, 1.3], room: hall, text: "52907 kWh"}

  - {id: sofa_1, label: sofa, position: [5.0, 0.55, 0.45], attributes: [blue], room: front room}
  - {id: piano_1, label: piano, position: [6.55, 2.9, 0.9], room: front room}
  - {id: metronome_1, label: metronome, position: [6.55, 3.2, 0.95], room: front room, support: piano_1}
  - {id: photo_frame_1, label: photo frame, position: [6.55, 2.5, 0.95], attributes: [silver], room: front room, support: piano_1}
  - {id: side_table_1, label: side table, position: [2.8, 4.1, 0.55], room: front room}
  - {id: lamp_1, label: lamp, position: [2.8, 4.1, 0.6], attributes: [green], room: front room, support: side_table_1}

  - {id: dining_table_1, label: dining table, position: [6.4, 6.8, 0.75], room: dining room}
  - {id: school_bag_1, label: school bag, position: [6.4, 6.3, 0.8], attributes: [red], room: dining room, support: dining_table_1}
  - {id: candlestick_1, label: candlestick, position: [6.4, 7.3, 0.8], room: dining room, support: dining_table_1}
  - {id: dresser_1, label: dresser, position: [3.6, 8.65, 0.9], room: dining room}
  - {id: photo_frame_2, label: photo frame, position: [3.2, 8.65, 0.95], attributes: [wooden], room: dining room, support: dresser_1}
  - {id: lamp_2, label: lamp, position: [4.0, 8.65, 0.95], attributes: [white], room: dining room, support: dresser_1}

  - {id: counter_1, label: counter, position: [4.55, 11.0, 0.9], room: kitchen}
  - {id: toaster_1, label: toaster, position: [4.55, 10.0, 0.95], room: kitchen, support: counter_1}
  - {id: sink_1, label: sink, position: [4.55, 11.0, 0.95], room: kitchen, support: counter_1}
  - {id: lunch_box_1, label: lunch box, position: [4.55, 12.0, 0.95], attributes: [yellow], room: kitchen, support: counter_1}
  - {id: refrigerator_1, label: refrigerator, position: [0.5, 12.6, 0.9], room: kitchen}
  - {id: note_1, label: note, position: [0.17, 11.2, 1.3], room: kitchen, text: "We need eggs"}
  - {id: chalkboard_1, label: chalkboard, position: [3.0, 9.17, 1.3], room: kitchen, text: "Swimming on Saturday"}

  - {id: toy_box_1, label: toy box, position: [1.2, 18.1, 0.35], room: playroom, opened_by: [floor_pad_2]}
  - {id: dinosaur_1, label: dinosaur, position: [1.2, 18.1, 0.35], attributes: [orange], room: playroom, inside: toy_box_1, mapped: false}
  - {id: treasure_chest_1, label: treasure chest, position: [5.6, 18.1, 0.9], room: playroom, opened_by: [floor_pad_3, floor_pad_1, floor_pad_2]}
  - {id: crown_1, label: crown, position: [5.6, 18.1, 0.9], room: playroom, inside: treasure_chest_1, mapped: false}
  - {id: poster_1, label: poster, position: [3.4, 18.33, 1.3], room: playroom, text: "Pirates step on blue, then red, then yellow"}
  - {id: floor_pad_1, label: floor pad, position: [1.7, 16.0, 0.0], attributes: [red], room: playroom, pressable: true}
  - {id: floor_pad_2, label: floor pad, position: [3.4, 16.0, 0.0], attributes: [yellow], room: playroom, pressable: true}
  - {id: floor_pad_3, label: floor pad, position: [5.1, 16.0, 0.0], attributes: [blue], room: playroom, pressable: true}
  - {id: rocking_horse_1, label: rocking horse, position: [5.8, 13.85, 0.9], room: playroom}
  - {id: shoe_1, label: shoe, position: [6.4, 14.5, 0.1], attributes: [pink], room: playroom, mapped: false}

  - {id: lawn_mower_1, label: lawn mower, position: [8.05, 11.0, 0.9], room: shed}
