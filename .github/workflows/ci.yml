name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: debian:12
      options: --privileged --init # some tests make network namespaces
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: debian:12
      options: --init
    strategy:
      fail-fast: false
      matrix:
        kind: [windows, deb, tarball]
    steps:
      - uses: actions/checkout@v4
      - run: ./run package try ${{ matrix.kind }}
      - uses: actions/upload-artifact@v4
        with:
          name: race24-${{ matrix.kind }}
          path: dist/
          if-no-files-found: error
