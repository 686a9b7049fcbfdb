package output

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// entry is what was last generated for one path.
type entry struct {
	source string
	// mode leaves out the bits that depend on who checked the source out.
	mode   fs.FileMode
	digest string
	// prints is from fingerprintText, and empty for what cannot be merged by lines. origins is from encodeOrigins.
	prints, origins string
	// conflict says that a conflict was left at this path, which may have been resolved since.
	conflict bool
}

// base is the common ancestor of the hand edits and the next generated text, by path in the output tree.
type base map[string]*entry

func portableMode(mode fs.FileMode) fs.FileMode { return mode.Perm() &^ 0o022 }

const baseHeading = "# What syclify last generated, for merging hand edits. Commit this file and do not edit it.\n"

// write leaves any error in the writer, for its Flush.
func (b base) write(to *bufio.Writer) {
	_, _ = to.WriteString(baseHeading)
	for _, path := range slices.Sorted(maps.Keys(b)) {
		e, conflict := b[path], ""
		if e.conflict {
			conflict = " conflict"
		}
		fmt.Fprintf(to, "\nfile %q from %q mode %o digest %s%s\n%s%s", path, e.source, uint32(e.mode), e.digest, conflict, e.prints, e.origins)
	}
}

// readBase returns an empty base for a file that is missing. Every difference is then a conflict, so nothing is lost.
func readBase(path string) (base, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return base{}, nil
	} else if err != nil {
		return nil, err
	}
	b := base{}
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	}
	var current *entry
	var start, offset, number int
	text := string(data)
	for line := range strings.Lines(text) {
		offset, number = offset+len(line), number+1
		switch {
		case line == "\n" || line[0] == '#':
			current = nil
		case line[0] == ' ' && current != nil:
			current.prints = text[start:offset]
		case line[0] == '@' && current != nil:
			current.origins = text[start+len(current.prints) : offset]
		default:
			var name string
			if name, current = parseHead(line); current == nil {
				return nil, fmt.Errorf("%s:%d is damaged: restore the file from version control, or delete it to have every difference shown as a conflict", path, number)
			}
			b[name], start = current, offset
		}
	}
	return b, nil
}

// parseHead reads the first line of an entry. It gives nil for a malformed line, or a path that leaves the tree.
func parseHead(line string) (string, *entry) {
	path, line := cutQuoted(line, "file ")
	source, line := cutQuoted(line, " from ")
	words := strings.Fields(line)
	if len(words) < 4 || words[0] != "mode" || words[2] != "digest" || !isTreePath(path) {
		return "", nil
	}
	mode, err := strconv.ParseUint(words[1], 8, 9)
	if err != nil {
		return "", nil
	}
	return path, &entry{source: source, mode: fs.FileMode(mode), digest: words[3], conflict: slices.Contains(words[4:], "conflict")}
}

// cutQuoted reads a keyword and a quoted string, and leaves no rest if they are not there.
func cutQuoted(line, keyword string) (value, rest string) {
	line, found := strings.CutPrefix(line, keyword)
	quoted, err := strconv.QuotedPrefix(line)
	if !found || err != nil {
		return "", ""
	}
	value, _ = strconv.Unquote(quoted)
	return value, line[len(quoted):]
}

// isTreePath reports whether a path is inside the output tree, and not among what syclify keeps there.
func isTreePath(path string) bool {
	return filepath.IsLocal(path) && !slices.ContainsFunc(
		[]string{RecordPath, basePath, ignorePath, lockPath, pendingDir},
		func(own string) bool { return isWithin(path, own) || isWithin(own, path) })
}

// isWithin reports whether a path, with forward slashes, is dir or below it.
func isWithin(path, dir string) bool {
	return strings.HasPrefix(path, dir) && (len(path) == len(dir) || path[len(dir)] == '/')
}
