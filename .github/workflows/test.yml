name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    # The image has Google Chrome, which the browser tests find on PATH.
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npx -y pnpm@10.34.10 test
      - run: npx -y pnpm@10.34.10 lint
      - run: npx -y pnpm@10.34.10 typecheck
