package rules

import (
	"maps"
	"slices"
	"strings"
)

// Set finds the rule for a name. It is safe for concurrent use.
type Set struct {
	records map[string]*record
	// families holds the prefixes of rules such as `cudnn*`, by first byte and longest first.
	families [256][]string
	base     *Set
	// tails holds the last word of each qualified name that a user's rule is for.
	tails map[string]bool
}

func (s *Set) add(name string, r *record) {
	s.records[name] = r
	if prefix, _, isFamily := strings.Cut(name, "*"); isFamily && prefix != "" {
		s.records[prefix+"*"] = r
		family := append(s.families[prefix[0]], prefix)
		slices.SortStableFunc(family, func(a, b string) int { return len(b) - len(a) })
		s.families[prefix[0]] = family
	}
}

// With returns a set in which rules take priority over those of s, and later ones over earlier.
func (s *Set) With(rules []*Rule) *Set {
	layered := &Set{records: make(map[string]*record, len(rules)), base: s, tails: map[string]bool{}}
	maps.Copy(layered.tails, s.tails)
	for _, rule := range rules {
		if cut := strings.LastIndex(rule.Name, "::"); cut >= 0 && rule.User != nil {
			layered.tails[rule.Name[cut+2:]] = true
		}
		layered.add(rule.Name, &record{rule: rule})
	}
	return layered
}

// EndsUserName reports whether a word ends a qualified name that a user's rule is for.
func (s *Set) EndsUserName(word string) bool { return s.tails[word] }

// Lookup returns the rule for a name, or nil if the name is not CUDA's.
func (s *Set) Lookup(name string) *Rule {
	if name == "" {
		return nil
	}
	for layer := s; layer != nil; layer = layer.base {
		if r := layer.records[name]; r != nil {
			return r.get()
		}
		for _, prefix := range layer.families[name[0]] {
			if strings.HasPrefix(name, prefix) {
				return layer.records[prefix+"*"].get()
			}
		}
	}
	if entry, ok := Catalogued(name); ok {
		return &Rule{Name: name, Area: entry.Area, Unmapped: true}
	}
	return nil
}

// Header returns the rule for an included path, or nil.
func (s *Set) Header(path string) *Rule { return s.Lookup("<" + path + ">") }

// All returns every rule in force, in order of name.
func (s *Set) All() []*Rule {
	byName := map[string]*Rule{}
	for layer := s; layer != nil; layer = layer.base {
		for _, r := range layer.records {
			if rule := r.get(); byName[rule.Name] == nil {
				byName[rule.Name] = rule
			}
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b *Rule) int { return strings.Compare(a.Name, b.Name) })
}

// Names returns the name of every rule, in no order. Unlike All, it parses none.
func (s *Set) Names() (names []string) {
	for layer := s; layer != nil; layer = layer.base {
		names = slices.AppendSeq(names, maps.Keys(layer.records))
	}
	return names
}
