# Focus as the house rule's author revised it: no longer an action, but a whole activation.
format: 1
switchOff: [Focus to recover chi, Focus for an extra die]
