package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

func init() { engine.Pass("external", markExternalFunctions) }

// markExternalFunctions lets device code call a function that another translation unit defines.
func markExternalFunctions(c *engine.Context) {
	if len(c.Routines) == 0 {
		return
	}
	external := externalFunctions(c.In.Program)
	for _, r := range c.Routines {
		if !external[r] {
			continue
		}
		at := r.Function.Head.First
		if c.Sym(at) == syntax.KwExtern && c.Sym(at+1) == syntax.String {
			at += 2
		}
		for c.Opens(at, syntax.LBracket) { // [[attributes]] come first
			at = c.Skip(at)
		}
		c.InsertBefore(at, "SYCL_EXTERNAL ")
		if c.Need(at, engine.CoreHeader); isConstructor(r) {
			c.Need(at, "external_constructors.hpp")
		}
	}
}

// externalFunctions holds every declaration of each device function that is called where its body is not seen.
var externalFunctions = index.PerProgram(func(p *index.Program) map[*index.Routine]bool {
	external := map[*index.Routine]bool{}
	roots := slices.DeleteFunc(slices.Clone(p.Files), func(f *index.File) bool { return !f.IsRoot() || !f.Nvcc })
	if len(roots) < 2 {
		return external
	}
	for body := range p.Routines() {
		if external[body] || !canBeExternal(body) || body.Function.Body.Empty() || !body.Unit.In.IsRoot() {
			continue
		}
		declarations := redeclarations(p, body)
		users := body.Callers
		if body.Name == "operator" || isConstructor(body) { // no call names these
			users = declarations
		}
		if slices.ContainsFunc(users, func(user *index.Routine) bool {
			in := user.Unit.In
			lacksBody := func(root *index.File) bool { return root.Sees(in) && !root.Sees(body.Unit.In) }
			return user.Space.OnDevice() && in != body.Unit.In && (in.IsRoot() && in.Nvcc && lacksBody(in) || slices.ContainsFunc(roots, lacksBody))
		}) {
			for _, r := range declarations {
				external[r] = true
			}
		}
	}
	return external
})

// redeclarations returns the functions that have the name and class of body, and so its overloads too.
func redeclarations(p *index.Program, body *index.Routine) []*index.Routine {
	definitions := p.Definitions(body.Name)
	own := slices.IndexFunc(definitions, func(d *index.Definition) bool { return d.Routine == body })
	var found []*index.Routine
	for _, d := range definitions {
		if own < 0 || d.Routine == nil || !canBeExternal(d.Routine) {
			continue
		}
		// `void a::f() {...}` is taken for a member of a, which may be a namespace.
		if (d.Class == definitions[own].Class || d.Class == "" || definitions[own].Class == "") && (d.Routine.Function.Body.Empty() || d.Unit.In.IsRoot()) {
			found = append(found, d.Routine)
		}
	}
	return found
}

// isConstructor recognises destructors too.
func isConstructor(r *index.Routine) bool {
	return r.Name != "operator" && !r.Unit.Tokens[r.Decl().Name].Is(syntax.Declares)
}

func canBeExternal(r *index.Routine) bool {
	decl, u := r.Decl(), r.Unit
	if decl == nil || decl.Name == syntax.NoPos || !r.Space.Has(index.Device) || u.Find(decl.Specifiers, syntax.KwInline) != syntax.NoPos {
		return false
	}
	for scope := decl.Scope; scope > 0; scope = u.Scopes[scope].Parent {
		if u.Scopes[scope].Kind == syntax.NamespaceScope && u.Scopes[scope].Owner < 0 {
			return false
		}
	}
	if u.Scopes[decl.Scope].Kind == syntax.ClassScope {
		return r.Function.Body.Empty() && u.Sym(r.Function.Head.End) != syntax.Assign
	}
	return u.Find(decl.Specifiers, syntax.KwStatic) == syntax.NoPos
}
