package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"syclify/migrate/output"
)

func flagsCommand() *cobra.Command {
	var compileOnly bool
	command := &cobra.Command{
		Use:               "flags OUT",
		Short:             "Print the compiler flags that a migrated tree needs",
		Example:           "  icpx out/*.cpp $(syclify flags out)",
		Args:              oneArgument(outArgument),
		ValidArgsFunction: completeDirectory,
		RunE: func(command *cobra.Command, args []string) error {
			record, err := output.ReadRecord(args[0])
			if err != nil {
				return err
			}
			flags := record.CompileFlags(plainestPath(args[0]))
			if !compileOnly {
				flags = append(flags, record.Build.Link...)
			}
			quoted := false
			for i, flag := range flags {
				flags[i], quoted = shellWord(flag), quoted || !isPlainWord(flag)
			}
			if quoted {
				fmt.Fprintln(command.ErrOrStderr(), `syclify: some flags are quoted, so a shell needs eval: eval "icpx ... $(syclify flags ...)"`)
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), strings.Join(flags, " "))
			return err
		},
	}
	command.Flags().BoolVarP(&compileOnly, "compile", "c", false, "leave out the flags that only linking needs")
	return command
}

// plainestPath spells a directory so that it needs no quotes, if a path from the working directory can.
func plainestPath(dir string) string {
	if isPlainWord(dir) {
		return dir
	}
	working, _ := os.Getwd()
	absolute, _ := filepath.Abs(dir)
	if relative, err := filepath.Rel(working, absolute); err == nil && filepath.IsLocal(relative) && isPlainWord(relative) {
		return relative
	}
	return dir
}
