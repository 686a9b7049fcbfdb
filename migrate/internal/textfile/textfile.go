// Package textfile reads the files that steer a migration, as editors and shells save them.
package textfile

import (
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode drops a byte order mark, and converts text that has UTF-16's. Any other bytes stay as they are.
func Decode(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // a decoder replaces what it cannot read
	return text
}

// Read returns a file's decoded text.
func Read(file string) ([]byte, error) {
	data, err := os.ReadFile(file)
	return Decode(data), err
}
