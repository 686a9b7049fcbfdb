package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"

	"syclify/cmd/syclify/internal/present"
	"syclify/migrate/explain"
	"syclify/migrate/project"
)

//go:generate go test . -run PageIsCurrent -update

func explainCommand() *cobra.Command {
	request := project.Request{Source: "."}
	command := &cobra.Command{
		Use:     "explain NAME|ID",
		Short:   "Say what a CUDA name becomes, or what a finding means",
		Example: "  syclify explain cudaMemcpyAsync\n  syclify explain thrust::sort\n  syclify explain uses-fp64",
		Args:    oneArgument("a CUDA name or a finding's ID"),
		RunE: func(command *cobra.Command, args []string) error {
			p, err := project.Configure(request)
			if err != nil {
				return err
			}
			if e := explain.Lookup(p.Options.Rules, args[0]); e != nil {
				printExplanation(command.OutOrStdout(), e)
				return nil
			}
			var hint string
			if near := explain.Suggest(p.Options.Rules, args[0]); len(near) > 0 {
				hint = "\nDid you mean:\n  " + strings.Join(near, "\n  ")
			}
			return fmt.Errorf("%q is neither a CUDA name nor a finding's ID%s", args[0], hint)
		},
	}
	command.Flags().StringArrayVar(&request.Overrides.Rules, "rules", nil, "apply the rules in `FILE`, beside those of the nearest syclify.yaml")
	return command
}

func printExplanation(w io.Writer, e *explain.Explanation) {
	const width = 84
	paragraph := func(label, text string) {
		for line := range strings.SplitSeq(text, "\n") {
			fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("  %-13s%s", label, present.Printable(line)), " "))
			label = ""
		}
	}
	fmt.Fprintf(w, "%s\n\n", present.Printable(e.Name+": "+e.Summary))
	for _, fact := range e.Facts {
		if !fact.Code {
			fact.Text = wordwrap.WrapString(fact.Text, width)
		}
		paragraph(fact.Label, fact.Text)
	}
	if e.Before != "" {
		fmt.Fprintln(w)
		paragraph("Before", e.Before)
		fmt.Fprintln(w)
		paragraph("After", e.After)
	}
}
