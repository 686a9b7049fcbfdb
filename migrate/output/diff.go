package output

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// diff shows what a run does to the output tree. For a new tree, it shows what the migration does to the sources.
func (u *update) diff(o *outcome) string {
	before, beforeName := o.current, cmp.Or(o.From, o.Path)
	if u.first {
		if !o.Migrated {
			return ""
		}
		before, _ = readContent(filepath.Join(u.plan.Tree.Root, o.Source), 0, 1<<31)
		beforeName = o.Source
	}
	after := cmp.Or(o.beside, o.next)
	oldLabel, oldText := labelled("a/"+beforeName, before)
	newLabel, newText := labelled("b/"+o.Path, after)
	if before != nil && !before.isText() || after != nil && !after.isText() {
		return fmt.Sprintf("Binary files %s and %s differ\n", oldLabel, newLabel)
	}
	_, hunks, _ := bytes.Cut(diff.Diff(oldLabel, oldText, newLabel, newText), []byte("\n"))
	return string(hunks)
}

func labelled(name string, c *content) (label string, text []byte) {
	if c == nil {
		return "/dev/null", nil
	}
	if strings.ContainsAny(name, " \t\r\n\"\\") {
		name = strconv.Quote(name)
	}
	return name, []byte(c.text)
}
