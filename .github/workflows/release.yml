# Builds and tests the packages of each system, and keeps them as artifacts. It publishes nothing.
name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - run: python -m pip install maturin
      - run: cargo xtask dist
      - run: python -m pip install --no-index --prefix "$RUNNER_TEMP/installed" target/dist/*.whl
      - run: cargo test --locked --package xtask --test package -- --ignored
        env:
          JUDGE_TEST_PACKAGE: ${{ runner.temp }}/installed/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}
      - run: cargo test --locked --package nqueens-counter
      - uses: actions/upload-artifact@v4
        with:
          name: judge-${{ matrix.system }}
          path: target/dist/*

  crates:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: cargo package --locked --workspace --exclude xtask
