package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// sharedLaunchName is the launch parameter of a kernel whose head is a macro's, and whose body follows the macro's use.
const sharedLaunchName = "syclify_launch"

// endsMacro reports whether a kernel's head, with its parameters, is the last thing in a macro.
func endsMacro(r *index.Routine) bool {
	return r.Unit.Kind == syntax.MacroBody && r.IsKernel() && !r.Function.Params.Empty() && r.Function.Head.End == r.Unit.All().End && !takesBody(r)
}

// takesBody recognises `#define KERNEL(name, body) __global__ void name(int *out) body`.
func takesBody(r *index.Routine) bool {
	u, f := r.Unit, r.Function
	return f.Body.Empty() && f.Head.End == f.Params.End+1 && u.MacroParam(u.Sym(f.Params.End)) >= 0
}

// hasHeadInMacro reports whether what looks like a kernel's name and parameters is the use of such a macro.
func hasHeadInMacro(c *engine.Context, kernel *index.Routine) bool {
	for macro := range c.In.Macros(c.Text(kernel.Function.Params.First - 1)) {
		if slices.ContainsFunc(macro.Routines, endsMacro) {
			return true
		}
	}
	return false
}

// hidesBody reports whether a macro keeps a kernel's body from being wrapped, so that it would run on the host.
func hidesBody(c *engine.Context, kernel *index.Routine) bool {
	f := kernel.Function
	for p := f.Params.End; p < f.Head.End; p = c.Skip(p) {
		for macro := range c.In.Macros(c.Text(p)) {
			if macro.Find(macro.All(), syntax.LBrace) != syntax.NoPos {
				return true
			}
		}
	}
	return endsMacro(kernel) && isFollowedByBrace(c.In.Program, c.Body.Name)
}

func isFollowedByBrace(program *index.Program, name string) bool {
	for _, file := range program.Files {
		for _, u := range file.Units {
			for p := range occurrences(u, file.Syntax.Sym(name)) {
				if u.Sym(p+1) == syntax.LBrace {
					return true
				}
			}
		}
	}
	return false
}
