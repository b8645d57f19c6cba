# Copy this to .github/workflows/ in your gateway's repository. It expects:
#   tools/guardcheck           a checkout of guardcheck, such as a submodule
#   conformance/target.yaml    a target file with start
#   conformance/known.yaml     a baseline
name: Gateway conformance

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
      - uses: actions/setup-go@v6
        with:
          go-version-file: tools/guardcheck/go.mod
          cache-dependency-path: tools/guardcheck/go.sum
      - run: make -C tools/guardcheck install
      - name: Build the gateway
        run: make build
      - name: Run one shard
        env:
          GATEWAY_KEY: ${{ secrets.TEST_GATEWAY_KEY }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        # The merge judges and annotates, so a shard fails only if it leaves no report.
        run: |
          GITHUB_ACTIONS='' GITHUB_STEP_SUMMARY='' \
            guardcheck run --target conformance/target.yaml --shard "$SHARD" --out out || test -f out/report.json
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: out/report.json

  verdict:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
      - uses: actions/setup-go@v6
        with:
          go-version-file: tools/guardcheck/go.mod
          cache-dependency-path: tools/guardcheck/go.sum
      - run: make -C tools/guardcheck install
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: shards
      - run: guardcheck report merge shards/*/report.json --baseline conformance/known.yaml --out out
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: conformance-report
          path: out
