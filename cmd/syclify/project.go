package main

import (
	"github.com/spf13/cobra"

	"syclify/migrate"
	"syclify/migrate/plan"
	"syclify/migrate/tree"
)

// projectFlags are the options of every command that analyses a source tree.
type projectFlags struct {
	architecture int
	// progress, if set, is told as files are migrated.
	progress func(done, total int)
}

func (f *projectFlags) register(command *cobra.Command) {
	command.Flags().IntVar(&f.architecture, "arch", migrate.DefaultArchitecture, "the value of __CUDA_ARCH__ that selects #if arms")
}

// plan reads and migrates a tree, without the directories in skip.
func (f *projectFlags) plan(source string, skip ...string) (*plan.Plan, error) {
	t, err := tree.Load(source, tree.Options{Skip: skip})
	if err != nil {
		return nil, err
	}
	var options migrate.Options
	options.Architecture, options.Progress = f.architecture, f.progress
	return plan.New(t, options)
}
