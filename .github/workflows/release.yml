name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write # the version branch, tags and releases
      pull-requests: write
      id-token: write # provenance and trusted publishing
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # changesets reads the tags, and the commit that added each changeset
      - uses: actions/setup-node@v4
        with:
          node-version: 24 # trusted publishing needs the npm that comes with it
      - run: node scripts/set-up.mjs
      # With changesets, this opens a pull request that applies them. With none, it publishes.
      - uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release:publish
          title: Release
          commit: Release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: ${{ !github.event.repository.private }}
