package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"syclify/migrate/output"
)

func init() { commands = append(commands, flagsCommand) }

func flagsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "flags OUT",
		Short:   "Print the compiler flags that a migrated tree needs",
		Example: "  icpx out/*.cpp $(syclify flags out)",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			record, err := output.ReadRecord(args[0])
			if err != nil {
				return err
			}
			flags := record.Build.Compile
			for _, dir := range record.Build.IncludeDirs {
				flags = append(flags, "-I"+filepath.Join(args[0], dir))
			}
			for _, dir := range record.Build.SearchDirs {
				flags = append(flags, "-idirafter"+filepath.Join(args[0], dir))
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), strings.Join(append(flags, record.Build.Link...), " "))
			return err
		},
	}
}
