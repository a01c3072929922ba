# Tests every change. From main it publishes the site, and from a tag such as v0.2.0 it makes a release.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12 # the oldest tested system, so that the Linux archive runs on the most
    timeout-minutes: 90
    steps:
      - name: Install what the next steps need
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build and test for Linux, the web and Windows
        run: |
          git config --global --add safe.directory '*'
          .ci/run
      - name: Make the archives
        run: |
          (cd build && cpack)
          scripts/build-windows
          mkdir archives
          cp build/antipode-*.tar.gz build/antipode_*.deb build/windows/antipode-*.zip archives
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: archives
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site

  site:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: site
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - name: Attach the archives
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
