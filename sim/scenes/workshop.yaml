# Four rooms: an office, where the robot starts, a workshop, a kitchen and a store.
format: 1
name: workshop
map: workshop_map.yaml
objects:
  - {id: desk_1, label: desk, position: [-2.05, -0.7, 0.75], room: office}
  - {id: laptop_1, label: laptop, position: [-2.0, -0.4, 0.8], room: office, support: desk_1}
  - {id: mug_1, label: mug, position: [-1.95, -1.1, 0.8], attributes: [blue], room: office, support: desk_1}
  - {id: bookshelf_1, label: bookshelf, position: [0.1, -2.2, 1.0], room: office}
  - {id: plant_1, label: plant, position: [1.6, 1.6, 0.5], room: office}

  - {id: workbench_1, label: workbench, position: [5.9, 1.55, 0.9], room: workshop}
  - {id: screwdriver_1, label: screwdriver, position: [6.1, 1.45, 0.95], attributes: [yellow], support: workbench_1, mapped: false}
  - {id: hammer_1, label: hammer, position: [5.4, 1.5, 0.95], room: workshop, support: workbench_1}
  - {id: lathe_1, label: lathe, position: [7.55, -0.4, 1.0], room: workshop}
  - {id: chest_1, label: chest, position: [3.4, -2.15, 0.3], room: workshop, opened_by: [panel_1]}
  - {id: torch_1, label: torch, position: [3.4, -2.1, 0.3], attributes: [black], inside: chest_1, mapped: false}
  - {id: panel_1, label: floor panel, position: [5.0, -1.0, 0.0], room: workshop, pressable: true}
  - {id: sign_1, label: sign, position: [5.8, -2.4, 1.3], room: workshop, text: "BAY 7"}

  - {id: counter_1, label: counter, position: [-2.1, 3.5, 0.9], room: kitchen}
  - {id: sink_1, label: sink, position: [-2.1, 4.4, 0.9], room: kitchen}
  - {id: mug_2, label: mug, position: [-2.0, 3.8, 0.95], attributes: [red], room: kitchen, support: counter_1}
  - {id: refrigerator_1, label: refrigerator, position: [-2.05, 6.2, 0.9], room: kitchen}
  - {id: table_1, label: table, position: [0.3, 6.5, 0.75], room: kitchen}
  - {id: keys_1, label: keys, position: [0.5, 6.35, 0.8], support: table_1, mapped: false}

  - {id: rack_1, label: rack, position: [7.6, 4.2, 1.0], room: store}
  - {id: helmet_1, label: helmet, position: [7.5, 4.8, 1.2], attributes: [white], room: store, support: rack_1}
  - {id: compressor_1, label: compressor, position: [3.5, 6.6, 0.5], room: store}
  - {id: gauge_1, label: gauge, position: [3.7, 6.4, 1.0], room: store, support: compressor_1, text: "6.2 bar"}
  - {id: pallet_1, label: pallet, position: [5.8, 6.5, 0.15], room: store}
  - {id: extinguisher_1, label: fire extinguisher, position: [6.0, 2.2, 0.8], attributes: [red], room: store}
