# The numbers that the rules use. Each has a standing:
#   flow     stated by the house rule
#   ruling   our reading, where the house rule is silent
#   game     reported in public accounts of the game
#   assumed  from the rulebook, unconfirmed: check it against your copy
# A length is a stick (short, medium, long), has a unit (24cm, 5in), or is in the table's units.
format: 3

sticks:
  cm: {short: 7.5, medium: 12, long: 18}  # game
  in: {short: 3, medium: 5, long: 7}      # assumed

move: medium                  # assumed
base: {cm: 2.5, in: 1}        # assumed: the diameter of a round base
contact: {cm: 0.1, in: 0.04}  # ruling: a gap up to this is contact
slack: {cm: 2, in: 0.75}      # ruling: a dragged token this near a limit is asked about

quality:
  protagonist: 2              # assumed
  bruiser: 3                  # assumed
  extra: 4                    # assumed

dice:
  protagonist: 3              # flow
  bruiser: 2                  # flow
  extraNear: 2                # flow
  extraFar: 1                 # flow
  near: long                  # flow

chiJump:
  distance: long              # assumed
  chi: 1                      # assumed
  ranks: [protagonist, bruiser, extra]  # ruling

rally:
  minChi: 2                   # flow
  chi: 1                      # assumed
  actionCost: 0               # assumed
  pointsPerExtra: 100         # assumed
  extraActions: 1             # assumed
  activatesExtras: true       # assumed

features:
  useCost: 0                  # assumed: in actions

attack:
  maxActions: none            # flow: an attack takes every action left

shooting:
  fromMelee: false            # assumed
  intoMelee: false            # assumed

throwing:
  range: medium               # assumed

# Where to look in the rulebook for each of those that is assumed. Name one under "confirmed" in your
# own game.yaml, or on the page's Rules screen, and it is no longer called so.
assumed:
  base.cm: "5"
  base.in: "5"
  quality.protagonist: "5"
  quality.bruiser: "5"
  quality.extra: "5"
  sticks.in.short: "7–8"
  sticks.in.medium: "7–8"
  sticks.in.long: "7–8"
  move: "7–8"
  features.useCost: "7–8"
  shooting.fromMelee: "19–21"
  shooting.intoMelee: "19–21"
  throwing.range: "19–21"
  rally.chi: "22"
  rally.actionCost: "22"
  rally.pointsPerExtra: "22"
  rally.extraActions: "22"
  rally.activatesExtras: "22"
  chiJump.distance: "36"
  chiJump.chi: "36"

# What a fight can come to, mildest first. fight/results.drl says what each costs and does. Your own
# game.yaml adds to these, or drops one with "effects: {disarmed: false}".
effects: [pushed, prone, wounded, disarmed, out]

# The numbers of fights, rough ground and morale. "page" is where to look in the rulebook.
settings:
  powerfulActions:    {type: whole, default: 2, least: 1, standing: assumed, page: "13–21"}
  powerfulPenalty:    {type: whole, default: 1, standing: assumed, page: "13–21"}
  aimedActions:       {type: whole, default: 2, least: 1, standing: assumed, page: "13–21"}
  aimedPenalty:       {type: whole, default: 1, standing: assumed, page: "13–21"}
  outnumberedPenalty: {type: whole, default: 1, standing: assumed, page: "13–18"}
  proneBonus:         {type: whole, default: 2, standing: assumed, page: "13–18"}
  coverPenalty:       {type: whole, default: 1, standing: assumed, page: "19–21"}
  strikeChi:          {type: whole, default: 1, least: 1, standing: assumed, page: "22"}
  strikeBonus:        {type: whole, default: 1, standing: assumed, page: "22"}
  pushedPrice:        {type: whole, default: 1, least: 1, standing: assumed, page: "13–18"}
  pushedBases:        {type: whole, default: 1, standing: assumed, page: "13–18"}
  pronePrice:         {type: whole, default: 2, least: 1, standing: assumed, page: "13–18"}
  disarmedPrice:      {type: whole, default: 2, least: 1, standing: assumed, page: "13–18"}
  woundedPrice:       {type: whole, default: 3, least: 1, standing: assumed, page: "13–18"}
  outPrice:           {type: whole, default: 3, least: 1, standing: assumed, page: "13–18"}
  extraWounds:        {type: whole, default: 1, least: 1, standing: assumed, page: "5"}
  bruiserWounds:      {type: whole, default: 2, least: 1, standing: assumed, page: "5"}
  protagonistWounds:  {type: whole, default: 3, least: 1, standing: assumed, page: "5"}
  leaveMeleeActions:  {type: whole, default: 2, standing: assumed, page: "18"}
  roughSticks:        {type: whole, default: 1, standing: assumed, page: "7–8"}
  moraleDice:         {type: whole, default: 3, most: 20, standing: assumed, page: "23"}
  fleeMoves:          {type: whole, default: 1, standing: assumed, page: "23"}
  moraleOutAt:        {type: whole, default: 3, least: 1, standing: assumed, page: "23"}
