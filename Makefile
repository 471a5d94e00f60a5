# Every target sets up what it needs in $(VENV). It takes Python 3.11 or later.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: play test snapshots lint wheel bench stress windows pictures

play: $(VENV)/.play
	@$(BIN)/jotto $(ARGS)

# Three workers keep two cores busy, since the UI tests also wait.
test: $(VENV)/.with-test
	$(BIN)/pytest -q -n 3 --dist worksteal $(ARGS)

snapshots: $(VENV)/.with-test
	$(BIN)/pytest -q tests/ui/test_snapshots.py --snapshot-update $(ARGS)

lint: $(VENV)/.with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: $(VENV)/pyvenv.cfg
	$(BIN)/python .ci/check_wheel.py

# PEER is the binary of the C++ solver, and REFERENCE the folder of lists: see docs/contributing/performance.md.
bench: $(VENV)/.with-test
	$(BIN)/python -m tests.benchmarks.responsiveness
	$(BIN)/python -m tests.benchmarks.scale
	$(BIN)/python -m tests.benchmarks.solver $(if $(PEER),--peer $(PEER)) $(if $(REFERENCE),--reference $(REFERENCE))
	$(BIN)/python -m tests.benchmarks.unknown_list $(if $(REFERENCE),--reference $(REFERENCE))
	$(if $(REFERENCE),$(BIN)/python -m tests.benchmarks.hard_mode $(REFERENCE))
	$(BIN)/python -m tests.benchmarks.grading
	$(BIN)/python -m tests.benchmarks.habits
	$(BIN)/python -m tests.benchmarks.logic
	$(BIN)/python -m tests.benchmarks.opponents

stress: $(VENV)/.with-test
	$(BIN)/python -m tests.stress.kills
	$(BIN)/python -m tests.stress.monkey
	$(BIN)/python -m tests.stress.crossing

# It needs Wine and micromamba, and sets up the rest once.
windows: $(VENV)/.play
	PYTHON=$(BIN)/python sh tests/windows/wine.sh $(or $(ARGS),-n 2)

pictures: $(VENV)/.with-pictures
	$(BIN)/python -m docs.pictures.remake

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "jotto needs Python 3.11 or later. Name one, as in: make PYTHON=python3.11 play")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install -q -e .
	@$(BIN)/python -m compileall -q jotto_tui
	@touch $@

$(VENV)/.with-%: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install -q -e '.[$*]'
	@touch $@
