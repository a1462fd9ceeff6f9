# A family house with a garage at one end and a studio at the other. The wine cellar has no door.
format: 1
name: split_house
map: split_house_map.yaml
start: [10.8, 7.4, 0.8]
objects:
  - {id: car_charger_1, label: car charger, position: [0.17, 5.4, 1.3], room: garage, text: "Battery 67%"}
  - {id: workbench_1, label: workbench, position: [3.0, 6.5, 0.9], room: garage}
  - {id: toolbox_1, label: toolbox, position: [2.4, 6.5, 0.95], attributes: [red], room: garage, support: workbench_1}
  - {id: paint_tin_1, label: paint tin, position: [3.6, 6.5, 0.95], room: garage, support: workbench_1, text: "Sage"}
  - {id: tape_measure_1, label: tape measure, position: [4.3, 6.1, 0.1], room: garage, mapped: false}
  - {id: tool_cabinet_1, label: tool cabinet, position: [5.55, 1.0, 0.9], room: garage, opened_by: [floor_panel_1]}
  - {id: jigsaw_1, label: jigsaw, position: [5.55, 1.0, 0.9], room: garage, inside: tool_cabinet_1, mapped: false}
  - {id: floor_panel_1, label: floor panel, position: [4.1, 3.2, 0.0], attributes: [yellow], room: garage, pressable: true}

  - {id: alarm_keypad_1, label: alarm keypad, position: [12.0, 6.23, 1.3], room: hallway, text: "Disarmed"}
  - {id: mirror_1, label: mirror, position: [10.8, 4.57, 1.3], room: hallway}

  - {id: counter_1, label: counter, position: [8.4, 0.45, 0.9], room: kitchen}
  - {id: stand_mixer_1, label: stand mixer, position: [7.1, 0.45, 0.95], room: kitchen, support: counter_1}
  - {id: sink_1, label: sink, position: [8.4, 0.45, 0.95], room: kitchen, support: counter_1}
  - {id: baby_bottle_1, label: baby bottle, position: [9.7, 0.45, 0.95], room: kitchen, support: counter_1}
  - {id: refrigerator_1, label: refrigerator, position: [10.8, 0.5, 0.9], room: kitchen}
  - {id: high_chair_1, label: high chair, position: [6.45, 2.8, 0.9], room: kitchen}
  - {id: table_1, label: table, position: [10.95, 2.8, 0.75], room: kitchen}
  - {id: tablet_1, label: tablet, position: [10.95, 3.0, 0.8], attributes: [black], room: kitchen, support: table_1}

  - {id: cot_1, label: cot, position: [12.5, 0.5, 0.9], room: nursery}
  - {id: pacifier_1, label: pacifier, position: [13.4, 1.1, 0.1], room: nursery, mapped: false}
  - {id: changing_table_1, label: changing table, position: [14.6, 2.2, 0.9], room: nursery}
  - {id: baby_monitor_1, label: baby monitor, position: [14.6, 2.2, 0.95], room: nursery, support: changing_table_1, text: "Room 20.5 C"}
  - {id: chair_1, label: chair, position: [11.95, 3.0, 0.45], attributes: [white], room: nursery}

  - {id: sofa_1, label: sofa, position: [8.2, 10.4, 0.45], attributes: [green], room: family room}
  - {id: tablet_2, label: tablet, position: [9.0, 10.4, 0.5], attributes: [black], room: family room, support: sofa_1}
  - {id: cat_tree_1, label: cat tree, position: [6.4, 8.2, 0.9], room: family room}
  - {id: bookshelf_1, label: bookshelf, position: [12.65, 9.0, 1.1], room: family room}
  - {id: globe_1, label: globe, position: [12.65, 9.3, 1.15], room: family room, support: bookshelf_1}
  - {id: chair_2, label: chair, position: [11.8, 10.55, 0.45], attributes: [yellow], room: family room}

  - {id: easel_1, label: easel, position: [16.2, 8.5, 0.9], room: studio}
  - {id: canvas_1, label: canvas, position: [16.2, 8.5, 0.95], room: studio, support: easel_1}
  - {id: chair_3, label: chair, position: [19.0, 8.55, 0.45], attributes: [white], room: studio}
  - {id: safe_1, label: safe, position: [19.0, 2.45, 0.5], room: studio, opened_by: [floor_panel_4, floor_panel_2, floor_panel_3]}
  - {id: necklace_1, label: necklace, position: [19.0, 2.45, 0.5], attributes: [pearl], room: studio, inside: safe_1, mapped: false}
  - {id: sticky_note_1, label: sticky note, position: [16.4, 2.17, 1.3], room: studio, text: "safe = pink, grey, blue"}
  - {id: floor_panel_2, label: floor panel, position: [17.6, 6.6, 0.0], attributes: [grey], room: studio, pressable: true}
  - {id: floor_panel_3, label: floor panel, position: [16.7, 4.0, 0.0], attributes: [blue], room: studio, pressable: true}
  - {id: floor_panel_4, label: floor panel, position: [18.6, 4.7, 0.0], attributes: [pink], room: studio, pressable: true}

  - {id: wine_rack_1, label: wine rack, position: [2.0, 9.65, 0.9], room: wine cellar}
