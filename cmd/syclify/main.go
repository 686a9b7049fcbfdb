// Command syclify migrates CUDA source to SYCL. Its commands present results and decide nothing.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// errFindings ends a command that ran, and found blockers or conflicts.
var errFindings = errors.New("blockers or conflicts were found")

func main() {
	tuneCollector()
	root := &cobra.Command{
		Use:           "syclify",
		Short:         "Migrate CUDA source to SYCL",
		Long:          "syclify migrates CUDA source to SYCL.\n\nExit status: 0 clean, 1 blockers or conflicts, 2 could not run.",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, command.CommandPath())
	})
	root.AddCommand(migrateCommand(), flagsCommand(), verifyCommand(), lintCommand(), reportCommand(), explainCommand(), helpersCommand(), lspCommand())
	if err := root.Execute(); errors.Is(err, errFindings) {
		os.Exit(1)
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "syclify:", err)
		os.Exit(2)
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

const (
	sourceArgument = "SRC, a tree or a file of CUDA"
	outArgument    = "OUT, a tree that `syclify migrate` wrote"
)

// oneArgument requires a single argument, and says what it is for.
func oneArgument(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if dash := command.ArgsLenAtDash(); len(args) == 1 || dash == 1 && strings.Contains(command.Use, "--") {
			return nil
		}
		return fmt.Errorf("expected one argument: %s; usage: %s", what, command.UseLine())
	}
}

func completeDirectory(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}
