package project

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"syclify/helpers"
	"syclify/migrate"
	"syclify/migrate/config"
	"syclify/migrate/custom"
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/internal/textfile"
	"syclify/migrate/tree"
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
	text, err := config.ReadYAML(file)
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
		if err := p.checkRule(rule); err != nil {
			return fmt.Errorf("%s:%d: %s: %w", file, rule.Line, rule.Name, err)
		}
		rule.File = relative
	}
	for _, r := range parsed.Replacements {
		if err := p.loadReplacement(r, file); err != nil {
			return fmt.Errorf("%s:%d: %s: %w", file, r.Line, r.Name, err)
		}
		r.File = relative
	}
	for _, left := range parsed.Unsupported {
		p.findings = append(p.findings, inRuleFile(unsupportedRule, relative, left.Line, left.Rule, "the rule "+left.Rule+" is not applied: "+left.Reason))
	}
	p.Options.Rules, p.Options.Replacements = p.Options.Rules.With(parsed.Rules), append(p.Options.Replacements, parsed.Replacements...)
	p.Inputs = append(p.Inputs, file)
	return nil
}

// headerOf returns a header as a rule of the engine's names it. A bare path is a helper's only beside a
// replacement that uses a helper, and where the project has no such file, so that the user's own `pool.hpp`
// stays theirs as the library grows.
func (p *Project) headerOf(header, replacement string) (string, error) {
	if helper, ok := strings.CutPrefix(header, "<syclify/"); ok {
		helper = strings.TrimSuffix(helper, ">")
		_, err := helpers.Select([]string{helper})
		return helper, err
	}
	if _, err := helpers.Select([]string{header}); header == "" || err == nil && strings.Contains(replacement, "syclify::") && !p.hasHeader(header) {
		return header, nil
	}
	return rules.Delimited(header), nil
}

// hasHeader reports whether a header is at the top of the tree or in one of its include directories.
func (p *Project) hasHeader(header string) bool {
	return slices.ContainsFunc(append([]string{"."}, p.reading.IncludeDirs...), func(dir string) bool {
		_, err := os.Stat((&config.Settings{Dir: p.root}).Path(filepath.Join(dir, header)))
		return err == nil
	})
}

// checkRule refuses what only the engine can tell is wrong, and settles the rule's headers.
func (p *Project) checkRule(rule *rules.Rule) (err error) {
	if rule.Rewrite != "" && !engine.HasRewrite(rule.Rewrite) {
		return fmt.Errorf("there is no rewrite named %q", rule.Rewrite)
	}
	if rule.Include, err = p.headerOf(rule.Include, fmt.Sprint(rule.To, rule.Calls)); err != nil || !rule.IsHeader() {
		return err
	}
	if rule.To, err = p.headerOf(rule.To, ""); rule.To != "" && engine.IsHelper(rule.To) {
		rule.Include = rule.To // so that it is written out
	}
	return err
}

// loadReplacement reads the SYCL that is in a file beside the rule file.
func (p *Project) loadReplacement(r *rules.Replacement, ruleFile string) (err error) {
	if r.SYCLFile != "" {
		beside := (&config.Settings{Dir: filepath.Dir(ruleFile)}).Path(r.SYCLFile)
		sycl, err := tree.ReadSettings(beside)
		if err != nil {
			return err
		}
		r.SYCL, p.Inputs = string(textfile.Decode(sycl)), append(p.Inputs, beside)
	}
	r.Include, err = p.headerOf(r.Include, r.SYCL)
	return err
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
