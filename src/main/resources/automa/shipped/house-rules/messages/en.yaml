# The reasons that your rules give with because("key", values...). {0} is the first value.
format: 1

too-close: "{0} is too close for comfort."
