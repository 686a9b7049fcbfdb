package makefile

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/script"
)

// convertedRules returns rules for the sources that have a new suffix, which their old patterns no longer match.
func (r *rewriter) convertedRules() string {
	var text strings.Builder
	done := map[string]bool{}
	for _, p := range r.plans {
		for _, s := range r.statements {
			if len(p.converted) == 0 || s.kind != rule || p.patternOf(s) == "" {
				continue
			}
			for _, file := range p.resolve(p.patternOf(s)) {
				if r.sources.Converted(file) && !done[file] && slices.ContainsFunc(r.statements, func(line *statement) bool { return line.rule == s }) {
					done[file] = true
					text.WriteString(r.convertedRule(p, s, file))
				}
			}
		}
		if p.files[0] == r.file {
			text.WriteString(r.builtinRules(p))
		}
	}
	return text.String()
}

// convertedRule copies a pattern rule for one source.
func (r *rewriter) convertedRule(p *plan, pattern *statement, file string) string {
	target := strings.TrimSpace(pattern.targets())
	rest, _ := split(pattern.body, 0)
	if _, to, ok := suffixRule(pattern); ok {
		target, rest = "%"+to, []script.Word{{Text: "%" + path.Ext(file)}}
	} else if colon := indexOutside(pattern.body, ":"); colon >= 0 {
		target = strings.TrimSpace(pattern.body[:colon])
		rest, _ = split(pattern.body[colon+1:], 0)
	}
	name, _ := stem(path.Clean(p.patternOf(pattern)), script.Relative(p.dir, file))
	rest[0] = script.Word{Gap: " ", Text: strings.TrimSuffix(rest[0].Text, path.Ext(file)) + script.SourceSuffix}
	text := fmt.Sprintf("\n%s: %s:%s\n", strings.Replace(target, "%", escape(name), 1), target, script.RenameCUDA(script.Join(rest)))
	for _, s := range r.statements {
		if s.rule != pattern {
			continue
		}
		for _, c := range p.invocations {
			if c.in == s {
				p.migrated[s] = []*invocation{c}
			}
		}
		body := strings.ReplaceAll(r.recipe(s), "$*"+path.Ext(file), "$<")
		text += "\t" + strings.TrimLeft(s.head, "; \t") + body + "\n"
	}
	return strings.ReplaceAll(text, "\r", "")
}

// builtinRules stands in for make's own rule, for converted sources that no command of the build compiles.
func (r *rewriter) builtinRules(p *plan) string {
	text := ""
	for _, file := range p.converted {
		if !slices.ContainsFunc(p.invocations, func(c *invocation) bool { return slices.Contains(c.inputs, file) }) && !r.sources.IsIncluded(file) {
			name := escape(strings.TrimSuffix(script.Relative(p.dir, file), path.Ext(file)))
			text += fmt.Sprintf("\n%s.o: %%.o: %%%s\n\t%s $(CPPFLAGS) $(CFLAGS) -c $< -o $@\n", name, script.SourceSuffix, compilerVariable)
		}
	}
	return text
}
