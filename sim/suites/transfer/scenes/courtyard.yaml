# A house built round a closed courtyard, with a ring of rooms.
format: 1
name: courtyard
map: courtyard_map.yaml
start: [2.6, 7.6, -1.57]
objects:
  - {id: sofa_1, label: sofa, position: [2.5, 0.6, 0.45], attributes: [white], room: lounge}
  - {id: cushion_1, label: cushion, position: [1.7, 0.6, 0.5], attributes: [orange], room: lounge, support: sofa_1}
  - {id: cushion_2, label: cushion, position: [3.3, 0.6, 0.5], attributes: [teal], room: lounge, support: sofa_1}
  - {id: tv_stand_1, label: tv stand, position: [6.5, 0.35, 0.5], room: lounge}
  - {id: television_1, label: television, position: [6.5, 0.35, 0.55], room: lounge, support: tv_stand_1}
  - {id: aquarium_1, label: aquarium, position: [6.0, 3.6, 0.9], room: lounge, text: "26 C"}
  - {id: remote_control_1, label: remote control, position: [4.1, 1.1, 0.1], room: lounge, mapped: false}
  - {id: plant_1, label: plant, position: [0.4, 2.6, 0.6], room: lounge}

  - {id: counter_1, label: counter, position: [11.8, 0.45, 0.9], room: kitchen}
  - {id: blender_1, label: blender, position: [10.8, 0.45, 0.95], room: kitchen, support: counter_1}
  - {id: rice_cooker_1, label: rice cooker, position: [12.0, 0.45, 0.95], room: kitchen, support: counter_1}
  - {id: bowl_1, label: bowl, position: [12.9, 0.45, 0.95], attributes: [blue], room: kitchen, support: counter_1}
  - {id: dishwasher_1, label: dishwasher, position: [13.55, 2.6, 0.9], room: kitchen, text: "Clean"}
  - {id: dining_table_1, label: dining table, position: [13.4, 5.2, 0.75], room: kitchen}
  - {id: bowl_2, label: bowl, position: [13.4, 5.5, 0.8], attributes: [blue], room: kitchen, support: dining_table_1}
  - {id: refrigerator_1, label: refrigerator, position: [9.5, 5.4, 0.9], room: kitchen}

  - {id: treadmill_1, label: treadmill, position: [13.45, 8.8, 0.9], room: gym, text: "7.3 km"}
  - {id: earbuds_1, label: earbuds, position: [12.6, 8.4, 0.1], room: gym, mapped: false}
  - {id: locker_1, label: locker, position: [12.8, 12.6, 0.9], room: gym, opened_by: [floor_panel_1]}
  - {id: boxing_gloves_1, label: boxing gloves, position: [12.8, 12.6, 0.9], attributes: [red], room: gym, inside: locker_1, mapped: false}
  - {id: floor_panel_1, label: floor panel, position: [11.2, 10.4, 0.0], attributes: [black], room: gym, pressable: true}
  - {id: weight_rack_1, label: weight rack, position: [9.4, 8.2, 0.9], room: gym}

  - {id: bed_1, label: bed, position: [5.6, 12.15, 0.5], room: bedroom}
  - {id: ottoman_1, label: ottoman, position: [3.6, 12.6, 0.4], room: bedroom}
  - {id: cushion_3, label: cushion, position: [3.6, 12.6, 0.45], attributes: [orange], room: bedroom, support: ottoman_1}
  - {id: nightstand_1, label: nightstand, position: [7.3, 12.65, 0.55], room: bedroom}
  - {id: alarm_clock_1, label: alarm clock, position: [7.3, 12.65, 0.6], room: bedroom, support: nightstand_1, text: "Alarm 06:40"}
  - {id: wardrobe_1, label: wardrobe, position: [1.4, 12.55, 1.0], room: bedroom}

  - {id: painting_1, label: painting, position: [0.17, 4.9, 1.3], attributes: [abstract], room: gallery}
  - {id: painting_2, label: painting, position: [4.33, 8.2, 1.3], attributes: [landscape], room: gallery}
  - {id: display_case_1, label: display case, position: [0.35, 8.0, 0.9], room: gallery, opened_by: [floor_panel_3, floor_panel_2]}
  - {id: medal_1, label: medal, position: [0.35, 8.0, 0.9], room: gallery, inside: display_case_1, mapped: false, text: "Valencia Marathon"}
  - {id: floor_panel_2, label: floor panel, position: [1.4, 6.4, 0.0], attributes: [white], room: gallery, pressable: true}
  - {id: floor_panel_3, label: floor panel, position: [3.1, 6.4, 0.0], attributes: [gold], room: gallery, pressable: true}

  - {id: fountain_1, label: fountain, position: [6.7, 6.5, 0.9], room: courtyard}
  - {id: lemon_tree_1, label: lemon tree, position: [5.3, 8.55, 0.9], room: courtyard}
