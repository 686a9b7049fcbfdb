package rewrite

import (
	"slices"
	"strconv"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var sourcelessModule = finding.Define(finding.Kind{
	ID: "sourceless-module", Severity: finding.Blocker, Title: "a module's kernel cannot be migrated",
	Meaning: "The driver API finds this kernel by name in PTX, a cubin or a fatbin. A migrated module is built from CUDA source in the tree, " +
		"and offers each kernel there that is neither a template nor overloaded.",
	Fix: "Add the module's .cu file to the tree, with the kernel as an `extern \"C\"` function.",
})

func init() {
	engine.Pass("module", exportModuleEntries)
	engine.Rewrite("module-load", mapModuleLoad)
	engine.Rewrite("module-function", mapModuleFunction)
}

// namesSought holds what a program that finds kernels by name has in its string literals, demangled.
var namesSought = index.PerProgram(func(p *index.Program) map[string]bool {
	if !slices.ContainsFunc(p.Files, func(f *index.File) bool { return f.Syntax.Sym("cuModuleGetFunction") != syntax.EOF }) {
		return nil
	}
	names := map[string]bool{}
	for _, file := range p.Files {
		for text := range stringsOf(file) {
			names[plainName(text)] = true
		}
	}
	return names
})

// stringsOf yields a file's string literals, without their quotes.
func stringsOf(file *index.File) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		for _, u := range file.Units {
			for _, token := range u.Tokens {
				if token.Sym == syntax.String && !yield(strings.Trim(file.Syntax.TokenText(token), `"`)) {
					return
				}
			}
		}
	}
}

// plainName returns the last identifier in the name of a mangled function, as the helpers do, or else its argument.
func plainName(name string) string {
	rest, mangled := strings.CutPrefix(name, "_Z")
	rest, nested := strings.CutPrefix(rest, "N")
	for more := mangled; more; more = nested {
		letters := strings.TrimLeft(rest, "0123456789")
		length, err := strconv.Atoi(rest[:len(rest)-len(letters)])
		if err != nil || length > len(letters) {
			break
		}
		name, rest = letters[:length], letters[length:]
	}
	return name
}

// canExport reports whether r defines a kernel whose name alone picks it out.
func canExport(r *index.Routine) bool {
	if r == nil || !r.IsKernel() || r.Function.Body.Empty() || r.Decl() == nil || r.Unit.Kind == syntax.MacroBody ||
		isTemplate(r.Unit, r.Decl()) || !r.Decl().Qualifier.Empty() {
		return false
	}
	for other := range r.Unit.In.Visible(r.Name) {
		if f := other.Routine; f != nil && f.Function != nil && f != r && f.Unit == r.Unit && !f.Function.Body.Empty() &&
			parameterText(f) != parameterText(r) && other.Liveness() != index.Dead {
			return false
		}
	}
	return true
}

func parameterText(r *index.Routine) string { return r.Unit.Spelling(r.Function.Params) }

// isLoneModule reports whether a file has C linkage and no host code, so that only a loader can use it.
// The loader may be in another directory, or make up the names as it runs.
func isLoneModule(c *engine.Context) bool {
	if c.In.Language != index.CUDA || len(c.In.Includers) > 0 ||
		slices.ContainsFunc(c.Routines, func(r *index.Routine) bool { return !r.Space.OnDevice() && !r.Function.Body.Empty() }) {
		return false
	}
	for p := range occurrences(c.Unit, syntax.KwExtern) {
		if c.Text(p+1) == `"C"` {
			return true
		}
	}
	return false
}

// exportModuleEntries lets a loader find a file's kernels by name, and then its device variables too.
func exportModuleEntries(c *engine.Context) {
	if !slices.ContainsFunc(c.Routines, (*index.Routine).IsKernel) {
		return
	}
	sought, lone, exported := namesSought(c.In.Program), isLoneModule(c), false
	export := func(last syntax.Pos, macro, name string) {
		c.Need(last, "module.hpp")
		c.InsertAfter(last, c.File.Newline()+macro+"("+name+")")
		exported = true
	}
	declaredElsewhere := func(d *index.Definition) bool {
		return d.Unit.In != c.In && d.Routine != nil && d.Routine.Function != nil && d.Routine.Function.Body.Empty()
	}
	for _, r := range c.Routines {
		if (sought[r.Name] || lone && !slices.ContainsFunc(c.In.Program.Definitions(r.Name), declaredElsewhere)) && canExport(r) {
			export(r.Function.Body.End-1, "SYCLIFY_MODULE_KERNEL", r.Name)
		}
	}
	for i := 0; i < len(c.Decls) && exported; i++ {
		if d := &c.Decls[i]; d.Kind == syntax.VariableDecl && d.Name != syntax.NoPos && (lone || sought[c.Text(d.Name)]) && isModuleVariable(c, d) {
			export(d.Whole.End-1, "SYCLIFY_MODULE_VARIABLE", c.Text(d.Name))
		}
	}
}

func isModuleVariable(c *engine.Context, decl *syntax.Decl) bool {
	declaredOnly := c.Find(decl.Specifiers, syntax.KwExtern) != syntax.NoPos && decl.Init.Empty()
	return !declaredOnly && !isTemplate(c.Unit, decl) && c.Sym(decl.Whole.End-1) == syntax.Semicolon &&
		slices.ContainsFunc(c.In.Program.Definitions(c.Text(decl.Name)), func(d *index.Definition) bool {
			return d.Decl == decl && d.Class == "" && d.Space != 0 && !d.Space.Has(index.Shared)
		})
}

// mapModuleLoad blocks a load where no source can be the module's, or where the file has the module as text.
func mapModuleLoad(c *engine.Context, ref index.Ref) {
	problem := engine.Problem{Subject: ref.Rule.Name, Undeclared: true}
	if !c.In.Program.CUDAElsewhere() && !hasKernel(c.In.Program) {
		problem.Message = ref.Rule.Name + " loads a module, and the tree has no kernel's source"
	}
	for text := range stringsOf(c.In) {
		if strings.Contains(text, ".entry ") {
			problem.Message = ref.Rule.Name + " loads PTX that this file holds as text"
		}
	}
	if problem.Message != "" {
		c.Block(sourcelessModule, ref.Name, problem)
		return
	}
	c.Map(ref)
}

var hasKernel = index.PerProgram(func(p *index.Program) bool {
	for r := range p.Routines() {
		if r.IsKernel() {
			return true
		}
	}
	return false
})

// mapModuleFunction blocks a search for a kernel that no migrated module will offer.
func mapModuleFunction(c *engine.Context, ref index.Ref) {
	if arguments, _ := c.Arguments(ref.Name.End); len(arguments) == 3 && arguments[2].End == arguments[2].First+1 && c.Sym(arguments[2].First) == syntax.String {
		name := plainName(strings.Trim(c.Text(arguments[2].First), `"`))
		definitions := c.In.Program.Definitions(name)
		offered := slices.ContainsFunc(definitions, func(d *index.Definition) bool { return canExport(d.Routine) })
		known := slices.ContainsFunc(definitions, func(d *index.Definition) bool { return d.Routine != nil && d.Routine.IsKernel() })
		if !offered && (known || !c.In.Program.CUDAElsewhere()) {
			c.Block(sourcelessModule, ref.Name, engine.Problem{Subject: name, Message: "no module can offer the kernel " + name, Undeclared: true})
			return
		}
	}
	c.Map(ref)
}
