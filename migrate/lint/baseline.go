package lint

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"syclify/migrate/finding"
	"syclify/migrate/internal/textfile"
	"syclify/migrate/syntax"
)

// Identity is what stays of a finding when its code is moved or reformatted.
type Identity struct {
	Path     string `json:"path"`
	ID       string `json:"id"`
	Severity string `json:"severity"`
	Subject  string `json:"subject"`
	// Function is the function or macro that holds the finding, and Code a digest of its statement's tokens.
	Function string `json:"function,omitempty"`
	Code     string `json:"code"`
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// Fingerprint is a digest of the whole identity.
func (i Identity) Fingerprint() string {
	return digest(strings.Join([]string{i.Path, i.ID, i.Severity, i.Subject, i.Function, i.Code}, "\x00"))
}

// squeeze drops blanks, and makes text what it is when read back from JSON.
func squeeze(text string) string { return string([]rune(strings.Join(strings.Fields(text), ""))) }

// identityOf takes as the finding's code its statement or, in a file such as a build script, its line.
func identityOf(f *finding.Finding, code string) Identity {
	return Identity{
		Path: string([]rune(f.Path)), ID: f.Kind.ID, Severity: f.Severity.String(), Subject: squeeze(f.Subject), Code: digest(squeeze(code)),
	}
}

func identify(f *finding.Finding, file *syntax.File) Identity {
	const subjectTokens = 8
	tokens, owner := statementAt(file, f.Span.Start)
	var code, quoted []string
	for _, token := range tokens {
		if code = append(code, file.TokenText(token)); f.Span.Contains(token.Span()) && len(quoted) < subjectTokens {
			quoted = append(quoted, file.TokenText(token))
		}
	}
	identity := identityOf(f, strings.Join(code, ""))
	// A subject that quotes the source is cut at a number of bytes, which depends on the layout.
	if f.Subject == finding.Quote(file.Text, f.Span) && len(quoted) > 0 {
		identity.Subject = squeeze(strings.Join(quoted, ""))
	}
	identity.Function = squeeze(owner)
	return identity
}

// Baseline is the findings that a project has accepted for now.
type Baseline struct {
	Version  int        `json:"version"`
	Findings []Identity `json:"findings"`
}

const baselineVersion = 1

// ReadBaseline opens what Result.Baseline wrote.
func ReadBaseline(file string) (*Baseline, error) {
	data, err := textfile.Read(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the baseline %s does not exist; `syclify lint --write-baseline` writes one", file)
	} else if err != nil {
		return nil, err
	}
	baseline := new(Baseline)
	switch err := json.Unmarshal(data, baseline); {
	case baseline.Version > baselineVersion:
		return nil, fmt.Errorf("%s: this syclify reads baselines of version %d, not %d", file, baselineVersion, baseline.Version)
	case err != nil:
		return nil, fmt.Errorf("%s is not a baseline: %w", file, err)
	case baseline.Version < 1 || baseline.Findings == nil:
		return nil, fmt.Errorf("%s is not a baseline: it has no version or no findings", file)
	}
	return baseline, nil
}

// IsBaseline recognises a baseline by its start, so that one with a merge conflict can be written afresh.
func IsBaseline(data []byte) bool {
	start := string(textfile.Decode(data[:min(len(data), 200)]))
	return strings.HasPrefix(squeeze(start), fmt.Sprintf(`{"version":%d,"findings":[`, baselineVersion))
}

// Baseline returns the file that accepts every finding. It has a line for each, in an order that moving code does not change.
func (r *Result) Baseline() []byte {
	identities := make([]Identity, len(r.Findings))
	for i, f := range r.Findings {
		identities[i] = f.Identity
	}
	slices.SortFunc(identities, func(a, b Identity) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Subject, b.Subject),
			cmp.Compare(a.Function, b.Function), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Severity, b.Severity))
	})
	text := fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"findings\": [", baselineVersion)
	for i, identity := range identities {
		line, _ := json.Marshal(identity) // strings always marshal
		text = fmt.Appendf(text, "%s\n    %s", ","[:min(i, 1)], line)
	}
	return append(text, "\n  ]\n}\n"...)
}

// likenesses are the ways in which a finding can be one of the baseline's, the surest first.
// Each entry accepts one finding, so that a further copy of known code is new.
var likenesses = []func(*Identity){
	func(*Identity) {},
	func(i *Identity) { i.Path = "" },                 // its file was renamed
	func(i *Identity) { i.Code = "" },                 // its statement was edited
	func(i *Identity) { i.Function = "" },             // it moved to another function
	func(i *Identity) { i.Path, i.Function = "", "" }, // and to another file
	func(i *Identity) { i.Function, i.Code = "", "" },
}

// Subtract takes away the findings that a baseline accepts.
func (r *Result) Subtract(baseline *Baseline) {
	accepted, before := slices.Clone(baseline.Findings), len(r.Findings)
	for _, forget := range likenesses {
		like := func(i Identity) Identity { forget(&i); return i }
		spare, taken := map[Identity]int{}, map[Identity]int{}
		for _, identity := range accepted {
			spare[like(identity)]++
		}
		r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool { return move(spare, taken, like(f.Identity)) })
		accepted = slices.DeleteFunc(accepted, func(i Identity) bool { return move(taken, spare, like(i)) })
	}
	r.Known, r.Resolved = before-len(r.Findings), len(accepted)
}

func move(from, to map[Identity]int, key Identity) bool {
	if from[key] == 0 {
		return false
	}
	from[key]--
	to[key]++
	return true
}
