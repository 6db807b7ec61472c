# Two of the defenders come on as the noise rises.
format: 3

needs:
  latecomer: {is: defender, count: 2, rank: extra, with: {reserve: true}}
  door: {is: feature, at: back-door}

gangMemory:
  noise: {type: whole, default: 0}

settings:
  alarmAt: {type: whole, least: 1, default: 4, standing: ruling}
