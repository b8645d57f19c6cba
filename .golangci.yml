version: "2"
run:
  tests: true
  timeout: 20m
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    # A package imports only from the rows above its own in docs/architecture.md.
    depguard:
      rules:
        wire:
          files: ["**/cassettes/wire/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck
        cassettes:
          files: ["**/cassettes/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/scenarios
            - pkg: github.com/guardcheck/guardcheck/fakes
            - pkg: github.com/guardcheck/guardcheck/reports
            - pkg: github.com/guardcheck/guardcheck/harness
        scenarios:
          files: ["**/scenarios/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/fakes
            - pkg: github.com/guardcheck/guardcheck/reports
            - pkg: github.com/guardcheck/guardcheck/harness
        fakes:
          files: ["**/fakes/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/reports$
            - pkg: github.com/guardcheck/guardcheck/harness
        reports:
          files: ["**/reports/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/fakes
            - pkg: github.com/guardcheck/guardcheck/harness
        guard:
          files: ["**/harness/guard/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/guardcheck/guardcheck/cassettes/wire
            - github.com/guardcheck/guardcheck/harness/guard
          deny:
            - pkg: github.com/guardcheck/guardcheck
              desc: the guard knows nothing of scenarios, case tokens or the judge
        meter-and-judge:
          files: ["**/harness/meter/**", "**/harness/judge/**", "**/harness/internal/tariff/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/guardcheck/guardcheck/harness/internal/tariff
          deny:
            - pkg: github.com/guardcheck/guardcheck/harness
              desc: what judges a gateway shares no code with the guard or the runner
        markers:
          files: ["**/cassettes/markers/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/cassettes$
            - pkg: github.com/guardcheck/guardcheck/cassettes/story
        evidence-and-judge:
          files: ["**/reports/evidence/**", "**/harness/judge/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/reports$
        target:
          files: ["**/harness/internal/target/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/harness$
            - pkg: github.com/guardcheck/guardcheck/harness/internal/gateway
            - pkg: github.com/guardcheck/guardcheck/harness/internal/exchange
            - pkg: github.com/guardcheck/guardcheck/harness/internal/money
            - pkg: github.com/guardcheck/guardcheck/harness/internal/rig
            - pkg: github.com/guardcheck/guardcheck/harness/internal/schedule
            - pkg: github.com/guardcheck/guardcheck/harness/guard
        gateway:
          files: ["**/harness/internal/gateway/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/harness$
            - pkg: github.com/guardcheck/guardcheck/harness/internal/exchange
            - pkg: github.com/guardcheck/guardcheck/harness/internal/money
            - pkg: github.com/guardcheck/guardcheck/harness/internal/rig
            - pkg: github.com/guardcheck/guardcheck/harness/internal/schedule
            - pkg: github.com/guardcheck/guardcheck/harness/guard
        exchange:
          files: ["**/harness/internal/exchange/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/harness$
            - pkg: github.com/guardcheck/guardcheck/harness/internal/money
            - pkg: github.com/guardcheck/guardcheck/harness/internal/rig
            - pkg: github.com/guardcheck/guardcheck/harness/internal/schedule
            - pkg: github.com/guardcheck/guardcheck/harness/guard
        money:
          files: ["**/harness/internal/money/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/harness$
            - pkg: github.com/guardcheck/guardcheck/harness/internal/rig
            - pkg: github.com/guardcheck/guardcheck/harness/internal/schedule
            - pkg: github.com/guardcheck/guardcheck/harness/guard
        rig:
          files: ["**/harness/internal/rig/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/harness$
            - pkg: github.com/guardcheck/guardcheck/harness/internal/schedule
            - pkg: github.com/guardcheck/guardcheck/harness/guard
        schedule:
          files: ["**/harness/internal/schedule/**", "!$test"]
          deny:
            - pkg: github.com/guardcheck/guardcheck/harness$
            - pkg: github.com/guardcheck/guardcheck/harness/guard
        no-ginkgo:
          files: ["!**/harness/specs/**", "!$test"]
          deny:
            - pkg: github.com/onsi/ginkgo
        test-only:
          files: ["!$test"]
          deny:
            - pkg: github.com/anthropics/anthropic-sdk-go
            - pkg: github.com/openai/openai-go
            - pkg: google.golang.org/genai
            - pkg: github.com/chromedp
            - pkg: pgregory.net/rapid
  exclusions:
    presets: [std-error-handling]
    rules:
      # Ginkgo and Gomega are made to be dot-imported.
      - {path: _test\.go, linters: [revive], text: dot-imports}
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/guardcheck/guardcheck]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
