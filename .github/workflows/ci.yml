name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    container: node:20.19-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "*"
      - run: bash .ci/run

  readme-commands:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: ["20.19", "24"]
    runs-on: ${{ matrix.os }}
    env:
      # As on a newcomer's machine, a test whose program is absent is skipped with its reason.
      CI: ""
      npm_config_yes: "true"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - run: npx pnpm@10 start
      - run: npx pnpm@10 test
