# An office floor along one corridor. The server room has no door.
format: 1
name: office
map: office_map.yaml
start: [9.8, 10.1, -0.8]
objects:
  - {id: fire_extinguisher_1, label: fire extinguisher, position: [5.0, 6.33, 1.3], attributes: [red], room: corridor}
  - {id: fire_extinguisher_2, label: fire extinguisher, position: [17.83, 5.5, 1.3], attributes: [red], room: corridor}
  - {id: sign_1, label: sign, position: [12.5, 6.33, 1.3], room: corridor, text: "Assembly point: Car Park North"}

  - {id: front_desk_1, label: front desk, position: [2.5, 0.55, 0.9], room: reception}
  - {id: telephone_1, label: telephone, position: [1.9, 0.55, 0.95], attributes: [black], room: reception, support: front_desk_1}
  - {id: visitor_badge_1, label: visitor badge, position: [3.0, 0.55, 0.95], room: reception, support: front_desk_1, mapped: false, text: "VISITOR 0417"}
  - {id: sofa_1, label: sofa, position: [0.55, 2.6, 0.45], attributes: [grey], room: reception}
  - {id: umbrella_1, label: umbrella, position: [1.3, 3.2, 0.1], attributes: [green], room: reception, mapped: false}
  - {id: plant_1, label: plant, position: [4.6, 3.4, 0.6], room: reception}
  - {id: notice_1, label: notice, position: [4.83, 1.8, 1.3], room: reception, text: "Guest wifi password: marmalade"}

  - {id: counter_1, label: counter, position: [6.8, 0.45, 0.9], room: kitchenette}
  - {id: coffee_machine_1, label: coffee machine, position: [5.8, 0.45, 0.95], room: kitchenette, support: counter_1, text: "DESCALE"}
  - {id: mug_2, label: mug, position: [6.8, 0.45, 0.95], attributes: [blue], room: kitchenette, support: counter_1}
  - {id: microwave_1, label: microwave, position: [7.8, 0.45, 0.95], room: kitchenette, support: counter_1}
  - {id: refrigerator_1, label: refrigerator, position: [8.9, 0.5, 0.9], room: kitchenette}
  - {id: table_1, label: table, position: [5.55, 2.8, 0.75], room: kitchenette}
  - {id: mug_3, label: mug, position: [5.55, 3.0, 0.8], attributes: [white], room: kitchenette, support: table_1}
  - {id: bin_1, label: bin, position: [9.15, 3.6, 0.4], room: kitchenette}

  - {id: printer_2, label: printer, position: [10.5, 0.5, 0.9], room: print room, text: "Paper jam in tray 3"}
  - {id: cabinet_1, label: cabinet, position: [12.6, 2.0, 0.9], attributes: [grey], room: print room, opened_by: [floor_panel_1]}
  - {id: toner_cartridge_1, label: toner cartridge, position: [12.6, 2.0, 0.9], attributes: [cyan], room: print room, inside: cabinet_1, mapped: false}
  - {id: floor_panel_1, label: floor panel, position: [11.0, 2.4, 0.0], attributes: [grey], room: print room, pressable: true}

  - {id: desk_3, label: desk, position: [15.0, 0.55, 0.75], room: corner office}
  - {id: laptop_1, label: laptop, position: [14.6, 0.55, 0.8], attributes: [silver], room: corner office, support: desk_3}
  - {id: mug_1, label: mug, position: [15.5, 0.55, 0.8], attributes: [blue], room: corner office, support: desk_3}
  - {id: safe_1, label: safe, position: [17.55, 3.4, 0.5], room: corner office, opened_by: [floor_panel_3, floor_panel_2]}
  - {id: envelope_1, label: envelope, position: [17.55, 3.4, 0.5], attributes: [brown], room: corner office, inside: safe_1, mapped: false, text: "Contract for Halden Freight"}
  - {id: floor_panel_2, label: floor panel, position: [14.3, 2.4, 0.0], attributes: [red], room: corner office, pressable: true}
  - {id: floor_panel_3, label: floor panel, position: [16.1, 2.4, 0.0], attributes: [green], room: corner office, pressable: true}
  - {id: plant_2, label: plant, position: [17.6, 0.9, 0.6], room: corner office}

  - {id: desk_1, label: desk, position: [3.0, 9.0, 0.75], room: open office}
  - {id: laptop_2, label: laptop, position: [2.5, 9.0, 0.8], attributes: [black], room: open office, support: desk_1}
  - {id: headphones_1, label: headphones, position: [3.4, 9.0, 0.8], room: open office, support: desk_1}
  - {id: desk_2, label: desk, position: [6.3, 9.0, 0.75], room: open office}
  - {id: laptop_3, label: laptop, position: [5.9, 9.0, 0.8], attributes: [silver], room: open office, support: desk_2}
  - {id: desk_lamp_1, label: desk lamp, position: [6.8, 9.0, 0.8], room: open office, support: desk_2}
  - {id: printer_1, label: printer, position: [0.9, 11.05, 0.9], room: open office, text: "Ready"}
  - {id: bookshelf_1, label: bookshelf, position: [7.9, 11.15, 1.1], room: open office}
  - {id: stapler_1, label: stapler, position: [8.2, 11.15, 1.15], attributes: [orange], room: open office, support: bookshelf_1, mapped: false}
  - {id: bin_2, label: bin, position: [4.6, 6.85, 0.4], room: open office}

  - {id: conference_table_1, label: conference table, position: [11.7, 9.0, 0.9], room: meeting room}
  - {id: projector_1, label: projector, position: [12.0, 9.0, 0.95], room: meeting room, support: conference_table_1}
  - {id: whiteboard_1, label: whiteboard, position: [11.5, 11.33, 1.3], room: meeting room, text: "Launch moved to Thursday"}
  - {id: plant_3, label: plant, position: [13.6, 10.9, 0.6], room: meeting room}

  - {id: server_rack_1, label: server rack, position: [16.0, 10.95, 0.9], room: server room}
  - {id: backup_battery_1, label: backup battery, position: [17.55, 8.0, 0.9], room: server room, text: "Load 43%"}
