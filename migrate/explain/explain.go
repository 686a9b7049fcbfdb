// Package explain says what a CUDA name becomes, or what a finding means, from the records that migration itself uses.
package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"syclify/helpers"
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/rules"
)

// Explanation is a heading, some labelled facts, and perhaps an example.
type Explanation struct {
	Name, Summary string
	Facts         []Fact
	// Before is CUDA and After what it becomes. Both are empty if there is no example.
	Before, After string
}

// Fact is a paragraph with a label, or lines of code.
type Fact struct {
	Label, Text string
	Code        bool
}

func (e *Explanation) add(label, text string) {
	if text = strings.Join(strings.Fields(text), " "); text != "" {
		e.Facts = append(e.Facts, Fact{Label: label, Text: text})
	}
}

// Lookup explains a finding's ID, a name or a header. It returns nil for anything else.
func Lookup(set *rules.Set, query string) *Explanation {
	query = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(query), "::"), "()")
	if kind := finding.Lookup(strings.Trim(query, "[]")); kind != nil {
		e := &Explanation{Name: kind.ID, Summary: kind.Title}
		e.add("Severity", kind.Severity.String())
		e.add("Meaning", kind.Meaning)
		e.add("Fix", kind.Fix)
		return e
	}
	if rest, ok := strings.CutPrefix(query, "cg::"); ok {
		query = "cooperative_groups::" + rest
	}
	if strings.HasPrefix(query, "<<<") {
		query = "<<<"
	}
	if name, member, _ := strings.Cut(query, "."); len(member) == 1 && set.Lookup(name) != nil { // threadIdx.x
		query = name
	}
	if rule := cmp.Or(set.Lookup(query), set.Header(strings.Trim(query, `<>"`))); rule != nil {
		return explainRule(set, query, rule)
	}
	return nil
}

func explainRule(set *rules.Set, name string, rule *rules.Rule) *Explanation {
	if !strings.Contains(rule.Name, "*") {
		name = rule.Name
	}
	e := &Explanation{Name: name, Summary: Outcome(rule)}
	e.add("Area", rule.Area)
	if rule.Unmapped {
		e.add("What to do", finding.Lookup("unmapped-name").Fix)
	}
	e.add("What to do", rule.Blocker)
	e.add("Differs", rule.Differs)
	e.add("Note", rule.Note)
	if rule.Effects.Has(rules.Warp) {
		e.add("Needs", "A device with sub-groups of 32.")
	}
	if rule.Borrowed {
		e.add("Applies", "Where the tree includes a header of cuda-samples and does not hold it.")
	}
	if rule.User != nil {
		e.add("Rule", fmt.Sprintf("%s:%d", rule.File, rule.Line))
	}
	e.addHelper(rule)
	if rule.Example != "" {
		e.Before = strings.TrimSpace(rule.Example)
		e.After, _ = migrateExample(set, rule)
	} else {
		e.Before, e.After = schematic(name, rule)
	}
	return e
}

// Outcome says in a few words what a rule does.
func Outcome(rule *rules.Rule) string {
	switch {
	case rule.Unmapped:
		return "has no mapping"
	case rule.Blocks():
		return "cannot be migrated"
	case rule.Undefined:
		return "is taken to be undefined, and stays as it is"
	case rule.Keep:
		return "means the same in SYCL, and stays as it is"
	case rule.Drop:
		return "is removed"
	case rule.To != "":
		return "becomes " + rule.To
	case len(rule.Calls) > 0:
		return "becomes " + rule.Calls[slices.Min(slices.Collect(maps.Keys(rule.Calls)))]
	}
	return "is rewritten with the code around it"
}

// addHelper adds the header that a rule needs, and what the library says of the helper.
func (e *Explanation) addHelper(rule *rules.Rule) {
	if rule.Include == "" || rule.Blocks() {
		return
	}
	if !engine.IsHelper(rule.Include) {
		e.add("Header", rule.Include)
		return
	}
	e.add("Header", "<syclify/"+rule.Include+">")
	library, _ := helpers.Select([]string{rule.Include})
	for _, entry := range library.Entries() {
		if name := strings.TrimSuffix(rule.To, "()"); slices.Contains(entry.Names, name) {
			e.add("Helper", entry.Doc)
			declaring := slices.DeleteFunc(entry.Signatures, func(s string) bool { return !strings.Contains(s, name[strings.LastIndex(name, ":")+1:]+"(") })
			if len(declaring) > 0 {
				e.Facts = append(e.Facts, Fact{Label: "Declared as", Text: strings.Join(declaring, "\n"), Code: true})
			}
			return
		}
	}
}

// Suggest returns the few IDs and names that are most like a query.
func Suggest(set *rules.Set, query string) []string {
	const most = 5
	var names []string
	for _, kind := range finding.Kinds() {
		names = append(names, kind.ID)
	}
	for entry := range rules.Catalogue() {
		names = append(names, entry.Name)
	}
	names, query = append(names, set.Names()...), strings.ToLower(query)
	distances := map[string]int{}
	for _, name := range names {
		lower, limit := strings.ToLower(name), max(2, len(query)/4)
		if len(query) >= 4 && strings.Contains(lower, query) {
			distances[name] = min(len(lower)-len(query), limit+1)
		} else if gap := len(lower) - len(query); -limit <= gap && gap <= limit {
			if distance := levenshtein.ComputeDistance(query, lower); distance <= limit {
				distances[name] = distance
			}
		}
	}
	near := slices.SortedFunc(maps.Keys(distances), func(a, b string) int {
		return cmp.Or(distances[a]-distances[b], len(a)-len(b), strings.Compare(a, b))
	})
	return near[:min(len(near), most)]
}
