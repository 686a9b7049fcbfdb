//go:build unix

package verify

import (
	"os/exec"
	"syscall"
)

func killGroupOnCancel(process *exec.Cmd) {
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	process.Cancel = func() error { return syscall.Kill(-process.Process.Pid, syscall.SIGKILL) }
}
