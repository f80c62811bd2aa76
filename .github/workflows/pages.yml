# Builds and tests every push, offers dist/ as a zip, and publishes the default branch to GitHub Pages.
# Publishing needs Settings → Pages → Source set to "GitHub Actions".
name: Test and publish

on:
  push:
  pull_request:
  # A new fork has had no push yet, so it can be published with "Run workflow".
  workflow_dispatch:

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    outputs:
      publish: ${{ steps.pages.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Build and test
        run: bash scripts/test
      - name: Offer dist/ as a zip
        uses: actions/upload-artifact@v6
        with:
          name: knightwalk-dist
          path: dist
          if-no-files-found: error
      - name: Find the site's address
        id: pages
        if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
        uses: actions/configure-pages@v6
        # A fork that is only after the zip has no site.
        continue-on-error: true
      - name: Say why nothing is published
        if: steps.pages.outcome == 'failure'
        run: echo "::warning::Not published. Set Settings → Pages → Source to GitHub Actions, then run this again."
      - name: Give link previews that address
        if: steps.pages.outcome == 'success'
        run: bash scripts/build
        env:
          KNIGHTWALK_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        if: steps.pages.outcome == 'success'
        with:
          path: dist

  publish:
    needs: build
    if: needs.build.outputs.publish == 'true'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    # One at a time, and never cut short.
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
