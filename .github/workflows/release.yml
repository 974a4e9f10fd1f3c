# Publishes a release for a tag such as v2.1.0. This has been linted, but it has never run on GitHub.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency: release

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The card's build mounts and chroots, which takes a privileged container.
      - name: Build the site on Debian 12
        run: docker run --rm --privileged --volume "$PWD:/project" debian:12 /project/src/release/build --tag "$GITHUB_REF_NAME"
      - name: Attach the downloads to the release
        run: src/release/attach "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
