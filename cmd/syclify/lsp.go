package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"syclify/cmd/syclify/internal/lsp"
)

func lspCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Run the language server, on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			err := lsp.Serve(command.Context(), os.Stdin, os.Stdout, version())
			if errors.Is(err, lsp.ErrNoShutdown) {
				return errFindings // the protocol asks for status 1
			}
			return err
		},
	}
	command.Flags().Bool("stdio", true, "accepted because some editors pass it; there is no other transport")
	return command
}
