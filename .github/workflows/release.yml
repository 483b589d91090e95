name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  binary:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo build --release --locked
      - run: target/release/overfit-lab report
      - uses: actions/upload-artifact@v4
        with:
          name: overfit-lab-${{ runner.os }}
          path: |
            target/release/overfit-lab
            target/release/overfit-lab.exe
            LICENSE-*
            assets/fonts/LICENSE-OFL

  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - name: Install the wasm-bindgen that the lock file names
        run: |
          version=$(grep -A1 '^name = "wasm-bindgen"' Cargo.lock | tail -1 | cut -d'"' -f2)
          cargo install --locked wasm-bindgen-cli --version "$version"
      - run: web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist
      - id: publish
        uses: actions/deploy-pages@v4
