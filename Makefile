PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin

.PHONY: run demo test check lock

run: .venv/installed
	@$(BIN)/crowdsense serve --host $(HOST) --port $(PORT)

# On a free port unless one is given, so that it can run beside `make run`.
demo: .venv/installed
	@exec $(BIN)/crowdsense demo $(if $(filter command line,$(origin PORT)),--port $(PORT))

test: .venv/installed-dev
	$(BIN)/pytest

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# After editing the dependencies in pyproject.toml. Pins that still fit are kept.
lock: .venv/installed
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.15 \
		--no-header --no-annotate --quiet --output-file requirements.lock

.venv/installed: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15) and \
		"CrowdSense needs Python 3.15 or newer. Name one: make PYTHON=python3.15")'
	@echo "Installing into .venv"
	@test -x $(BIN)/pip || $(PYTHON) -m venv --clear .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check -c requirements.lock -e .
	@touch $@

.venv/installed-dev: .venv/installed
	@echo "Installing the test tools into .venv"
	@$(BIN)/pip install --quiet --disable-pip-version-check -c requirements.lock -e '.[dev]'
	@touch $@
