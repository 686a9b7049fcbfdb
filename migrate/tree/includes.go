package tree

import (
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"syclify/migrate"
	"syclify/migrate/index"
	"syclify/migrate/internal/parallel"
	"syclify/migrate/syntax"
	"syclify/rules"
)

type mention struct {
	name   string
	angled bool
}

// mentions yields what a text's #include lines name. It only finds more files to read, so a
// line in a comment does no harm, and the parser decides later what is included.
func mentions(text string) iter.Seq[mention] {
	return func(yield func(mention) bool) {
		for operand := range syntax.IncludeOperands(text) {
			if !yield(mention{text[operand.Start+1 : operand.End()-1], operand.Sym == syntax.HeaderName}) {
				return
			}
		}
	}
}

func (m mention) clean() string { return path.Clean(strings.ReplaceAll(m.name, `\`, "/")) }

// follower brings in what the walk passed over and a source includes: a file with an odd extension,
// a generated header that git ignores, or an excluded one. The output could not build without it.
type follower struct {
	*loader
	// read holds the sources, and tails each of their paths with every shorter tail of it.
	read, tails map[string]bool
	listed      map[string]bool
	// others maps the name of each file that is not a source to its entries.
	others   map[string][]Entry
	regular  map[string]bool
	verdicts map[string]bool
	pending  []Entry
}

func (l *loader) followIncludes() {
	f := &follower{
		loader: l, read: map[string]bool{}, tails: map[string]bool{}, listed: map[string]bool{},
		others: map[string][]Entry{}, regular: map[string]bool{}, verdicts: map[string]bool{},
	}
	for _, source := range l.Sources {
		f.markRead(source.Path)
	}
	for _, entry := range l.Entries {
		f.listed[entry.Path] = true
	}
	for _, problem := range l.Findings {
		if problem.Kind == unreadableFile {
			f.markRead(problem.Path)
		}
	}
	f.offer(slices.Concat(l.Entries, l.spare))
	for done := 0; done < len(l.Sources); {
		batch := l.Sources[done:]
		named := make([][]mention, len(batch))
		parallel.Each(batch, func(i int, source migrate.Source) { named[i] = slices.Collect(mentions(source.Text)) })
		for i, source := range batch {
			for _, m := range named[i] {
				f.follow(source.Path, m)
			}
		}
		found := inParallel(f.pending, l.read)
		found.entries = slices.DeleteFunc(found.entries, func(entry Entry) bool { return f.listed[entry.Path] })
		done, f.pending = len(l.Sources), nil
		l.take(found)
	}
}

func (f *follower) markRead(file string) {
	f.read[file] = true
	for tail, more := file, true; more; _, tail, more = strings.Cut(tail, "/") {
		f.tails[tail] = true
	}
}

func (f *follower) offer(entries []Entry) {
	for _, entry := range entries {
		if name := path.Base(entry.Path); !f.read[entry.Path] && entry.Mode.IsRegular() {
			f.others[name] = append(f.others[name], entry)
		}
	}
}

func (f *follower) pull(entry Entry) {
	if !f.read[entry.Path] {
		f.markRead(entry.Path)
		f.pending = append(f.pending, entry)
		if !f.listed[entry.Path] && !f.selects(entry.Path) {
			f.Excluded[entry.Path] = true
		}
	}
}

func (f *follower) follow(from string, m mention) {
	name := m.clean()
	if !m.angled && f.try(from, m, path.Dir(from)) {
		return
	}
	if rule := rules.Builtin().Header(name); rule != nil && !rule.Borrowed {
		return
	}
	if slices.ContainsFunc(f.IncludeDirs, func(dir string) bool { return f.try(from, m, dir) }) || f.tails[name] || !strings.Contains(name, ".") {
		return
	}
	if len(f.unwalked) > 0 && (!m.angled || isCUDA(name)) {
		f.offer(f.walk(f.unwalked).spare)
		f.unwalked = nil
	}
	if !m.angled || !index.IsStandardHeader(name) {
		for _, entry := range f.others[path.Base(name)] {
			if strings.HasSuffix("/"+entry.Path, "/"+name) {
				f.pull(entry)
			}
		}
		_ = f.tails[name] || f.try(from, m, ".") || f.try(from, m, "include")
	}
}

// try looks for an included file in one directory, and reports whether it is there.
func (f *follower) try(from string, m mention, dir string) bool {
	file := m.clean()
	onDisk := filepath.FromSlash(file)
	if !filepath.IsAbs(onDisk) {
		if file = path.Join(dir, file); f.read[file] {
			return true
		}
		onDisk = f.onDisk(file)
	}
	regular, known := f.regular[file]
	if !known {
		regular = isRegular(onDisk)
		f.regular[file] = regular
	}
	if !regular {
		return false
	}
	target, err := RealPath(onDisk)
	info, statErr := os.Stat(onDisk)
	if err != nil || statErr != nil {
		return false
	}
	relative, inside := Relative(f.real, target)
	local := filepath.IsLocal(filepath.FromSlash(file))
	switch {
	case inside && (!local || f.underLink(file)):
		f.pull(Entry{relative, info.Mode()})
		f.Aliases[file] = relative
	case inside || local && f.FollowLinks:
		f.pull(Entry{file, info.Mode()})
	default:
		if _, known := f.verdicts[target]; !known {
			f.verdicts[target] = inspect(target, f.outsideDirs())
		}
		f.Outside[index.IncludeKey{From: from, Path: m.name}] = Header{Path: file, HoldsCUDA: f.verdicts[target], Relative: dir == path.Dir(from) && strings.HasPrefix(file, "../")}
	}
	return true
}

func (f *follower) underLink(file string) bool {
	for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
		if _, linked := f.links[dir]; linked {
			return true
		}
	}
	return false
}

func (f *follower) outsideDirs() []string {
	dirs := make([]string, len(f.IncludeDirs))
	for i, dir := range f.IncludeDirs {
		dirs[i] = f.onDisk(dir)
	}
	return dirs
}
