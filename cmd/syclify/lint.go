package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"syclify/cmd/syclify/internal/present"
	"syclify/migrate/lint"
	"syclify/migrate/plan"
	"syclify/migrate/project"
)

func init() { commands = append(commands, lintCommand) }

type lintFlags struct {
	projectFlags
	format, writeBaseline string
}

func lintCommand() *cobra.Command {
	var f lintFlags
	command := &cobra.Command{
		Use:   "lint SRC",
		Short: "Report what blocks a migration or hurts on other devices",
		Example: "  syclify lint src\n  syclify lint src --write-baseline syclify-baseline.json\n" +
			"  syclify lint src --baseline syclify-baseline.json --fail-on warning --format github",
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return f.run(command, args[0]) },
	}
	f.register(command)
	flags, settings := command.Flags(), &f.request.Overrides.Lint
	flags.StringVar(&f.format, "format", "text", "text, json, sarif or github")
	flags.StringVar(&settings.FailOn, "fail-on", "", "exit 1 for a finding at `LEVEL` or above: note, warning, blocker or never (default blocker)")
	flags.StringVar(&settings.Baseline, "baseline", "", "report only the findings that are not in `FILE`")
	flags.StringVar(&f.writeBaseline, "write-baseline", "", "accept every present finding, in `FILE`")
	flags.StringSliceVar(&settings.Disable, "disable", nil, "do not report findings with this `ID`")
	return command
}

// analyse migrates a tree in memory. A tree with no source is an error, so that a wrong path cannot pass a check.
// If lean is set, the syntax is freed where nothing later needs it.
func (f *projectFlags) analyse(source string, lean bool) (*project.Project, *plan.Plan, error) {
	p, err := f.open(source)
	if err != nil {
		return nil, nil, err
	}
	if len(p.Tree.Sources) == 0 {
		printFindings(os.Stderr, p.Tree.Root, p.Tree.Findings)
		return nil, nil, fmt.Errorf("%s has no C, C++ or CUDA file to analyse", present.Printable(source))
	}
	p.Options.Lean = lean && !p.Tree.Migrated
	planned, err := p.Plan()
	return p, planned, err
}

func (f *lintFlags) run(command *cobra.Command, source string) error {
	write := present.Formats[f.format]
	if write == nil {
		return fmt.Errorf("the format is %q, and must be text, json, sarif or github", f.format)
	}
	p, planned, err := f.analyse(source, true)
	if err != nil {
		return err
	}
	check := present.Check{Result: lint.Check(planned, p.Lint.Disable), Root: p.Tree.Root, Version: version()}
	if f.writeBaseline != "" {
		if err := writeBaseline(f.writeBaseline, check.Result); err != nil {
			return err
		}
		p.Lint.Baseline = f.writeBaseline
	}
	if p.Lint.Baseline != "" {
		baseline, err := lint.ReadBaseline(p.Lint.Baseline)
		if err != nil {
			return err
		}
		check.Subtract(baseline)
	}
	if err := write(command.OutOrStdout(), check); err != nil {
		return err
	}
	fmt.Fprintln(command.ErrOrStderr(), check.Summary())
	if check.Fails(cmp.Or(p.Lint.FailOn, "blocker")) {
		return errFindings
	}
	return nil
}

func writeBaseline(file string, result *lint.Result) error {
	return replaceOwnFile(file, result.Baseline(), "a baseline", lint.IsBaseline)
}
