# Checks every push. A tag such as v1.2.3 also makes a release with the packages.
name: CI

on:
  push:
    branches: ["**"]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # Built on Debian 12, the packages also run on systems with its older glibc.
    container:
      image: rust:1.95-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run
      - if: github.ref_type == 'tag'
        run: bash .ci/package.sh
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v5
        with:
          name: linux
          path: target/packages

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - run: cargo test --locked --release
      - if: github.ref_type == 'tag'
        run: bash .ci/package.sh
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: target/packages

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes packages/*
        env:
          GH_TOKEN: ${{ github.token }}
