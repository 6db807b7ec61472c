format: 1
pack.crowd: A crowd
pack.crowd.about: "Bystanders are in the way, until the first shot or throw scatters them."
pack.crowd.bystander: Bystander
rule.The crowd scatters at the first shot: "After a shot, the bystanders leave."
