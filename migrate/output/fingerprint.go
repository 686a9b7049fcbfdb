package output

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/cespare/xxhash/v2"
)

// A merge has to know which lines were generated, and never what they said. So the base keeps a short
// fingerprint of each line in place of a second copy of the tree.
const (
	fingerprintSize     = 6
	fingerprintAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	// mostLines keeps the distinct lines of a file within the alphabet that the diff works on.
	mostLines = 1_000_000
)

// appendFingerprint takes CRLF for LF, because git converts between them.
func appendFingerprint(to []byte, line string) []byte {
	body, ended := strings.CutSuffix(line, "\n")
	hash := xxhash.Sum64String(strings.TrimSuffix(body, "\r"))
	if !ended {
		hash = ^hash
	}
	const digits = fingerprintAlphabet
	return append(to, digits[hash&63], digits[hash>>6&63], digits[hash>>12&63], digits[hash>>18&63], digits[hash>>24&63], digits[hash>>30&63])
}

// fingerprintText returns the fingerprints of a text's lines as the base holds them, in indented rows.
// The fingerprints themselves say where a row ends, so a change to one line changes one row.
func fingerprintText(text string) string {
	rows := make([]byte, 0, (strings.Count(text, "\n")+1)*(fingerprintSize+1)+2)
	open := false
	for line := range strings.Lines(text) {
		if !open {
			rows = append(rows, ' ')
		}
		rows = appendFingerprint(rows, line)
		if open = rows[len(rows)-1]%16 != 0; !open {
			rows = append(rows, '\n')
		}
	}
	if open {
		rows = append(rows, '\n')
	}
	return unsafe.String(unsafe.SliceData(rows), len(rows)) // nothing else holds the bytes
}

// splitFingerprints gives one fingerprint a line.
func splitFingerprints(rows string) []string {
	var prints []string
	for row := range strings.FieldsSeq(rows) {
		for ; len(row) >= fingerprintSize; row = row[fingerprintSize:] {
			prints = append(prints, row[:fingerprintSize])
		}
	}
	return prints
}

// lines is a text, ready to compare.
type lines struct{ text, prints []string }

func splitLines(text string) lines {
	return lines{slices.Collect(strings.Lines(text)), splitFingerprints(fingerprintText(text))}
}

// mergeable tells text from binary data as git does.
func mergeable(text string) bool {
	const sniffed = 8000
	return !strings.Contains(text[:min(len(text), sniffed)], "\x00") && (len(text) < mostLines || strings.Count(text, "\n") < mostLines)
}
