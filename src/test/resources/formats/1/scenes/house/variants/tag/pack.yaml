format: 1
memory:
  tagged: {type: flag, default: false}
