package portability

import (
	"fmt"
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

const (
	portableBlock       = 512
	portableLocalMemory = 32 << 10
)

// checkLaunches warns once of each way in which a unit writes too large a size.
func checkLaunches(c *engine.Context) {
	seen := map[string]int{}
	isNew := func(r syntax.Range, size int64) bool {
		key := fmt.Sprint(c.Spelling(r), size)
		seen[key]++
		return seen[key] == 1
	}
	for _, ref := range c.Refs {
		open := ref.Name.First
		if c.Sym(open) != syntax.LaunchOpen || c.Tokens[open].Is(syntax.Repeated) || !live(c, open) {
			continue
		}
		end := open + 1
		for c.Sym(end) != syntax.EOF && c.Sym(end) != syntax.LaunchOpen && c.Sym(end) != syntax.Semicolon && (c.Sym(end) != syntax.Greater || c.Sym(end+1) != syntax.Greater || c.Sym(end+2) != syntax.Greater) {
			end = c.Skip(end)
		}
		sizes := c.SplitList(syntax.Range{First: open + 1, End: end})
		if len(sizes) > 1 {
			if threads := evaluate(c.Unit, sizes[1]); threads > portableBlock && isNew(sizes[1], threads) {
				c.Report(LargeBlock, sizes[1], engine.Problem{
					Subject: "block", Message: fmt.Sprintf("a block of %d threads does not launch on devices that allow %d or fewer", threads, portableBlock),
				})
			}
		}
		if len(sizes) > 2 {
			if bytes := evaluate(c.Unit, sizes[2]); bytes > portableLocalMemory && isNew(sizes[2], bytes) {
				reportLocalMemory(c, sizes[2], "this launch", bytes)
			}
		}
	}
}

// checkLocalMemory adds up the function's own arrays whose sizes it can tell.
func checkLocalMemory(c *engine.Context, r *index.Routine) {
	var total int64
	var counted []syntax.Sym // the arms of an #if may declare one array twice
	for _, ref := range c.RefsIn(r.Range) {
		if c.Sym(ref.Name.First) != syntax.KwShared || !live(c, ref.Name.First) {
			continue
		}
		for p := ref.Name.First; p < r.Range.End && c.Sym(p) != syntax.Semicolon; p = c.Skip(p) {
			if !c.Tokens[p].Is(syntax.Declares) || slices.Contains(counted, c.Sym(p)) {
				continue
			}
			counted = append(counted, c.Sym(p))
			if total += sizeOfVariable(c.Unit, c.DeclNamedAt(p)); total > portableLocalMemory {
				reportLocalMemory(c, at(p), nameOf(r), total)
				return
			}
		}
	}
}

func reportLocalMemory(c *engine.Context, r syntax.Range, user string, bytes int64) {
	c.Report(LocalMemory, r, engine.Problem{
		Subject: "shared memory", Message: fmt.Sprintf("%s needs at least %d bytes of local memory, and a device may have only %d", user, bytes, portableLocalMemory),
	})
}

func sizeOfVariable(u *index.Unit, d *syntax.Decl) int64 {
	if d == nil {
		return 0
	}
	size := new(evaluator).sizeOf(u, d.Specifiers)
	for p := d.Name + 1; u.Opens(p, syntax.LBracket); p = u.Skip(p) {
		size = min(size*evaluate(u, u.Inside(p)), largest)
	}
	return size
}
