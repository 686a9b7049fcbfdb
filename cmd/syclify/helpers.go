package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"syclify/cmd/syclify/internal/present"
	"syclify/helpers"
	"syclify/migrate/output"
)

func helpersCommand() *cobra.Command {
	var dir string
	command := &cobra.Command{
		Use:     "helpers -o DIR",
		Short:   "Write the whole helper library",
		Long:    "Write the whole helper library as DIR/syclify/*.hpp, for use with -I DIR.\n\nA header that is there already, and differs, is left alone.",
		Example: "  syclify helpers -o include",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if dir == "" {
				return errors.New("name the directory to write with -o DIR")
			}
			report, err := output.AddFiles(dir, helpers.All())
			if err != nil {
				return err
			}
			printChanges(command.OutOrStdout(), dir, report, false)
			fmt.Fprintf(command.ErrOrStderr(), "Wrote %s to %s; %d were there already.\n",
				present.Plural(report.Count(did(output.Created)), "header"), dir, report.Count(did(output.Unchanged)))
			if report.Count(inConflict) > 0 {
				return errFindings
			}
			return nil
		},
	}
	command.Flags().StringVarP(&dir, "output", "o", "", "the `directory` to write")
	_ = command.MarkFlagDirname("output")
	return command
}
