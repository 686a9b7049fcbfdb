package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"syclify/cmd/syclify/internal/present"
	"syclify/migrate/verify"
)

// verification is one run of the verify command.
type verification struct {
	options        verify.Options
	out            string
	check          []string
	timeout        time.Duration
	verbose        bool
	stdout, stderr io.Writer
}

func verifyCommand() *cobra.Command {
	var v verification
	command := &cobra.Command{
		Use:   "verify OUT [-- COMMAND...]",
		Short: "Build a migrated tree, and report errors at the CUDA lines that caused them",
		Long: "Build a migrated tree, and report errors at the CUDA lines that caused them.\n\n" +
			"The tree's own CMakeLists.txt or Makefile is run. If it builds, COMMAND is run in OUT.",
		Example:           "  syclify verify out\n  syclify verify out -- make test",
		Args:              oneArgument(outArgument),
		ValidArgsFunction: completeDirectory,
		RunE: func(command *cobra.Command, args []string) error {
			v.out, v.check, v.stdout, v.stderr = args[0], args[1:], command.OutOrStdout(), command.ErrOrStderr()
			// What is started has a process group of its own, which the terminal's signals do not reach.
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			err := v.run(ctx)
			if ctx.Err() != nil {
				return errors.New("interrupted")
			}
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&v.options.Compiler, "compiler", "", "the SYCL compiler (default "+verify.DefaultCompiler+" on the PATH)")
	flags.IntVarP(&v.options.Jobs, "jobs", "j", 0, "how many compilers to run at once (default 1 with make, otherwise one a processor)")
	flags.BoolVar(&v.options.EachFile, "each-file", false, "compile each source by itself, and run no build script")
	flags.DurationVar(&v.timeout, "timeout", 10*time.Minute, "how long COMMAND may run")
	flags.BoolVarP(&v.verbose, "verbose", "v", false, "show all that the build prints")
	return command
}

func (v *verification) run(ctx context.Context) error {
	if v.options.Jobs < 0 || v.timeout <= 0 {
		return errors.New("--jobs and --timeout must be above 0")
	}
	bar := newProgress(v.stderr)
	defer bar.stop()
	if v.options.Progress = bar.stage("Building"); v.verbose {
		bar.stop()
		v.options.Log = v.stderr
	}
	tree, err := verify.Open(v.out, v.options)
	if err != nil {
		return err
	}
	defer tree.Close()
	var device *verify.Device
	probed := make(chan error, 1)
	go func() {
		var err error
		device, err = tree.Device(ctx)
		probed <- err
	}()
	build, err := tree.Build(ctx)
	deviceErr := <-probed
	if bar.stop(); err != nil {
		return err
	}
	fmt.Fprintln(v.stdout, "Compiler:", tree.CompilerPath)
	v.printDevice(device, deviceErr)
	if v.printBuild(build); build.Failed {
		return errFindings
	}
	if len(v.check) == 0 {
		return nil
	}
	return v.runCheck(ctx, tree)
}

func (v *verification) printDevice(device *verify.Device, err error) {
	if err != nil {
		fmt.Fprintf(v.stdout, "Device: none answered, so its limits are not checked (%v)\n", err)
		return
	}
	fmt.Fprintln(v.stdout, "Device:", device.Name)
	for _, limit := range device.Limits {
		line := fmt.Sprintf("  %s: %s", limit.Name, limit.Value)
		if limit.UsedBy != "" {
			line += " (used by " + present.Printable(limit.UsedBy) + ")"
		}
		if limit.Shortfall != "" {
			line += "; warning: " + limit.Shortfall
		}
		fmt.Fprintln(v.stdout, line)
	}
}

func (v *verification) printBuild(build *verify.Build) {
	for _, e := range build.Errors {
		v.printError(e)
	}
	for _, line := range append(build.Tail, build.Advice()...) {
		fmt.Fprintln(v.stdout, line)
	}
	switch {
	case !build.Failed:
		fmt.Fprintf(v.stderr, "%s builds with %s.\n", v.out, build.Method)
	case len(build.Errors) > 0:
		fmt.Fprintf(v.stderr, "%s does not build with %s: %s. --verbose shows all that the build prints.\n", v.out, build.Method, present.Plural(len(build.Errors), "error"))
	default:
		fmt.Fprintf(v.stderr, "%s does not build with %s. --verbose shows all that the build prints.\n", v.out, build.Method)
	}
}

func (v *verification) printError(e verify.Error) {
	if e.Origin.Source == "" {
		fmt.Fprintf(v.stdout, "%s: error: %s\n", v.place(e.Place), e.Message)
	} else {
		author := "copied from the source"
		if e.Origin.Edited {
			author = "edited by hand"
		} else if len(e.Origin.Rules) > 0 {
			author = "written by rule " + strings.Join(e.Origin.Rules, ", ")
		}
		fmt.Fprintf(v.stdout, "%s:%d: error: %s\n    at %s, %s\n", present.Printable(e.Origin.Source), e.Origin.Line, e.Message, v.place(e.Place), author)
	}
	if e.Within.Path != "" {
		fmt.Fprintln(v.stdout, "    raised in", v.place(e.Within))
	}
	for _, line := range e.Excerpt {
		fmt.Fprintln(v.stdout, line)
	}
}

func (v *verification) place(p verify.Place) string {
	if p.InTree {
		p.Path = filepath.Join(v.out, p.Path)
	}
	if p.Column == 0 {
		return fmt.Sprint(present.Printable(p.Path), ":", p.Line)
	}
	return fmt.Sprint(present.Printable(p.Path), ":", p.Line, ":", p.Column)
}

func (v *verification) runCheck(ctx context.Context, tree *verify.Tree) error {
	ctx, cancel := context.WithTimeout(ctx, v.timeout)
	defer cancel()
	err, name := tree.Run(ctx, v.check, v.stdout, v.stderr), strings.Join(v.check, " ")
	switch _, ran := errors.AsType[*exec.ExitError](err); {
	case err == nil:
		fmt.Fprintf(v.stderr, "`%s` passed.\n", name)
		return nil
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		fmt.Fprintf(v.stderr, "`%s` was stopped after %s; --timeout allows it longer.\n", name, v.timeout)
	case ran:
		fmt.Fprintf(v.stderr, "`%s` failed: %v.\n", name, err)
	default:
		return fmt.Errorf("cannot run `%s` in %s: %w", name, v.out, err)
	}
	return errFindings
}
