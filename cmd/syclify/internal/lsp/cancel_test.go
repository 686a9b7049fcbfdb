//go:build unix

package lsp_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestCancellation(t *testing.T) {
	root := writeFiles(t, t.TempDir(), map[string]string{"a.cu": blocked})
	settings := filepath.Join(root, "syclify.yaml")
	must(t, syscall.Mkfifo(settings, 0o600)) // holds the analysis up until it is written
	c := connect(t, root).initialize("utf-16", ".")
	c.open("a.cu")
	c.ask("syclify/preview", object{"textDocument": c.document("a.cu")})
	c.notify("$/cancelRequest", object{"id": c.lastID})
	if err := c.response().Err(); codeOf(err) != -32800 {
		t.Errorf("a cancelled request gave %v", err)
	}
	pipe, err := os.OpenFile(settings, os.O_WRONLY, 0)
	must(t, err)
	must(t, os.Remove(settings))
	must(t, pipe.Close())
	c.settle("a.cu")
	c.expect("a.cu:1 unsupported-name")
}
