#!/usr/bin/env bash
# Checks the GitHub workflows. Where actionlint is missing, conda-forge or Go brings it.
set -euo pipefail
cd "$(dirname "$0")/.."

version=1.7.12
home="$PWD/build/actionlint"
PATH="$PATH:$home/bin"
if command -v actionlint >/dev/null; then
  :
elif command -v micromamba >/dev/null; then
  micromamba create -q -y -p "$home" -c conda-forge "actionlint=$version"
elif command -v go >/dev/null; then
  GOBIN="$home/bin" go install "github.com/rhysd/actionlint/cmd/actionlint@v$version"
else
  echo "Checking the workflows needs actionlint, or micromamba or Go to install it." >&2
  exit 1
fi
actionlint .github/workflows/*.yml
