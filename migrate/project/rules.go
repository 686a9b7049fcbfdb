package project

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"syclify/helpers"
	"syclify/migrate"
	"syclify/migrate/custom"
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/rules"
)

var (
	unsupportedRule = finding.Define(finding.Kind{
		ID: "unsupported-rule", Severity: finding.Warning, Title: "a rule written for SYCLomatic is not applied",
		Meaning: "Rules of the kinds API, Type, Macro, Header and Enum are applied. This one is left out, so what it is for is migrated as if it had no rule.",
		Fix:     "Restate the rule in syclify's own format, or remove it.",
	})
	unusedReplacement = finding.Define(finding.Kind{
		ID: "unused-replacement", Severity: finding.Warning, Title: "hand-written SYCL replaces nothing",
		Meaning: "The tree defines no function or macro of this name, so the CUDA original has been renamed, moved or removed.",
		Fix:     "Follow the original's new name, or remove the replacement.",
	})
)

func (p *Project) addRules(file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	parsed, err := rules.ParseUser(file, string(text))
	if err != nil {
		return err
	}
	// What is reported must not depend on where the tree is.
	relative, _ := p.relative(file)
	for _, rule := range parsed.Rules {
		if rule.Rewrite != "" && !engine.HasRewrite(rule.Rewrite) {
			return fmt.Errorf("%s:%d: %s: there is no rewrite named %q", file, rule.Line, rule.Name, rule.Rewrite)
		}
		if rule.File, rule.Include = relative, headerOf(rule.Include); rule.IsHeader() {
			rule.To, rule.Include = ownHeaderOf(rule)
		}
	}
	for _, r := range parsed.Replacements {
		if r.File, r.Include = relative, headerOf(r.Include); r.SYCLFile == "" {
			continue
		}
		beside := filepath.Join(filepath.Dir(file), r.SYCLFile)
		sycl, err := os.ReadFile(beside)
		if err != nil {
			return fmt.Errorf("%s:%d: %s: %w", file, r.Line, r.Name, err)
		}
		r.SYCL, p.Inputs = string(sycl), append(p.Inputs, beside)
	}
	for _, left := range parsed.Unsupported {
		p.findings = append(p.findings, inRuleFile(unsupportedRule, relative, left.Line, left.Rule, "the rule "+left.Rule+" is not applied: "+left.Reason))
	}
	p.Options.Rules, p.Options.Replacements = p.Options.Rules.With(parsed.Rules), append(p.Options.Replacements, parsed.Replacements...)
	p.Inputs = append(p.Inputs, file)
	return nil
}

// headerOf takes a bare path for the user's own header, unless the helper library has it.
func headerOf(header string) string {
	if header == "" {
		return ""
	}
	if _, err := helpers.Select([]string{header}); err != nil {
		return rules.Delimited(header)
	}
	return header
}

// ownHeaderOf returns a header rule's `to` and `include`, so that a helper which it names is written out.
func ownHeaderOf(rule *rules.Rule) (to, include string) {
	if to = headerOf(rule.To); to != "" && engine.IsHelper(to) && rule.Include == "" {
		return to, to
	}
	return to, rule.Include
}

func inRuleFile(kind *finding.Kind, file string, line int, subject, message string) finding.Finding {
	return finding.Finding{Kind: kind, Severity: kind.Severity, Path: file, Line: line, Column: 1, Subject: subject, Message: message, Fix: kind.Fix}
}

func (p *Project) unusedReplacements(result *migrate.Result) (found []finding.Finding) {
	if len(p.Options.Replacements) == 0 {
		return nil
	}
	var programs []*index.Program
	for _, file := range result.Files {
		if file.Index != nil && file.Index.Program.Files[0] == file.Index {
			programs = append(programs, file.Index.Program)
		}
	}
	for _, r := range p.Options.Replacements {
		if !slices.ContainsFunc(programs, func(program *index.Program) bool { return custom.Defines(program, r) }) {
			found = append(found, inRuleFile(unusedReplacement, r.File, r.Line, r.Name, "the tree has no definition of "+r.Name+" to replace"))
		}
	}
	return found
}
