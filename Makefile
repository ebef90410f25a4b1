# Every target sets up what it needs in .venv, at the versions in constraints.txt.
PYTHON ?= $(shell command -v python3.10 || echo python3)
BIN := .venv/bin
# As variables, the constraints also reach the tools that pip builds with, in old pips and new.
INSTALL := PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt \
	$(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup
# psycopg2 is compiled, so the tests take it only where it can be.
LIBPQ := $(wildcard $(shell pg_config --includedir 2>/dev/null)/libpq-fe.h)

.PHONY: run demo test test-postgres lint format bench soak screenshots lock

# make run ARGS="--host 0.0.0.0"
run: .venv/has-daybook
	$(BIN)/daybook serve $(ARGS)

demo: .venv/has-daybook
	@folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && trap 'exit 0' INT TERM && \
	DAYBOOK_DATA_DIR=$$folder DATABASE_URL= REDIS_URL= DAYBOOK_PUBLIC_URL= \
	$(BIN)/daybook serve --demo $(ARGS)

# make test ARGS="tests/shop -k order"
test: test-tools
	$(PYTEST) $(ARGS)

test-postgres: .venv/has-dev .venv/has-postgres
	$(BIN)/python -m tests.support.backends $(PYTEST) -m "not one_pass" $(ARGS)

lint: .venv/has-dev
	$(BIN)/black --check --diff --quiet .
	$(BIN)/isort --check --diff --quiet .
	$(BIN)/flake8
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/daybook makemigrations --check --dry-run --settings tests.settings --pythonpath . \
	campaign characters shop clocks

format: .venv/has-dev
	$(BIN)/isort --quiet .
	$(BIN)/black --quiet .

bench: test-tools
	$(BIN)/python -m tests.benchmarks $(ARGS)

soak: test-tools
	SOAK=1 $(PYTEST) tests/faults tests/api/test_fuzzing.py $(ARGS)
	SOAK=1 $(MAKE) test-postgres ARGS="tests/faults/test_bad_input.py tests/walk/test_access.py"

screenshots: test-tools
	$(BIN)/python -m tests.screenshots

# Resolves pyproject.toml's ranges afresh. It needs libpq's headers and a compiler.
lock:
	@folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && \
	$(PYTHON) -m venv "$$folder" && \
	"$$folder/bin/pip" install --quiet ".[dev,postgres]" && \
	"$$folder/bin/pip" freeze --all --exclude daybook --exclude pip > "$$folder/frozen" && \
	{ echo "# Written by \`make lock\`."; cat "$$folder/frozen"; } > constraints.txt

.PHONY: test-tools
test-tools: .venv/has-dev $(if $(LIBPQ),.venv/has-postgres)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info[:2] == (3, 10) or sys.exit("Daybook needs Python 3.10. Name it with: make PYTHON=/path/to/python3.10")'
	$(PYTHON) -m venv .venv

.venv/has-daybook: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable ".[$*]"
	@touch $@ .venv/has-daybook
