# Bystanders get in the way until the shooting starts.
format: 3

needs:
  bystander: {is: neutral, count: 5, at: middle}
