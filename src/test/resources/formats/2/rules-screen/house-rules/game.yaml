format: 2
confirmed:
  - base.cm
