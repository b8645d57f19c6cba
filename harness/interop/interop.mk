ACTIONLINT_VERSION := v1.7.12
ACTIONLINT         := $(GUARDCHECK_TOOLS)/actionlint-$(ACTIONLINT_VERSION)/actionlint

.PHONY: interop actionlint

interop: build ## Test real gateways, clients and SDKs on Linux; GATEWAY=name for one
	harness/interop/run.sh $(GATEWAY)

actionlint: $(ACTIONLINT) ## Check the workflow example
	$(ACTIONLINT) docs/github-workflow.yml

$(ACTIONLINT):
	GOBIN=$(@D) go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)
