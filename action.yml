name: Docs match the code
description: Holds a Python project's pages, notebooks and docstrings against its source, without running it.

inputs:
  paths:
    description: Files, folders or globs to check, one a line. Without any, the whole repo.
    default: ""
  since:
    description: >-
      Report only what this git revision did not have. `auto` is the merge base on a pull request, and otherwise
      nothing. `none` reports every finding.
    default: auto
  config:
    description: A config file, or `none` for the preset's whatever the repo holds. Without it, the repo's own, if any.
    default: ""
  trust:
    description: >-
      `true` runs the repo's JavaScript configs and rules, and lets its configs reach outside the checkout. Whoever can
      open a pull request can then run code in the job.
    default: "false"
  max-warnings:
    description: Fail if there are more warnings than this. Without it, only errors fail the job.
    default: ""
  sarif:
    description: A file to write the findings to as SARIF, besides annotating them.
    default: ""

runs:
  using: composite
  steps:
    - id: build
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/build-key.mjs" >> "$GITHUB_OUTPUT"
    - id: command
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/markdownlint-preset-openenv/command
        key: ${{ steps.build.outputs.key }}
    - uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/markdownlint-preset-openenv/results
        key: ${{ steps.build.outputs.key }}-results-${{ github.sha }}
        restore-keys: ${{ steps.build.outputs.key }}-results-
    # Inputs travel in variables, so that none is read as shell code.
    - id: check
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/action.mjs"
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_TRUST: ${{ inputs.trust }}
        INPUT_MAX_WARNINGS: ${{ inputs.max-warnings }}
        INPUT_SARIF: ${{ inputs.sarif }}
        PULL_REQUEST_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
    # These run also when the check has found errors.
    - if: always() && steps.check.outputs.finished == 'true' && steps.command.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/markdownlint-preset-openenv/command
        key: ${{ steps.build.outputs.key }}
    - if: always() && steps.check.outputs.finished == 'true' && steps.check.outputs.shareable == 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/markdownlint-preset-openenv/results
        key: ${{ steps.build.outputs.key }}-results-${{ github.sha }}
