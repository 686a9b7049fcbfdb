package migrate

import (
	"cmp"
	"slices"

	"syclify/migrate/index"
	"syclify/migrate/internal/parallel"
	"syclify/migrate/syntax"
)

// partition returns the indexes of the sources in groups that cannot affect each other, the largest first.
// It reads only the lines that look like includes, so that a tree is never all in memory as syntax.
// One that is in a comment joins two groups needlessly, which is harmless.
func partition(sources []Source, config *index.Config) [][]int {
	paths, outlines, place := make([]string, len(sources)), make([]*syntax.File, len(sources)), make(map[string]int, len(sources))
	parallel.Each(sources, func(i int, source Source) { outlines[i] = syntax.IncludesOf(source.Text) })
	for i, source := range sources {
		paths[i], place[source.Path] = source.Path, i
	}
	type group struct {
		members []int
		bytes   int
	}
	var groups []group
	for _, program := range index.Link(paths, outlines, config).Programs {
		var g group
		for _, file := range program.Files {
			g.members, g.bytes = append(g.members, place[file.Path]), g.bytes+len(file.Syntax.Text)
		}
		groups = append(groups, g)
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.bytes, a.bytes) })
	members := make([][]int, len(groups))
	for i, g := range groups {
		members[i] = g.members
	}
	return members
}
