package verify

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"syclify/helpers"
	"syclify/migrate/index"
)

//go:embed probe/device.cpp
var probeSource string

// Device is the default SYCL device, as it matters to one tree.
type Device struct {
	Name   string
	Limits []Limit
}

// Limit is one property of a device that the tree depends on.
type Limit struct {
	Name, Value string
	// UsedBy is a file that depends on it, or empty if every kernel does.
	UsedBy string
	// Shortfall says what follows from the device's offering less than CUDA does. It is empty if it does not.
	Shortfall string
}

// property is something that every CUDA device offers, and a SYCL device may not.
type property struct {
	key, name, unit string
	// least is what CUDA guarantees. It is 1 for a feature.
	least int
	// signs are the texts, any one of which shows that a source depends on the property.
	signs     []string
	shortfall string
}

var properties = []property{
	{"sub-group-32", "sub-groups of 32", "", 1, []string{"syclify::with_warps"}, "kernels with warp operations will not launch"},
	{"fp64", "double precision (fp64)", "", 1, []string{"double"}, "kernels that use double will not launch"},
	{"fp16", "half precision (fp16)", "", 1, []string{"syclify/half", "sycl::half"}, "kernels that use half will not launch"},
	{"atomic64", "64-bit atomics", "", 1, []string{"syclify/atomic"}, "kernels with atomics on 64-bit values will not launch"},
	{"work-group", "work-group size", " items", 1024, nil, "CUDA allows blocks of 1024 threads, and a launch that is too large returns an error"},
	{"local-memory", "local memory", " bytes", 48 << 10, []string{"syclify/local_memory"}, "CUDA allows 49152 bytes of shared memory, and a launch that needs too much returns an error"},
}

// Device compiles and runs a small program that asks the default device for its limits.
func (t *Tree) Device(ctx context.Context) (*Device, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	source, probe := filepath.Join(t.scratch, "device.cpp"), filepath.Join(t.scratch, "device")
	if err := os.WriteFile(source, []byte(probeSource), 0o600); err != nil {
		return nil, err
	}
	var printed []byte
	for _, words := range [][]string{{t.CompilerPath, "-fsycl", source, "-o", probe, "-O0"}, {probe}} {
		var err error
		if printed, err = t.command(ctx, words...).CombinedOutput(); err != nil {
			first, _, _ := strings.Cut(string(printed), "\n")
			return nil, fmt.Errorf("%s: %w: %s", filepath.Base(words[0]), err, first)
		}
	}
	return describeDevice(string(printed), t.users()), nil
}

// users returns, by property, the first source that depends on it.
func (t *Tree) users() map[string]string {
	users := map[string]string{}
	for _, name := range t.origins.Paths() {
		if strings.HasPrefix(name, helpers.Dir+"/") || index.LanguageOf(name) == index.NotSource {
			continue
		}
		data, _ := os.ReadFile(filepath.Join(t.dir, name))
		text := string(data)
		for _, p := range properties {
			if users[p.key] == "" && containsAny(text, p.signs) {
				users[p.key] = name
			}
		}
	}
	return users
}

func describeDevice(printed string, users map[string]string) *Device {
	values := map[string]string{}
	for line := range strings.Lines(printed) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		values[key] = strings.TrimSpace(value)
	}
	device := &Device{Name: values["name"]}
	for _, p := range properties {
		if p.signs != nil && users[p.key] == "" {
			continue
		}
		limit := Limit{Name: p.name, Value: values[p.key] + p.unit, UsedBy: users[p.key]}
		number, _ := strconv.Atoi(values[p.key])
		if number < p.least {
			limit.Shortfall = p.shortfall
		}
		if p.unit == "" {
			limit.Value = []string{"no", "yes"}[min(number, 1)]
		}
		device.Limits = append(device.Limits, limit)
	}
	return device
}
