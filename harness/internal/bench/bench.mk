.PHONY: bench

# The peers run where there is no network but loopback: Portkey listens on every interface.
bench: build ## Measure the speed goals beside the peers, on Linux (PARTS="fakes guard run workers growth")
	$(if $(filter fakes,$(or $(PARTS),fakes)),harness/interop/install.sh wiremock aimock >&2)
	$(if $(filter guard,$(or $(PARTS),guard)),harness/interop/install.sh portkey litellm >&2)
	CGO_ENABLED=0 go build $(BUILD) -tags bench -o bin/ ./harness/internal/bench
	unshare --net --map-root-user sh -c 'ip link set lo up && exec "$$@"' sh bin/bench $(BENCH_FLAGS) $(PARTS)
