package portability

import (
	"cmp"
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

func isDoubleType(word string) bool {
	rest, ok := strings.CutPrefix(word, "double")
	return ok && (rest == "" || len(rest) == 1 && '1' <= rest[0] && rest[0] <= '4') || word == "cuDoubleComplex"
}

// doubleAliases holds the names that some typedef or macro makes a double.
var doubleAliases = index.PerProgram(func(p *index.Program) map[string]bool {
	names := map[string]bool{}
	for _, file := range p.Files {
		if file.Syntax.Sym("double") == syntax.EOF {
			continue
		}
		for _, u := range file.Units {
			if u.Macro() != nil && namesDouble(u, nil) {
				names[u.Body.Name] = true
			}
			for i := range u.Decls {
				if d := &u.Decls[i]; d.Kind == syntax.AliasDecl && namesDouble(u, d) {
					names[u.Text(d.Name)] = true
				}
			}
		}
	}
	return names
})

// namesDouble recognises `typedef double T`, `using T = double` and, for no declaration, `#define T double`.
func namesDouble(u *index.Unit, d *syntax.Decl) bool {
	if d == nil {
		return len(u.Tokens) == 1 && isDoubleType(u.Text(0))
	}
	return d.Kind == syntax.AliasDecl && (isDoubleType(u.Text(d.Name-1)) || isDoubleType(u.Text(d.Name+2)) && u.Sym(d.Name+3) == syntax.Semicolon)
}

// doubleAlias returns the typedef or macro that makes the name at p a double in every build, or nil.
func doubleAlias(u *index.Unit, p syntax.Pos) (alias *index.Definition) {
	if u.LocalDecl(p) != nil {
		return nil
	}
	for d := range u.In.Visible(u.Text(p)) {
		if alias = cmp.Or(alias, d); d.Class != "" || !namesDouble(d.Unit, d.Decl) {
			return nil
		}
	}
	return alias
}

// aliasUse holds the aliases of double that device code uses, and that code. An alias is the one cause for all its users.
type aliasUse struct {
	aliases map[*index.Unit][]*index.Definition
	users   []*index.Routine
}

// AliasUsers returns the device code that needs fp64 through an alias, and so has no warning of its own.
func AliasUsers(p *index.Program) []*index.Routine { return aliasUses(p).users }

var aliasUses = index.PerProgram(func(p *index.Program) (used aliasUse) {
	names := doubleAliases(p)
	if len(names) == 0 {
		return used
	}
	used.aliases = map[*index.Unit][]*index.Definition{}
	for r := range p.Routines() {
		for at := r.Range.First; r.Space.OnDevice() && at < r.Range.End; at++ {
			if !r.Unit.Sym(at).IsName() || !names[r.Unit.Text(at)] || r.Unit.In.LivenessAt(r.Unit.Tokens[at].Start) == index.Dead {
				continue
			}
			if alias := doubleAlias(r.Unit, at); alias != nil {
				if used.users = append(used.users, r); !slices.Contains(used.aliases[alias.Unit], alias) {
					used.aliases[alias.Unit] = append(used.aliases[alias.Unit], alias)
				}
			}
		}
	}
	return used
})

func checkAliases(c *engine.Context) {
	for _, alias := range aliasUses(c.In.Program).aliases[c.Unit] {
		var name syntax.Token
		if alias.Decl == nil {
			name = c.Macro().Name
		} else {
			name = c.Tokens[alias.Decl.Name]
		}
		c.ReportSpan(FP64, name.Span(), engine.Problem{
			Message: c.File.TokenText(name) + " is a double, so the device code that uses it runs only on devices with fp64",
		})
	}
}

func checkPrecision(c *engine.Context, r *index.Routine) {
	aliases, literal := doubleAliases(c.In.Program), syntax.NoPos
	for p := r.Range.First; p < r.Range.End; p++ {
		switch sym := c.Tokens[p].Sym; {
		case sym == syntax.KwSizeof || sym == syntax.KwStaticAssert:
			if c.Opens(p+1, syntax.LParen) {
				p = c.Skip(p+1) - 1
			}
		case sym == syntax.Number:
			if literal == syntax.NoPos && promotes(c, p) && live(c, p) {
				literal = p
			}
		case !sym.IsWord():
		case isDoubleType(c.Text(p)) && !isTested(c, p) && (r.Name != "operator" || r.Function == nil || p > r.Function.Params.First) && live(c, p):
			c.Report(FP64, at(p), engine.Problem{Subject: "double", Message: nameOf(r) + " uses " + c.Text(p) + ", so it runs only on devices with fp64"})
			return
		case len(aliases) > 0 && aliases[c.Text(p)] && doubleAlias(c.Unit, p) != nil:
			return
		}
	}
	if literal != syntax.NoPos && r.Function != nil {
		c.Report(FP64, at(literal), engine.Problem{
			Subject: "double", Message: c.Text(literal) + " is a double, so " + nameOf(r) + " computes in double precision and needs a device with fp64",
			Fix: "Write " + c.Text(literal) + "f, and likewise for its other constants, if float is precise enough.",
		})
	}
}

// isTested recognises the type in `is_same<T, double>`.
func isTested(c *engine.Context, p syntax.Pos) bool {
	return strings.HasPrefix(c.Text(p-4), "is_same") || strings.HasPrefix(c.Text(p-2), "is_same")
}

// promotes reports whether the number at p is a double that makes arithmetic on a variable double.
func promotes(c *engine.Context, p syntax.Pos) bool {
	text := c.Text(p)
	if last := text[len(text)-1]; !strings.ContainsAny(text, ".eE") || strings.ContainsAny(text, "xX") || last != '.' && last > '9' {
		return false
	}
	arithmetic := func(sym syntax.Sym) bool {
		return sym == syntax.Plus || sym == syntax.Minus || sym == syntax.Star || sym == syntax.Slash
	}
	return arithmetic(c.Sym(p-1)) && (c.Sym(p-2) == syntax.RBracket || isVariable(c, p-2)) || arithmetic(c.Sym(p+1)) && isVariable(c, p+2)
}

func isVariable(c *engine.Context, p syntax.Pos) bool {
	if !c.Sym(p).IsName() {
		return false
	}
	d := c.LocalDecl(p)
	return d != nil && (d.Kind == syntax.ParameterDecl || d.Kind == syntax.VariableDecl && c.Find(d.Specifiers, syntax.KwConstexpr) == syntax.NoPos)
}
