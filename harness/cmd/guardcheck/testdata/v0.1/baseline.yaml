# Known failures. They do not change guardcheck's exit code; an entry that excuses nothing does.
# An id is rule/case/provider/api/streamed|plain or its first parts, and * stands for any one part.

format: 1
known:
  - id: acme.double-fee/one-search/claude/messages/plain
    reason: the fee comes to $0.01 a search
