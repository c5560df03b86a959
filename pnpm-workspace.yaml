packages:
  - packages/*

# esbuild gets its binary as a dependency, and its install script only checks that.
ignoredBuiltDependencies:
  - esbuild

# msgpackr's native add-on only speeds up strings, and the models are byte arrays.
ignoredOptionalDependencies:
  - msgpackr-extract
