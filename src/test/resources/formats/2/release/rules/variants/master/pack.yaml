# The harder opponent: one file for each of the nine decisions. Any of them can be left out.
# Its thresholds are worths, as fight/worth.drl counts them: 1 is an extra put out.
format: 2
settings:
  turnoverChi: {type: whole, default: 1, least: 1, standing: assumed, page: "22"}
questions:
  leading: {default: false, lasts: activation}
