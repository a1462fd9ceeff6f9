# A clinic around a branching corridor. The x-ray room has no door.
format: 1
name: clinic
map: clinic_map.yaml
start: [3.2, 7.5, 1.57]
objects:
  - {id: defibrillator_1, label: defibrillator, position: [7.83, 10.0, 1.3], attributes: [yellow], room: corridor, text: "Pads expire November"}
  - {id: exit_sign_1, label: exit sign, position: [7.0, 13.83, 1.3], attributes: [green], room: corridor, text: "EXIT"}
  - {id: wheelchair_2, label: wheelchair, position: [15.4, 5.0, 0.9], attributes: [black], room: corridor}
  - {id: hand_sanitiser_1, label: hand sanitiser, position: [13.8, 5.83, 1.3], room: corridor}

  - {id: reception_desk_1, label: reception desk, position: [3.0, 0.55, 0.9], room: waiting room}
  - {id: bell_1, label: bell, position: [2.3, 0.55, 0.95], room: waiting room, support: reception_desk_1}
  - {id: clipboard_1, label: clipboard, position: [3.6, 0.55, 0.95], room: waiting room, support: reception_desk_1, text: "Next patient: ticket 58"}
  - {id: bench_1, label: bench, position: [0.4, 3.4, 0.45], room: waiting room}
  - {id: teddy_bear_1, label: teddy bear, position: [1.1, 3.9, 0.1], attributes: [brown], room: waiting room, mapped: false}
  - {id: fish_tank_1, label: fish tank, position: [2.4, 5.6, 0.9], room: waiting room}
  - {id: wheelchair_1, label: wheelchair, position: [4.9, 5.4, 0.9], attributes: [blue], room: waiting room}
  - {id: poster_1, label: poster, position: [0.17, 1.3, 1.3], room: waiting room, text: "Flu jabs every Wednesday"}

  - {id: examination_couch_1, label: examination couch, position: [2.6, 9.45, 0.9], room: treatment room}
  - {id: trolley_1, label: trolley, position: [2.0, 6.45, 0.9], attributes: [steel], room: treatment room}
  - {id: stethoscope_1, label: stethoscope, position: [1.7, 6.45, 0.95], room: treatment room, support: trolley_1, mapped: false}
  - {id: blood_pressure_monitor_1, label: blood pressure monitor, position: [2.3, 6.45, 0.95], room: treatment room, support: trolley_1}
  - {id: sink_1, label: sink, position: [4.4, 6.4, 0.9], room: treatment room}
  - {id: bin_1, label: bin, position: [4.8, 9.65, 0.4], attributes: [yellow], room: treatment room}
  - {id: hand_sanitiser_2, label: hand sanitiser, position: [1.17, 8.0, 1.3], room: treatment room}

  - {id: bed_1, label: bed, position: [1.3, 13.35, 0.5], room: ward}
  - {id: chart_1, label: chart, position: [1.3, 12.65, 0.55], room: ward, support: bed_1, text: "Nil by mouth"}
  - {id: bed_2, label: bed, position: [4.0, 13.35, 0.5], room: ward}
  - {id: chart_2, label: chart, position: [4.0, 12.65, 0.55], room: ward, support: bed_2, text: "Soft diet"}
  - {id: oxygen_cylinder_1, label: oxygen cylinder, position: [2.1, 14.15, 0.9], attributes: [white], room: ward, text: "137 bar"}
  - {id: drip_stand_1, label: drip stand, position: [4.8, 14.15, 0.9], room: ward}
  - {id: bin_2, label: bin, position: [1.0, 10.35, 0.4], attributes: [black], room: ward}
  - {id: trolley_2, label: trolley, position: [3.0, 10.4, 0.9], attributes: [white], room: ward}

  - {id: lab_bench_1, label: lab bench, position: [10.8, 0.5, 0.9], room: lab}
  - {id: microscope_1, label: microscope, position: [9.8, 0.5, 0.95], room: lab, support: lab_bench_1}
  - {id: centrifuge_1, label: centrifuge, position: [10.8, 0.5, 0.95], room: lab, support: lab_bench_1}
  - {id: sample_tube_1, label: sample tube, position: [11.8, 0.5, 0.95], attributes: [purple], room: lab, support: lab_bench_1, mapped: false, text: "Batch K62"}
  - {id: refrigerator_2, label: refrigerator, position: [12.5, 2.4, 0.9], room: lab, text: "4.6 C"}
  - {id: bin_3, label: bin, position: [9.8, 3.65, 0.4], attributes: [yellow], room: lab}

  - {id: refrigerator_1, label: refrigerator, position: [9.2, 11.0, 0.9], room: pharmacy, text: "7.9 C"}
  - {id: drug_safe_1, label: drug safe, position: [11.0, 11.1, 0.9], room: pharmacy, opened_by: [floor_panel_2, floor_panel_3, floor_panel_1]}
  - {id: vial_1, label: vial, position: [11.0, 11.1, 0.9], room: pharmacy, inside: drug_safe_1, mapped: false, text: "Morphine, lot 8841"}
  - {id: shelf_1, label: shelf, position: [13.0, 11.1, 1.1], room: pharmacy}
  - {id: first_aid_kit_1, label: first aid kit, position: [13.2, 11.1, 1.15], attributes: [green], room: pharmacy, support: shelf_1}
  - {id: notice_1, label: notice, position: [8.17, 7.2, 1.3], room: pharmacy, text: "Drug safe: step on white, then orange, then blue"}
  - {id: floor_panel_1, label: floor panel, position: [9.4, 8.8, 0.0], attributes: [blue], room: pharmacy, pressable: true}
  - {id: floor_panel_2, label: floor panel, position: [11.0, 8.8, 0.0], attributes: [white], room: pharmacy, pressable: true}
  - {id: floor_panel_3, label: floor panel, position: [12.6, 8.8, 0.0], attributes: [orange], room: pharmacy, pressable: true}

  - {id: scanner_1, label: scanner, position: [14.5, 0.6, 0.9], room: x-ray room}
  - {id: lead_apron_1, label: lead apron, position: [15.83, 2.6, 1.3], attributes: [blue], room: x-ray room}
