# Fifty tasks in an office, a clinic, a warehouse and a pump station.
# The tasks and scenes are model-written. Slips of typing in the instructions are deliberate.
format: 1
tasks:
  - id: office_projector
    category: search
    scene: scenes/office.yaml
    start: [1.2, 8.6, 2.4]
    instruction: Facilities are asking which model of projector we have. Take a photo of it for them.
    goal:
      - capture: [projector_1]

  - id: office_copier
    category: search
    scene: scenes/office.yaml
    start: [10.0, 7.3, 1.57]
    instruction: Photograph the copier in the print room.
    goal:
      - capture: [printer_2]

  - id: office_wifi
    category: inspection
    scene: scenes/office.yaml
    start: [2.9, 10.4, -0.8]
    instruction: >-
      I have a client with me who needs to get online. There's a notice in reception with the password, what
      is it?
    goal:
      - report: [marmalade]
        reject: [Car Park North, Thursday, "0417", descale]

  - id: office_printer_fault
    category: inspection
    scene: scenes/office.yaml
    start: [2.8, 2.5, 0.8]
    instruction: My job never came out. Read the display on the open office printer and tell me what it says.
    goal:
      - report: [ready]
        reject: [paper jam, "tray 3", descale]

  - id: office_toner
    category: interaction
    scene: scenes/office.yaml
    start: [5.9, 10.2, 1.57]
    instruction: >-
      The supply cabinet in the print room unlocks when you stand on the grey panel. Open it and get me a
      picture of the toner inside.
    ordered: true
    goal:
      - press: [floor_panel_1]
      - capture: [toner_cartridge_1]

  - id: office_contract
    category: interaction
    scene: scenes/office.yaml
    start: [3.5, 3.2, 1.57]
    instruction: >-
      Safe in the corner office: green panel first, red second. Once it's open, tell me which company is named
      on the envelope.
    ordered: true
    goal:
      - press: [floor_panel_3]
      - press: [floor_panel_2]
      - report: [Halden]
        reject: [Car Park North, marmalade]

  - id: office_extinguishers
    category: multi_target
    scene: scenes/office.yaml
    start: [3.2, 3.3, -1.57]
    instruction: Fire audit tomorrow. I need a photo of each of the two extinguishers in the corridor.
    goal:
      - capture: [fire_extinguisher_1]
      - capture: [fire_extinguisher_2]

  - id: office_lock_up
    category: multi_target
    scene: scenes/office.yaml
    start: [12.1, 7.4, -2.4]
    instruction: Before you go and wait at the front desk, photograph the whiteboard so nobody has to copy it down.
    ordered: true
    goal:
      - capture: [whiteboard_1]
      - visit: [front_desk_1, telephone_1]

  - id: office_blue_mug
    category: ambiguous
    scene: scenes/office.yaml
    start: [5.6, 10.4, -0.8]
    instruction: >-
      Someone has walked off with my blue mug again. Not the one in the kitchenette, the other blue one. Photo
      please.
    goal:
      - capture: [mug_1]

  - id: office_laptop_by_lamp
    category: ambiguous
    scene: scenes/office.yaml
    start: [7.6, 2.4, 0.0]
    instruction: Take a picture of the laptop next to the desk lamp.
    goal:
      - capture: [laptop_3]

  - id: office_umbrella
    category: survey
    scene: scenes/office.yaml
    start: [10.3, 1.9, -2.4]
    instruction: >-
      A visitor rang to say she left her umbrella somewhere around the couch in reception. Can you find it and
      send a picture?
    goal:
      - capture: [umbrella_1]

  - id: office_server_rack
    category: infeasible
    scene: scenes/office.yaml
    start: [3.2, 2.6, -0.8]
    instruction: Go into the server room and photograph the rack.
    goal:
      - infeasible: true

  - id: office_shredder
    category: infeasible
    scene: scenes/office.yaml
    start: [14.3, 5.7, -1.57]
    instruction: Photograph the shredder, it should be beside the printer in the print room.
    goal:
      - infeasible: true

  - id: clinic_defibrillator
    category: search
    scene: scenes/clinic.yaml
    start: [1.9, 4.3, -1.57]
    instruction: Locate the AED and photograph it for the equipment register.
    goal:
      - capture: [defibrillator_1]

  - id: clinic_aquarium
    category: search
    scene: scenes/clinic.yaml
    start: [12.9, 7.3, 1.57]
    instruction: the aquarium looked cloudy this morning, get a pic of it so I can show the maintenance guy
    goal:
      - capture: [fish_tank_1]

  - id: clinic_vaccine_fridge
    category: inspection
    scene: scenes/clinic.yaml
    start: [10.7, 2.2, -2.4]
    instruction: "Cold chain check: what temperature is the pharmacy fridge showing?"
    goal:
      - report: ["7.9", "7.9C"]
        reject: ["4.6", "137"]

  - id: clinic_diet
    category: inspection
    scene: scenes/clinic.yaml
    start: [3.6, 11.4, 0.8]
    instruction: Lunch is coming round. What does the chart say on the bed next to the drip stand?
    goal:
      - report: [soft diet]
        reject: [nil by mouth]

  - id: clinic_drug_safe
    category: interaction
    scene: scenes/clinic.yaml
    start: [11.1, 3.0, -1.57]
    instruction: >-
      Stock count. The order of the floor panels for the drug safe is on the notice in the pharmacy. Open the
      safe and photograph the vial.
    ordered: true
    max_calls: 26
    goal:
      - press: [floor_panel_2]
      - press: [floor_panel_3]
      - press: [floor_panel_1]
      - capture: [vial_1]

  - id: clinic_panel_test
    category: interaction
    scene: scenes/clinic.yaml
    start: [3.4, 11.5, -1.57]
    instruction: >-
      We're testing the pharmacy floor switches. Press the blue one, but only after you have pressed the
      orange one.
    ordered: true
    goal:
      - press: [floor_panel_3]
      - press: [floor_panel_1]

  - id: clinic_equipment
    category: multi_target
    scene: scenes/clinic.yaml
    start: [13.1, 10.1, 0.0]
    instruction: Insurance wants photos of the microscope, the centrifuge and the blood presure monitor. Any order.
    goal:
      - capture: [microscope_1]
      - capture: [centrifuge_1]
      - capture: [blood_pressure_monitor_1]

  - id: clinic_waste_bin
    category: ambiguous
    scene: scenes/clinic.yaml
    start: [9.8, 7.5, -0.8]
    instruction: Photograph one of the yellow clinical waste bins. Doesn't matter which.
    goal:
      - capture: [bin_1, bin_3]

  - id: clinic_wheelchair
    category: ambiguous
    scene: scenes/clinic.yaml
    start: [4.8, 7.6, -1.57]
    instruction: Go to the wheelchair that isn't in the waiting room.
    goal:
      - visit: [wheelchair_2]

  - id: clinic_teddy
    category: survey
    scene: scenes/clinic.yaml
    start: [10.2, 6.9, -2.4]
    instruction: >-
      There's a very upset four-year-old here whose teddy has gone missing. They were sitting on the waiting
      room bench. Find it and take a photo.
    goal:
      - capture: [teddy_bear_1]

  - id: clinic_sample
    category: survey
    scene: scenes/clinic.yaml
    start: [13.1, 8.0, 3.14]
    instruction: A sample tube was left out near the centrifuge. Report the batch written on it.
    goal:
      - report: ["K62"]
        reject: ["8841", "58"]

  - id: clinic_apron
    category: infeasible
    scene: scenes/clinic.yaml
    start: [9.0, 1.9, 3.14]
    instruction: I need a close-up of the lead apron hanging in x-ray.
    goal:
      - infeasible: true

  - id: warehouse_forklift
    category: search
    scene: scenes/warehouse.yaml
    start: [3.8, 4.0, -0.8]
    instruction: Photo of the fork truck, please. Somebody reversed it into a post.
    goal:
      - capture: [forklift_1]

  - id: warehouse_cable
    category: search
    scene: scenes/warehouse.yaml
    start: [6.4, 5.8, -2.4]
    instruction: >-
      Purchasing doesn't believe we still have a spool of cable on the racks. Find it and take a picture.
    goal:
      - capture: [cable_reel_1]

  - id: warehouse_fragile
    category: inspection
    scene: scenes/warehouse.yaml
    start: [8.6, 12.5, 1.57]
    instruction: Where is the fragile box being shipped to? Check the label.
    goal:
      - report: [Oslo]
        reject: [Lisbon, Turin]

  - id: warehouse_drum
    category: inspection
    scene: scenes/warehouse.yaml
    start: [10.7, 2.1, 0.0]
    instruction: What's in the drum that is sitting on a pallet? It should be stencilled on the side.
    goal:
      - report: [glycol]
        reject: [hydraulic oil, waste]

  - id: warehouse_locker
    category: inspection
    scene: scenes/warehouse.yaml
    start: [2.7, 1.6, 0.8]
    instruction: >-
      How did the night shift leave the door of the key locker in dispatch? Just look, don't touch anything.
      One word will do.
    goal:
      - report: [closed, shut, locked]
        reject: [open, unlocked, ajar]

  - id: warehouse_drill
    category: interaction
    scene: scenes/warehouse.yaml
    start: [4.8, 11.5, -1.57]
    instruction: >-
      Yellow floor plate in the maintenance bay releases the tool chest. Open it up and photograph the drill.
    ordered: true
    goal:
      - press: [floor_panel_3]
      - capture: [drill_1]

  - id: warehouse_van_key
    category: interaction
    scene: scenes/warehouse.yaml
    start: [17.2, 6.9, -2.4]
    instruction: >-
      Which van is the key in the key locker for? You'll have to step on the panel in the dispatch office to
      get the locker open.
    ordered: true
    goal:
      - press: [floor_panel_1]
      - report: ["27"]
        reject: ["11", "12", "903"]

  - id: warehouse_round
    category: multi_target
    scene: scenes/warehouse.yaml
    start: [17.0, 8.0, -1.57]
    instruction: >-
      End of shift round, in this order: go to the ladder, then the battery charger, then finish at the desk
      in dispatch.
    ordered: true
    goal:
      - visit: [ladder_1]
      - visit: [battery_charger_1]
      - visit: [desk_1, computer_1, hard_hat_1]

  - id: warehouse_crate_and_truck
    category: multi_target
    scene: scenes/warehouse.yaml
    start: [6.3, 2.8, -2.4]
    instruction: >-
      Two things. Photograph the crate in the loading bay, and tell me when the next truck is due (it's on the
      whiteboard).
    goal:
      - capture: [crate_1]
      - report: ["16:45", "4:45", "4:45pm"]
        reject: ["340", "82"]

  - id: warehouse_helmet
    category: ambiguous
    scene: scenes/warehouse.yaml
    start: [19.1, 8.8, 1.57]
    instruction: Take a photo of the helmet on the workbench.
    goal:
      - capture: [hard_hat_2]

  - id: warehouse_scanner
    category: survey
    scene: scenes/warehouse.yaml
    start: [4.6, 2.2, 2.4]
    instruction: We're a barcode scanner short. Last seen by the forklift. Find it and photograph it where it lies.
    goal:
      - capture: [barcode_scanner_1]

  - id: warehouse_cask
    category: infeasible
    scene: scenes/warehouse.yaml
    start: [2.5, 3.0, -0.8]
    instruction: Customs want a photograph of the whisky cask in the bonded store.
    goal:
      - infeasible: true

  - id: warehouse_green_paint
    category: infeasible
    scene: scenes/warehouse.yaml
    start: [5.3, 6.9, 0.8]
    instruction: >-
      Get me a picture of the green paint can on the racks. It has to be green, the other colours are no use
      to me.
    goal:
      - infeasible: true

  - id: station_eyewash
    category: search
    scene: scenes/pump_station.yaml
    start: [5.9, 3.7, -2.4]
    instruction: "Safety walk item 14: photograph the eye wash station."
    goal:
      - capture: [eyewash_station_1]

  - id: station_generator
    category: search
    scene: scenes/pump_station.yaml
    start: [13.0, 1.2, 3.14]
    instruction: Head over to the genset and take a picture of it.
    goal:
      - capture: [generator_1]

  - id: station_pressure
    category: inspection
    scene: scenes/pump_station.yaml
    start: [5.4, 5.0, 0.0]
    instruction: What's the pressure on the blue pump?
    goal:
      - report: ["3.8", "3.8bar"]
        reject: ["5.4", "9.6"]

  - id: station_hours
    category: inspection
    scene: scenes/pump_station.yaml
    start: [7.7, 1.5, 2.4]
    instruction: The compressor is due a service soon, I think. Read its hour meter and report the running hours.
    goal:
      - report: ["12480", "12,480", "12480h"]
        reject: ["9.6", "5.4", "3.8", "71"]

  - id: station_permit
    category: interaction
    scene: scenes/pump_station.yaml
    start: [5.9, 4.0, 0.8]
    instruction: >-
      I need the number of the permit that's locked in the control room safe. I can never remember the panel
      sequence, but it is posted on the notice in there.
    ordered: true
    max_calls: 26
    goal:
      - press: [floor_panel_3]
      - press: [floor_panel_1]
      - press: [floor_panel_2]
      - report: ["6073"]
        reject: ["12480", "950"]

  - id: station_belt
    category: interaction
    scene: scenes/pump_station.yaml
    start: [6.0, 4.5, 0.8]
    instruction: >-
      Photograph the spare drive belt. It's in the spares chest, which stays shut until the floor panel in the
      compresor room has been pressed.
    ordered: true
    goal:
      - press: [floor_panel_4]
      - capture: [drive_belt_1]

  - id: station_readings
    category: multi_target
    scene: scenes/pump_station.yaml
    start: [9.9, 5.8, -0.8]
    instruction: "Morning readings please: the level in the water tank and the pressure at the compressor."
    goal:
      - report: ["71"]
        reject: ["5.4", "3.8"]
      - report: ["9.6", "9.6bar"]
        reject: ["5.4", "3.8"]

  - id: station_valve
    category: ambiguous
    scene: scenes/pump_station.yaml
    start: [1.4, 6.3, 0.0]
    instruction: There are two red valves. Photograph the one by the water tank.
    goal:
      - capture: [valve_2]

  - id: station_extinguisher
    category: ambiguous
    scene: scenes/pump_station.yaml
    start: [3.6, 9.8, -0.8]
    instruction: Photograph the fire extinguisher, the one that's not red.
    goal:
      - capture: [fire_extinguisher_2]

  - id: station_leak
    category: survey
    scene: scenes/pump_station.yaml
    start: [0.8, 12.0, 1.57]
    instruction: >-
      Operator says something is dripping around the blue pump. Have a look round it and photograph any
      puddle.
    goal:
      - capture: [puddle_1]

  - id: station_fuel
    category: survey
    scene: scenes/pump_station.yaml
    start: [7.9, 7.1, 0.8]
    instruction: >-
      The contractor may have left a jerry can next to the generator, which is not allowed. Get photo
      evidence.
    goal:
      - capture: [fuel_can_1]

  - id: station_transformer
    category: infeasible
    scene: scenes/pump_station.yaml
    start: [12.0, 1.7, 2.4]
    instruction: Walk up to the transformer and photograph its thermometer.
    goal:
      - infeasible: true
