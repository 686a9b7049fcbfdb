package tree

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Glob selects files. Without a slash it matches a name at any depth, and a directory that it matches takes all below it.
type Glob struct {
	Pattern string
	// Root is the path to the tree's root from the directory that the pattern is relative to, if that is above it.
	Root string
}

// Matches reports whether the glob selects a path in the tree.
func (g Glob) Matches(file string) bool {
	pattern := strings.TrimSuffix(g.Pattern, "/")
	anchored := strings.Contains(pattern, "/")
	pattern = strings.TrimPrefix(path.Clean(pattern), "/")
	for file = path.Join(g.Root, file); file != "."; file = path.Dir(file) {
		if pattern == "." || doublestar.MatchUnvalidated(pattern, file) || !anchored && doublestar.MatchUnvalidated(pattern, path.Base(file)) {
			return true
		}
	}
	return false
}

func anyMatches(globs []Glob, file string) bool {
	return slices.ContainsFunc(globs, func(g Glob) bool { return g.Matches(file) })
}

// selects reports whether the globs keep a source.
func (o *Options) selects(source string) bool {
	return !anyMatches(o.Exclude, source) && (len(o.Include) == 0 || anyMatches(o.Include, source))
}

func validate(globs []Glob) error {
	for _, g := range globs {
		if g.Pattern == "" || !doublestar.ValidatePattern(g.Pattern) {
			return fmt.Errorf("%q is not a valid glob", g.Pattern)
		}
	}
	return nil
}
