//go:build !unix

package verify

import "os/exec"

// killGroupOnCancel keeps the default, which stops the process alone.
func killGroupOnCancel(*exec.Cmd) {}
