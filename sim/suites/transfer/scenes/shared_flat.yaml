# A shared flat on a bent corridor. The locked room has no door.
format: 1
name: shared_flat
map: shared_flat_map.yaml
start: [5.2, 6.9, -2.4]
objects:
  - {id: front_door_1, label: front door, position: [0.17, 5.0, 1.0], room: corridor}
  - {id: rota_1, label: rota, position: [4.9, 5.83, 1.3], room: corridor, text: "This week: hoover the stairs"}
  - {id: fuse_box_1, label: fuse box, position: [8.17, 9.0, 1.3], room: corridor}

  - {id: counter_1, label: counter, position: [2.0, 0.45, 0.9], room: kitchen}
  - {id: mug_1, label: mug, position: [0.8, 0.45, 0.95], attributes: [black], room: kitchen, support: counter_1}
  - {id: air_fryer_1, label: air fryer, position: [1.8, 0.45, 0.95], room: kitchen, support: counter_1}
  - {id: saucepan_1, label: saucepan, position: [3.0, 0.45, 0.95], room: kitchen, support: counter_1}
  - {id: refrigerator_1, label: refrigerator, position: [4.3, 0.5, 0.9], room: kitchen}
  - {id: washing_machine_1, label: washing machine, position: [0.45, 2.6, 0.9], room: kitchen, text: "Error E21"}
  - {id: table_1, label: table, position: [4.5, 2.8, 0.75], room: kitchen}
  - {id: takeaway_box_1, label: takeaway box, position: [4.5, 2.8, 0.8], room: kitchen, support: table_1, text: "Lamb bhuna"}

  - {id: couch_1, label: couch, position: [7.0, 0.55, 0.9], attributes: [brown], room: common room}
  - {id: wallet_1, label: wallet, position: [8.4, 1.1, 0.1], room: common room, mapped: false}
  - {id: coffee_table_1, label: coffee table, position: [10.4, 0.45, 0.4], room: common room}
  - {id: mug_2, label: mug, position: [10.6, 0.45, 0.45], attributes: [black], room: common room, support: coffee_table_1}
  - {id: dartboard_1, label: dartboard, position: [11.0, 3.83, 1.3], room: common room}
  - {id: games_chest_1, label: games chest, position: [11.6, 2.2, 0.9], room: common room, opened_by: [floor_button_1]}
  - {id: board_game_1, label: board game, position: [11.6, 2.2, 0.9], room: common room, inside: games_chest_1, mapped: false, text: "Backgammon"}
  - {id: floor_button_1, label: floor button, position: [9.8, 2.4, 0.0], room: common room, pressable: true}

  - {id: bed_1, label: bed, position: [0.6, 8.6, 0.5], room: small bedroom}
  - {id: desk_1, label: desk, position: [3.0, 9.55, 0.75], room: small bedroom}
  - {id: laptop_1, label: laptop, position: [3.2, 9.55, 0.8], attributes: [grey], room: small bedroom, support: desk_1}
  - {id: guitar_1, label: guitar, position: [1.6, 9.3, 0.1], attributes: [acoustic], room: small bedroom}

  - {id: bed_2, label: bed, position: [4.8, 9.0, 0.5], room: middle bedroom}
  - {id: laptop_2, label: laptop, position: [4.8, 8.5, 0.55], attributes: [grey], room: middle bedroom, support: bed_2}
  - {id: desk_2, label: desk, position: [7.0, 10.05, 0.75], room: middle bedroom}
  - {id: mug_3, label: mug, position: [7.0, 10.05, 0.8], attributes: [yellow], room: middle bedroom, support: desk_2}
  - {id: phone_charger_1, label: phone charger, position: [6.5, 9.3, 0.1], room: middle bedroom, mapped: false}

  - {id: bed_3, label: bed, position: [13.8, 10.35, 0.5], room: big bedroom}
  - {id: drum_kit_1, label: drum kit, position: [14.85, 5.2, 0.9], room: big bedroom}
  - {id: guitar_2, label: guitar, position: [13.6, 4.6, 0.1], attributes: [electric], room: big bedroom}
  - {id: lockbox_1, label: lockbox, position: [11.0, 4.4, 0.9], room: big bedroom, opened_by: [floor_button_3, floor_button_2]}
  - {id: envelope_1, label: envelope, position: [11.0, 4.4, 0.9], room: big bedroom, inside: lockbox_1, mapped: false, text: "Rent 640"}
  - {id: floor_button_2, label: floor button, position: [12.0, 7.4, 0.0], attributes: [green], room: big bedroom, pressable: true}
  - {id: floor_button_3, label: floor button, position: [13.8, 7.4, 0.0], attributes: [purple], room: big bedroom, pressable: true}

  - {id: bathtub_1, label: bathtub, position: [8.1, 13.5, 0.55], room: bathroom}
  - {id: toilet_1, label: toilet, position: [10.3, 13.5, 0.4], room: bathroom}

  - {id: boiler_1, label: boiler, position: [15.1, 2.0, 0.9], room: locked room, text: "1.2 bar"}
