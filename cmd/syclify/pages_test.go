package main

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"syclify/migrate/engine"
	"syclify/migrate/explain"
	"syclify/migrate/finding"
	"syclify/migrate/project"
	"syclify/migrate/ptx"
	"syclify/rules"
)

// These pages are generated here because only the command links every package that defines a finding.
var update = flag.Bool("update", false, "rewrite the generated pages")

func expectPage(t *testing.T, name, want string) {
	file := filepath.Join("../../docs", name)
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if got, _ := os.ReadFile(file); string(got) != want {
		t.Errorf("docs/%s is stale: run `make generate`", name)
	}
}

// prose makes a record's text safe in a line or a table cell of Markdown. Its own code spans are kept.
func prose(text string) string {
	parts := strings.Split(strings.Join(strings.Fields(text), " "), "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.NewReplacer("<", "&lt;", "*", `\*`, "__", `\_\_`, "$", `\$`).Replace(parts[i])
	}
	return strings.ReplaceAll(strings.Join(parts, "`"), "|", `\|`)
}

func TestFindingsPageIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Findings\n\n<!-- Generated from the findings' definitions by `make generate`. -->\n\n" +
		"An ID never changes, so baselines and suppressions can hold it. `syclify explain ID` prints its entry.\n")
	for _, section := range []struct {
		severity finding.Severity
		heading  string
	}{
		{finding.Blocker, "Blockers\n\nThe code does not migrate, and the exit status is 1. In an `#if` arm that cannot be taken, a blocker is only a note."},
		{finding.Warning, "Warnings\n\nThe code migrates, and something about it may hurt."},
		{finding.Note, "Notes\n\nNo action is needed."},
	} {
		fmt.Fprintf(&page, "\n## %s\n\n| ID | Meaning | Fix |\n|---|---|---|\n", section.heading)
		for _, kind := range finding.Kinds() {
			if kind.Title == "" || kind.Meaning == "" || kind.Fix == "" && kind.Severity != finding.Note {
				t.Errorf("%s lacks a title, a meaning or a fix", kind.ID)
			}
			if kind.Severity == section.severity {
				fmt.Fprintf(&page, "| `%s` | **%s.** %s | %s |\n", kind.ID, prose(kind.Title), prose(kind.Meaning), prose(kind.Fix))
			}
		}
	}
	expectPage(t, "findings.md", page.String())
}

// testedNames returns the names that the self-checking programs use in code that is compiled.
func testedNames(t *testing.T) map[string]bool {
	tested := map[string]bool{}
	programs, _ := filepath.Glob("../../testdata/programs/*/*")
	for _, program := range programs {
		p, err := project.Open(project.Request{Source: program})
		if err != nil {
			t.Fatal(err)
		}
		planned, err := p.Plan()
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range planned.Result.Files {
			for _, c := range file.Constructs {
				tested[c.Name] = tested[c.Name] || c.Status == engine.Migrated || c.Status == engine.Noted
			}
			for _, opcode := range opcodesIn(file.Text) {
				tested[opcodePrefix+opcode] = true
			}
		}
	}
	return tested
}

const opcodePrefix = "opcode "

var asmText = regexp.MustCompile(`\basm(?: volatile)?\(((?:\s*"[^"]*")+)`)

// opcodesIn returns the PTX instructions in a test program's asm statements.
func opcodesIn(source string) (opcodes []string) {
	for _, match := range asmText.FindAllStringSubmatch(source, -1) {
		statements, _ := ptx.Parse(strings.NewReplacer(`"`, "", `\n`, " ", `\t`, " ").Replace(match[1]))
		for _, s := range statements {
			if opcode := s.Opcode[0]; len(opcode) > 1 && opcode != "reg" {
				opcodes = append(opcodes, opcode)
			}
		}
	}
	return opcodes
}

func opcodesSection(tested map[string]bool) string {
	var opcodes []string
	for _, name := range slices.Sorted(maps.Keys(tested)) {
		if opcode, ok := strings.CutPrefix(name, opcodePrefix); ok {
			opcodes = append(opcodes, "`"+opcode+"`")
		}
	}
	return fmt.Sprintf("\n## PTX opcodes\n\n**%d tested:** %s\n", len(opcodes), strings.Join(opcodes, ", "))
}

// coverage sorts an area's names by what becomes of them. Blocked names are grouped by their reason.
type coverage struct {
	tested, untested []*rules.Rule
	blocked          map[string][]string
	blockedCount     int
	unmapped         int
}

