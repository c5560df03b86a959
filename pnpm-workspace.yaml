packages:
  - packages/*
  - test/hosts

# These get their binaries as dependencies, and their install scripts only check or move them.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - bun
  - esbuild
  - unrs-resolver

# msgpackr's native add-on only speeds up strings, and the models are byte arrays.
ignoredOptionalDependencies:
  - msgpackr-extract
