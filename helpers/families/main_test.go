package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	files, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if got, _ := os.ReadFile(filepath.Join("../..", path)); string(got) != want {
			t.Errorf("%s is stale: run `go generate ./helpers/families`", path)
		}
	}
}

func TestTableRefusesShortRow(t *testing.T) {
	if _, err := table("a | b\n1"); err == nil {
		t.Error("a row with one cell of two was accepted")
	}
}
