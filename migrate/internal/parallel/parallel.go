// Package parallel spreads independent work over the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// helping counts the goroutines that Each has started, less the callers that only wait for theirs.
var helping atomic.Int64

// Each calls do for every index of items. The caller takes part, and is helped only while a processor is free,
// so calls can nest at no cost. A panic reaches the caller.
func Each[T any](items []T, do func(i int, item T)) {
	if len(items) == 1 {
		do(0, items[0])
		return
	}
	j := job{count: int64(len(items)), mostHelpers: int64(runtime.GOMAXPROCS(0) - 1), do: func(i int) { do(i, items[i]) }}
	if j.work(); j.helped.Load() {
		helping.Add(-1)
		j.helpers.Wait()
		helping.Add(1)
	}
	if fault := j.fault.Load(); fault != nil {
		panic(*fault)
	}
}

// Do calls some functions, at the same time if processors are free.
func Do(functions ...func()) { Each(functions, func(_ int, do func()) { do() }) }

type job struct {
	count, mostHelpers int64
	do                 func(i int)
	next               atomic.Int64
	helpers            sync.WaitGroup
	helped             atomic.Bool
	fault              atomic.Pointer[any]
}

func (j *job) work() {
	defer func() {
		if recovered := recover(); recovered != nil {
			j.fault.Store(&recovered)
		}
	}()
	for taken := j.next.Add(1); taken <= j.count; taken = j.next.Add(1) {
		if n := helping.Load(); taken < j.count && n < j.mostHelpers && helping.CompareAndSwap(n, n+1) {
			j.helped.Store(true)
			j.helpers.Go(func() {
				defer helping.Add(-1)
				j.work()
			})
		}
		j.do(int(taken - 1))
	}
}
