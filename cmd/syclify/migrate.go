package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"syclify/migrate/finding"
	"syclify/migrate/output"
)

func init() { commands = append(commands, migrateCommand) }

func migrateCommand() *cobra.Command {
	var project projectFlags
	var out string
	command := &cobra.Command{
		Use:   "migrate SRC -o OUT",
		Short: "Migrate a tree or a file",
		Args:  cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			p, err := project.plan(args[0], out)
			if err != nil {
				return err
			}
			if !p.Result.HoldsCUDA() {
				return fmt.Errorf("%s holds no CUDA", args[0])
			}
			if err := output.Write(p, out); err != nil {
				return err
			}
			printFindings(command.OutOrStdout(), p.Tree.Root, p.Findings)
			if finding.Count(p.Findings, finding.Blocker) > 0 {
				return errFindings
			}
			return nil
		},
	}
	project.register(command)
	command.Flags().StringVarP(&out, "output", "o", "", "the directory to write")
	_ = command.MarkFlagRequired("output")
	return command
}
