# It shoots and throws, and gives ground before whoever could reach it.
format: 3
