name: syclify lint
description: Fails when a change keeps CUDA code from migrating to SYCL, and annotates the lines at fault.
inputs:
  path:
    description: The directory or file to check.
    default: .
  fail-on:
    description: The least severity that fails the step (note, warning, blocker or never). The default is that of syclify.yaml, or blocker.
    default: ""
  baseline:
    description: A file from `syclify lint --write-baseline`, whose findings are not reported.
    default: ""
  sarif:
    description: A file to write the findings to as SARIF, beside the annotations.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache: false
    - name: Build syclify
      shell: bash
      run: CGO_ENABLED=0 go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/syclify" ./cmd/syclify
    - name: Lint
      shell: bash
      # The inputs reach the script as variables, so that they stay text.
      env:
        SOURCE: ${{ inputs.path }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        SARIF: ${{ inputs.sarif }}
      run: |
        lint() { "$RUNNER_TEMP/syclify" lint --baseline="$BASELINE" "$@" -- "$SOURCE"; }
        if [ -n "$SARIF" ]; then
          lint --format=sarif --fail-on=never >"$SARIF"
        fi
        lint --format=github --fail-on="$FAIL_ON"
