package cmake

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/script"
)

// owners groups the tree's sources by the directory whose targets they are likely to be in.
func (s *Scripts) owners(tree *script.Tree) map[string][]string {
	lends := map[string]bool{}
	for dir, lists := range s.lists {
		lends[dir] = lists.lendsSources()
	}
	owned := map[string][]string{}
	for _, file := range tree.Paths() {
		for dir := file; dir != "." && script.IsUnit(file); {
			if dir = path.Dir(dir); s.lists[dir] != nil && !lends[dir] {
				owned[dir] = append(owned[dir], file)
				break
			}
		}
	}
	return owned
}

// borrowed returns the sources that a directory's script gets from the scripts above it, or names below a directory that it works out.
func (s *Scripts) borrowed(own *scope, byName map[string][]string) (files []string) {
	for dir := own.dir; dir != "." && len(own.inherited) > 0; {
		if dir = path.Dir(dir); s.lists[dir] != nil {
			for _, variable := range own.inherited {
				files = append(files, s.lists[dir].resolve(s.lists[dir].variables[variable])...)
			}
		}
	}
	for _, pattern := range slices.Compact(slices.Sorted(slices.Values(own.unrooted))) {
		candidates := byName[path.Base(pattern)]
		if strings.Contains(path.Base(pattern), "*") && strings.Contains(pattern, "/") {
			candidates = own.tree.Paths()
		}
		for _, file := range candidates {
			parts := strings.Split(file, "/")
			if matches, _ := path.Match(pattern, path.Join(parts[max(len(parts)-1-strings.Count(pattern, "/"), 0):]...)); matches {
				files = append(files, file)
			}
		}
	}
	return files
}
