format: 1
chiJump: {distance: 30}
switchOff: [Focus for an extra die]
