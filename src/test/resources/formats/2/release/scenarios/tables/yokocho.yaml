# 名前は日本語で書けます。rank には 主演・助演・エキストラ も使えます。
format: 1
name: 提灯横丁の決闘
units: cm
automa:
  name: 赤蠍組
  points: 300
  startingChi: 4
  chi: 2
  characters:
    - name: 毒手の竜
      rank: 主演
      combat: 4
      cost: 120
      actions: 3
      traits: [{name: 毒手, chi: 1, when: melee, effect: 勝てば相手は負傷する}]
    - {name: 大男の岩, rank: 助演, combat: 3, cost: 80, actions: 2}
    - {name: 飛刀のお蘭, combat: 2, cost: 40, range: medium, actions: 2}
    - {name: 手下, combat: 2, cost: 30, count: 2}
player:
  name: 屋台の仲間
  characters:
    - {name: 麺打ちの虎, rank: 主演, combat: 4, cost: 130}
    - {name: 酔いどれ師匠, rank: 助演, combat: 3, cost: 100}
    - {name: 出前の小梅, combat: 2, cost: 40}
features:
  - {name: 酒瓶の箱, kind: throwables, uses: 3}
distances:
  毒手の竜: {麺打ちの虎: 10}
  大男の岩: {酔いどれ師匠: {distance: 14, jumpOnly: true}, 麺打ちの虎: 45}
  飛刀のお蘭: {出前の小梅: 11, 麺打ちの虎: 28}
  手下 1: {麺打ちの虎: 34}
  手下 2: {酒瓶の箱: 8, 麺打ちの虎: 40}
expect:
  steps:
    毒手の竜: [focus-chi, move 麺打ちの虎, trait 毒手, melee 麺打ちの虎 x1]
    大男の岩: [chi-jump 酔いどれ師匠, melee 酔いどれ師匠 x1]
    飛刀のお蘭: [shoot 出前の小梅 x2]
    手下 1: [move 麺打ちの虎]
    手下 2: [move 酒瓶の箱, use 酒瓶の箱]
  chi: 1
