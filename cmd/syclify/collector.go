package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// tuneCollector paces the garbage collector for a heap that is mostly live and holds few pointers. The default pace
// would collect many times while it is small, and let it double once it is large.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(-1)
		limitMemory(0)
	}
}

// limitMemory allows a margin above the live heap, and does so again after the next collection.
func limitMemory(live uint64) {
	const floor, overhead = 128 << 20, 32 << 20
	debug.SetMemoryLimit(int64(max(floor, live+live/4+overhead)))
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		limitMemory(sample[0].Value.Uint64())
	}, struct{}{})
}
