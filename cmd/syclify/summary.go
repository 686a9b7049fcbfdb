package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"syclify/cmd/syclify/internal/present"
	"syclify/migrate/finding"
	"syclify/migrate/output"
	"syclify/migrate/plan"
)

func inConflict(c *output.Change) bool { return c.Conflict != "" }
func unread(c *output.Change) bool     { return c.Err != nil }

func did(action output.Action) func(*output.Change) bool {
	return func(c *output.Change) bool { return c.Action == action && c.Err == nil }
}

// printChanges names the files that need the user's attention, which for a check include those that are out of date.
func printChanges(w io.Writer, out string, report *output.Report, check bool) {
	for _, c := range report.Changes {
		place := present.Printable(filepath.Join(out, c.Path))
		if check && !report.First && c.Writes() {
			fmt.Fprintf(w, "%s: out of date: would be %s\n", place, c.Action)
		}
		if c.Line > 0 {
			place = fmt.Sprint(place, ":", c.Line)
		}
		switch {
		case c.Err != nil:
			fmt.Fprintf(w, "%s: not written: %s\n", place, present.Printable(c.Err.Error()))
		case c.Conflict != "":
			fmt.Fprintf(w, "%s: conflict: %s\n", place, present.Printable(c.Conflict))
		}
	}
}

func (m *migration) printSummary(w io.Writer, p *plan.Plan, report *output.Report) {
	switch {
	case m.check && report.First:
		fmt.Fprintf(w, "%s has not been migrated yet.\n", m.out)
	case report.Interrupted:
		fmt.Fprintf(w, "An earlier run into %s was interrupted, and migrating again will finish it.\n", m.out)
	case report.First:
		m.printFirstCounts(w, report)
	default:
		m.printLaterCounts(w, report)
	}
	var problems []string
	note := func(count int, noun string) {
		if count > 0 {
			problems = append(problems, present.Plural(count, noun))
		}
	}
	blockers := finding.Count(p.Findings, finding.Blocker)
	note(report.Count(inConflict), "conflict")
	note(report.Count(unread), "unreadable file")
	if !m.check {
		note(blockers, "blocker")
		note(finding.Count(p.Findings, finding.Warning), "warning")
		note(finding.Count(p.Findings, finding.Note), "note")
	}
	if len(problems) > 0 {
		fmt.Fprintf(w, "Found %s.\n", strings.Join(problems, ", "))
	}
	if missing := report.Count(did(output.Missing)); missing > 0 {
		fmt.Fprintf(w, "Left out %s that you deleted; --restore brings deleted files back.\n", present.Plural(missing, "file"))
	}
	switch out := shellWord(m.out); {
	case (m.diff || m.check) && report.Stale():
		fmt.Fprintln(w, "Nothing was written. Next: run this with -o OUT, and without --diff or --check.")
	case report.Count(inConflict) > 0:
		fmt.Fprintln(w, "Next: settle each conflict, then migrate again.")
	case m.diff || m.check:
	case blockers > 0:
		first := p.Findings[slices.IndexFunc(p.Findings, func(f finding.Finding) bool { return f.Severity == finding.Blocker })]
		fmt.Fprintf(w, "Next: syclify explain %s\nWhen the blockers are dealt with: syclify verify %s\n", first.Kind.ID, out)
	default:
		fmt.Fprintf(w, "Next: syclify verify %s\n", out)
	}
}

func (m *migration) printFirstCounts(w io.Writer, report *output.Report) {
	var migrated, copied, added int
	for _, c := range report.Changes {
		switch {
		case !c.Writes():
		case c.Migrated:
			migrated++
		case c.Source != "":
			copied++
		default:
			added++
		}
	}
	files := present.Plural(migrated+copied+added, "file")
	done := "Wrote " + files + " to " + m.out
	if m.diff {
		done = "Would write " + files
	}
	fmt.Fprintf(w, "%s: %d migrated, %d copied, %d added by syclify.\n", done, migrated, copied, added)
}

func (m *migration) printLaterCounts(w io.Writer, report *output.Report) {
	if !report.Stale() {
		fmt.Fprintf(w, "%s is up to date: %s unchanged.\n", m.out, present.Plural(report.Count(did(output.Unchanged)), "file"))
		return
	}
	var counts []string
	for _, action := range []output.Action{output.Created, output.Updated, output.Merged, output.Renamed, output.Removed, output.Unchanged} {
		if count := report.Count(did(action)); count > 0 {
			counts = append(counts, fmt.Sprint(count, " ", action))
		}
	}
	verb := "Updated"
	if m.diff || m.check {
		verb = "Would update"
	}
	fmt.Fprintf(w, "%s the files in %s: %s.\n", verb, m.out, strings.Join(counts, ", "))
	if report.FlagsChanged {
		fmt.Fprintln(w, "The compiler flags that the tree needs have changed.")
	}
}

// printFindings writes findings as a compiler would, with paths below root.
func printFindings(w io.Writer, root string, findings []finding.Finding) {
	_ = present.Text(w, root, findings) // the exit status tells of the findings all the same
}
