# Tests and packages on all three systems. A tag such as v0.1.0 also drafts a release with the packages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  package:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs need a C library as new as the one they were built on, hence Debian 12.
          - { system: linux, runner: ubuntu-latest, container: "rust:1.95.0-bookworm", scripts: deb tarball }
          - { system: windows, runner: windows-latest, scripts: windows }
          - { system: macos, runner: macos-latest, scripts: macos }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Trust the checkout, which another user owns in a container
        if: matrix.container
        run: git config --global --add safe.directory "$PWD"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: |
          id=$(cargo pkgid --package glassbox)
          version=${id##*[@#]}
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "::error::Cargo.toml says $version"; exit 1; }
      - name: Test
        run: sh packaging/test.sh
      - name: Package
        env:
          SCRIPTS: ${{ matrix.scripts }}
        run: for script in $SCRIPTS; do sh "packaging/$script.sh"; done
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum glassbox* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes glassbox* SHA256SUMS
