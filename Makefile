PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(CURDIR)/web/node_modules/.bin:$(PATH)

.PHONY: play test lint format types page dev

play: dev page
	$(BIN)/nightstand

test: lint page
	$(BIN)/pytest -q -n 3

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.page_types --check
	cd web && biome ci --error-on-warnings . && tsc

format: dev
	$(BIN)/ruff check --fix-only -q .
	$(BIN)/ruff format -q .
	cd web && biome check --write .

types: dev
	$(BIN)/python -m tools.page_types

page: dev
	$(BIN)/python -m art
	$(BIN)/python -m tools.fonts
	cd web && vite build --logLevel warn

dev: .venv/dev.stamp web/node_modules/.package-lock.json

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q uv

.venv/dev.stamp: locks/dev.txt | $(BIN)/uv
	$(BIN)/uv pip install -q --python $(BIN)/python -r locks/dev.txt
	$(BIN)/uv pip install -q --python $(BIN)/python --no-deps --no-build-isolation -e .
	touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --ignore-scripts
