# Builds and tests every push, offers dist/ as a zip, and publishes the default branch to GitHub Pages.
# Publishing needs Settings → Pages → Source set to "GitHub Actions". A version tag, such as v1.2.0, makes a release.
name: Test and publish

on:
  push:
  pull_request:
  # A new fork has had no push yet, so it can be published with "Run workflow".
  workflow_dispatch:

# A branch has one run at a time, and none is cut short while it publishes.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: false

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
        env:
          # The runner's `chromium` is an unreleased snapshot.
          KNIGHTWALK_CHROME: google-chrome
      - name: Offer dist/ as a zip
        uses: actions/upload-artifact@v6
        with:
          name: knightwalk-dist
          path: dist
          if-no-files-found: error
      - name: Make the release's files
        id: release
        if: startsWith(github.ref, 'refs/tags/v')
        run: bash scripts/release "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v6
        if: steps.release.outcome == 'success'
        with:
          name: knightwalk-release
          path: build/release
          if-no-files-found: error
      - name: Check that Pages is set to GitHub Actions
        id: source
        if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
        # A fork that is only after the zip has no site, so this only warns.
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type)" = workflow ]; then
            echo "ready=true" >>"$GITHUB_OUTPUT"
          else
            echo "::warning::Not published. Set Settings → Pages → Source to GitHub Actions, then run this again."
          fi
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Find the site's address
        id: pages
        if: steps.source.outputs.ready == 'true'
        uses: actions/configure-pages@v6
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
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # GitHub does not promise to start runs in order, and an old run can be run again.
      - name: Check that no newer commit has been pushed
        id: newest
        run: |
          sha=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/$GITHUB_REF_NAME" --jq .object.sha)
          echo "sha=$sha" >>"$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - id: deployment
        if: steps.newest.outputs.sha == github.sha
        uses: actions/deploy-pages@v5

  # Only this job may write to the repository, and it runs none of the repository's code.
  release:
    needs: build
    if: startsWith(github.ref, 'refs/tags/v')
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: knightwalk-release
          path: release
      - name: Publish the release
        run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --title "Knightwalk $GITHUB_REF_NAME" --notes "$NOTES"
        env:
          GH_TOKEN: ${{ github.token }}
          # With no checkout, gh cannot find the repository by itself.
          GH_REPO: ${{ github.repository }}
          NOTES: |
            - To put a figure in a post, take its script, such as `knightwalk-path.js`.
            - To host the whole site, unzip `knightwalk-site.zip` on any static host.
            - To use the package, give the `.tgz` file to `npm install`.

            The [changelog](${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/CHANGELOG.md) says what to do when you upgrade.
