package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"syclify/cmd/syclify/internal/present"
	"syclify/migrate/lint"
)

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
		Args: oneArgument(sourceArgument),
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
		if err := replaceOwnFile(f.writeBaseline, check.Baseline(), "a baseline", lint.IsBaseline); err != nil {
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
