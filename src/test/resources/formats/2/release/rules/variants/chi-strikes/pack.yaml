# The gang's stars put spare chi into their blows.
format: 1
