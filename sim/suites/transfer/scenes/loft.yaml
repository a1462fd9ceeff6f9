# An open loft with a kitchen island, and a balcony with no door.
format: 1
name: loft
map: loft_map.yaml
start: [4.3, 3.4, 2.4]
objects:
  - {id: sofa_1, label: sofa, position: [3.0, 3.4, 0.45], attributes: [grey], room: living area}
  - {id: game_controller_1, label: game controller, position: [3.0, 4.1, 0.5], attributes: [white], room: living area, support: sofa_1, mapped: false}
  - {id: tv_stand_1, label: tv stand, position: [0.35, 3.4, 0.5], room: living area}
  - {id: television_1, label: television, position: [0.35, 3.4, 0.55], room: living area, support: tv_stand_1}
  - {id: speaker_1, label: speaker, position: [0.35, 4.0, 0.55], attributes: [black], room: living area, support: tv_stand_1}
  - {id: bookshelf_1, label: bookshelf, position: [5.5, 0.35, 1.1], room: living area}
  - {id: record_player_1, label: record player, position: [5.0, 0.35, 1.15], room: living area, support: bookshelf_1}
  - {id: speaker_2, label: speaker, position: [6.0, 0.35, 1.15], attributes: [white], room: living area, support: bookshelf_1}
  - {id: bicycle_1, label: bicycle, position: [1.2, 6.6, 0.9], attributes: [green], room: living area}
  - {id: desk_1, label: desk, position: [4.0, 6.5, 0.75], room: living area}
  - {id: laptop_1, label: laptop, position: [3.6, 6.5, 0.8], room: living area, support: desk_1}
  - {id: router_1, label: router, position: [4.4, 6.5, 0.8], room: living area, support: desk_1, text: "Network: Kestrel"}
  - {id: plant_1, label: plant, position: [0.6, 0.4, 0.6], room: living area}

  - {id: kitchen_island_1, label: kitchen island, position: [10.4, 3.4, 0.9], room: kitchen}
  - {id: fruit_bowl_1, label: fruit bowl, position: [10.4, 2.8, 0.95], room: kitchen, support: kitchen_island_1}
  - {id: bottle_1, label: bottle, position: [10.4, 4.0, 0.95], attributes: [green], room: kitchen, support: kitchen_island_1, text: "Rioja"}
  - {id: counter_1, label: counter, position: [13.05, 3.0, 0.9], room: kitchen}
  - {id: espresso_machine_1, label: espresso machine, position: [13.05, 2.0, 0.95], room: kitchen, support: counter_1}
  - {id: sink_1, label: sink, position: [13.05, 3.0, 0.95], room: kitchen, support: counter_1}
  - {id: bottle_2, label: bottle, position: [13.05, 4.0, 0.95], attributes: [green], room: kitchen, support: counter_1, text: "Olive oil"}
  - {id: refrigerator_1, label: refrigerator, position: [13.0, 5.1, 0.9], room: kitchen}
  - {id: oven_1, label: oven, position: [10.5, 0.45, 0.9], room: kitchen, text: "180 C"}
  - {id: bin_1, label: bin, position: [12.0, 0.35, 0.4], room: kitchen}
  - {id: bank_card_1, label: bank card, position: [11.6, 0.9, 0.1], room: kitchen, mapped: false}

  - {id: bed_1, label: bed, position: [4.15, 10.2, 0.5], room: bedroom}
  - {id: nightstand_1, label: nightstand, position: [6.0, 11.65, 0.55], room: bedroom}
  - {id: lamp_1, label: lamp, position: [6.0, 11.65, 0.6], room: bedroom, support: nightstand_1}
  - {id: trunk_1, label: trunk, position: [7.6, 11.6, 0.4], room: bedroom, opened_by: [floor_switch_2]}
  - {id: camera_1, label: camera, position: [7.6, 11.6, 0.4], room: bedroom, inside: trunk_1, mapped: false}
  - {id: safe_1, label: safe, position: [9.6, 10.6, 0.5], room: bedroom, opened_by: [floor_switch_1, floor_switch_2]}
  - {id: watch_1, label: watch, position: [9.6, 10.6, 0.5], attributes: [gold], room: bedroom, inside: safe_1, mapped: false}
  - {id: floor_switch_1, label: floor switch, position: [6.6, 9.3, 0.0], attributes: [square], room: bedroom, pressable: true}
  - {id: floor_switch_2, label: floor switch, position: [8.3, 9.3, 0.0], attributes: [round], room: bedroom, pressable: true}
  - {id: plant_2, label: plant, position: [3.8, 7.4, 0.6], room: bedroom}

  - {id: sink_2, label: sink, position: [11.0, 10.1, 0.9], room: bathroom}
  - {id: toothbrush_1, label: toothbrush, position: [11.2, 10.1, 0.95], room: bathroom, support: sink_2}
  - {id: shower_1, label: shower, position: [12.7, 9.9, 0.9], room: bathroom}

  - {id: barbecue_1, label: barbecue, position: [1.5, 9.55, 0.9], room: balcony}
