# A bungalow with rooms on both sides of a hall. The box room has no door.
format: 1
name: bungalow
map: bungalow_map.yaml
start: [12.1, 7.4, -1.57]
objects:
  - {id: front_door_1, label: front door, position: [0.17, 4.9, 1.0], room: hall}
  - {id: thermostat_1, label: thermostat, position: [1.4, 5.63, 1.3], room: hall, text: "19.5 C"}
  - {id: mirror_1, label: mirror, position: [12.83, 4.9, 1.3], room: hall}

  - {id: sofa_1, label: sofa, position: [2.0, 0.55, 0.45], attributes: [floral], room: sitting room}
  - {id: cushion_1, label: cushion, position: [2.6, 0.55, 0.5], attributes: [green], room: sitting room, support: sofa_1}
  - {id: tv_stand_1, label: tv stand, position: [0.35, 2.8, 0.5], room: sitting room}
  - {id: television_1, label: television, position: [0.35, 2.8, 0.55], room: sitting room, support: tv_stand_1}
  - {id: armchair_1, label: armchair, position: [4.9, 0.55, 0.45], attributes: [brown], room: sitting room}
  - {id: reading_glasses_1, label: reading glasses, position: [4.2, 1.2, 0.1], room: sitting room, mapped: false}
  - {id: sideboard_1, label: sideboard, position: [5.65, 2.8, 0.9], room: sitting room}
  - {id: clock_1, label: clock, position: [5.65, 2.4, 0.95], attributes: [brass], room: sitting room, support: sideboard_1}
  - {id: vase_1, label: vase, position: [5.65, 3.2, 0.95], attributes: [blue], room: sitting room, support: sideboard_1}

  - {id: counter_1, label: counter, position: [7.7, 0.45, 0.9], room: kitchen}
  - {id: kettle_1, label: kettle, position: [6.7, 0.45, 0.95], room: kitchen, support: counter_1}
  - {id: pill_box_1, label: pill box, position: [7.7, 0.45, 0.95], room: kitchen, support: counter_1, text: "Next dose: Tuesday evening"}
  - {id: radio_1, label: radio, position: [8.7, 0.45, 0.95], room: kitchen, support: counter_1}
  - {id: refrigerator_1, label: refrigerator, position: [9.6, 0.5, 0.9], room: kitchen}
  - {id: table_1, label: table, position: [6.5, 2.8, 0.75], room: kitchen}
  - {id: vase_2, label: vase, position: [6.5, 2.8, 0.8], attributes: [white], room: kitchen, support: table_1}
  - {id: calendar_1, label: calendar, position: [10.03, 2.6, 1.3], room: kitchen, text: "Chiropodist on Friday"}

  - {id: washing_machine_1, label: washing machine, position: [11.0, 0.45, 0.9], room: utility room, text: "38 min left"}
  - {id: laundry_basket_1, label: laundry basket, position: [12.3, 0.4, 0.4], room: utility room}
  - {id: sock_1, label: sock, position: [12.3, 1.1, 0.1], attributes: [striped], room: utility room, mapped: false}

  - {id: bed_1, label: bed, position: [1.15, 8.8, 0.5], room: bedroom}
  - {id: nightstand_1, label: nightstand, position: [2.8, 10.15, 0.55], room: bedroom}
  - {id: clock_2, label: clock, position: [2.8, 10.15, 0.6], attributes: [white], room: bedroom, support: nightstand_1}
  - {id: blanket_chest_1, label: blanket chest, position: [4.4, 9.6, 0.9], room: bedroom, opened_by: [floor_panel_1]}
  - {id: quilt_1, label: quilt, position: [4.4, 9.6, 0.9], attributes: [purple], room: bedroom, inside: blanket_chest_1, mapped: false}
  - {id: floor_panel_1, label: floor panel, position: [3.3, 8.0, 0.0], room: bedroom, pressable: true}

  - {id: bathtub_1, label: bathtub, position: [6.0, 8.5, 0.55], room: bathroom}
  - {id: mirror_2, label: mirror, position: [7.03, 7.0, 1.3], room: bathroom}

  - {id: desk_1, label: desk, position: [8.6, 10.0, 0.75], room: study}
  - {id: sewing_machine_1, label: sewing machine, position: [8.9, 10.0, 0.8], room: study, support: desk_1}
  - {id: safe_1, label: safe, position: [12.6, 9.5, 0.5], room: study, opened_by: [floor_panel_3, floor_panel_2]}
  - {id: passport_1, label: passport, position: [12.6, 9.5, 0.5], room: study, inside: safe_1, mapped: false, text: "Expires 2031"}
  - {id: floor_panel_2, label: floor panel, position: [9.6, 7.9, 0.0], attributes: [black], room: study, pressable: true}
  - {id: floor_panel_3, label: floor panel, position: [11.3, 7.9, 0.0], attributes: [white], room: study, pressable: true}

  - {id: suitcase_1, label: suitcase, position: [15.1, 5.0, 0.9], attributes: [red], room: box room}
