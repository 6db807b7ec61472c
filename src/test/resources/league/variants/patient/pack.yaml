# It waits until it can attack, and then piles in.
format: 3
