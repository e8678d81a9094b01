name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The public API is compared with the released commit, and the problems with the base.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run --all
        env:
          JUDGE_CI_BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: results
          path: |
            target/check.xml
            target/dist/*
