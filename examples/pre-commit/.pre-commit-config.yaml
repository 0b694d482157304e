repos:
  - repo: local
    hooks:
      - id: docs
        name: Docs match the code
        language: system
        entry: npx --no markdownlint-cli2
        stages: [pre-commit, manual]
        # Lint every page on every commit: a change to the code is what breaks the docs.
        always_run: true
        pass_filenames: false
