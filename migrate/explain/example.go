package explain

import (
	"maps"
	"slices"
	"strings"

	"syclify/migrate"
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/syntax"
	"syclify/rules"
)

const (
	opening = "// example\n"
	closing = "\n// end of example\n"
)

// migrateExample returns what a rule's example becomes. An example is declarations, or statements
// of device or host code, and the first reading in which the rule applies cleanly is taken.
func migrateExample(set *rules.Set, rule *rules.Rule) (after string, file *migrate.File) {
	example := strings.TrimSpace(rule.Example)
	settings := [][2]string{{"__device__ void example() {\n", "}\n"}, {"void example() {\n", "}\n"}, {}}
	if isDeclarations(example) {
		slices.Reverse(settings)
	}
	var options migrate.Options
	options.Rules = set
	for _, around := range settings {
		text := "int first;\n" + around[0] + opening + example + closing + around[1]
		tried := migrate.Run([]migrate.Source{{Path: "example.cu", Text: text}}, options).Files[0]
		if clean := uses(tried, rule) && finding.Count(tried.Findings, finding.Blocker) == 0; clean || file == nil {
			if file = tried; clean {
				break
			}
		}
	}
	_, after, _ = strings.Cut(file.Output(), opening)
	after, _, _ = strings.Cut(after, closing)
	return strings.TrimSpace(after), file
}

func uses(file *migrate.File, rule *rules.Rule) bool {
	return slices.ContainsFunc(file.Constructs, func(c engine.Construct) bool { return c.Name == rule.Name })
}

// isDeclarations recognises an example that defines a function, includes a header or has a device variable.
func isDeclarations(example string) bool {
	parsed, err := syntax.Parse(example)
	if err != nil {
		return false
	}
	u := parsed.Units[0]
	return strings.Contains(example, "#include") || strings.HasPrefix(example, "texture<") ||
		slices.ContainsFunc(u.Functions, func(f syntax.Function) bool {
			return f.Decl >= 0 && !f.Body.Empty() && !u.Decls[f.Decl].Specifiers.Empty()
		}) ||
		slices.ContainsFunc([]syntax.Sym{syntax.KwGlobal, syntax.KwDevice, syntax.KwConstant, syntax.KwManaged}, func(sym syntax.Sym) bool { return u.Sym(0) == sym })
}

// schematic makes a before and after from the record alone.
func schematic(name string, rule *rules.Rule) (before, after string) {
	entry, _ := rules.Catalogued(name)
	switch {
	case len(rule.Calls) > 0:
		var arguments []string
		for i := range slices.Min(slices.Collect(maps.Keys(rule.Calls))) {
			arguments = append(arguments, string(rune('a'+i%26)))
		}
		call := *rule
		call.Example = name + "(" + strings.Join(arguments, ", ") + ");"
		after, _ = migrateExample(new(rules.Set).With([]*rules.Rule{&call}), &call)
		return call.Example, after
	case rule.Drop && !rule.IsHeader():
		return name, "(nothing)"
	case rule.To == "" || rule.IsHeader():
		return "", ""
	case entry.Kind == "function" || rule.Function:
		return name + "(...)", rule.To + "(...)"
	}
	return name, rule.To
}
