packages:
  - packages/*

# esbuild's binary comes in a platform package, so its install script has nothing to do.
allowBuilds:
  esbuild: false

# scripts/set-up.mjs decides when to install.
verifyDepsBeforeRun: false

# Lets the configs of this repo and its examples name the packages as a user's config does.
publicHoistPattern:
  - markdownlint-rule-*
  - markdownlint-preset-openenv
