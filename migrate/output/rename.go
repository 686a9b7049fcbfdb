package output

import (
	"cmp"
	"path"
	"slices"

	"syclify/migrate/plan"
)

// findRenames pairs files that were edited or moved by hand, and are no longer planned, with the new files that they
// became. As in git, the two must have half their lines in common. It returns the old paths by the new.
func (u *update) findRenames(edited []string, added []plan.File) map[string]string {
	if len(edited) == 0 {
		return nil
	}
	type pair struct {
		from, to string
		score    float64
	}
	// A line that many of the old files hold says nothing of which one this is, and would make the search quadratic.
	const mostHolders = 16
	holders, sizes := map[string][]int{}, make([]int, len(edited))
	byDigest, bySource := map[string][]int{}, map[string][]int{}
	for i, name := range edited {
		old := u.base[name]
		byDigest[old.digest] = append(byDigest[old.digest], i)
		if old.source != "" {
			bySource[old.source] = append(bySource[old.source], i)
		}
		for _, print := range distinctPrints(old) {
			holders[print] = append(holders[print], i)
			sizes[i]++
		}
	}
	var pairs []pair
	for _, file := range added {
		_, next, err := u.generate(file)
		if err != nil {
			continue
		}
		prints, shared, common := distinctPrints(next), map[int]int{}, 0
		for _, print := range prints {
			if len(holders[print]) > mostHolders {
				common++
				continue
			}
			for _, i := range holders[print] {
				shared[i]++
			}
		}
		scores := map[int]float64{}
		for i, count := range shared {
			scores[i] = min(1, float64(2*(count+common))/float64(sizes[i]+len(prints)))
		}
		for _, i := range byDigest[next.digest] {
			scores[i] = 2
		}
		for _, i := range bySource[next.source] {
			scores[i] = 3
		}
		// The edits must be at one of the two paths: if there are two files, or none, there is nothing to carry over.
		there, _ := statOutput(u.out, file.Path)
		for i, score := range scores {
			if score >= 0.5 && (there == nil) != (u.gone[edited[i]] == nil) {
				if path.Base(edited[i]) == path.Base(file.Path) {
					score += 0.1
				}
				pairs = append(pairs, pair{edited[i], file.Path, score})
			}
		}
	}
	slices.SortFunc(pairs, func(a, b pair) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to))
	})
	renames, taken := map[string]string{}, map[string]bool{}
	for _, p := range pairs {
		if renames[p.to] == "" && !taken[p.from] {
			renames[p.to], taken[p.from] = p.from, true
		}
	}
	return renames
}

func distinctPrints(e *entry) []string {
	prints := splitFingerprints(e.prints)
	slices.Sort(prints)
	return slices.Compact(prints)
}
