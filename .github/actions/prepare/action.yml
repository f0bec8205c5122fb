name: Prepare
description: Installs Rust and Node, and restores their caches. The scripts install the rest.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
        cache-dependency-path: ui/package-lock.json
    - shell: bash
      run: |
        rustup toolchain install 1.95 --profile minimal --component rustfmt,clippy --no-self-update
        rustup default 1.95
    - uses: Swatinem/rust-cache@v2
      with:
        key: ${{ matrix.container || matrix.os }}
