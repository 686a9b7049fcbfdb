package tree

import (
	"bytes"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/git-pkgs/gitignore"
	gitindex "github.com/go-git/go-git/v5/plumbing/format/index"

	"syclify/migrate/syntax"
)

// ignores is a chain of .gitignore files, innermost first. The user's global excludes are
// not among them, since the output must not depend on the machine.
type ignores struct {
	outer    *ignores
	patterns *gitignore.Matcher
	// dir is the absolute directory of the file, with a trailing separator.
	dir string
	// tracked holds the absolute paths that git tracks, to which no pattern applies.
	tracked func() map[string]bool
}

// enter returns the chain that holds within a directory.
func (outer *ignores) enter(dir string) *ignores {
	inner := &ignores{outer: outer, patterns: gitignore.New(""), dir: strings.TrimSuffix(dir, string(filepath.Separator)) + string(filepath.Separator)}
	if exists(dir, ".git") {
		inner.outer, inner.tracked = nil, sync.OnceValue(func() map[string]bool { return trackedPaths(dir) })
	} else if outer != nil {
		inner.tracked = outer.tracked
	}
	if file := filepath.Join(dir, ".gitignore"); isRegular(file) {
		text, _ := os.ReadFile(file) // an unreadable one is reported as any other file is
		inner.patterns.AddPatterns(bytes.TrimPrefix(text, []byte(syntax.BOM)), "")
	}
	return inner
}

func isRegular(file string) bool {
	info, err := os.Stat(file)
	return err == nil && info.Mode().IsRegular()
}

func (i *ignores) ignore(file string, isDir bool) bool {
	for link := i; link != nil; link = link.outer {
		relative := filepath.ToSlash(strings.TrimPrefix(file, link.dir))
		if isDir {
			relative += "/"
		}
		if match := link.patterns.MatchDetail(relative); match.Matched {
			return match.Ignored && (i.tracked == nil || !i.tracked()[file])
		}
	}
	return false
}

// outerIgnores returns the .gitignore files between the top of the repository and the root.
// If they ignore the root itself, the user has overruled them by naming it.
func (l *loader) outerIgnores() *ignores {
	dirs := Ancestors(l.real)
	if l.NoIgnore || !exists(dirs[len(dirs)-1], ".git") {
		return nil
	}
	var chain *ignores
	for _, dir := range slices.Backward(dirs[1:]) {
		chain = chain.enter(dir)
	}
	if chain.ignore(l.real, true) {
		return nil
	}
	return chain
}

// trackedPaths returns the files in a repository's index, and the directories above them.
func trackedPaths(repository string) map[string]bool {
	gitDir := filepath.Join(repository, ".git")
	if isRegular(gitDir) { // a work tree or a submodule
		pointer, _ := os.ReadFile(gitDir)
		if gitDir = strings.TrimSpace(strings.TrimPrefix(string(pointer), "gitdir:")); !filepath.IsAbs(gitDir) {
			gitDir = filepath.Join(repository, gitDir)
		}
	}
	data, _ := os.ReadFile(filepath.Join(gitDir, "index"))
	var listed gitindex.Index
	_ = gitindex.NewDecoder(bytes.NewReader(data)).Decode(&listed) // the entries precede any extension that it cannot read
	tracked := map[string]bool{}
	for _, entry := range listed.Entries {
		for name := entry.Name; name != "." && !tracked[filepath.Join(repository, name)]; name = path.Dir(name) {
			tracked[filepath.Join(repository, name)] = true
		}
	}
	return tracked
}
