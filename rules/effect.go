package rules

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Effect is a set of things that device code does. It passes from a function to its callers.
type Effect uint16

const (
	// Barrier waits for the whole block.
	Barrier Effect = 1 << iota
	// Warp needs 32-wide sub-groups laid out as CUDA's warps.
	Warp
	// Varying gives a value that differs between the threads of a block.
	Varying
	// GridSync waits for the whole grid.
	GridSync
	// Fails can end the kernel with an error, as an assert does.
	Fails
	// Locks waits for a lock that another thread may hold.
	Locks
	// Waits goes round a loop until another thread has written.
	Waits
)

var effectNames = []string{"barrier", "warp", "varying", "grid-sync", "fails", "locks", "waits"}

// Has reports whether e holds any of other.
func (e Effect) Has(other Effect) bool { return e&other != 0 }

// UnmarshalYAML reads a list of effect names.
func (e *Effect) UnmarshalYAML(node *yaml.Node) error {
	var names []string
	if err := node.Decode(&names); err != nil {
		return err
	}
	*e = 0
	for _, name := range names {
		bit := slices.Index(effectNames, name)
		if bit < 0 {
			return fmt.Errorf("unknown effect %q: the effects are %s", name, strings.Join(effectNames, ", "))
		}
		*e |= 1 << bit
	}
	return nil
}
