package harness

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// inParallel calls do for each number below count, on at most that many goroutines.
func inParallel(count, workers int, do func(n int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range min(workers, count) {
		group.Go(func() {
			for n := int(next.Add(1)) - 1; n < count; n = int(next.Add(1)) - 1 {
				do(n)
			}
		})
	}
	group.Wait()
}

func sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	}
}
