format: 1
reason.cowards-flee: Cowards flee
