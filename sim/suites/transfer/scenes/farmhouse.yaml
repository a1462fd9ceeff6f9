# An L-shaped farmhouse. The dairy has no door.
format: 1
name: farmhouse
map: farmhouse_map.yaml
start: [15.1, 3.6, 0.0]
objects:
  - {id: table_1, label: table, position: [3.4, 3.0, 0.75], room: kitchen}
  - {id: teapot_1, label: teapot, position: [2.7, 3.0, 0.8], attributes: [brown], room: kitchen, support: table_1}
  - {id: egg_basket_1, label: egg basket, position: [4.1, 3.0, 0.8], room: kitchen, support: table_1}
  - {id: stove_1, label: stove, position: [2.0, 0.5, 0.9], room: kitchen}
  - {id: sink_1, label: sink, position: [4.8, 0.45, 0.9], room: kitchen}
  - {id: dresser_1, label: dresser, position: [0.4, 3.0, 0.9], room: kitchen}
  - {id: teapot_2, label: teapot, position: [0.4, 2.6, 0.95], attributes: [blue], room: kitchen, support: dresser_1}
  - {id: jar_1, label: jar, position: [0.4, 3.4, 0.95], room: kitchen, support: dresser_1, text: "Honey"}

  - {id: fireplace_1, label: fireplace, position: [9.8, 0.4, 0.9], room: parlour}
  - {id: armchair_1, label: armchair, position: [8.4, 0.55, 0.45], attributes: [green], room: parlour}
  - {id: armchair_2, label: armchair, position: [11.0, 5.45, 0.45], attributes: [green], room: parlour}
  - {id: grandfather_clock_1, label: grandfather clock, position: [8.0, 5.65, 0.9], room: parlour}
  - {id: dog_bed_1, label: dog bed, position: [12.0, 1.6, 0.15], room: parlour}
  - {id: slipper_1, label: slipper, position: [11.4, 1.9, 0.1], attributes: [tartan], room: parlour, mapped: false}
  - {id: barometer_1, label: barometer, position: [9.5, 5.83, 1.3], room: parlour, text: "Stormy"}

  - {id: desk_1, label: desk, position: [14.0, 0.55, 0.75], room: farm office}
  - {id: ledger_1, label: ledger, position: [13.6, 0.55, 0.8], room: farm office, support: desk_1}
  - {id: telephone_1, label: telephone, position: [14.4, 0.55, 0.8], room: farm office, support: desk_1}
  - {id: strongbox_1, label: strongbox, position: [17.05, 1.4, 0.4], room: farm office, opened_by: [pressure_plate_2, pressure_plate_1]}
  - {id: deed_1, label: deed, position: [17.05, 1.4, 0.4], room: farm office, inside: strongbox_1, mapped: false, text: "Title to Long Meadow"}
  - {id: note_1, label: note, position: [15.0, 5.83, 1.3], room: farm office, text: "Strongbox: copper plate first, iron plate second"}
  - {id: pressure_plate_1, label: pressure plate, position: [14.4, 3.2, 0.0], attributes: [iron], room: farm office, pressable: true}
  - {id: pressure_plate_2, label: pressure plate, position: [16.1, 3.2, 0.0], attributes: [copper], room: farm office, pressable: true}

  - {id: shelf_1, label: shelf, position: [1.6, 9.65, 1.1], room: pantry}
  - {id: jar_2, label: jar, position: [0.8, 9.65, 1.15], room: pantry, support: shelf_1, text: "Damson jam"}
  - {id: flour_sack_1, label: flour sack, position: [2.2, 9.65, 1.15], room: pantry, support: shelf_1}
  - {id: freezer_1, label: freezer, position: [0.45, 8.0, 0.9], room: pantry, text: "-17 C"}

  - {id: bench_1, label: bench, position: [6.65, 8.4, 0.45], room: boot room}
  - {id: boots_1, label: boots, position: [6.65, 8.8, 0.5], attributes: [green], room: boot room, support: bench_1}
  - {id: dog_lead_1, label: dog lead, position: [6.0, 7.9, 0.1], room: boot room, mapped: false}
  - {id: boiler_1, label: boiler, position: [3.6, 8.0, 0.9], room: boot room, text: "Fault F28"}
  - {id: feed_bin_1, label: feed bin, position: [4.4, 12.55, 0.9], room: boot room, opened_by: [pressure_plate_3]}
  - {id: feed_bag_1, label: feed bag, position: [4.4, 12.55, 0.9], room: boot room, inside: feed_bin_1, mapped: false, text: "Layers pellets"}
  - {id: pressure_plate_3, label: pressure plate, position: [5.0, 10.8, 0.0], attributes: [wooden], room: boot room, pressable: true}
  - {id: back_door_1, label: back door, position: [6.0, 12.83, 1.0], room: boot room}
  - {id: boots_2, label: boots, position: [6.4, 12.2, 0.1], attributes: [black], room: boot room}

  - {id: butter_churn_1, label: butter churn, position: [1.4, 12.55, 0.9], room: dairy}