func coverageByArea(tested map[string]bool) map[string]*coverage {
	set, areas := rules.Builtin(), map[string]*coverage{}
	names := set.Names()
	for entry := range rules.Catalogue() {
		names = append(names, entry.Name)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		rule := set.Lookup(name)
		area := cmp.Or(areas[rule.Area], &coverage{blocked: map[string][]string{}})
		switch areas[rule.Area] = area; {
		case rule.Unmapped:
			area.unmapped++
		case rule.Blocks():
			area.blockedCount++
			if !slices.Contains(area.blocked[rule.Blocker], rule.Name) {
				area.blocked[rule.Blocker] = append(area.blocked[rule.Blocker], rule.Name)
			}
		case tested[name]:
			area.tested = append(area.tested, rule)
		default:
			area.untested = append(area.untested, rule)
		}
	}
	return areas
}

func codeList(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

func (c *coverage) write(page *strings.Builder) {
	differences := map[string][]string{}
	for i, group := range [][]*rules.Rule{c.tested, c.untested} {
		var names []string
		for _, rule := range group {
			names = append(names, rule.Name)
			if text := strings.TrimSpace(rule.Differs + " " + rule.Note); text != "" {
				differences[text] = append(differences[text], rule.Name)
			}
		}
		if len(names) > 0 {
			fmt.Fprintf(page, "\n**%s:** %s\n", [...]string{"Tested", "Mapped, not tested"}[i], codeList(names))
		}
	}
	for i, groups := range []map[string][]string{differences, c.blocked} {
		if len(groups) > 0 {
			fmt.Fprintf(page, "\n| %s |\n|---|---|\n", [...]string{"Mapped | Difference from CUDA", "Blocked | Why, and what to do"}[i])
		}
		for _, text := range slices.SortedFunc(maps.Keys(groups), func(a, b string) int { return cmp.Compare(groups[a][0], groups[b][0]) }) {
			fmt.Fprintf(page, "| %s | %s |\n", codeList(groups[text]), prose(text))
		}
	}
}

func TestCoveragePageIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Coverage\n\n<!-- Generated from rules/ and testdata/programs by `make generate`. -->\n\n" +
		"A name is **tested** if one of the self-checking programs in `testdata/programs` uses it. CI migrates, builds and\n" +
		"runs those. A **blocked** name has a rule that says why it cannot be migrated. A name with **no rule** is in the\n" +
		"catalogue of CUDA's headers, and is a blocker too. `syclify explain NAME` shows what any name becomes.\n\n" +
		"| Area | Tested | Mapped, not tested | Blocked | No rule |\n|---|--:|--:|--:|--:|\n")
	tested := testedNames(t)
	areas := coverageByArea(tested)
	names := slices.Sorted(maps.Keys(areas))
	var totals [4]int
	for _, name := range names {
		area := areas[name]
		fmt.Fprintf(&page, "| [%s](#%s) |", name, strings.TrimRight(name, "+"))
		for i, count := range []int{len(area.tested), len(area.untested), area.blockedCount, area.unmapped} {
			totals[i] += count
			fmt.Fprintf(&page, " %d |", count)
		}
		page.WriteString("\n")
	}
	fmt.Fprintf(&page, "| **All** | %d | %d | %d | %d |\n", totals[0], totals[1], totals[2], totals[3])
	for _, name := range names {
		fmt.Fprintf(&page, "\n## %s\n", name)
		areas[name].write(&page)
	}
	expectPage(t, "coverage.md", page.String()+opcodesSection(tested))
}

// The catalogue says which names of the C libraries are functions, and the values of their constants are checked
// against it. Thrust and CUB have no catalogue, so each of their names needs a program.
func TestEveryMappedLibraryFunctionHasAProgram(t *testing.T) {
	areas := coverageByArea(testedNames(t))
	for _, area := range []string{"thrust", "cub", "cublas", "cufft", "curand", "cusolver", "cusparse"} {
		for _, rule := range areas[area].untested {
			entry, _ := rules.Catalogued(rule.Name)
			isFunction := entry.Kind == "function" || entry.Kind == "macro" && rule.Name != strings.ToUpper(rule.Name)
			if isFunction || (area == "thrust" || area == "cub") && !rule.Namespace {
				t.Errorf("%s is mapped, and no program in testdata/programs uses it", rule.Name)
			}
		}
	}
}

func TestEveryFindingCanBeExplained(t *testing.T) {
	for _, kind := range finding.Kinds() {
		if e := explain.Lookup(rules.Builtin(), kind.ID); e == nil || e.Summary != kind.Title {
			t.Errorf("%s is explained as %+v", kind.ID, e)
		}
	}
}
