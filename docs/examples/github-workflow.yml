# Save as .github/workflows/portability.yml. It takes syclify from a submodule at tools/syclify.
name: Portability
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
  security-events: write
jobs:
  syclify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: ./tools/syclify
        with:
          path: src
          baseline: syclify-baseline.json
          fail-on: warning
          sarif: syclify.sarif
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('syclify.sarif') != '' }}
        with:
          sarif_file: syclify.sarif
