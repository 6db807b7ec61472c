# The automa goes to a feature only when the trip is worth it.
format: 1
