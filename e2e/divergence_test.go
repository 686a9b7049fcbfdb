//go:build sycl

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

// The random kernels below mix barriers with every kind of branch, loop and jump. Each is also a Go
// function that runs all the threads of a block in step, which says what the migrated kernel must compute.

const blockSize = 48

// block is the state of the model. Arithmetic is unsigned, so it wraps as the kernel's does.
type block struct {
	sum, shared [blockSize]uint32
	counters    [8][blockSize]uint32
	// left holds, by kind of jump, the threads that have taken one.
	left map[string]threads
}

type threads uint64

func (t threads) each(do func(thread int)) {
	for thread := range blockSize {
		if t>>thread&1 == 1 {
			do(thread)
		}
	}
}

func (t threads) where(holds func(thread int) bool) (some threads) {
	t.each(func(thread int) {
		if holds(thread) {
			some |= 1 << thread
		}
	})
	return some
}

// statement is CUDA text, with a model that takes the threads which enter it and returns those which come out.
type statement struct {
	text string
	run  func(*block, threads) threads
}

type kernelWriter struct {
	*rand.Rand
	// callees are device functions that later code may call.
	callees []statement
}

func (w *kernelWriter) condition(loops int) (string, func(*block, int) bool) {
	k, counter := w.Uint32N(5)+2, w.IntN(max(loops, 1))
	switch kind := w.IntN(5); {
	case kind == 0:
		return fmt.Sprintf("t %% %d == 1", k), func(_ *block, t int) bool { return uint32(t)%k == 1 }
	case kind == 1:
		return fmt.Sprintf("t > %d || t == 3", 8*k), func(_ *block, t int) bool { return uint32(t) > 8*k || t == 3 }
	case kind == 2:
		return fmt.Sprintf("sum %% %d == 0", k), func(b *block, t int) bool { return b.sum[t]%k == 0 }
	case loops > 0:
		return fmt.Sprintf("i%d == %d", counter, k%3), func(b *block, t int) bool { return b.counters[counter][t] == k%3 }
	}
	return fmt.Sprintf("three > %d", k), func(*block, int) bool { return k < 3 }
}

func (w *kernelWriter) sequence(depth, loops int, barriers bool) statement {
	parts := make([]statement, 1+w.IntN(2)+max(0, 2-depth))
	text := "{\n"
	for i := range parts {
		parts[i] = w.statement(depth, loops, barriers)
		text += parts[i].text + "\n"
	}
	return statement{text + "}", func(b *block, in threads) threads {
		for _, part := range parts {
			in = part.run(b, in)
		}
		return in
	}}
}

func (w *kernelWriter) statement(depth, loops int, barriers bool) statement {
	k := w.Uint32N(40) + 1
	switch kind := w.IntN(10); {
	case kind < 2 && depth < 3:
		return w.branch(depth, loops, barriers)
	case kind < 4 && depth < 3:
		return w.loop(depth, loops, barriers)
	case kind == 4:
		return w.jump(loops)
	case kind == 5 && barriers && len(w.callees) > 0:
		return w.callees[w.IntN(len(w.callees))]
	case kind < 8 && barriers:
		return statement{fmt.Sprintf("shared[t] = sum;\n__syncthreads();\nsum += shared[(t + %d) %% %d];\n__syncthreads();", k, blockSize),
			func(b *block, in threads) threads {
				in.each(func(t int) { b.shared[t] = b.sum[t] })
				in.each(func(t int) { b.sum[t] += b.shared[(uint32(t)+k)%blockSize] })
				return in
			}}
	}
	return statement{fmt.Sprintf("sum = sum * 3 + %d;", k), func(b *block, in threads) threads {
		in.each(func(t int) { b.sum[t] = b.sum[t]*3 + k })
		return in
	}}
}

func (w *kernelWriter) jump(loops int) statement {
	keyword := []string{"return", "break", "continue"}[w.IntN(1+2*min(loops, 1))]
	text, holds := w.condition(loops)
	return statement{"if (" + text + ") " + keyword + ";", func(b *block, in threads) threads {
		taken := in.where(func(t int) bool { return holds(b, t) })
		b.left[keyword] |= taken
		return in &^ taken
	}}
}

// branch puts barriers in one arm only, since CUDA defines nothing for barriers in both.
func (w *kernelWriter) branch(depth, loops int, barriers bool) statement {
	text, holds := w.condition(loops)
	form := w.IntN(3)
	then, otherwise := w.sequence(depth+1, loops, barriers && form != 2), statement{run: func(_ *block, in threads) threads { return in }}
	if form > 0 {
		otherwise = w.sequence(depth+1, loops, barriers && form == 2)
		otherwise.text = " else " + otherwise.text
	}
	return statement{"if (" + text + ") " + then.text + otherwise.text, func(b *block, in threads) threads {
		taken := in.where(func(t int) bool { return holds(b, t) })
		return then.run(b, taken) | otherwise.run(b, in&^taken)
	}}
}

