package custom

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var (
	originalChanged = finding.Define(finding.Kind{
		ID: "original-changed", Severity: finding.Blocker, Title: "the CUDA behind hand-written SYCL has changed",
		Meaning: "A rule file replaces this definition with hand-written SYCL, which was written from other CUDA and may now mean something else.",
		Fix:     "Bring the SYCL up to date, then set `original` in the rule file to the fingerprint that the finding gives.",
	})
	originalUnrecorded = finding.Define(finding.Kind{
		ID: "original-unrecorded", Severity: finding.Warning, Title: "hand-written SYCL does not record its original",
		Meaning: "The definition is replaced, and a later change to its CUDA would go unnoticed.",
		Fix:     "Set `original` in the rule file to the fingerprint that the finding gives.",
	})
	ambiguousReplacement = finding.Define(finding.Kind{
		ID: "ambiguous-replacement", Severity: finding.Blocker, Title: "hand-written SYCL fits several definitions",
		Meaning: "The name has several definitions, and the rule file's `original` is that of none, so none is replaced.",
		Fix:     "Set `original` to the fingerprint of the definition that is meant.",
	})
)

// target is a definition that a replacement is for, or may be for.
type target struct {
	replacement *rules.Replacement
	definition  *index.Definition
	fingerprint string
	ambiguous   bool
}

var targets = index.PerProgram(func(p *index.Program) map[*index.Unit][]target {
	byUnit := map[*index.Unit][]target{}
	recorded := func(t target) bool {
		return slices.ContainsFunc(p.Config.Replacements, func(r *rules.Replacement) bool { return r.Original == t.fingerprint })
	}
	for _, replacement := range p.Config.Replacements {
		found := candidates(p, replacement)
		if matching := slices.DeleteFunc(slices.Clone(found), func(t target) bool { return t.fingerprint != replacement.Original }); len(matching) > 0 {
			found = matching
		} else if unclaimed := slices.DeleteFunc(slices.Clone(found), recorded); len(unclaimed) > 0 {
			found = unclaimed
		}
		for _, t := range found {
			t.ambiguous = !replacement.Drop && slices.ContainsFunc(found, func(other target) bool { return other.fingerprint != t.fingerprint })
			byUnit[t.definition.Unit] = append(byUnit[t.definition.Unit], t)
		}
	}
	return byUnit
})

// Defines reports whether a program has a definition that a replacement could be for.
func Defines(p *index.Program, replacement *rules.Replacement) bool {
	return len(candidates(p, replacement)) > 0
}

func candidates(p *index.Program, replacement *rules.Replacement) (found []target) {
	name := replacement.Name[strings.LastIndexByte(replacement.Name, ':')+1:]
	for _, d := range p.Definitions(name) {
		qualified := "::" + d.Namespace + strings.TrimPrefix(d.Class+"::", "::") + name
		switch {
		case d.Routine == nil || d.Liveness() == index.Dead || d.Decl != nil && d.Routine.Function.Body.Empty():
		case d.Decl != nil && (d.Unit.Kind == syntax.MacroBody || d.Unit.Tokens[d.Decl.Name].Is(syntax.Repeated)):
		case !strings.HasSuffix(qualified, "::"+replacement.Name):
		case replacement.In == "" || strings.HasSuffix("/"+d.Unit.In.Path, "/"+replacement.In):
			found = append(found, target{replacement: replacement, definition: d, fingerprint: fingerprint(d)})
		}
	}
	return found
}

func extent(d *index.Definition) syntax.Span {
	if d.Decl == nil {
		return d.Unit.Directive.Span
	}
	return d.Unit.Span(d.Decl.Whole)
}

// fingerprint is a digest of a definition's tokens, which layout and comments do not change.
func fingerprint(d *index.Definition) string {
	file, span := d.Unit.File, extent(d)
	var tokens []syntax.Token
	for _, unit := range file.Units {
		if unit.Directive == nil {
			tokens = append(tokens, unit.TokensIn(span)...)
		}
	}
	for _, directive := range file.DirectivesIn(span) {
		tokens = append(tokens, directive.Operands...)
	}
	slices.SortFunc(tokens, func(a, b syntax.Token) int { return int(a.Start - b.Start) })
	digest := sha256.New()
	for _, token := range slices.CompactFunc(tokens, func(a, b syntax.Token) bool { return a.Start == b.Start }) {
		fmt.Fprintln(digest, file.TokenText(token))
	}
	return "sha256:" + hex.EncodeToString(digest.Sum(nil)[:8])
}

func init() { engine.Pass("hand-written", replaceDefinitions) }

func replaceDefinitions(c *engine.Context) {
	if len(c.Config().Replacements) == 0 {
		return
	}
	for _, t := range targets(c.In.Program)[c.Unit] {
		r, span := t.replacement, extent(t.definition)
		problem := engine.Problem{Subject: r.Name, Fix: fmt.Sprintf("Set `original: %s` at %s:%d", t.fingerprint, r.File, r.Line)}
		switch {
		case t.ambiguous:
			problem.Message, problem.Fix = r.Name+" has several definitions, and none is the recorded original", problem.Fix+" if this is the one to replace."
			c.BlockSpan(ambiguousReplacement, span, problem)
			continue
		case r.Original == "" && !r.Drop:
			problem.Message, problem.Fix = "the hand-written SYCL for "+r.Name+" does not record its original", problem.Fix+"."
			c.ReportSpan(originalUnrecorded, span, problem)
		case r.Original != "" && r.Original != t.fingerprint:
			problem.Message, problem.Fix = r.Name+" has changed since its SYCL was written by hand", problem.Fix+" once the SYCL is up to date."
			c.BlockSpan(originalChanged, span, problem)
		}
		if len(c.Tokens) > 0 {
			c.Need(0, r.Include)
		}
		c.Supersede(span, inNewlinesOf(c.File, strings.TrimSpace(r.SYCL)))
	}
}
