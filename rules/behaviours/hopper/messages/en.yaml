format: 1
pack.hopper: Hopper
pack.hopper.about: "It goes for the nearest opponent and fights, and does nothing else."
