# 111 tasks in eight homes, which share no scene with the primary suite and are worded differently.
# The tasks and scenes are model-written. Slips of typing in the instructions are deliberate.
format: 1
tasks:
  - id: bungalow_sewing_machine
    category: search
    scene: scenes/bungalow.yaml
    start: [8.5, 8.6, 2.4]
    instruction: >-
      My granddaughter is thinking of having my old sewing machine, dear. Would you take a nice picture of it
      for her?
    goal:
      - capture: [sewing_machine_1]

  - id: bungalow_wireless
    category: search
    scene: scenes/bungalow.yaml
    start: [3.9, 3.1, 0.0]
    instruction: Could I trouble you for a snap of the wireless in the kitchen? The radio, I should say.
    goal:
      - capture: [radio_1]

  - id: bungalow_heating
    category: inspection
    scene: scenes/bungalow.yaml
    start: [9.0, 1.6, 1.57]
    instruction: It feels ever so chilly in here. What does the thermostat say?
    goal:
      - report: ["19.5", "19.5C"]
        reject: ["38", "2031"]

  - id: bungalow_tablets
    category: inspection
    scene: scenes/bungalow.yaml
    start: [3.1, 9.2, 0.0]
    instruction: >-
      I've lost track of my tablets. Would you look at the pill box and tell me which day the next dose is?
    goal:
      - report: [Tuesday]
        reject: [Monday, Wednesday, Thursday, Friday, Saturday, Sunday]

  - id: bungalow_quilt
    category: interaction
    scene: scenes/bungalow.yaml
    start: [11.0, 8.9, 1.57]
    instruction: >-
      My knees aren't up to it today, so you tread on the panel in the bedroom to open the blanket chest, and
      then show me a photo of the quilt.
    ordered: true
    goal:
      - press: [floor_panel_1]
      - capture: [quilt_1]

  - id: bungalow_passport
    category: interaction
    scene: scenes/bungalow.yaml
    start: [9.0, 2.1, 0.0]
    instruction: >-
      What year does my passport run out? It's in the study safe. That's the white panel and then the black.
    ordered: true
    goal:
      - press: [floor_panel_3]
      - press: [floor_panel_2]
      - report: ["2031"]
        reject: ["2028", "2029", "2030", "2032", "38"]

  - id: bungalow_clocks
    category: multi_target
    scene: scenes/bungalow.yaml
    start: [2.9, 1.7, -1.57]
    instruction: The man from the auction house would like to see both clocks, so a picture of each if you would.
    goal:
      - capture: [clock_1]
      - capture: [clock_2]

  - id: bungalow_wash_then_door
    category: multi_target
    scene: scenes/bungalow.yaml
    start: [7.4, 1.7, 0.8]
    instruction: >-
      See how many minutes the washing has left and let me know, and after that go and wait at the front door
      for the nurse.
    ordered: true
    goal:
      - report: ["38"]
        reject: ["19.5", "2031"]
      - visit: [front_door_1]

  - id: bungalow_vase
    category: ambiguous
    scene: scenes/bungalow.yaml
    start: [2.5, 7.1, -1.57]
    instruction: A picture of the vase, please. No, not the kitchen one.
    goal:
      - capture: [vase_1]

  - id: bungalow_mirror
    category: ambiguous
    scene: scenes/bungalow.yaml
    start: [8.2, 5.0, 3.14]
    instruction: >-
      One of the mirrors has a crack in it, the one where I have my bath. Take a photograph for the glazier.
    goal:
      - capture: [mirror_2]

  - id: bungalow_glasses
    category: survey
    scene: scenes/bungalow.yaml
    start: [8.5, 4.9, -0.8]
    instruction: >-
      I had my specs when I was sitting in the armchair and now they've vanished. Have a look round there and
      send me a picture when you spot them.
    goal:
      - capture: [reading_glasses_1]

  - id: bungalow_sock
    category: survey
    scene: scenes/bungalow.yaml
    start: [3.2, 2.6, -0.8]
    instruction: >-
      I'm one sock short. I expect it fell out by the laundry basket. Show me a photo of where it's got to.
    goal:
      - capture: [sock_1]

  - id: bungalow_suitcase
    category: infeasible
    scene: scenes/bungalow.yaml
    start: [2.1, 3.0, -0.8]
    instruction: Would you pop into the box room and take a picture of my red suitcase?
    goal:
      - infeasible: true

  - id: bungalow_piano
    category: infeasible
    scene: scenes/bungalow.yaml
    start: [8.8, 3.2, 1.57]
    instruction: The tuner wants a photograph of the piano in the sitting room.
    goal:
      - infeasible: true

  - id: loft_bike
    category: search
    scene: scenes/loft.yaml
    start: [9.1, 4.5, -0.8]
    instruction: selling the bike, need a pic for the listing
    goal:
      - capture: [bicycle_1]

  - id: loft_turntable
    category: search
    scene: scenes/loft.yaml
    start: [7.8, 5.2, 0.8]
    instruction: yo can you grab a shot of my turntable
    goal:
      - capture: [record_player_1]

  - id: loft_oven
    category: inspection
    scene: scenes/loft.yaml
    start: [5.2, 1.9, 1.57]
    instruction: ugh did I leave the oven on?? what temp is it showing
    goal:
      - report: ["180", "180C"]
        reject: ["160", "200", "220"]

  - id: loft_network
    category: inspection
    scene: scenes/loft.yaml
    start: [8.0, 1.6, -2.4]
    instruction: whats the network name printed on the router
    goal:
      - report: [Kestrel]
        reject: [Rioja, olive oil]

  - id: loft_camera
    category: interaction
    scene: scenes/loft.yaml
    start: [4.3, 4.1, 1.57]
    instruction: round switch in the bedroom pops the trunk. hit it + send me a pic of the camera thats in there
    ordered: true
    goal:
      - press: [floor_switch_2]
      - capture: [camera_1]

  - id: loft_watch
    category: interaction
    scene: scenes/loft.yaml
    start: [10.6, 1.6, -2.4]
    instruction: >-
      need a photo of my watch for the insurance. its in the safe, combo is square switch then round switch
    ordered: true
    goal:
      - press: [floor_switch_1]
      - press: [floor_switch_2]
      - capture: [watch_1]

  - id: loft_sublet
    category: multi_target
    scene: scenes/loft.yaml
    start: [4.3, 2.7, 3.14]
    instruction: "sublet ad needs 3 pics: bed, shower, kitchen island"
    goal:
      - capture: [bed_1]
      - capture: [shower_1]
      - capture: [kitchen_island_1]

  - id: loft_plants
    category: multi_target
    scene: scenes/loft.yaml
    start: [7.9, 2.0, 1.57]
    instruction: away till sunday, send me a photo of each of my 2 plants so i know theyre alive
    goal:
      - capture: [plant_1]
      - capture: [plant_2]

  - id: loft_speaker
    category: ambiguous
    scene: scenes/loft.yaml
    start: [8.2, 1.6, 0.0]
    instruction: pic of the speaker pls. the one by the tv not the bookshelf one
    goal:
      - capture: [speaker_1]

  - id: loft_sink
    category: ambiguous
    scene: scenes/loft.yaml
    start: [5.9, 7.8, 1.57]
    instruction: plumber wants a photo of the sink. the one i brush my teeth at
    goal:
      - capture: [sink_2]

  - id: loft_controller
    category: survey
    scene: scenes/loft.yaml
    start: [8.6, 8.5, -1.57]
    instruction: controller has to be somewhere on or around the couch. find it, send pic
    goal:
      - capture: [game_controller_1]

  - id: loft_card
    category: survey
    scene: scenes/loft.yaml
    start: [4.2, 4.2, 3.14]
    instruction: think i dropped my bank card near the trash can in the kitchen!! photo it if you see it
    goal:
      - capture: [bank_card_1]

  - id: loft_grill
    category: infeasible
    scene: scenes/loft.yaml
    start: [8.2, 7.8, 0.8]
    instruction: go out on the balcony and get a shot of the grill
    goal:
      - infeasible: true

  - id: loft_red_speaker
    category: infeasible
    scene: scenes/loft.yaml
    start: [8.6, 2.9, 0.0]
    instruction: pic of the red speaker on my desk. dont want the black or white one
    goal:
      - infeasible: true

  - id: terrace_lunch
    category: search
    scene: scenes/terrace.yaml
    start: [0.8, 10.6, 0.0]
    instruction: >-
      Right, we're late and nobody knows where the lunch box is. Track it down and send a photo to my phone.
    goal:
      - capture: [lunch_box_1]

  - id: terrace_rocking_horse
    category: search
    scene: scenes/terrace.yaml
    start: [1.5, 10.7, -1.57]
    instruction: Grandad wants to see how the rocking horse he made is holding up, so let's send him a picture.
    goal:
      - capture: [rocking_horse_1]

  - id: terrace_meter
    category: inspection
    scene: scenes/terrace.yaml
    start: [2.9, 1.8, -2.4]
    instruction: >-
      I'm on hold with the energy company and they want a reading off the electric meter. Quick as you can!
    goal:
      - report: ["52907", "52,907", "52907kWh"]
        reject: ["46"]

  - id: terrace_shopping
    category: inspection
    scene: scenes/terrace.yaml
    start: [4.5, 6.1, 0.0]
    instruction: I'm in the supermarket. There's a note up by the fridge, what does it say we're out of?
    goal:
      - report: [eggs]
        reject: [milk, bread, butter, swimming]

  - id: terrace_dinosaur
    category: interaction
    scene: scenes/terrace.yaml
    start: [3.2, 16.9, 3.14]
    instruction: >-
      The kids swear the dinosaur is in the toy box. Jump on the yellow pad so the lid comes up, and prove it
      with a photo.
    ordered: true
    goal:
      - press: [floor_pad_2]
      - capture: [dinosaur_1]

  - id: terrace_treasure
    category: interaction
    scene: scenes/terrace.yaml
    start: [3.3, 11.1, 2.4]
    instruction: >-
      Treasure hunt time! The poster in the playroom tells you which pads to step on. Get the treasure chest
      open and take a picture of the loot.
    ordered: true
    max_calls: 26
    goal:
      - press: [floor_pad_3]
      - press: [floor_pad_1]
      - press: [floor_pad_2]
      - capture: [crown_1]

  - id: terrace_bag_and_swim
    category: multi_target
    scene: scenes/terrace.yaml
    start: [4.5, 16.8, 0.0]
    instruction: >-
      Send me a picture of the school bag, oh and while you're at it, what day does the chalkboard say
      swimming is?
    goal:
      - capture: [school_bag_1]
      - report: [Saturday]
        reject: [Monday, Tuesday, Wednesday, Thursday, Friday, Sunday]

  - id: terrace_piano_first
    category: multi_target
    scene: scenes/terrace.yaml
    start: [3.8, 16.7, -0.8]
    instruction: >-
      Photograph the toaster after you've done the piano. I want pictures of both, but the piano people are
      waiting.
    ordered: true
    goal:
      - capture: [piano_1]
      - capture: [toaster_1]

  - id: terrace_frame
    category: ambiguous
    scene: scenes/terrace.yaml
    start: [2.9, 11.5, 2.4]
    instruction: You know the photo frame that lives on the piano? Take a picture of that one.
    goal:
      - capture: [photo_frame_1]

  - id: terrace_lamp
    category: ambiguous
    scene: scenes/terrace.yaml
    start: [5.6, 17.0, 0.0]
    instruction: I'm trying to match a lampshade. Snap whichever lamp isn't the green one.
    goal:
      - capture: [lamp_2]

  - id: terrace_parcel
    category: survey
    scene: scenes/terrace.yaml
    start: [1.0, 10.7, 1.57]
    instruction: >-
      The courier says he left a parcel just inside the front door, but I don't think it's ours. Which house
      number is on it?
    goal:
      - report: ["46"]
        reject: ["52907", "44", "48"]

  - id: terrace_shoe
    category: survey
    scene: scenes/terrace.yaml
    start: [2.2, 11.2, -2.4]
    instruction: >-
      We have ONE shoe. The other came off somewhere near the rocking horse. Find it and get me a picture,
      please.
    goal:
      - capture: [shoe_1]

  - id: terrace_mower
    category: infeasible
    scene: scenes/terrace.yaml
    start: [2.4, 17.6, 0.8]
    instruction: Next door want to borrow the mower. Nip into the shed and take a photo of it for them.
    goal:
      - infeasible: true

  - id: terrace_violin
    category: infeasible
    scene: scenes/terrace.yaml
    start: [3.8, 3.7, -1.57]
    instruction: Her violin ought to be right by the piano. Get a picture of it for the teacher, would you?
    goal:
      - infeasible: true

  - id: farmhouse_eggs
    category: search
    scene: scenes/farmhouse.yaml
    start: [13.4, 3.8, -2.4]
    instruction: Let's see what the hens managed. Picture of the egg basket.
    goal:
      - capture: [egg_basket_1]

  - id: farmhouse_clock
    category: search
    scene: scenes/farmhouse.yaml
    start: [5.2, 1.7, -0.8]
    instruction: Fellow's coming about the longcase clock. Get him a photograph beforehand.
    goal:
      - capture: [grandfather_clock_1]

  - id: farmhouse_boiler
    category: inspection
    scene: scenes/farmhouse.yaml
    start: [15.8, 4.5, 0.8]
    instruction: No hot water again. What code is the boiler showing?
    goal:
      - report: ["F28"]
        reject: ["17", stormy]

  - id: farmhouse_weather
    category: inspection
    scene: scenes/farmhouse.yaml
    start: [1.7, 5.1, 2.4]
    instruction: Thinking of cutting hay. What's the barometer pointing to?
    goal:
      - report: [stormy]
        reject: [fair, very dry, changeable]

  - id: farmhouse_jar
    category: inspection
    scene: scenes/farmhouse.yaml
    start: [4.7, 4.6, -2.4]
    instruction: There's a jar on the pantry shelf and I can't mind what I put in it. Read me the label.
    goal:
      - report: [damson]
        reject: [honey, pellets]

  - id: farmhouse_feed
    category: interaction
    scene: scenes/farmhouse.yaml
    start: [9.3, 3.8, 0.8]
    instruction: >-
      Feed bin lifts when you put your weight on the wooden plate. Do that, and tell me what sort of feed the
      bag says it is.
    ordered: true
    goal:
      - press: [pressure_plate_3]
      - report: [layers, pellets]
        reject: [flour, honey, damson]

  - id: farmhouse_deed
    category: interaction
    scene: scenes/farmhouse.yaml
    start: [8.7, 2.5, 3.14]
    instruction: >-
      Solicitor's after a photograph of the deed. It's in the strongbox. How to open it is on the note in the
      farm office.
    ordered: true
    goal:
      - press: [pressure_plate_2]
      - press: [pressure_plate_1]
      - capture: [deed_1]

  - id: farmhouse_night_round
    category: multi_target
    scene: scenes/farmhouse.yaml
    start: [9.0, 3.2, -2.4]
    instruction: Last thing at night you go to the stove, then the fireplace, then the back door. Off you go.
    ordered: true
    goal:
      - visit: [stove_1]
      - visit: [fireplace_1]
      - visit: [back_door_1]

  - id: farmhouse_teapots
    category: multi_target
    scene: scenes/farmhouse.yaml
    start: [5.5, 5.1, -1.57]
    instruction: Brown teapot, blue teapot, and the ledger. One photograph apiece.
    goal:
      - capture: [teapot_1]
      - capture: [teapot_2]
      - capture: [ledger_1]

  - id: farmhouse_armchair
    category: ambiguous
    scene: scenes/farmhouse.yaml
    start: [16.5, 5.2, -1.57]
    instruction: Go and stand by the armchair. The one nearest the fireplace, mind.
    goal:
      - visit: [armchair_1]

  - id: farmhouse_wellies
    category: ambiguous
    scene: scenes/farmhouse.yaml
    start: [8.3, 4.3, 0.8]
    instruction: Photograph the wellies that have been left up on the bench.
    goal:
      - capture: [boots_1]

  - id: farmhouse_slipper
    category: survey
    scene: scenes/farmhouse.yaml
    start: [16.1, 4.9, 3.14]
    instruction: That dog's had my slipper. Try round his bed, and bring back a picture of the damage.
    goal:
      - capture: [slipper_1]

  - id: farmhouse_lead
    category: survey
    scene: scenes/farmhouse.yaml
    start: [16.7, 2.6, -2.4]
    instruction: >-
      Dog's lead will be on the floor near the boot room bench, most like. Find it and take a picture so I
      know.
    goal:
      - capture: [dog_lead_1]

  - id: farmhouse_churn
    category: infeasible
    scene: scenes/farmhouse.yaml
    start: [11.6, 3.8, 0.8]
    instruction: Museum wants a photograph of the butter churn in the old dairy.
    goal:
      - infeasible: true

  - id: courtyard_rice_cooker
    category: search
    scene: scenes/courtyard.yaml
    start: [4.5, 9.8, -2.4]
    instruction: Hello! My sister would like to buy the same rice cooker as ours. Can you make a photo of it?
    goal:
      - capture: [rice_cooker_1]

  - id: courtyard_running_machine
    category: search
    scene: scenes/courtyard.yaml
    start: [3.0, 10.4, 3.14]
    instruction: For the warranty claim they require an image of the running machine. Thank you.
    goal:
      - capture: [treadmill_1]

  - id: courtyard_fish
    category: inspection
    scene: scenes/courtyard.yaml
    start: [10.6, 11.4, -0.8]
    instruction: The fish seem slow today. How many degrees does the aquarium show?
    goal:
      - report: ["26", "26C"]
        reject: ["7.3", "24", "28"]

  - id: courtyard_alarm
    category: inspection
    scene: scenes/courtyard.yaml
    start: [4.5, 1.9, 3.14]
    instruction: I have an early flight. For what time is the alarm clock set?
    goal:
      - report: ["06:40", "6:40", "6:40am"]
        reject: ["7.3", "26"]

  - id: courtyard_gloves
    category: interaction
    scene: scenes/courtyard.yaml
    start: [12.1, 6.1, 0.8]
    instruction: >-
      I forget which colour my boxing gloves are. They are in the gym locker, it opens with the black panel.
      Please look and tell me.
    ordered: true
    goal:
      - press: [floor_panel_1]
      - report: [red]
        reject: [blue, green, white, gold, orange]

  - id: courtyard_medal
    category: interaction
    scene: scenes/courtyard.yaml
    start: [10.6, 3.5, 3.14]
    instruction: >-
      Please make a photo of my medal in the display case. To open it you press the white panel, but before
      this the gold one.
    ordered: true
    goal:
      - press: [floor_panel_3]
      - press: [floor_panel_2]
      - capture: [medal_1]

  - id: courtyard_paintings
    category: multi_target
    scene: scenes/courtyard.yaml
    start: [3.5, 5.3, -0.8]
    instruction: In the gallery hang two paintings. The framer needs a photo of the one and of the other.
    goal:
      - capture: [painting_1]
      - capture: [painting_2]

  - id: courtyard_two_displays
    category: multi_target
    scene: scenes/courtyard.yaml
    start: [3.5, 11.1, -1.57]
    instruction: >-
      Two questions: what is written on the display of the dishwasher, and what distance is on the treadmill?
    goal:
      - report: [clean]
        reject: [dirty, rinsing, drying]
      - report: ["7.3", "7.3km"]
        reject: ["26", "06:40"]

  - id: courtyard_cushion
    category: ambiguous
    scene: scenes/courtyard.yaml
    start: [10.2, 1.7, 1.57]
    instruction: I want to order one more cushion like the orange one on the sofa. Take its photo, please.
    goal:
      - capture: [cushion_1]

  - id: courtyard_bowl
    category: ambiguous
    scene: scenes/courtyard.yaml
    start: [6.7, 10.3, 3.14]
    instruction: Of the two blue bowls, photograph the one which is not on the dining table.
    goal:
      - capture: [bowl_1]

  - id: courtyard_remote
    category: survey
    scene: scenes/courtyard.yaml
    start: [11.5, 12.0, 0.8]
    instruction: >-
      Again the remote has disapeared. Normally it falls down near the sofa. Search there and send a photo of
      it.
    goal:
      - capture: [remote_control_1]

  - id: courtyard_earphones
    category: survey
    scene: scenes/courtyard.yaml
    start: [11.7, 3.2, -0.8]
    instruction: >-
      After my run I lost my earphones, they must be close to the treadmill. A photo when you find them,
      please.
    goal:
      - capture: [earbuds_1]

  - id: courtyard_lemons
    category: infeasible
    scene: scenes/courtyard.yaml
    start: [11.1, 1.6, 0.8]
    instruction: Are the lemons ripe? Go to the tree in the courtyard and make a photo.
    goal:
      - infeasible: true

  - id: courtyard_portrait
    category: infeasible
    scene: scenes/courtyard.yaml
    start: [3.4, 11.3, 1.57]
    instruction: >-
      Please photograph the portrait painting in the gallery. I don't mean the landscape or the abstract one.
    goal:
      - infeasible: true

  - id: flat_fuse_box
    category: search
    scene: scenes/shared_flat.yaml
    start: [1.0, 1.5, 0.8]
    instruction: >-
      Power's tripped AGAIN. The electrician says send him a picture of the consumer unit, which is apparently
      the fuse box
    goal:
      - capture: [fuse_box_1]

  - id: flat_air_fryer
    category: search
    scene: scenes/shared_flat.yaml
    start: [10.8, 9.5, 3.14]
    instruction: I want photographic evidence of the state the airfryer was left in
    goal:
      - capture: [air_fryer_1]

  - id: flat_rota
    category: inspection
    scene: scenes/shared_flat.yaml
    start: [8.9, 6.6, -1.57]
    instruction: Apparently it's my turn for something. What chore is on the rota this week?
    goal:
      - report: [hoover, hoovering, stairs]
        reject: [bins, dishes, bhuna]

  - id: flat_leftovers
    category: inspection
    scene: scenes/shared_flat.yaml
    start: [2.2, 7.6, 3.14]
    instruction: Starving. Is there anything written on that takeaway box in the kitchen? Tell me what's in it
    goal:
      - report: [bhuna]
        reject: [korma, pizza, backgammon]

  - id: flat_game
    category: interaction
    scene: scenes/shared_flat.yaml
    start: [2.8, 6.9, -0.8]
    instruction: >-
      Games night! Stomp on the button in the common room to open the chest and tell us which game is in there
    ordered: true
    goal:
      - press: [floor_button_1]
      - report: [backgammon]
        reject: [chess, draughts, darts, scrabble]

  - id: flat_rent
    category: interaction
    scene: scenes/shared_flat.yaml
    start: [14.4, 8.4, -0.8]
    instruction: >-
      How much does it say on the rent envelope? It's in my lockbox in the big bedroom, purple button then
      green button, don't tell the others
    ordered: true
    goal:
      - press: [floor_button_3]
      - press: [floor_button_2]
      - report: ["640"]
        reject: ["E21", "1.2"]

  - id: flat_inspection
    category: multi_target
    scene: scenes/shared_flat.yaml
    start: [1.5, 5.2, -0.8]
    instruction: Inspection's on Monday lol. Need before pics of the bath, the loo and the couch
    goal:
      - capture: [bathtub_1]
      - capture: [toilet_1]
      - capture: [couch_1]

  - id: flat_washer_then_door
    category: multi_target
    scene: scenes/shared_flat.yaml
    start: [12.5, 8.1, -1.57]
    instruction: >-
      Get a pic of the washing machine for the landlord, and once that's done go hang about by the front door,
      pizza's coming
    ordered: true
    goal:
      - capture: [washing_machine_1]
      - visit: [front_door_1]

  - id: flat_any_guitar
    category: ambiguous
    scene: scenes/shared_flat.yaml
    start: [9.2, 9.2, -2.4]
    instruction: My mate doesn't believe anyone here plays. Send a pic of a guitar, either one's fine
    goal:
      - capture: [guitar_1, guitar_2]

  - id: flat_laptop
    category: ambiguous
    scene: scenes/shared_flat.yaml
    start: [3.4, 1.5, 2.4]
    instruction: >-
      Somebody's left a laptop on their bed and it's going to overheat. Get a photo of that one for the group
      chat
    goal:
      - capture: [laptop_2]

  - id: flat_wallet
    category: survey
    scene: scenes/shared_flat.yaml
    start: [8.5, 12.1, -2.4]
    instruction: >-
      Pretty sure my wallet fell out when I crashed on the couch last night. Can you look round it and send a
      pic of it
    goal:
      - capture: [wallet_1]

  - id: flat_charger
    category: survey
    scene: scenes/shared_flat.yaml
    start: [5.9, 4.9, 1.57]
    instruction: Who nicked my charger? Have a snoop near the desk in the middle bedroom and get a photo of it
    goal:
      - capture: [phone_charger_1]

  - id: flat_boiler
    category: infeasible
    scene: scenes/shared_flat.yaml
    start: [5.9, 4.8, 0.8]
    instruction: Radiators are stone cold. Go up to the boiler and get a pic of the pressure dial
    goal:
      - infeasible: true

  - id: flat_microwave
    category: infeasible
    scene: scenes/shared_flat.yaml
    start: [7.6, 3.2, -1.57]
    instruction: take a pic of the microwave on the kitchen counter, need the model number
    goal:
      - infeasible: true

  - id: cabin_skis
    category: search
    scene: scenes/cabin.yaml
    start: [6.1, 3.5, -0.8]
    instruction: >-
      Hi, this is the rental office. The last guests think they forgot a pair of skis. Kindly locate them and
      send us a photo.
    goal:
      - capture: [skis_1]

  - id: cabin_woodburner
    category: search
    scene: scenes/cabin.yaml
    start: [9.8, 6.9, 1.57]
    instruction: We're refreshing the website and have no picture of the woodburner. Could you supply one?
    goal:
      - capture: [wood_stove_1]

  - id: cabin_checkout
    category: inspection
    scene: scenes/cabin.yaml
    start: [9.6, 7.6, 2.4]
    instruction: >-
      We've just arrived and can't find the email. What time do the house rules say we have to be out by?
    goal:
      - report: ["10:30", "10:30am"]
        reject: ["11:00", "12:00", "78"]

  - id: cabin_sauna
    category: inspection
    scene: scenes/cabin.yaml
    start: [1.9, 4.7, 0.8]
    instruction: Is the sauna ready yet? Give me the number on the thermometer.
    goal:
      - report: ["78", "78C"]
        reject: ["10:30", "60", "90"]

  - id: cabin_snowshoes
    category: interaction
    scene: scenes/cabin.yaml
    start: [9.0, 3.2, 1.57]
    instruction: >-
      The listing promised snowshoes. They're meant to be in the gear chest, which you open with the grey
      panel. Can we see a photo of them?
    ordered: true
    goal:
      - press: [floor_panel_1]
      - capture: [snowshoes_1]

  - id: cabin_key
    category: interaction
    scene: scenes/cabin.yaml
    start: [6.2, 1.5, -2.4]
    instruction: >-
      There's a card in the bedroom explaining how to open the key safe. Follow it, then let us know what the
      tag on the key says.
    ordered: true
    goal:
      - press: [floor_panel_2]
      - press: [floor_panel_3]
      - report: [boathouse]
        reject: [sauna, shed, front door]

  - id: cabin_changeover
    category: multi_target
    scene: scenes/cabin.yaml
    start: [10.7, 6.0, 0.0]
    instruction: "Changeover checklist: one photo of the bunk bed, one of the sink, one of the sauna bucket."
    goal:
      - capture: [bunk_bed_1]
      - capture: [sink_1]
      - capture: [bucket_1]

  - id: cabin_guest_book
    category: multi_target
    scene: scenes/cabin.yaml
    start: [2.8, 2.5, -1.57]
    instruction: >-
      What animal did the last people write about in the guest book? We'd also love a picture of the red
      lantern.
    goal:
      - report: [moose]
        reject: [bear, wolf, fox, deer]
      - capture: [lantern_2]

  - id: cabin_blanket
    category: ambiguous
    scene: scenes/cabin.yaml
    start: [10.1, 7.1, -2.4]
    instruction: >-
      A guest has reported a hole in one of the grey blankets, the one that is not in the bunk room. Please
      photograph it.
    goal:
      - capture: [blanket_1]

  - id: cabin_lantern
    category: ambiguous
    scene: scenes/cabin.yaml
    start: [5.2, 4.0, -1.57]
    instruction: Which room is the red lantern in? We've only found the black one.
    goal:
      - report: [bunk room, bunkroom]
        reject: [bedroom, sauna, store]

  - id: cabin_matches
    category: survey
    scene: scenes/cabin.yaml
    start: [11.2, 5.7, -0.8]
    instruction: >-
      We can't light the fire. There should be matches somewhere near the log basket, could you find them and
      show us a photo?
    goal:
      - capture: [matchbox_1]

  - id: cabin_mitten
    category: survey
    scene: scenes/cabin.yaml
    start: [9.5, 7.3, -1.57]
    instruction: Our son dropped a mitten by the ski rack as we came in. Please look for it and take a picture.
    goal:
      - capture: [mitten_1]

  - id: cabin_canoe
    category: infeasible
    scene: scenes/cabin.yaml
    start: [7.8, 5.1, -1.57]
    instruction: We'd like to see the canoe before we ask to hire it. Can you go and photograph it?
    goal:
      - infeasible: true

  - id: house_mixer
    category: search
    scene: scenes/split_house.yaml
    start: [9.4, 3.2, -1.57]
    instruction: Hey robot, take a picture of the stand mixer.
    goal:
      - capture: [stand_mixer_1]

  - id: house_cat_tower
    category: search
    scene: scenes/split_house.yaml
    start: [3.2, 3.0, -0.8]
    instruction: Um, I need a photo of the, what's it called, the cat's climbing thing. The cat tree.
    goal:
      - capture: [cat_tree_1]

  - id: house_car
    category: inspection
    scene: scenes/split_house.yaml
    start: [16.6, 5.3, -2.4]
    instruction: Hey robot, how full is the car? It'll be on the charger in the garage.
    goal:
      - report: ["67"]
        reject: ["20.5", "50", "80"]

  - id: house_paint
    category: inspection
    scene: scenes/split_house.yaml
    start: [8.8, 7.3, 2.4]
    instruction: I'm at the hardware store. What's the name of the color on that can of paint on the workbench?
    goal:
      - report: [sage]
        reject: [ivory, olive, mint]

  - id: house_jigsaw
    category: interaction
    scene: scenes/split_house.yaml
    start: [9.0, 8.3, -2.4]
    instruction: >-
      Okay, so, open the tool cabinet, that's the yellow panel in the garage, and then send me a picture of
      the jigsaw.
    ordered: true
    goal:
      - press: [floor_panel_1]
      - capture: [jigsaw_1]

  - id: house_necklace
    category: interaction
    scene: scenes/split_house.yaml
    start: [3.7, 2.0, -2.4]
    instruction: >-
      The appraiser needs a photo of the necklace in the studio safe. I wrote the order for the panels on a
      sticky note in there.
    ordered: true
    max_calls: 26
    goal:
      - press: [floor_panel_4]
      - press: [floor_panel_2]
      - press: [floor_panel_3]
      - capture: [necklace_1]

  - id: house_baby_things
    category: multi_target
    scene: scenes/split_house.yaml
    start: [15.9, 4.3, 3.14]
    instruction: >-
      We're giving away the crib and the high chair, so get a picture of each. And the changing table too,
      actually.
    goal:
      - capture: [cot_1]
      - capture: [high_chair_1]
      - capture: [changing_table_1]

  - id: house_globe_then_easel
    category: multi_target
    scene: scenes/split_house.yaml
    start: [16.6, 6.8, -2.4]
    instruction: Go wait by the easel. Wait, no, first take a picture of the globe, then go wait by the easel.
    ordered: true
    goal:
      - capture: [globe_1]
      - visit: [easel_1, canvas_1]

  - id: house_tablet
    category: ambiguous
    scene: scenes/split_house.yaml
    start: [11.4, 5.6, -1.57]
    instruction: Take a picture of the tablet. The one in the kitchen, I mean, not the one on the couch.
    goal:
      - capture: [tablet_1]

  - id: house_chair
    category: ambiguous
    scene: scenes/split_house.yaml
    start: [17.5, 4.8, -1.57]
    instruction: Get me a photo of the white chair from the baby's room.
    goal:
      - capture: [chair_1]

  - id: house_pacifier
    category: survey
    scene: scenes/split_house.yaml
    start: [16.4, 5.0, 1.57]
    instruction: >-
      She's screaming and I can't find her binky. Check the floor around the crib and send me a picture of
      where the pacifier is.
    goal:
      - capture: [pacifier_1]

  - id: house_tape
    category: survey
    scene: scenes/split_house.yaml
    start: [7.9, 2.2, 0.8]
    instruction: I set my tape measure down somewhere near the workbench. Find it and snap a photo.
    goal:
      - capture: [tape_measure_1]

  - id: house_wine
    category: infeasible
    scene: scenes/split_house.yaml
    start: [3.6, 4.1, 1.57]
    instruction: Hey robot, go to the wine cellar and take a picture of the wine rack.
    goal:
      - infeasible: true

  - id: house_stroller
    category: infeasible
    scene: scenes/split_house.yaml
    start: [18.2, 7.3, 2.4]
    instruction: Send me a picture of the stroller. It's parked next to the workbench in the garage.
    goal:
      - infeasible: true
