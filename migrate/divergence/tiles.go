package divergence

import (
	"strconv"
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

const warpSize = 32

// isWide recognises a tile of several warps. One whose size is deduced may be any tile that the program makes.
func isWide(u *index.Unit, ref index.Ref) bool {
	size, isTile := tileSize(u, ref)
	return isTile && (size > warpSize || size == 0 && hasWideTile(u.In.Program))
}

var hasWideTile = index.PerProgram(func(p *index.Program) bool {
	for _, file := range p.Files {
		for _, u := range file.Units {
			for _, ref := range u.Refs {
				if size, _ := tileSize(u, ref); size > warpSize {
					return true
				}
			}
		}
		if file.Syntax.Sym("block_tile_memory") != syntax.EOF { // only such tiles need it
			return true
		}
	}
	return false
})

// tileSize returns the largest size that a tile can be seen to have, or 0.
func tileSize(u *index.Unit, ref index.Ref) (size int, isTile bool) {
	open := ref.Name.End
	if ref.Rule == nil || u.Sym(open) != syntax.Less || groupNames[strings.TrimPrefix(ref.Rule.Name, groupsPrefix)] != warpGroup {
		return 0, false
	}
	if arguments := u.SplitTypes(syntax.Range{First: open + 1, End: u.SkipAngles(open) - 1}); len(arguments) > 0 {
		size = largest(code{u, arguments[0]}, 0)
	}
	return size, true
}

// largest returns the greatest value of a product or quotient of constants, or 0 if it is anything else.
func largest(c code, depth int) int {
	const deepest = 8
	value, operator := 1, syntax.Star
	for p := c.First; p < c.End; p = c.Skip(p) + 1 {
		factor := 0
		if depth < deepest {
			factor = largestOperand(c.Unit, p, depth+1)
		}
		switch {
		case factor == 0:
			return 0
		case operator == syntax.Star:
			value *= factor
		case operator == syntax.Slash:
			value /= factor
		case operator == syntax.ShiftLeft:
			value <<= factor
		default:
			return 0
		}
		operator = c.Sym(c.Skip(p))
	}
	return value
}

func largestOperand(u *index.Unit, p syntax.Pos, depth int) (value int) {
	var meanings []code
	initialiser := func(u *index.Unit, d *syntax.Decl) code {
		if u.Sym(d.Init.First) == syntax.Assign {
			return code{u, d.Init}.part(d.Init.First+1, d.Init.End)
		}
		return code{u, d.Init}
	}
	switch local := u.LocalDecl(p); {
	case u.Sym(p) == syntax.Number:
		value, _ = strconv.Atoi(strings.TrimRight(u.Text(p), "uUlL"))
	case u.Sym(p).IsOpener():
		meanings = append(meanings, code{u, u.Inside(p)})
	case local == nil:
		for d := range u.In.Visible(u.Text(p)) {
			if d.Decl == nil {
				meanings = append(meanings, code{d.Unit, d.Unit.All()})
			} else {
				meanings = append(meanings, initialiser(d.Unit, d.Decl))
			}
		}
	case local.Kind == syntax.TemplateParameterDecl:
		for _, argument := range u.TemplateArguments(local) {
			meanings = append(meanings, code(argument))
		}
	default:
		meanings = append(meanings, initialiser(u, local))
	}
	for _, meaning := range meanings {
		if !meaning.Empty() {
			value = max(value, largest(meaning, depth))
		}
	}
	return max(value, 0)
}
