name: Spare chi goes into the blow, not into traits that add nothing
variants: [master]
distances: {Ox: {Cook: contact}}
automa:
  startingChi: 10
  chi: 5
  characters: [{name: Ox, combat: 3, rank: bruiser, actions: 1, traits: [{name: Shout, when: activation}, {name: Flourish, when: melee}]}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Ox}
  steps: {Ox: [melee Cook]}
  chi: 4
  totals: {Ox: [4, 2]}
  fires: [Keep low chi from activation traits that add nothing, Keep low chi from attack traits that add nothing, Put chi into an attack that gains much by it]
---
name: With chi to spare those traits are used
variants: [master]
distances: {Ox: {Cook: contact}}
automa:
  startingChi: 6
  characters: [{name: Ox, combat: 3, rank: bruiser, actions: 1, traits: [{name: Shout, when: activation}, {name: Flourish, when: melee}]}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Ox}
  steps: {Ox: [trait Shout, trait Flourish, melee Cook]}
  spares: [Keep short chi from attack traits, Keep low chi from activation traits that add nothing, Keep low chi from attack traits that add nothing]
---
name: No chi goes into a blow that is sure already
variants: [master]
distances: {Ox: {Cook: contact}}
automa:
  startingChi: 6
  characters: [{name: Ox, combat: 9, rank: bruiser, actions: 1}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Ox}
  steps: {Ox: [melee Cook]}
  chi: 6
  spares: [Put chi into an attack that gains much by it]
---
name: A fighting trait waits for contact
variants: [master]
distances: {Thug: {Cook: 10}}
automa:
  startingChi: 1
  characters: [{name: Thug, combat: 2, actions: 2, traits: [{name: Rage, when: activation, combat: 1}]}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [move Cook, trait Rage, melee Cook]}
  fires: [Keep a fighting trait until there is someone to fight]
---
name: In contact it is used at once
variants: [master]
distances: {Thug: {Cook: contact}}
automa:
  startingChi: 1
  characters: [{name: Thug, combat: 2, actions: 1, traits: [{name: Rage, when: activation, combat: 1}]}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [trait Rage, melee Cook]}
  spares: [Keep a fighting trait until there is someone to fight]
---
name: The last chi is kept from a trait, to lessen an effect
variants: [master]
distances: {Thug: {Cook: contact}}
automa:
  startingChi: 6
  chi: 1
  characters: [{name: Thug, combat: 2, actions: 1, traits: [{name: Kick, when: melee, combat: 1}]}]
player:
  characters: [{name: Cook, combat: 2}]
expect:
  given: {for: Thug}
  steps: {Thug: [melee Cook]}
  fires: [Keep short chi from attack traits]
---
name: No chi goes into a shot
variants: [master]
distances: {Thug: {Hero: 10}}
automa:
  startingChi: 6
  characters: [{name: Thug, combat: 2, actions: 1, range: long}]
player:
  characters: [{name: Hero, combat: 2, rank: protagonist}]
expect:
  given: {for: Thug}
  steps: {Thug: [shoot Hero]}
  chi: 6
---
name: Chi turns a blow that would put an extra out into a fall
variants: [master]
distances: {Thug: {Cook: contact}}
automa: {startingChi: 6, chi: 2, characters: [{name: Thug, combat: 2, actions: 1}]}
player: {characters: [{name: Cook, combat: 2}]}
expect:
  given: {for: Thug, fight: [1, 6]}
  result: prone
  chi: 1
  fires: [Pay chi to lessen a grave effect]
---
name: The last chi is kept for someone who matters more
variants: [master]
distances: {Thug: {Cook: contact}}
automa: {startingChi: 6, chi: 1, characters: [{name: Thug, combat: 2, actions: 1}, {name: Pal, count: 3}]}
player: {characters: [{name: Cook, combat: 2}]}
expect:
  given: {for: Thug, fight: [1, 6]}
  result: out
  chi: 1
  spares: [Pay chi to lessen a grave effect]
---
name: Short chi is kept from a defence too
variants: [master]
distances: {Thug: {Cook: contact}}
automa: {startingChi: 6, chi: 3, characters: [{name: Thug, combat: 2, traits: [{name: Block, when: defend, combat: 1}]}]}
player: {characters: [{name: Cook, combat: 2}]}
expect:
  given: {for: Thug, attacked: true}
  chi: 3
  fires: [Keep short chi from defence traits]
---
name: With chi in hand the defence is paid for
variants: [master]
distances: {Thug: {Cook: contact}}
automa: {startingChi: 6, chi: 4, characters: [{name: Thug, combat: 2, traits: [{name: Block, when: defend, combat: 1}]}]}
player: {characters: [{name: Cook, combat: 2}]}
expect:
  given: {for: Thug, attacked: true}
  chi: 3
  spares: [Keep short chi from defence traits]
