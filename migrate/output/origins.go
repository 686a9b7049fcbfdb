package output

import (
	"maps"
	"path/filepath"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"

	"syclify/migrate/edit"
)

// encodeOrigins maps generated lines to source lines. It has a row for each line that a rule wrote, or that does not
// follow on from the line before: `@`, how many lines the output and the source have moved on, and the rules.
func encodeOrigins(script *edit.Script, generated string) string {
	if len(script.Edits) == 0 {
		return ""
	}
	segments, source := script.Segments(), lineCursor{text: script.Source}
	var rows []byte
	var rules []string
	var line, lastLine, lastSourceLine, start, next int
	segmentLastsTo := func(end int) bool { return next == len(segments) || int(segments[next].Output) >= end }
	followsOn := false // the last line ended in the copied segment that it began in
	for text := range strings.Lines(generated) {
		line++
		end := start + len(text)
		if followsOn && segmentLastsTo(end) {
			start = end
			continue
		}
		// Indentation may have been added, so a line is from where its first word is.
		word := start + min(len(text)-len(strings.TrimLeft(text, " \t")), len(text)-1)
		for next < len(segments) && int(segments[next].Output) <= word {
			next++
		}
		if next == 0 {
			break
		}
		offset := int(segments[next-1].Source.Start)
		if segments[next-1].Rule == "" {
			offset += word - int(segments[next-1].Output)
		}
		rules = rules[:0]
		for _, segment := range segments[next-1:] {
			if int(segment.Output) >= end-1 {
				break
			}
			if rule := segment.Rule; rule != "" && len(rules) < mostRules && !slices.Contains(rules, rule) {
				rules = append(rules, rule)
			}
		}
		if sourceLine := source.lineAt(offset); len(rules) > 0 || sourceLine-lastSourceLine != line-lastLine {
			rows = strconv.AppendInt(append(rows, '@'), int64(line-lastLine), 10)
			rows = strconv.AppendInt(append(rows, ','), int64(sourceLine-lastSourceLine), 10)
			for _, rule := range rules {
				rows = append(append(rows, ','), oneWord.Replace(rule)...)
			}
			rows, lastLine, lastSourceLine = append(rows, '\n'), line, sourceLine
		}
		start, followsOn = end, segments[next-1].Rule == "" && segmentLastsTo(end)
	}
	return string(rows)
}

const mostRules = 8

var oneWord = strings.NewReplacer(",", ";", "\n", " ", "\r", " ")

// lineCursor finds the lines of offsets that are mostly in order.
type lineCursor struct {
	text         string
	offset, line int
}

func (c *lineCursor) lineAt(offset int) int {
	if offset = min(offset, len(c.text)); offset >= c.offset {
		c.line += strings.Count(c.text[c.offset:offset], "\n")
	} else {
		c.line -= strings.Count(c.text[offset:c.offset], "\n")
	}
	c.offset = offset
	return c.line + 1
}

// Origin says where a line of an output tree came from.
type Origin struct {
	// Source is a path in the source tree. It is empty for a file that syclify added.
	Source string
	Line   int
	// Rules names the rules that wrote part of the line.
	Rules []string
	// Edited says that the line was written by hand. Line is then that of the text it replaced or precedes.
	Edited bool
}

// Origins maps an output tree, as it is now, back to the sources as they were when it was migrated.
type Origins struct {
	out  string
	base base

	mutex sync.Mutex
	edits map[string][]hunk
}

// ReadOrigins opens the map that an output tree holds.
func ReadOrigins(out string) (*Origins, error) {
	b, err := readBase(filepath.Join(out, basePath))
	return &Origins{out: out, base: b, edits: map[string][]hunk{}}, err
}

// Paths lists, in order, the files that syclify wrote.
func (o *Origins) Paths() []string { return slices.Sorted(maps.Keys(o.base)) }

// Find returns the origin of a line. It may be called from any goroutine.
func (o *Origins) Find(name string, line int) Origin {
	e := o.base[name]
	if e == nil {
		return Origin{}
	}
	origin := Origin{Source: e.source}
	line, origin.Edited = o.generatedLine(name, line)
	var at, sourceAt int
	for row := range strings.Lines(e.origins) {
		fields := append(strings.Split(strings.TrimSpace(row[1:]), ","), "")
		step, _ := strconv.Atoi(fields[0])
		sourceStep, _ := strconv.Atoi(fields[1])
		if at+step > line {
			break
		}
		if at, sourceAt = at+step, sourceAt+sourceStep; at == line && !origin.Edited && len(fields) > 3 {
			origin.Rules = fields[2 : len(fields)-1]
		}
	}
	origin.Line = sourceAt + line - at
	return origin
}

// generatedLine undoes the hand edits' shift of a line, and reports whether the line is one of them.
func (o *Origins) generatedLine(name string, line int) (int, bool) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	hunks, known := o.edits[name]
	if !known {
		if current, _ := readOutput(o.out, name); current.isText() && o.base[name].prints != "" {
			hunks = diffLines(splitFingerprints(o.base[name].prints), splitLines(current.text).prints)
		}
		o.edits[name] = hunks
	}
	i := sort.Search(len(hunks), func(i int) bool { return hunks[i].newStart >= line }) - 1
	if i < 0 {
		return line, false
	}
	h := hunks[i]
	if line <= h.newEnd {
		return max(h.start+1, min(h.start+line-h.newStart, h.end)), true
	}
	return line - h.newEnd + h.end, false
}
