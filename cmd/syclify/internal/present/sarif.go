package present

import (
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"syclify/migrate/finding"
	"syclify/migrate/lint"
)

// object is a part of a SARIF log. The SARIF libraries bring a schema validator and an
// HTTP client into every start of the program, so only the tests use one.
type object = map[string]any

var sarifLevels = [...]string{"note", "warning", "error"}

func writeSARIF(w io.Writer, c Check) error {
	rules, results := []object{}, []object{}
	ruleIndex, repeats := map[*finding.Kind]int{}, map[lint.Identity]int{}
	for _, f := range c.Findings {
		if _, listed := ruleIndex[f.Kind]; !listed {
			ruleIndex[f.Kind], rules = len(rules), append(rules, object{
				"id": f.Kind.ID, "shortDescription": message(f.Kind.Title), "fullDescription": message(f.Kind.Meaning),
				"help": message(f.Kind.Meaning + " " + f.Kind.Fix), "defaultConfiguration": object{"level": sarifLevels[f.Kind.Severity]},
			})
		}
		location := object{"artifactLocation": object{"uri": uriOf(pathOf(c.Root, &f.Finding))}, "region": object{"startLine": 1}}
		if f.Line > 0 {
			location["region"] = object{"startLine": f.Line, "startColumn": max(f.Characters, 1), "endLine": f.EndLine, "endColumn": max(f.EndCharacters, 1)}
		}
		repeats[f.Identity]++
		results = append(results, object{
			"ruleId": f.Kind.ID, "ruleIndex": ruleIndex[f.Kind], "level": sarifLevels[f.Severity], "message": message(f.Message + ". " + f.Fix),
			"locations":           []object{{"physicalLocation": location}},
			"partialFingerprints": object{"syclify/v1": fmt.Sprintf("%s:%d", f.Identity.Fingerprint(), repeats[f.Identity])},
		})
	}
	return encode(w, object{
		"$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool": object{"driver": object{"name": "syclify", "version": c.Version, "rules": rules}}, "columnKind": "unicodeCodePoints", "results": results,
		}},
	})
}

// message escapes what SARIF would read as a placeholder or a link.
func message(text string) object {
	text = strings.NewReplacer("{", "{{", "}", "}}").Replace(Printable(strings.Join(strings.Fields(text), " ")))
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return object{"text": text}
}

// uriOf is relative to the working directory where it can be, since that is how code hosts find a file.
func uriOf(path string) string {
	if !filepath.IsAbs(path) {
		return (&url.URL{Path: path}).String()
	}
	dir, _ := os.Getwd()
	if relative, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(relative) {
		return uriOf(filepath.ToSlash(relative))
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()
}
