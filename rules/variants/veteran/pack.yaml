# The level between the plain flow and master: a few good habits, and no sums.
format: 3
settings:
  lessenChi: {type: whole, default: 1, least: 1, standing: assumed, page: "22"}
