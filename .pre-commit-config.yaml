# The hooks run the project's own locked tools, so they cannot disagree with CI.
repos:
  - repo: local
    hooks:
      - id: format
        name: Format
        entry: make format
        language: system
        pass_filenames: false
      - id: lint
        name: Lint and types
        entry: make lint
        language: system
        pass_filenames: false
      - id: workflows
        name: actionlint
        entry: make workflows
        language: system
        files: ^\.github/workflows/
        pass_filenames: false
