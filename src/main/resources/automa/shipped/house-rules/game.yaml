# yaml-language-server: $schema=../schemas/game.schema.json
# Your own settings. Name only what you change; the rest stays as shipped.
# 変えたい設定だけを書きます。ほかは標準のままです。
format: 1

# chiJump: {distance: medium, ranks: [protagonist]}
# switchOff: [Focus for an extra die]
# settings: {fleeAt: {type: whole, default: 2}}
# states: {poisoned: {turns: 2}}
# questions: {near-edge: {lasts: move}}
