package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"syclify/migrate/finding"
	"syclify/migrate/output"
)

// migration is one run of the migrate command.
type migration struct {
	project              projectFlags
	source, out          string
	diff, check, restore bool
}

func migrateCommand() *cobra.Command {
	var m migration
	command := &cobra.Command{
		Use:   "migrate SRC -o OUT",
		Short: "Migrate a tree or a file",
		Long: "Migrate a tree or a file. SRC is never written.\n\n" +
			"Migrating again into the same OUT merges the changes in SRC with your edits in OUT.",
		Example: "  syclify migrate cuda -o sycl\n  syclify migrate cuda --diff\n  syclify migrate cuda -o sycl --check",
		Args:    oneArgument(sourceArgument),
		RunE: func(command *cobra.Command, args []string) error {
			m.source = args[0]
			return m.run(command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	m.project.register(command)
	flags := command.Flags()
	flags.StringVarP(&m.out, "output", "o", "", "the `directory` to write")
	flags.BoolVar(&m.diff, "diff", false, "write nothing, and print what would change")
	flags.BoolVar(&m.check, "check", false, "write nothing, and fail if OUT is out of date")
	flags.BoolVar(&m.restore, "restore", false, "write again the files that were deleted from OUT")
	_ = command.MarkFlagDirname("output")
	return command
}

func (m *migration) run(stdout, stderr io.Writer) error {
	if m.out == "" && (m.check || !m.diff) {
		return errors.New("name the output directory with -o OUT, or preview with --diff")
	}
	if err := output.CheckPlace(m.source, m.out); err != nil {
		return err
	}
	bar := newProgress(stderr)
	defer bar.stop()
	opened, err := m.project.open(m.source, m.out)
	if err != nil {
		return err
	}
	opened.Options.Progress, opened.Options.Lean = bar.stage("Migrating"), true
	p, err := opened.Plan()
	if err != nil {
		return err
	}
	if !p.Result.HoldsCUDA() && finding.Count(p.Findings, finding.Blocker) == 0 {
		return fmt.Errorf("%s holds no CUDA, so there is nothing to migrate", m.source)
	}
	report, err := output.Update(p, m.out, output.Options{
		Dry: m.diff || m.check, Diff: m.diff, Restore: m.restore, Progress: bar.stage("Writing"),
		Waiting: func() {
			bar.stop()
			fmt.Fprintf(stderr, "Waiting for another run that is using %s\n", m.out)
		},
	})
	if bar.stop(); err != nil {
		return err
	}
	results := stdout
	if m.diff {
		// Standard output stays a patch.
		results = stderr
		for _, change := range report.Changes {
			if _, err := io.WriteString(stdout, change.Diff); err != nil {
				return err
			}
		}
	}
	if !m.check {
		printFindings(results, p.Tree.Root, p.Findings)
	}
	printChanges(results, m.out, report, m.check)
	m.printSummary(stderr, p, report)
	// A check is about the tree's being up to date: the blockers that it holds may have been ported by hand.
	failed := m.check && report.Stale() || !m.check && finding.Count(p.Findings, finding.Blocker) > 0
	if failed || report.Count(inConflict)+report.Count(unread) > 0 {
		return errFindings
	}
	return nil
}
