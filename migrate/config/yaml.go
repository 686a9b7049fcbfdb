package config

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"syclify/migrate/internal/textfile"
	"syclify/migrate/tree"
)

const unreadable = string(utf8.RuneError)

// ReadYAML returns a settings or rule file as UTF-8. Its comments may be in another encoding, such as Latin-1, but not its values.
func ReadYAML(file string) ([]byte, error) {
	data, err := tree.ReadSettings(file)
	if data = textfile.Decode(data); err != nil || utf8.Valid(data) {
		return data, err
	}
	data = bytes.ToValidUTF8(data, []byte(unreadable))
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if decoder.Decode(&document) != nil { // the caller's own parse reports any error
			return data, nil
		}
		if line := unreadableLine(&document); line > 0 {
			return nil, fmt.Errorf("%s:%d: this text is not UTF-8; save the file as UTF-8", file, line)
		}
	}
}

// unreadableLine returns where the first key or value is that lost a character, or 0.
func unreadableLine(node *yaml.Node) int {
	if strings.Contains(node.Value, unreadable) {
		return node.Line
	}
	for _, child := range node.Content {
		if line := unreadableLine(child); line > 0 {
			return line
		}
	}
	return 0
}
