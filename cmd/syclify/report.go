package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"syclify/cmd/syclify/internal/present"
	"syclify/cmd/syclify/internal/report"
)

func reportCommand() *cobra.Command {
	var flags projectFlags
	var file string
	command := &cobra.Command{
		Use:   "report SRC -o FILE.html",
		Short: "Write an assessment of what a port would take, as one page",
		Long:  "Write an assessment of what a port would take, as one page that needs no network.\nThe page holds the text of the sources that use CUDA.",
		Args:  oneArgument(sourceArgument),
		RunE: func(command *cobra.Command, args []string) error {
			_, planned, err := flags.analyse(args[0], false)
			if err != nil {
				return err
			}
			absolute, err := filepath.Abs(args[0])
			if err != nil {
				return err
			}
			assessment := report.Assess(planned, filepath.Base(absolute), version())
			if err := replaceOwnFile(file, assessment.Page(), "a report", report.IsPage); err != nil {
				return err
			}
			fmt.Fprintf(command.ErrOrStderr(), "Wrote %s: %s.\n", present.Printable(file), assessment.Totals)
			return nil
		},
	}
	flags.register(command)
	command.Flags().StringVarP(&file, "output", "o", "syclify-report.html", "the `FILE` to write")
	return command
}
