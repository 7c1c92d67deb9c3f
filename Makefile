# `make help` lists the targets.
KUBERNETES ?= 1.34.3
export KUBERNETES

CLUSTER := e2e/cluster/cluster
SCRIPTS := .ci/run fuzz/run e2e/run e2e/demo $(CLUSTER) $(wildcard e2e/*/*.sh charts/inquest/files/*.sh docs/examples/*/*.sh) e2e/git-image packaging/package
export PATH := $(shell $(CLUSTER) tools):$(PATH)

# conda-forge's tsc finds its own files through this variable.
TSC = CONDA_PREFIX="$$(dirname "$$(command -v tsc)")/.." tsc

# The installs without Helm are the chart with its defaults, so that they cannot differ.
RENDER_CHART := helm template inquest charts/inquest --namespace inquest
AS_MANIFEST := sed -e '/^\# Source:/d' -e '/^ *$$/d' -e '1i \# Generated from charts/inquest by `make generate`.'
OPERATOR := $(RENDER_CHART) --set crds.enabled=false | $(AS_MANIFEST)
INSTALL := { cat config/default/namespace.yaml; $(RENDER_CHART) --set crds.keep=false; } | $(AS_MANIFEST)

.PHONY: help binary demo demo-stop check test test-full lint unit browser e2e bench record generate linters programs
.NOTPARALLEL:

help:
	@sed -n 's/^\([a-z0-9-]*\):.*\#\# \(.*\)/\1\t\2/p' Makefile | expand -t 12

binary: ## build target/release/inquest; static on Linux
	cargo rustc --locked --release --package inquest --bin inquest $(if $(filter Linux,$(shell uname -s)),-- -C target-feature=+crt-static)

demo: binary ## start a cluster, break an application on it, and follow the outage to its root
	@e2e/demo

demo-stop: ## end the demo's cluster
	@CLUSTER_NAME=inquest $(CLUSTER) down

check: lint unit ## everything that needs no cluster

# This must take under 35 minutes from a fresh clone on two cores. What does not fit goes in test-full.
# The binary's last step keeps only one core busy, so it is built beside the checks.
test: ## lint, the quick tests, the pages in Chromium, and the main end-to-end suites
	$(MAKE) binary & $(MAKE) check UNIT_OPTIONS="--skip properties::"; checked=$$?; wait $$! && exit $$checked
	$(MAKE) browser e2e SUITES="faults options access cli operator upgrade install"

test-full: test ## the same, the slow tests and suites, and the default suites on the oldest supported Kubernetes
	cargo test --locked --workspace --test cases -- properties::
	e2e/run incidents
	e2e/run application gateway gitops
	e2e/run checks leaks chaos
	e2e/run flood scheduler
	e2e/run faults -- --ignored
	$(MAKE) e2e KUBERNETES=1.30.3

lint: linters ## formatting, clippy, shellcheck, luacheck, ruff, mypy, biome, tsc, helm lint, and drift of the installs without Helm
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	shellcheck --external-sources $(SCRIPTS)
	cargo deny --locked check bans licenses sources
	actionlint .github/workflows/*.yml
	luacheck --quiet --std none --read-globals obj -- config/argocd/health.lua
	ruff check --quiet e2e/application
	ruff format --check --quiet e2e/application
	mypy --strict --cache-dir target/mypy e2e/application/src
	cd crates/render/assets && biome ci --error-on-warnings && $(TSC)
	helm lint --strict charts/inquest
	helm lint --strict charts/inquest --values e2e/incidents.yaml
	$(OPERATOR) | diff -u config/default/operator.yaml -
	$(INSTALL) | diff -u config/install.yaml -

unit: ## unit tests and recorded cases; no cluster
	cargo test --locked --workspace -- $(UNIT_OPTIONS)

browser: ## the web pages, in headless Chromium
	@$(CLUSTER) install-browser
	cargo test --locked --workspace --test command_line -- --ignored pages::browser

e2e: programs binary ## the default end-to-end suites, on a real cluster; SUITES="name name" picks others
	e2e/run $(SUITES)

bench: programs binary ## speed and size, up to 5,000 nodes and 150,000 pods; needs 16 GiB
	cargo build --locked --release --package inquest-bench --package inquest --bin inquest-bench
	e2e/run bench

record: programs binary ## inject the faults and rewrite their recordings in tests/cases; FAULTS=word,word picks some
	E2E_RECORD=1 e2e/run faults -- $(FAULTS) $(if $(findstring software,$(FAULTS)),--include-ignored)

generate: linters ## rewrite the CRDs, the chart's profiled kinds, docs/causes.md and the installs without Helm
	UPDATE_GENERATED=1 cargo test --locked --workspace --test generated
	$(OPERATOR) >config/default/operator.yaml
	$(INSTALL) >config/install.yaml

linters:
	@$(CLUSTER) install-linters

programs:
	@if [ "$$(uname -s) $$(id -u)" = "Linux 0" ]; then $(CLUSTER) install; fi
