# The hardest opponent: a file for each of the nine decisions, and 0-weighing.drl for the sums that they share.
format: 3

# A fourth die brings more turnovers than it is worth.
switchOff: [Focus for an extra die]

settings:
  turnoverChi: {type: whole, default: 1, least: 1, standing: assumed, page: "22"}
  lessenChi:   {type: whole, default: 1, least: 1, standing: assumed, page: "22"}

  # Its temperament, tuned by self-play.
  chiKept:      {type: whole, default: 4, standing: ruling}
  patientTurns: {type: whole, default: 7, standing: ruling}
  # In hundredths of an extra put out, as fight/worth.drl counts harm.
  chiWorth:     {type: whole, default: 70, standing: ruling}
  lessenWorth:  {type: whole, default: 110, standing: ruling}
  # As percentages of the chance that a blow at +1 wounds.
  strikeWorth:  {type: whole, default: 45, standing: ruling}
  actionWorth:  {type: whole, default: 35, standing: ruling}
  failureWorth: {type: whole, default: 20, standing: ruling}
  waitingWorth: {type: whole, default: 110, standing: ruling}
  groundWorth:  {type: whole, default: 200, standing: ruling}
  # Percentages.
  caution:          {type: whole, default: 120, standing: ruling}
  foresight:        {type: whole, default: 55, standing: ruling}
  crowdRisk:        {type: whole, default: 170, standing: ruling}
  reactionRisk:     {type: whole, default: 70, standing: ruling}
  protagonistBlows: {type: whole, default: 200, standing: ruling}

questions:
  leading: {default: false, lasts: activation}
  exposed: {default: false, lasts: activation}
