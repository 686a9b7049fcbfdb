package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// replaceOwnFile writes a file, unless that would lose one which is not of the same sort.
func replaceOwnFile(file string, data []byte, sort string, isOwn func(old []byte) bool) error {
	if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if old, err := os.ReadFile(file); err != nil || !isOwn(old) {
			return fmt.Errorf("%s exists and is not %s, so it is not overwritten", file, sort)
		}
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o666)
}
