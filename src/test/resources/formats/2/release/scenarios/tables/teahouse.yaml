# Eight against eight, two turns into the fight. Only the distances that could matter are listed.
format: 1
name: Brawl at the Golden Carp teahouse
units: cm
automa:
  name: Black Heron Society
  points: 400
  startingChi: 6
  chi: 6
  characters:
    - name: Madam Heron
      rank: protagonist
      combat: 4
      cost: 110
      actions: 3
      traits:
        - Acrobat
        - {name: Crane Beak, chi: 1, when: melee, combat: 1, effect: +1 Combat}
    - {name: Iron Ox, rank: bruiser, combat: 3, cost: 70, actions: 2, prone: true}
    - {name: Crossbow Yan, combat: 2, cost: 45, range: long}
    - {name: Dart Mei, combat: 2, cost: 40, range: medium, actions: 2}
    - {name: Hatchet, combat: 2, cost: 30, count: 4}
player:
  name: Harbour Police
  characters:
    - {name: Inspector Lo, rank: protagonist, combat: 4, cost: 120}
    - {name: Sergeant Tam, rank: bruiser, combat: 3, cost: 70}
    - {name: Cook, combat: 2, cost: 35}
    - {name: Waiter, combat: 2, cost: 25}
    - {name: Constable, combat: 2, cost: 35, count: 4}
features:
  - {name: Stack of plates, kind: throwables, uses: 2}
  - {name: Tea counter, kind: cover}
distances:
  Madam Heron: {Inspector Lo: 16, Sergeant Tam: 38, Tea counter: 45}
  Iron Ox: {Sergeant Tam: contact, Inspector Lo: 24}
  Crossbow Yan: {Constable 1: {distance: 9, sight: false}, Constable 2: 15, Inspector Lo: 30}
  Dart Mei: {Constable 4: 22, Inspector Lo: 48}
  Hatchet 1: {Cook: contact, Inspector Lo: 20}
  Hatchet 2: {Cook: contact, Waiter: contact, Inspector Lo: 22}
  Hatchet 3: {Constable 3: contact, Inspector Lo: 35}
  Hatchet 4: {Stack of plates: 2, Constable 1: 9, Inspector Lo: 40}
expect:
  order: [Madam Heron, Iron Ox, Dart Mei, Hatchet 4]
  steps:
    Madam Heron:
      - rally Hatchet 1, Hatchet 2, Hatchet 3, Crossbow Yan
      - focus-dice
      - chi-jump Inspector Lo
      - trait Crane Beak
      - melee Inspector Lo x1
    Hatchet 2: [melee Cook x1]
    Crossbow Yan: [shoot Constable 2 x1]
    Iron Ox: [stand-up, melee Sergeant Tam x1]
    Dart Mei: [move Constable 4, shoot Constable 4 x1]
    Hatchet 4: [move Stack of plates, use Stack of plates, shoot Constable 1 x1]
  chi: 3