func (w *kernelWriter) loop(depth, loops int, barriers bool) statement {
	bound, rounds := "three", func(int) uint32 { return 3 }
	if w.IntN(2) == 0 {
		bound, rounds = "t % 4", func(t int) uint32 { return uint32(t) % 4 }
	}
	body, counter := w.sequence(depth+1, loops+1, barriers), fmt.Sprint("i", loops)
	text := strings.NewReplacer("I", counter, "BOUND", bound, "BODY", body.text).Replace([]string{
		"for (unsigned I = 0; I < BOUND; ++I) BODY",
		"{ unsigned I;\nfor (I = 0; I < BOUND; I += 1)\nBODY }",
		"{ unsigned I = -1; while (++I < BOUND) BODY }",
	}[w.IntN(3)])
	return statement{text, func(b *block, in threads) (out threads) {
		broke, continued := b.left["break"], b.left["continue"]
		for round := uint32(0); in != 0; round++ {
			going := in.where(func(t int) bool { b.counters[loops][t] = round; return round < rounds(t) })
			b.left["break"], b.left["continue"] = 0, 0
			out |= in &^ going
			in = body.run(b, going) | b.left["continue"]
			out |= b.left["break"]
		}
		b.left["break"], b.left["continue"] = broke, continued
		return out
	}}
}

func (w *kernelWriter) function(name string) string {
	body := w.sequence(1, 0, true)
	w.callees = append(w.callees, statement{name + "(sum, shared, t, three);", func(b *block, in threads) threads {
		counters := b.counters
		body.run(b, in)
		b.counters = counters
		return in
	}})
	return "__device__ void " + name + "(unsigned &sum, unsigned *shared, unsigned t, unsigned three) " + body.text + "\n"
}

func (w *kernelWriter) kernel(name string) (text, expected string) {
	body := w.sequence(0, 0, true)
	b := &block{left: map[string]threads{}}
	for t := range b.sum {
		b.sum[t] = uint32(t * t)
	}
	body.run(b, 1<<blockSize-1)
	return fmt.Sprintf(`__global__ void %s(unsigned *sums, unsigned three) {
__shared__ unsigned shared[%d];
const unsigned t = threadIdx.x;
unsigned &sum = sums[t];
sum = t * t, shared[t] = 0;
__syncthreads();
%s
}
`, name, blockSize, body.text[1:len(body.text)-1]), name + " " + fmt.Sprint(b.sum)
}

func TestRandomDivergence(t *testing.T) {
	t.Parallel()
	const kernels = 40
	w := &kernelWriter{Rand: rand.New(rand.NewPCG(seedOf(t), 4))}
	source, launches := "#include <cstdio>\n", ""
	var want, texts []string
	for i := range kernels {
		if name := fmt.Sprint("function", i); i%8 == 4 {
			w.callees = nil
			source += w.function(name)
		}
		name := fmt.Sprint("kernel", i)
		text, expected := w.kernel(name)
		source, want, texts = source+text, append(want, expected), append(texts, text)
		launches += fmt.Sprintf("%s<<<1, %d>>>(sums, 3), show(%q, sums);\n", name, blockSize, name)
	}
	source += fmt.Sprintf(`void show(const char *name, unsigned *sums) {
cudaDeviceSynchronize();
for (int t = 0; t < %[1]d; ++t) printf("%%s%%s%%u", t ? "" : name, t ? " " : " [", sums[t]);
puts("]");
}
int main() {
unsigned *sums;
cudaMallocManaged(&sums, %[1]d * sizeof *sums);
%[2]s}
`, blockSize, launches)
	out := migrateText(t, source)
	got := strings.Split(run(t, out, compile(t, out, "-O2")), "\n")
	for i, expected := range want {
		if !slices.Contains(got, expected) {
			t.Errorf("%s\nwant %s\n got %s", texts[i], expected, got[min(i, len(got)-1)])
		}
	}
}

// seedOf returns the seed in SYCLIFY_SEED, so that more programs can be tried than CI has time for.
func seedOf(t *testing.T) (seed uint64) {
	if text := os.Getenv("SYCLIFY_SEED"); text != "" {
		if _, err := fmt.Sscan(text, &seed); err != nil {
			t.Fatalf("SYCLIFY_SEED: %v", err)
		}
	}
	return seed
}
