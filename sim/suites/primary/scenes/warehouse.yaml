# A warehouse with three rows of racks and a loading bay. The bonded store has no door.
format: 1
name: warehouse
map: warehouse_map.yaml
start: [17.7, 9.3, 2.4]
objects:
  - {id: rack_1, label: rack, position: [3.0, 10.0, 1.2], room: storage hall}
  - {id: box_1, label: box, position: [3.0, 8.4, 1.25], attributes: [brown], room: storage hall, support: rack_1, text: "Ship to Lisbon"}
  - {id: paint_can_1, label: paint can, position: [3.0, 11.4, 1.25], attributes: [red], room: storage hall, support: rack_1}
  - {id: rack_2, label: rack, position: [6.4, 10.0, 1.2], room: storage hall}
  - {id: box_2, label: box, position: [6.4, 8.8, 1.25], attributes: [white, fragile], room: storage hall, support: rack_2, text: "Ship to Oslo"}
  - {id: cable_reel_1, label: cable reel, position: [6.4, 11.5, 1.25], room: storage hall, support: rack_2}
  - {id: rack_3, label: rack, position: [9.8, 10.0, 1.2], room: storage hall}
  - {id: paint_can_2, label: paint can, position: [9.8, 8.5, 1.25], attributes: [white], room: storage hall, support: rack_3}
  - {id: box_3, label: box, position: [9.8, 11.2, 1.25], attributes: [brown], room: storage hall, support: rack_3, text: "Ship to Turin"}
  - {id: ladder_1, label: ladder, position: [13.6, 12.6, 0.9], room: storage hall}
  - {id: glove_1, label: glove, position: [12.9, 12.2, 0.1], attributes: [yellow], room: storage hall, mapped: false}
  - {id: fire_extinguisher_1, label: fire extinguisher, position: [0.17, 6.0, 1.3], attributes: [red], room: storage hall, text: "Last inspected March"}
  - {id: pallet_jack_1, label: pallet jack, position: [8.0, 5.15, 0.9], room: storage hall}

  - {id: dock_door_1, label: dock door, position: [2.0, 0.17, 1.0], room: loading bay, text: "DOCK 11"}
  - {id: dock_door_2, label: dock door, position: [6.5, 0.17, 1.0], room: loading bay, text: "DOCK 12"}
  - {id: pallet_1, label: pallet, position: [0.65, 2.8, 0.15], attributes: [wooden], room: loading bay}
  - {id: drum_2, label: drum, position: [0.65, 2.8, 0.2], attributes: [blue], room: loading bay, support: pallet_1, text: "Glycol"}
  - {id: pallet_2, label: pallet, position: [8.85, 3.2, 0.15], attributes: [plastic], room: loading bay}
  - {id: crate_1, label: crate, position: [8.85, 3.2, 0.2], room: loading bay, support: pallet_2, text: "Gross 340 kg"}
  - {id: forklift_1, label: forklift, position: [8.3, 0.75, 0.9], attributes: [orange], room: loading bay}
  - {id: barcode_scanner_1, label: barcode scanner, position: [7.0, 1.3, 0.1], room: loading bay, mapped: false}
  - {id: fire_extinguisher_2, label: fire extinguisher, position: [4.2, 0.17, 1.3], attributes: [red], room: loading bay, text: "Last inspected August"}

  - {id: desk_1, label: desk, position: [11.5, 0.55, 0.75], room: dispatch office}
  - {id: computer_1, label: computer, position: [11.0, 0.55, 0.8], room: dispatch office, support: desk_1}
  - {id: hard_hat_1, label: hard hat, position: [12.0, 0.55, 0.8], attributes: [white], room: dispatch office, support: desk_1}
  - {id: key_locker_1, label: key locker, position: [13.6, 2.8, 0.9], room: dispatch office, opened_by: [floor_panel_1]}
  - {id: key_1, label: key, position: [13.6, 2.8, 0.9], room: dispatch office, inside: key_locker_1, mapped: false, text: "Van 27"}
  - {id: floor_panel_1, label: floor panel, position: [11.4, 2.6, 0.0], attributes: [black], room: dispatch office, pressable: true}
  - {id: whiteboard_1, label: whiteboard, position: [9.67, 2.5, 1.3], room: dispatch office, text: "Next truck 16:45"}

  - {id: workbench_1, label: workbench, position: [16.0, 10.45, 0.9], room: maintenance bay}
  - {id: hard_hat_2, label: hard hat, position: [15.3, 10.45, 0.95], attributes: [yellow], room: maintenance bay, support: workbench_1}
  - {id: vice_1, label: vice, position: [16.1, 10.45, 0.95], room: maintenance bay, support: workbench_1}
  - {id: torque_wrench_1, label: torque wrench, position: [16.8, 10.45, 0.95], room: maintenance bay, support: workbench_1, mapped: false}
  - {id: tool_chest_1, label: tool chest, position: [19.0, 10.55, 0.9], attributes: [red], room: maintenance bay, opened_by: [floor_panel_3]}
  - {id: drill_1, label: drill, position: [19.0, 10.55, 0.9], attributes: [green], room: maintenance bay, inside: tool_chest_1, mapped: false}
  - {id: battery_charger_1, label: battery charger, position: [19.55, 7.6, 0.9], room: maintenance bay, text: "Charge 82%"}
  - {id: drum_1, label: drum, position: [19.2, 4.95, 0.9], attributes: [blue], room: maintenance bay, text: "Hydraulic oil"}
  - {id: drum_3, label: drum, position: [16.6, 4.95, 0.9], attributes: [black], room: maintenance bay, text: "Waste"}
  - {id: floor_panel_2, label: floor panel, position: [16.0, 8.0, 0.0], attributes: [red], room: maintenance bay, pressable: true}
  - {id: floor_panel_3, label: floor panel, position: [17.8, 8.0, 0.0], attributes: [yellow], room: maintenance bay, pressable: true}

  - {id: pallet_3, label: pallet, position: [17.0, 0.65, 0.15], attributes: [wooden], room: bonded store}
  - {id: whisky_cask_1, label: whisky cask, position: [17.0, 0.65, 0.2], room: bonded store, support: pallet_3, text: "Cask 903"}
