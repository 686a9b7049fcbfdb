// Package parallel spreads independent work over the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for every index of items. GOMAXPROCS bounds how many calls run at once. A panic reaches the caller.
func Each[T any](items []T, do func(i int, item T)) {
	if len(items) == 1 {
		do(0, items[0])
		return
	}
	var next atomic.Int64
	var fault atomic.Pointer[any]
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			defer func() {
				if recovered := recover(); recovered != nil {
					fault.Store(&recovered)
				}
			}()
			for i := int(next.Add(1)) - 1; i < len(items); i = int(next.Add(1)) - 1 {
				do(i, items[i])
			}
		})
	}
	if workers.Wait(); fault.Load() != nil {
		panic(*fault.Load())
	}
}
