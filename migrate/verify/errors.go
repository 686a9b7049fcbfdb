package verify

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"syclify/helpers"
	"syclify/migrate/output"
	"syclify/migrate/tree"
)

// Place is a position that a compiler named.
type Place struct {
	// Path is relative to the output tree if InTree is set, and otherwise as the compiler gave it.
	Path         string
	InTree       bool
	Line, Column int
}

// Error is one error of the compiler.
type Error struct {
	Message string
	// Place is in the user's code, if any of it led to the error. Within is then where the error arose, if that is elsewhere.
	Place, Within Place
	// Origin is where Place came from. Its Source is empty if it is not from the source tree.
	Origin output.Origin
	// Excerpt is the compiler's quotation of the line.
	Excerpt []string
}

type logPatterns struct{ diagnostic, cmake, inclusion, directory, excerpt, colour *regexp.Regexp }

var patterns = sync.OnceValue(func() logPatterns {
	return logPatterns{
		diagnostic: regexp.MustCompile(`^(.+?):(\d+):(?:(\d+):)? (?:fatal )?(error|warning|note|\*\*\*):? (.*)`),
		cmake:      regexp.MustCompile(`^CMake Error at (.+?):(\d+) \((\w+)\):`),
		inclusion:  regexp.MustCompile(`^In file included from (.+?):(\d+):`),
		directory:  regexp.MustCompile("^g?make(?:\\[\\d+\\])?: (Entering|Leaving) directory [`'](.*)'"),
		excerpt:    regexp.MustCompile(`^ +\d* \|`),
		colour:     regexp.MustCompile("\x1b\\[[0-9;]*[mK]"),
	}
})

// errorParser reads what one step of a build prints.
type errorParser struct {
	*Tree
	errors []Error
	// dirs is the stack of make's working directories.
	dirs []string
	// includer is the innermost #include in the user's code that leads to the next diagnostic.
	includer Place
	// open says that notes belong to the last error, placed that it has a place in the user's code, and quoting that
	// excerpts are of that place.
	open, placed, quoting bool
	// explaining says that the lines at hand are the message of an error of CMake.
	explaining bool
}

func (p *errorParser) read(line string) {
	re := patterns()
	line = re.colour.ReplaceAllString(line, "")
	if p.explaining = p.explaining && strings.HasPrefix(line, "  "); p.explaining {
		p.last().Message += " " + strings.TrimSpace(line)
	} else if re.excerpt.MatchString(line) {
		if p.quoting {
			p.last().Excerpt = append(p.last().Excerpt, line)
		}
	} else if m := re.directory.FindStringSubmatch(line); m != nil && m[1] == "Entering" {
		p.dirs = append(p.dirs, m[2])
	} else if m != nil {
		p.dirs = p.dirs[:max(0, len(p.dirs)-1)]
	} else if m := re.inclusion.FindStringSubmatch(line); m != nil {
		if place := p.place(m[1], m[2], ""); isUsers(place) {
			p.includer = place
		}
	} else if m := re.cmake.FindStringSubmatch(line); m != nil {
		p.diagnostic(p.place(m[1], m[2], ""), "error", m[3]+":")
		p.explaining = true
	} else if m := re.diagnostic.FindStringSubmatch(line); m != nil {
		p.diagnostic(p.place(m[1], m[2], m[3]), m[4], m[5])
	}
}

func (p *errorParser) last() *Error { return &p.errors[len(p.errors)-1] }

func (p *errorParser) diagnostic(place Place, severity, message string) {
	p.quoting = false
	switch severity {
	case "warning":
		p.open = false
	case "note":
		// An error in a helper or a system header is charged to the first line of the user's that led there.
		if p.open && !p.placed && isUsers(place) {
			p.last().Excerpt, p.placed, p.quoting = nil, true, true
			p.moveTo(place)
		}
	default:
		p.errors = append(p.errors, Error{Message: message})
		p.open, p.placed, p.quoting = true, isUsers(place), true
		if p.moveTo(place); !p.placed && p.includer.InTree {
			p.moveTo(p.includer)
		}
	}
	p.includer = Place{}
}

func (p *errorParser) moveTo(place Place) {
	e := p.last()
	e.Within, e.Place = cmp.Or(e.Within, e.Place), place
	if place.InTree {
		e.Origin = p.origins.Find(place.Path, place.Line)
	}
}

func isUsers(place Place) bool {
	return place.InTree && !strings.HasPrefix(place.Path, helpers.Dir+"/")
}

func (p *errorParser) place(file, line, column string) Place {
	place := Place{Path: file}
	place.Line, _ = strconv.Atoi(line)
	place.Column, _ = strconv.Atoi(column)
	dirs := append([]string{p.dir}, p.dirs...)
	if filepath.IsAbs(file) {
		dirs = []string{""}
	}
	for _, dir := range slices.Backward(dirs) {
		if real, err := filepath.EvalSymlinks(filepath.Join(dir, file)); err == nil {
			if relative, inside := tree.Relative(p.dir, real); inside {
				place.Path, place.InTree = relative, true
			}
			break
		}
	}
	return place
}

// sortErrors drops repeats: a compiler reads each source for the device and for the host, and many include one header.
func sortErrors(errors []Error) []Error {
	compare := func(a, b Error) int {
		return cmp.Or(cmp.Compare(a.Place.Path, b.Place.Path), a.Place.Line-b.Place.Line, a.Place.Column-b.Place.Column, cmp.Compare(a.Message, b.Message))
	}
	slices.SortStableFunc(errors, compare)
	return slices.CompactFunc(errors, func(a, b Error) bool { return compare(a, b) == 0 })
}
