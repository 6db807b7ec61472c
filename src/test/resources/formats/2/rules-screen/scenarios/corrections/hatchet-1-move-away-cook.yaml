format: 1
name: 'Hatchet 1 should move away: Cook'
units: cm
automa:
  name: Black Heron Society
  points: 400
  startingChi: 6
  chi: 5
  rallied: true
  characters:
    - name: Madam Heron
      rank: protagonist
      combat: 4
      cost: 110
      traits:
        - Acrobat
        - {name: Crane Beak, when: melee, chi: 1, combat: 1, effect: +1 Combat}
      activated: true
    - {name: Iron Ox, rank: bruiser, combat: 3, cost: 70, prone: true, actions: 2}
    - {name: Crossbow Yan, rank: extra, combat: 2, cost: 45, range: long, activated: true}
    - {name: Dart Mei, rank: extra, combat: 2, cost: 40, range: medium, actions: 2}
    - {name: Hatchet 1, rank: extra, combat: 2, cost: 30, activated: true}
    - {name: Hatchet 2, rank: extra, combat: 2, cost: 30, activated: true}
    - {name: Hatchet 3, rank: extra, combat: 2, cost: 30, activated: true}
    - {name: Hatchet 4, rank: extra, combat: 2, cost: 30}
player:
  name: Harbour Police
  points: 400
  startingChi: 6
  chi: 6
  characters:
    - {name: Inspector Lo, rank: protagonist, combat: 4, cost: 120}
    - {name: Sergeant Tam, rank: bruiser, combat: 3, cost: 70}
    - {name: Cook, rank: extra, combat: 2, cost: 35}
    - {name: Waiter, rank: extra, combat: 2, cost: 25}
    - {name: Constable 1, rank: extra, combat: 2, cost: 35}
    - {name: Constable 2, rank: extra, combat: 2, cost: 35}
    - {name: Constable 3, rank: extra, combat: 2, cost: 35}
    - {name: Constable 4, rank: extra, combat: 2, cost: 35}
features:
  - {name: Stack of plates, kind: throwables, uses: 2}
  - {name: Tea counter, kind: cover}
distances:
  Constable 1:
    Crossbow Yan: {distance: 9, sight: false}
    Hatchet 4: 9
  Constable 2: {Crossbow Yan: 15}
  Constable 3: {Hatchet 3: 0}
  Constable 4: {Dart Mei: 22}
  Cook: {Hatchet 1: 0, Hatchet 2: 0}
  Crossbow Yan: {Inspector Lo: 30}
  Dart Mei: {Inspector Lo: 48}
  Hatchet 1: {Inspector Lo: 20}
  Hatchet 2: {Inspector Lo: 22, Waiter: 0}
  Hatchet 3: {Inspector Lo: 35}
  Hatchet 4: {Inspector Lo: 40, Stack of plates: 2}
  Inspector Lo: {Iron Ox: 24, Madam Heron: 16}
  Iron Ox: {Sergeant Tam: 0}
  Madam Heron: {Sergeant Tam: 38, Tea counter: 45}
expect:
  given:
    acting:
      - {character: Hatchet 1, kind: rallied, actions: 1}
  steps:
    Hatchet 1: [move-away Cook, '...']
notes: 'In turn 1 the order was: Attack Cook.'
