# Checks a Go implementation (here yaegi) in four shards, and fails only on
# faults that expectations/yaegi.toml does not list. Copy it to .github/workflows/.
#
# It expects goconform as a git submodule in tools/goconform, which also pins its version.
name: conformance

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          submodules: true
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn --batch-mode --quiet --projects cli --also-make -DskipTests package
        working-directory: tools/goconform
      - uses: actions/upload-artifact@v7
        with:
          name: goconform
          path: tools/goconform/cli/target/goconform.jar

  check:
    needs: build
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v8
        with:
          name: goconform
      - name: Install the implementation
        run: sudo apt-get update && sudo apt-get install --yes yaegi
      - name: Check
        run: >
          java -jar goconform.jar check --target yaegi --expectations expectations
          --shard "$SHARD/$SHARDS" --json "results/shard-$SHARD.json"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: results-${{ matrix.shard }}
          path: results

  # Make this job the required one: it fails on a new fault, and on a missing or unfinished shard.
  verdict:
    needs: check
    if: always()
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Merge the shards
        run: >
          java -jar goconform.jar merge shard-*.json
          --json report/results.json --junit report/junit.xml --failures report/failures
          --markdown "$GITHUB_STEP_SUMMARY"
      - name: Write the site
        if: always()
        run: java -jar goconform.jar report report/results.json --out report/site
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: report
          path: report
