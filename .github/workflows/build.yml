name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    name: Test on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - name: Run every check, with the real window
        if: runner.os == 'Linux'
        run: scripts/test
      - name: Run the Rust tests
        if: runner.os != 'Linux'
        run: cargo test --locked --workspace

  api:
    name: Check the released API
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: ./.github/actions/prepare
      - run: cargo install cargo-semver-checks --locked
      - run: scripts/check-api

  other-systems:
    name: Check for Windows and macOS from Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: scripts/check-other-systems

  package:
    name: Package for ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs on its builder's C library and on later ones, so it is built on Debian 12.
          - { name: linux, os: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { name: windows, os: windows-latest }
          - { name: macos, os: macos-latest }
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: scripts/package
      - name: Check the packages, and play the installed .deb under X11 and Wayland
        if: runner.os == 'Linux'
        run: scripts/check-install deb
      - uses: actions/upload-artifact@v4
        with:
          name: greenwave-${{ matrix.name }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/nsis/*-setup.exe
            target/release/bundle/dmg/*.dmg

  release:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
      - name: Attach the packages to a draft
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          find packages -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
