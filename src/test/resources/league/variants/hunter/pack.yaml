# The whole gang goes for the protagonist.
format: 3
