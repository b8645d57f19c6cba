GOLANGCI_LINT_VERSION := v2.15.0

GUARDCHECK_TOOLS ?= $(CURDIR)/.tools
export GUARDCHECK_TOOLS

COMMAND   := ./harness/cmd/guardcheck
VERSION   ?= $(shell git describe --tags --dirty 2>/dev/null)
BUILD     := -trimpath -ldflags '-s -w $(if $(VERSION),-X github.com/guardcheck/guardcheck/harness/internal/rig.Version=$(VERSION))'
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
LINTER    := $(GUARDCHECK_TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint

.DEFAULT_GOAL := help
.PHONY: help build conform test selftest lint generate install dist clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/guardcheck
	CGO_ENABLED=0 go build $(BUILD) -o bin/ $(COMMAND)

conform: build ## Run every rule against the built-in guard, under each of its policies
	bin/guardcheck run --strict --out out
	bin/guardcheck run --levels relay,native,billing

# The race detector needs a C compiler, which a fresh machine may lack; CI insists on it.
RACE ?= $(if $(shell command -v $$(go env CC)),-race)

test: ## Run the tests and the Ginkgo specs, with the race detector
	$(if $(RACE),,@echo "No C compiler was found, so the race detector is off.")
	go test $(RACE) -timeout 30m ./...

selftest: build ## Prove that the suite catches broken gateways and passes correct ones
	bin/guardcheck selftest

lint: $(LINTER) ## Run go vet and golangci-lint on all code, tests too
	go vet -tags interop,bench ./...
	$(LINTER) run --build-tags interop,bench ./...

$(LINTER):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

generate: ## Rewrite the generated cassettes, schemas and rule reference
	go generate ./...

install: ## Install guardcheck into GOBIN (by default ~/go/bin)
	CGO_ENABLED=0 go install $(BUILD) $(COMMAND)

dist: ## Build static binaries for Linux, macOS and Windows into dist/, with checksums
	rm -rf dist
	for platform in $(PLATFORMS); do \
		os=$${platform%/*} arch=$${platform#*/}; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build $(BUILD) \
			-o dist/guardcheck-$$os-$$arch$$(GOOS=$$os go env GOEXE) $(COMMAND) || exit 1; \
	done
	cd dist && if command -v sha256sum >/dev/null; then sha256sum guardcheck-*; else shasum -a 256 guardcheck-*; fi > SHA256SUMS

clean: ## Remove what the build made
	rm -rf bin dist out

include harness/internal/bench/bench.mk
include harness/interop/interop.mk
