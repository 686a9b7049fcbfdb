package tree

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"syclify/migrate"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/internal/parallel"
)

// directory is one that is still to be listed.
type directory struct {
	path   string
	ignore *ignores
	// excluded says that its files are only listed, in case an #include names one.
	excluded bool
	// followed holds the root and the targets of the links that led here, to end cycles.
	followed []string
}

// listing is what was found in some directories.
type listing struct {
	entries, spare    []Entry
	sources           []migrate.Source
	findings          []finding.Finding
	subdirs, unwalked []directory
	// unread holds the sources to read, and links each linked directory with its target.
	unread  []Entry
	links   [][2]string
	ignored int
}

func (to *listing) add(from listing) {
	to.entries, to.spare = append(to.entries, from.entries...), append(to.spare, from.spare...)
	to.sources, to.findings = append(to.sources, from.sources...), append(to.findings, from.findings...)
	to.subdirs, to.unwalked = append(to.subdirs, from.subdirs...), append(to.unwalked, from.unwalked...)
	to.unread, to.links = append(to.unread, from.unread...), append(to.links, from.links...)
	to.ignored += from.ignored
}

func (to *listing) report(kind *finding.Kind, file, message, fix string) {
	to.findings = append(to.findings, finding.Finding{Kind: kind, Severity: kind.Severity, Path: file, Subject: path.Base(file), Message: message, Fix: fix})
}

func (to *listing) unreadable(file string, err error) {
	to.report(unreadableFile, file, "cannot be read: "+cause(err).Error(), unreadableFile.Fix)
}

// inParallel joins, in order, what visit finds for each item.
func inParallel[T any](items []T, visit func(*listing, T)) (all listing) {
	parts := make([]listing, len(items))
	parallel.Each(items, func(i int, item T) { visit(&parts[i], item) })
	for _, part := range parts {
		all.add(part)
	}
	return all
}

// walk lists directories a level at a time, then reads their sources.
func (l *loader) walk(level []directory) (all listing) {
	for len(level) > 0 {
		all.add(inParallel(level, l.list))
		level, all.subdirs = all.subdirs, nil
	}
	all.add(inParallel(all.unread, l.read))
	return all
}

func (l *loader) list(to *listing, dir directory) {
	children, err := os.ReadDir(l.onDisk(dir.path))
	if err != nil && !dir.excluded {
		to.unreadable(dir.path, err)
	}
	if err == nil && len(children) == 0 && !dir.excluded && dir.path != "." {
		// A build may expect to write there.
		to.entries = append(to.entries, Entry{dir.path, fs.ModeDir})
	}
	holds := func(name string) bool {
		return slices.ContainsFunc(children, func(child fs.DirEntry) bool { return child.Name() == name })
	}
	output := holds(ownDir) && isOutput(l.onDisk(dir.path))
	if dir.path != "." && (output || holds("CMakeCache.txt") && !holds("CMakeLists.txt")) {
		return
	}
	if !l.NoIgnore && (holds(".gitignore") || holds(".git")) {
		dir.ignore = dir.ignore.enter(l.onDisk(dir.path))
	}
	for _, child := range children {
		switch name := child.Name(); {
		case name == ".git" || name == ".hg" || name == ".svn" || name == "CMakeFiles" || name == ownDir && output:
		case dir.ignore.ignore(l.onDisk(path.Join(dir.path, name)), child.IsDir()):
			to.ignored++
		default:
			l.visit(to, dir, child)
		}
	}
}

func (l *loader) visit(to *listing, dir directory, child fs.DirEntry) {
	file := path.Join(dir.path, child.Name())
	source := index.LanguageOf(file) != index.NotSource || l.CUDAFiles[file]
	excluded := dir.excluded || anyMatches(l.Exclude, file)
	unwanted := excluded || source && !l.selects(file)
	below := directory{path: file, ignore: dir.ignore, excluded: excluded, followed: dir.followed}
	info, err := child.Info()
	if err == nil && info.Mode()&fs.ModeSymlink != 0 && !unwanted {
		info = l.throughLink(to, &below, info, source)
	}
	switch {
	case err != nil:
		if !unwanted {
			to.unreadable(file, err)
		}
	case slices.ContainsFunc(l.skipped, func(skipped fs.FileInfo) bool { return os.SameFile(skipped, info) }):
	case info.IsDir() && excluded && !dir.excluded:
		to.unwalked = append(to.unwalked, below)
	case info.IsDir():
		to.subdirs = append(to.subdirs, below)
	case unwanted:
		to.spare = append(to.spare, Entry{file, info.Mode()})
	case info.Mode()&fs.ModeSymlink != 0:
		to.entries = append(to.entries, Entry{file, info.Mode()})
	case !info.Mode().IsRegular():
		to.report(skippedFile, file, "not a regular file, so it is left out", skippedFile.Fix)
	case source:
		to.unread = append(to.unread, Entry{file, info.Mode()})
	default:
		if err := l.checkReadable(file, info); err != nil {
			to.unreadable(file, err)
		} else {
			to.entries = append(to.entries, Entry{file, info.Mode()})
		}
	}
}

// checkReadable spares the many files that anyone may read a system call.
func (l *loader) checkReadable(file string, info fs.FileInfo) error {
	if info.Mode().Perm()&0o444 == 0o444 {
		return nil
	}
	opened, err := os.Open(l.onDisk(file))
	if err != nil {
		return err
	}
	return opened.Close()
}

// throughLink returns the target of a link that is read through, or else the link. A link to a source cannot
// stay one: its target may be renamed, and what it includes depends on where it is. Nor can an absolute
// link to a file in the tree, which would lead from the output back into the source.
func (l *loader) throughLink(to *listing, link *directory, info fs.FileInfo, source bool) fs.FileInfo {
	target, err := RealPath(l.onDisk(link.path))
	var reached fs.FileInfo
	if err == nil {
		reached, err = os.Stat(target)
	}
	if err != nil {
		if source {
			to.report(skippedFile, link.path, "this link leads nowhere", skippedFile.Fix)
		}
		return info
	}
	relative, inside := Relative(l.real, target)
	written, _ := os.Readlink(l.onDisk(link.path))
	switch {
	case inside && reached.IsDir():
		to.links = append(to.links, [2]string{link.path, relative})
	case inside && (source || filepath.IsAbs(written)) || !inside && l.FollowLinks && !reached.IsDir():
		return reached
	case !inside && l.FollowLinks && !slices.ContainsFunc(link.followed, func(dir string) bool { _, holds := Relative(target, dir); return holds }):
		link.followed = append(slices.Clip(link.followed), target)
		return reached
	case !inside && !l.FollowLinks && leadsToCUDA(target, reached, source):
		to.report(outsideLink, link.path, "this link leads to CUDA outside the tree", outsideLink.Fix)
	case !inside && !l.FollowLinks && !filepath.IsAbs(written):
		to.report(skippedFile, link.path, "this link leads out of the tree, so it works only in an output beside the source", "Pass --follow-links to copy what it leads to.")
	}
	return info
}

// leadsToCUDA looks no deeper than a directory's own files, since a link may lead to a whole disk.
func leadsToCUDA(target string, info fs.FileInfo, source bool) bool {
	if !info.IsDir() {
		return source && inspect(target, nil)
	}
	children, _ := os.ReadDir(target)
	return slices.ContainsFunc(children, func(child fs.DirEntry) bool { return isCUDA(child.Name()) })
}
