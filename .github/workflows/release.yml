name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: bash .ci/run
      - run: npm run test:package
      - name: Fill in the manifest and download addresses
        run: node tools/build/release.ts "$GITHUB_REPOSITORY" "$GITHUB_REF_NAME"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        # Foundry follows the latest release, which a tag such as v1.1.0-beta.1 must not become.
        run: >-
          gh release create "$GITHUB_REF_NAME" dist/release/* --verify-tag --generate-notes
          --prerelease=${{ contains(github.ref_name, '-') }}
