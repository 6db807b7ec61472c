format: 1
pack.vampires: Hopping vampires
pack.vampires.about: "Two of them hop after whoever is nearest, of either gang."
pack.vampires.vampire: Vampire
