name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin, cross: true }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # pyproject.toml puts every LICENSE-* file into the wheel.
      - run: node web/scripts/notices.js slipmaze-python ${{ matrix.target }} > LICENSE-THIRD-PARTY
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --out dist
      - name: Test it
        if: ${{ !matrix.cross }}
        run: |
          pip install dist/*.whl --requirement python/requirements-dev.txt
          pytest
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Install it
        run: python3 -m venv venv && venv/bin/pip install dist/*.tar.gz && venv/bin/slipmaze --version
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [build, source]
    runs-on: ubuntu-latest
    # PyPI must list this workflow and this environment as a trusted publisher.
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
