package main

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	"syclify/cmd/syclify/internal/present"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// progress is a bar that shows only on a terminal, and only once the work has lasted long enough to notice.
type progress struct {
	state    atomic.Pointer[progressState]
	stopping chan struct{}
	drawing  sync.WaitGroup
	stop     func()
}

type progressState struct {
	label       string
	done, total int
}

const progressInterval = 150 * time.Millisecond

func newProgress(w io.Writer) *progress {
	p := &progress{stopping: make(chan struct{})}
	p.state.Store(&progressState{label: "Reading"})
	p.stop = sync.OnceFunc(func() {
		close(p.stopping)
		p.drawing.Wait()
	})
	if present.IsTerminal(w) {
		p.drawing.Go(func() { p.draw(w) })
	}
	return p
}

// stage returns a function by which one part of the work reports, from any goroutine.
func (p *progress) stage(label string) func(done, total int) {
	return func(done, total int) { p.state.Store(&progressState{label, done, total}) }
}

func (p *progress) draw(w io.Writer) {
	const width = 40
	var bar *mpb.Bar
	for ticks := time.Tick(progressInterval); ; {
		select {
		case <-p.stopping:
			return
		case <-ticks:
		}
		if bar == nil {
			container := mpb.New(mpb.WithOutput(w), mpb.WithWidth(width), mpb.WithRefreshRate(progressInterval))
			label := decor.Any(func(decor.Statistics) string { return p.state.Load().label })
			bar = container.AddBar(0, mpb.PrependDecorators(label), mpb.AppendDecorators(decor.CountersNoUnit("%d/%d files")))
			defer container.Wait()
			defer bar.Abort(true)
		}
		state := p.state.Load()
		bar.SetTotal(int64(state.total), false)
		bar.SetCurrent(int64(state.done))
	}
}
