package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"syclify/cmd/syclify/internal/present"
	"syclify/migrate/plan"
	"syclify/migrate/project"
)

// projectFlags are the options of every command that analyses a source tree.
type projectFlags struct {
	request project.Request
}

func (f *projectFlags) register(command *cobra.Command) {
	flags, s := command.Flags(), &f.request.Overrides
	flags.StringVar(&f.request.ConfigFile, "config", "", "read settings from `FILE` (default: the nearest syclify.yaml)")
	flags.BoolVar(&f.request.NoConfig, "no-config", false, "read no syclify.yaml")
	flags.StringArrayVar(&s.Include, "include", nil, "read only the sources that match `GLOB`, and what they include")
	flags.StringArrayVar(&s.Exclude, "exclude", nil, "leave out the files that match `GLOB`")
	flags.BoolVar(&s.NoIgnore, "no-ignore", false, "read the files that .gitignore leaves out")
	flags.BoolVar(&s.FollowLinks, "follow-links", false, "read through symbolic links that lead out of the tree")
	flags.StringArrayVarP(&s.IncludeDirs, "include-dir", "I", nil, "look for headers in `DIR`")
	flags.StringArrayVarP(&s.Defines, "define", "D", nil, "take `NAME[=VALUE]` to be defined in every build")
	flags.StringArrayVarP(&s.Undefines, "undefine", "U", nil, "take `NAME` to be defined in no build")
	flags.StringVarP(&s.CompileCommands, "compile-commands", "p", "", "take hints from the compile_commands.json at `PATH`")
	flags.StringArrayVar(&s.Rules, "rules", nil, "apply the rules in `FILE`, in syclify's format or SYCLomatic's")
	flags.IntVar(&s.Architecture, "arch", 0, "the value of __CUDA_ARCH__ that selects #if arms (default 800)")
	command.MarkFlagsMutuallyExclusive("config", "no-config")
}

// open reads a tree, without the directories in skip.
func (f *projectFlags) open(source string, skip ...string) (*project.Project, error) {
	request := f.request
	request.Source, request.Skip = source, skip
	p, err := project.Open(request)
	if err == nil && p.Tree.Ignored > 0 {
		fmt.Fprintf(os.Stderr, "Left out %s that .gitignore names; --no-ignore leaves none out.\n", present.Plural(p.Tree.Ignored, "path"))
	}
	return p, err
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
