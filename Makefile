PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock --editable

.PHONY: demo test test-lowest lint lock

demo: .venv/.base
	$(BIN)/airline-sentiment train --config quickstart --output runs/quickstart
	$(BIN)/airline-sentiment predict data/sample_tweets.csv --output runs/scored.csv
	$(BIN)/airline-sentiment summarize runs/scored.csv --output runs/dashboard.html
	$(BIN)/airline-sentiment add data/sample_tweets.csv --workspace runs/desk
	@echo
	@echo "The training report:            runs/quickstart/report.html"
	@echo "Scored by the shipped model:    runs/scored.csv"
	@echo "The dashboard of those tweets:  runs/dashboard.html"
	@echo "To answer and label them:       $(BIN)/airline-sentiment serve --workspace runs/desk"

test: .venv/.dev
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile

# The teacher is left out, since uv would fetch PyTorch's build for GPUs.
test-lowest: .venv/.dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/lowest
	$(BIN)/uv pip install --quiet --python build/lowest --resolution lowest-direct \
		--editable ".[tune,serve,spark]"
	$(BIN)/uv pip install --quiet --python build/lowest --constraint requirements.lock \
		hatchling hypothesis playwright polars ppi-python pytest pytest-xdist httpx
	build/lowest/bin/python -m pytest --numprocesses 2 --dist loadfile \
		--ignore tests/commands/test_teach.py

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# PyTorch's own needs differ between its builds, so the lock leaves them to pip.
lock: .venv/.dev
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header \
		--no-annotate pyproject.toml | grep -Ev '^(nvidia-|cuda-|triton)' > requirements.lock

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) ".[serve]"
	touch $@

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) ".[dev]"
	touch $@ .venv/.base
