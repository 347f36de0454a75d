packages:
  - packages/*
  - apps/*
  - tooling/*

# Lets `pnpm start` and `pnpm test` work on a fresh clone.
verifyDepsBeforeRun: install

# Its install script only checks a binary that arrives as a package.
ignoredBuiltDependencies:
  - esbuild
