# A target with a "## text" comment is listed by `make help`. To add a check to
# CI, write its target and add it to CHECKS; to add a generated file, add its
# target to `generate` and its path to GENERATED.

SQLC_VERSION          := v1.31.1
GOLANGCI_LINT_VERSION := 2.12.2
ACTIONLINT_VERSION    := 1.7.12

CHECKS    := tidy generated lint web-lint workflows cross test race
GENERATED := internal/store api internal/web/src/shared/api internal/web/dist internal/testkit/browsertest/axe
VETTED    := windows/amd64 darwin/arm64

WEB          := internal/web
NODE_MODULES := $(WEB)/node_modules/.package-lock.json

# Tools stay out of go.mod. One on PATH is used (sqlc only at this very version);
# otherwise Go builds it, which takes a few minutes the first time.
SQLC = $(if $(filter $(SQLC_VERSION),$(shell sqlc version 2>/dev/null)),sqlc,go run github.com/sqlc-dev/sqlc/cmd/sqlc@$(SQLC_VERSION))
GOLANGCI_LINT = $(if $(shell command -v golangci-lint),golangci-lint,go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION))
ACTIONLINT = $(if $(shell command -v actionlint),actionlint,go run github.com/rhysd/actionlint/cmd/actionlint@v$(ACTIONLINT_VERSION))

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: help build demo quick bench kills release check $(CHECKS) fmt generate generate-sql generate-openapi generate-web web lint-version

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/contig
	go build -o bin/ ./cmd/contig

demo: ## Serve a half-played tournament on throw-away data
	go run ./cmd/contig serve --demo

check: $(CHECKS) ## Run everything that CI runs

test: ## Run the tests, on a private Postgres and in real browsers
	go test ./...

quick: ## Run the tests but for the browser's, the real program's and the long simulations
	go test -short ./...

# The detector finds nothing in a test that does one thing at a time. So it runs the packages
# whose job is concurrency, and from the others each test whose body matches CONCURRENT_TEST.
CONCURRENT_PACKAGES := ./internal/store/live ./internal/tools/throttle ./internal/machine/postgres ./internal/testkit/load
CONCURRENT_TEST     := [aA]tOnce\(|\.Go\(func|go func|"\/?events"
OTHER_TESTS          = $(shell find ./internal -name node_modules -prune -o -name '*_test.go' -print | \
	grep -vF $(addprefix -e ,./$(WEB)/ $(CONCURRENT_PACKAGES)))
RACING = awk '/^func / { test = /^func Test/ ? substr($$2, 1, index($$2, "(") - 1) : "" } \
	test && /$(CONCURRENT_TEST)/ { folder = FILENAME; sub(/\/[^\/]*$$/, "", folder); print folder, test }' $(OTHER_TESTS)

race: ## Run the tests of concurrency under the race detector
	go test -race $(CONCURRENT_PACKAGES)
	@set -e; found=$$($(RACING)); [ -n "$$found" ] || { echo "No test matches CONCURRENT_TEST." >&2; exit 1; }; \
	names=$$(echo "$$found" | cut -d' ' -f2 | sort -u | paste -sd'|' -); \
	folders=$$(echo "$$found" | cut -d' ' -f1 | sort -u); \
	set -x; go test -race -run "^($$names)$$" $$folders

bench: ## Measure the real program under load
	go run ./cmd/contig-bench

KILLS ?= 1000

kills: ## Kill the server and Postgres under load, KILLS times, and look for a lost turn
	go test ./cmd/contig -run '^TestTheLongKillRun$$' -count 1 -timeout 0 -v -kills $(KILLS)

release: ## Build archives for Linux, macOS and Windows in bin/release
	deploy/release.sh

lint: ## Run golangci-lint on all code, tests included
	$(GOLANGCI_LINT) run ./...

web-lint: $(NODE_MODULES) ## Type-check and lint the web app
	cd $(WEB) && npm run -s typecheck && npm run -s lint

workflows: ## Check the GitHub Actions workflows with actionlint
	$(ACTIONLINT) .github/workflows/*.yml

web: $(NODE_MODULES) ## Build the web app's bundles, which the program embeds
	cd $(WEB) && npm run -s build

$(NODE_MODULES): $(WEB)/package-lock.json
	cd $(WEB) && npm ci

fmt: $(NODE_MODULES) ## Format the code
	$(GOLANGCI_LINT) fmt ./...
	cd $(WEB) && npm run -s format

cross: ## Compile and vet for Windows and macOS
	@set -e; for platform in $(VETTED); do \
		echo "go vet ./... for $$platform"; \
		CGO_ENABLED=0 GOOS=$${platform%/*} GOARCH=$${platform#*/} go vet ./...; \
	done

tidy: ## Check that go.mod and go.sum are tidy
	go mod tidy -diff

generate: generate-sql generate-openapi generate-web ## Write the generated files again

generate-sql:
	$(SQLC) generate

# The file is replaced only once the command has succeeded.
generate-openapi:
	@mkdir -p api bin
	go run ./cmd/contig openapi > bin/openapi.yaml
	@mv bin/openapi.yaml api/openapi.yaml

# The tests keep their own copy of axe-core, so that they need no Node.
generate-web: $(NODE_MODULES)
	cd $(WEB) && npm run -s types && npm run -s build
	cp $(addprefix $(WEB)/node_modules/axe-core/,axe.min.js LICENSE LICENSE-3RD-PARTY.txt) internal/testkit/browsertest/axe/

# Comparing before with after, not with the last commit, lets this pass on
# work that is not yet committed.
generated: ## Generate, and fail if that changed anything
	@set -e; before=$$(mktemp -d); trap 'rm -rf "$$before"' EXIT; \
	for path in $(GENERATED); do \
		mkdir -p "$$before/$$(dirname $$path)"; \
		if [ -e $$path ]; then cp -R $$path "$$before/$$path"; fi; \
	done; \
	$(MAKE) --no-print-directory generate; \
	for path in $(GENERATED); do \
		diff -rq "$$before/$$path" $$path || { echo "$$path was stale; commit it as it is now." >&2; exit 1; }; \
	done

lint-version:
	@echo $(GOLANGCI_LINT_VERSION)
