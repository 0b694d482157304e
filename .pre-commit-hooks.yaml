- id: check-docs
  name: Docs match the code
  description: Holds Markdown, MDX, Quarto, reStructuredText, notebooks and docstrings against the Python source.
  language: node
  entry: markdownlint-preset-openenv pre-commit
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
  # A change to the code is what breaks the docs, so the hook runs whichever files a commit touches.
  always_run: true
  # The file names tell the command whether pre-commit checks a commit or all files.
  require_serial: true
  # A name that starts with a dash would be read as a flag.
  exclude: ^-
  # Otherwise pre-commit hides the output of a hook that passes, and with it every warning.
  verbose: true
