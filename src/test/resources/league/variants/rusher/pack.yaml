# Everyone runs straight in, and spends chi to get there and to hit.
format: 3
