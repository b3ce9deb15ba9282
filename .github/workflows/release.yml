# Builds the programs and the page for a tag like v2.0.0, and publishes them. See docs/installing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  lint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: release/lint

  program:
    strategy:
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: release/build
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: target/dist/*

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: web/build && install -D -m 644 target/hus.html target/site/index.html
      - uses: actions/upload-artifact@v4
        with:
          name: release-page
          path: target/hus.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  publish-release:
    needs: [lint, program, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
          path: target/dist
      - run: release/publish "$GITHUB_REF_NAME" target/dist
        env:
          GH_TOKEN: ${{ github.token }}

  publish-page:
    needs: publish-release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
