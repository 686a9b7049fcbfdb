// Package rules holds one record for each CUDA name: what it becomes, or why it
// has no mapping and what to do. Rewrites, findings, hover text and the coverage
// pages all come from these records. docs/rules.md describes the format.
package rules

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Rule is the record for a name, for a family such as `cudnn*`, or for a header.
type Rule struct {
	// Name is qualified, as in `thrust::sort`. A header's is in angle brackets.
	Name string `yaml:"-"`
	Area string `yaml:"-"`
	// File and Line say where the rule is written.
	File string `yaml:"-"`
	Line int    `yaml:"-"`

	// To replaces the name.
	To string `yaml:"to"`
	// Calls replaces a whole call, by its number of arguments. $1 is the first, and $* all of them.
	Calls map[int]string `yaml:"calls"`
	// Drop removes the name.
	Drop bool `yaml:"drop"`
	// Keep leaves the name, which means the same in SYCL.
	Keep bool `yaml:"keep"`
	// Rewrite names the Go function that does the work.
	Rewrite string `yaml:"rewrite"`
	// Blocker says why there is no mapping, and what to do.
	Blocker string `yaml:"blocker"`

	// Include is the header that the replacement needs: a helper's `memory.hpp`, or any other in its brackets or quotes.
	Include string `yaml:"include"`
	// Differs states how the replacement differs from CUDA, for the docs and for hover.
	Differs string `yaml:"differs"`
	// Note is reported at each use.
	Note string `yaml:"note"`
	// Example is a few lines of CUDA that use the name.
	Example string `yaml:"example"`

	// Namespace says that the name is a namespace, whose members have rules of their own.
	Namespace bool `yaml:"namespace"`
	// Plain says that ordinary C++ has the name too, so it is CUDA's only in a file that nvcc compiles.
	Plain bool `yaml:"plain"`
	// Function limits the rule to calls.
	Function bool `yaml:"function"`
	// Template limits the rule to uses with template arguments.
	Template bool `yaml:"template"`
	// Device limits the rule to device code.
	Device bool `yaml:"device"`
	// Effects are what a kernel that reaches the name must allow for.
	Effects Effect `yaml:"effects"`
	// Value is what the macro is in `#if`. Undefined says that it is never defined.
	Value     *int64 `yaml:"value"`
	Undefined bool   `yaml:"undefined"`

	// Borrowed marks a header or a name of cuda-samples. The rule applies only where the tree lacks that header.
	Borrowed bool `yaml:"borrowed"`

	// User is set for a rule from a user's file, which also wins over the project's own definition of the name.
	User *UserRule `yaml:"-"`
	// Unmapped marks a name that CUDA has and that no rule covers.
	Unmapped bool `yaml:"-"`
}

// IsHeader reports whether the rule is for an #include.
func (r *Rule) IsHeader() bool {
	return strings.HasPrefix(r.Name, "<") && strings.HasSuffix(r.Name, ">")
}

// Blocks reports whether the name has no mapping.
func (r *Rule) Blocks() bool { return r.Blocker != "" || r.Unmapped }

// Placeholder matches `$1` or `$*` in a template of Rule.Calls.
var Placeholder = regexp.MustCompile(`\$(\d+|\*)`)

func (r *Rule) validate() error {
	if countTrue(r.To != "" || r.Calls != nil || r.Rewrite != "", r.Drop, r.Keep || r.Undefined, r.Blocker != "") != 1 {
		return errors.New("a rule needs exactly one of a mapping (to, calls, rewrite), drop, keep and blocker")
	}
	for count, template := range r.Calls {
		for _, match := range Placeholder.FindAllStringSubmatch(template, -1) {
			if n, err := strconv.Atoi(match[1]); match[1] != "*" && (err != nil || n < 1 || n > count) {
				return fmt.Errorf("%s is not an argument of a call with %d", match[0], count)
			}
		}
	}
	return nil
}

func countTrue(conditions ...bool) (count int) {
	for _, holds := range conditions {
		if holds {
			count++
		}
	}
	return count
}
