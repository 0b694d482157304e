packages:
  - packages/*

# esbuild's binary comes in a platform package, so its install script has nothing to do.
allowBuilds:
  esbuild: false

# scripts/set-up.mjs decides when to install.
verifyDepsBeforeRun: false
