# A holiday cabin: one T-shaped main room and small rooms in its corners. The locked store has no door.
format: 1
name: cabin
map: cabin_map.yaml
start: [8.2, 6.7, -2.4]
objects:
  - {id: wood_stove_1, label: wood stove, position: [2.4, 8.0, 0.9], room: main room}
  - {id: log_basket_1, label: log basket, position: [3.5, 8.1, 0.9], room: main room}
  - {id: matchbox_1, label: matchbox, position: [3.1, 7.3, 0.1], room: main room, mapped: false}
  - {id: sofa_1, label: sofa, position: [0.55, 6.2, 0.45], attributes: [red], room: main room}
  - {id: blanket_1, label: blanket, position: [0.55, 6.6, 0.5], attributes: [grey], room: main room, support: sofa_1}
  - {id: table_1, label: table, position: [6.0, 6.4, 0.75], room: main room}
  - {id: guest_book_1, label: guest book, position: [5.5, 6.4, 0.8], room: main room, support: table_1, text: "Last entry: saw a moose by the lake"}
  - {id: lantern_1, label: lantern, position: [6.5, 6.4, 0.8], attributes: [black], room: main room, support: table_1}
  - {id: counter_1, label: counter, position: [7.4, 8.05, 0.9], room: main room}
  - {id: coffee_pot_1, label: coffee pot, position: [6.7, 8.05, 0.95], room: main room, support: counter_1}
  - {id: sink_1, label: sink, position: [8.0, 8.05, 0.95], room: main room, support: counter_1}
  - {id: house_rules_1, label: house rules, position: [11.83, 6.4, 1.3], room: main room, text: "Check out by 10:30"}
  - {id: front_door_1, label: front door, position: [6.0, 0.17, 1.0], room: main room}
  - {id: ski_rack_1, label: ski rack, position: [4.35, 1.4, 0.9], room: main room}
  - {id: skis_1, label: skis, position: [4.35, 1.7, 0.95], attributes: [blue], room: main room, support: ski_rack_1}
  - {id: mitten_1, label: mitten, position: [5.0, 0.7, 0.1], room: main room, mapped: false}
  - {id: gear_chest_1, label: gear chest, position: [7.6, 1.2, 0.9], room: main room, opened_by: [floor_panel_1]}
  - {id: snowshoes_1, label: snowshoes, position: [7.6, 1.2, 0.9], room: main room, inside: gear_chest_1, mapped: false}
  - {id: floor_panel_1, label: floor panel, position: [6.1, 2.6, 0.0], attributes: [grey], room: main room, pressable: true}

  - {id: bunk_bed_1, label: bunk bed, position: [1.3, 0.6, 0.9], room: bunk room}
  - {id: blanket_2, label: blanket, position: [1.7, 0.6, 0.95], attributes: [grey], room: bunk room, support: bunk_bed_1}
  - {id: stool_1, label: stool, position: [3.6, 1.6, 0.9], room: bunk room}
  - {id: lantern_2, label: lantern, position: [3.6, 1.6, 0.95], attributes: [red], room: bunk room, support: stool_1}

  - {id: bed_1, label: bed, position: [9.3, 0.65, 0.5], room: bedroom}
  - {id: blanket_3, label: blanket, position: [9.3, 0.65, 0.55], attributes: [checked], room: bedroom, support: bed_1}
  - {id: key_safe_1, label: key safe, position: [13.65, 0.8, 0.9], room: bedroom, opened_by: [floor_panel_2, floor_panel_3]}
  - {id: key_1, label: key, position: [13.65, 0.8, 0.9], room: bedroom, inside: key_safe_1, mapped: false, text: "Boathouse"}
  - {id: card_1, label: card, position: [12.6, 3.83, 1.3], room: bedroom, text: "Key safe: brown panel, then green panel"}
  - {id: floor_panel_3, label: floor panel, position: [11.2, 2.3, 0.0], attributes: [green], room: bedroom, pressable: true}
  - {id: floor_panel_2, label: floor panel, position: [12.8, 2.3, 0.0], attributes: [brown], room: bedroom, pressable: true}

  - {id: bench_1, label: bench, position: [10.2, 11.55, 0.45], room: sauna}
  - {id: bucket_1, label: bucket, position: [11.0, 11.55, 0.5], attributes: [wooden], room: sauna, support: bench_1}
  - {id: thermometer_1, label: thermometer, position: [8.67, 10.0, 1.3], room: sauna, text: "78 C"}

  - {id: canoe_1, label: canoe, position: [2.2, 11.0, 0.9], room: locked store}
