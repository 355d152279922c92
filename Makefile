PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo test thorough lint generate pictures bench

demo: $(VENV)/.installed
	$(BIN)/doomkit check --strict content
	$(BIN)/doomkit show content/cinder-deep --mission cold-start
	$(BIN)/doomkit playtest content/cinder-deep --mission cold-start --marines 2 --games 40 --brief

test: $(VENV)/.developing
	$(BIN)/pytest -q -n auto

# Also the slow tests, and all the cases of which `test` tries a sample.
thorough: $(VENV)/.developing
	$(BIN)/pytest -q -n auto --thorough

lint: $(VENV)/.developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrites the files that come from the code. A test fails when they are stale.
generate: $(VENV)/.installed
	$(BIN)/doomkit schema schemas
	$(BIN)/python -m docs.generate

pictures: $(VENV)/.installed
	$(BIN)/python -m docs.pictures

bench: $(VENV)/.developing
	for script in benchmarks/bench_*.py; do $(BIN)/python -m benchmarks.$$(basename $$script .py) || exit; done

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

$(VENV)/.developing: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	touch $@ $(VENV)/.installed
