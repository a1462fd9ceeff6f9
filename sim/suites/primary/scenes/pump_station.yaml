# A pump hall with three side rooms. The transformer yard has no door.
format: 1
name: pump_station
map: pump_station_map.yaml
start: [2.9, 1.8, 0.8]
objects:
  - {id: pump_1, label: pump, position: [2.8, 4.6, 0.9], attributes: [green], room: pump hall}
  - {id: pressure_gauge_1, label: pressure gauge, position: [2.8, 4.0, 0.95], room: pump hall, support: pump_1, text: "5.4 bar"}
  - {id: pump_2, label: pump, position: [7.4, 4.6, 0.9], attributes: [blue], room: pump hall}
  - {id: pressure_gauge_2, label: pressure gauge, position: [7.4, 4.0, 0.95], room: pump hall, support: pump_2, text: "3.8 bar"}
  - {id: water_tank_1, label: water tank, position: [1.6, 0.6, 0.9], room: pump hall}
  - {id: level_gauge_1, label: level gauge, position: [2.1, 0.6, 0.95], room: pump hall, support: water_tank_1, text: "Level 71%"}
  - {id: valve_2, label: valve, position: [3.0, 0.17, 1.3], attributes: [red], room: pump hall, text: "SHUT"}
  - {id: valve_1, label: valve, position: [8.2, 0.17, 1.3], attributes: [red], room: pump hall, text: "OPEN"}
  - {id: valve_3, label: valve, position: [0.17, 6.6, 1.3], attributes: [yellow], room: pump hall, text: "LOCKED OUT"}
  - {id: strainer_1, label: strainer, position: [9.3, 0.55, 0.9], room: pump hall}
  - {id: puddle_1, label: puddle, position: [8.4, 5.3, 0.1], attributes: [oily], room: pump hall, mapped: false}
  - {id: sign_1, label: sign, position: [5.5, 7.83, 1.3], room: pump hall, text: "Hearing protection required"}
  - {id: fire_extinguisher_1, label: fire extinguisher, position: [10.83, 6.8, 1.3], attributes: [red], room: pump hall}

  - {id: compressor_1, label: compressor, position: [16.4, 4.4, 0.9], room: compressor room}
  - {id: pressure_gauge_3, label: pressure gauge, position: [16.4, 3.9, 0.95], room: compressor room, support: compressor_1, text: "9.6 bar"}
  - {id: hour_meter_1, label: hour meter, position: [16.4, 4.9, 0.95], room: compressor room, support: compressor_1, text: "12480 h"}
  - {id: generator_1, label: generator, position: [15.2, 0.6, 0.9], attributes: [yellow], room: compressor room}
  - {id: fuel_can_1, label: fuel can, position: [13.7, 0.7, 0.1], attributes: [red], room: compressor room, mapped: false}
  - {id: spares_chest_1, label: spares chest, position: [12.4, 5.55, 0.9], room: compressor room, opened_by: [floor_panel_4]}
  - {id: drive_belt_1, label: drive belt, position: [12.4, 5.55, 0.9], room: compressor room, inside: spares_chest_1, mapped: false, text: "Part XB-950"}
  - {id: floor_panel_4, label: floor panel, position: [13.8, 3.2, 0.0], attributes: [grey], room: compressor room, pressable: true}

  - {id: control_desk_1, label: control desk, position: [1.8, 13.45, 0.9], room: control room}
  - {id: monitor_1, label: monitor, position: [1.1, 13.45, 0.95], room: control room, support: control_desk_1, text: "ALARM: low suction"}
  - {id: radio_1, label: radio, position: [2.0, 13.45, 0.95], attributes: [black], room: control room, support: control_desk_1}
  - {id: logbook_1, label: logbook, position: [2.7, 13.45, 0.95], room: control room, support: control_desk_1}
  - {id: safe_1, label: safe, position: [5.0, 13.55, 0.5], room: control room, opened_by: [floor_panel_3, floor_panel_1, floor_panel_2]}
  - {id: permit_1, label: permit, position: [5.0, 13.55, 0.5], room: control room, inside: safe_1, mapped: false, text: "Hot work permit 6073"}
  - {id: notice_1, label: notice, position: [0.17, 9.0, 1.3], room: control room, text: "To unlock the safe: green, red, yellow"}
  - {id: floor_panel_1, label: floor panel, position: [1.4, 10.8, 0.0], attributes: [red], room: control room, pressable: true}
  - {id: floor_panel_2, label: floor panel, position: [3.0, 10.8, 0.0], attributes: [yellow], room: control room, pressable: true}
  - {id: floor_panel_3, label: floor panel, position: [4.6, 10.8, 0.0], attributes: [green], room: control room, pressable: true}
  - {id: fire_extinguisher_2, label: fire extinguisher, position: [5.83, 9.0, 1.3], attributes: [black], room: control room}

  - {id: shelf_1, label: shelf, position: [7.4, 11.55, 1.1], room: chemical store}
  - {id: canister_1, label: canister, position: [6.9, 11.55, 1.15], attributes: [white], room: chemical store, support: shelf_1, text: "Sodium hypochlorite"}
  - {id: canister_2, label: canister, position: [7.9, 11.55, 1.15], attributes: [blue], room: chemical store, support: shelf_1, text: "Citric acid"}
  - {id: eyewash_station_1, label: eyewash station, position: [10.6, 10.8, 0.9], attributes: [green], room: chemical store}
  - {id: spill_kit_1, label: spill kit, position: [6.45, 9.4, 0.9], attributes: [yellow], room: chemical store}

  - {id: transformer_1, label: transformer, position: [14.5, 9.5, 0.9], room: transformer yard}
  - {id: thermometer_1, label: thermometer, position: [14.9, 9.5, 0.95], room: transformer yard, support: transformer_1, text: "64 C"}
