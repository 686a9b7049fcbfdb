package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var updateScripts = flag.Bool("update-scripts", false, "rewrite the files that failing cmp commands compare with")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"syclify": main})
}

// TestScripts runs the command line as a user does, from the scripts in testdata/cli.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "../../testdata/cli",
		UpdateScripts: *updateScripts,
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus, "replace": replaceInFile},
	})
}

// expectStatus is the script command `status N PROGRAM ARG...`, which tells one failing exit status from another.
func expectStatus(script *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		script.Fatalf("usage: status N PROGRAM ARG...")
	}
	status := 0
	err := script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("the exit status is %d, not %s", status, args[0])
	}
}

// replaceInFile is the script command `replace FILE PATTERN TEXT`, in which \n is a newline.
func replaceInFile(script *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 3 {
		script.Fatalf("usage: replace FILE PATTERN TEXT")
	}
	text, pattern := script.ReadFile(args[0]), regexp.MustCompile(args[1])
	if !pattern.MatchString(text) {
		script.Fatalf("%s has no match for %s", args[0], args[1])
	}
	text = pattern.ReplaceAllLiteralString(text, strings.ReplaceAll(args[2], `\n`, "\n"))
	script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(text), 0o666))
}
