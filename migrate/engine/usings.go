package engine

import (
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// clashing holds the namespaces of helpers that the program cannot open. A helper that is not spelled as in CUDA may
// have the name of something of the user's, every use of which a `using namespace` would make ambiguous.
var clashing = index.PerProgram(func(p *index.Program) map[string]bool {
	clashes := map[string]bool{}
	seen := map[*rules.Rule]bool{}
	for _, file := range p.Files {
		for _, u := range file.Units {
			for _, ref := range u.Refs {
				if isDirective(u, ref) && !seen[ref.Rule] {
					seen[ref.Rule] = true
					clashes[ref.Rule.To] = clashes[ref.Rule.To] || bringsUsersName(p, ref.Rule)
				}
			}
		}
	}
	return clashes
})

func isDirective(u *index.Unit, ref index.Ref) bool {
	return ref.Rule != nil && ref.Rule.Namespace && u.Sym(ref.Name.First-1) == syntax.KwNamespace && u.Sym(ref.Name.First-2) == syntax.KwUsing
}

func bringsUsersName(p *index.Program, namespace *rules.Rule) bool {
	set, prefix := p.Config.Rules, namespace.Name+"::"
	for _, name := range set.Names() {
		if member, ok := strings.CutPrefix(name, prefix); !ok || strings.Contains(member, "::") {
			continue
		}
		helper, ok := strings.CutPrefix(set.Lookup(name).To, namespace.To+"::")
		if !ok || !strings.HasPrefix(namespace.To, "syclify") {
			continue
		}
		helper, _, _ = strings.Cut(helper, "::")
		for _, d := range p.Definitions(helper) {
			if own := set.Lookup(prefix + helper); d.Decl != nil && d.Class == "" && (own == nil || own.Name != prefix+helper) {
				return true
			}
		}
	}
	return false
}

// dropDirective removes a `using namespace` of a clashing namespace, whose members are then written in full.
func (c *Context) dropDirective(ref index.Ref) bool {
	if !isDirective(c.Unit, ref) || !clashing(c.In.Program)[ref.Rule.To] {
		return false
	}
	whole := syntax.Range{First: ref.Name.First - 2, End: ref.Name.End}
	if c.Sym(whole.End) == syntax.Semicolon {
		whole.End++
	}
	c.Remove(whole)
	return true
}
