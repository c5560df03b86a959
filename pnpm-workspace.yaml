packages:
  - packages/*

# msgpackr's native add-on only speeds up strings, and the models are byte arrays.
ignoredOptionalDependencies:
  - msgpackr-extract
