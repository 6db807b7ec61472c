format: 1
memory:
  naps: {type: whole, default: 0}
