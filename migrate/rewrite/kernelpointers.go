package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

func init() { engine.Pass("kernel-pointer", rewriteKernelPointers) }

// rewriteKernelPointers gives the launch parameter to each function type that stands for a kernel's, and
// records the signature of each kernel that is cast to `void *`.
func rewriteKernelPointers(c *engine.Context) {
	if c.Kind == syntax.Condition {
		return
	}
	flow := kernelFlows(c.In.Program)
	for _, open := range flow.signatures[c.Unit] {
		c.Need(open, "launch.hpp")
		addFirstParameter(c, open, "syclify::launch_config")
	}
	for _, operand := range flow.erased[c.Unit] {
		if c.Spelling(syntax.Range{First: operand.First, End: min(operand.End, operand.First+3)}) == "syclify::known_kernel" {
			continue
		}
		c.Need(operand.First, "kernel_pointer.hpp")
		c.InsertBefore(operand.First, "syclify::known_kernel(")
		c.InsertAfter(operand.End-1, ")")
	}
}

// kernelFlow follows kernels that are used as values, forward from their names and back from launches.
type kernelFlow struct {
	program *index.Program
	// signatures holds the `(` of each parameter list that gains the launch parameter, perhaps twice: a repeated edit counts once.
	signatures map[*index.Unit][]syntax.Pos
	// erased holds the operands of casts to `void *`.
	erased map[*index.Unit][]syntax.Range
	marked map[holder]bool
	// initialised holds declarations by the start of their initialisers.
	initialised map[*index.Unit]map[syntax.Pos]*syntax.Decl
	// launchesByAddress says that the program may launch through a `void *`.
	launchesByAddress bool
}

// launchersByAddress includes the queries that call a kernel to learn its launch bound.
var launchersByAddress = []string{
	"cudaLaunchKernel", "cudaLaunchKernelExC", "cudaLaunchCooperativeKernel", "cudaKernelNodeParams", "cudaKernelNodeParamsV2", "cudaGraphNodeParams",
	"cudaGetFuncBySymbol", "cudaFuncGetAttributes", "cudaOccupancyMaxActiveBlocksPerMultiprocessor", "cudaOccupancyMaxPotentialBlockSize",
}

var kernelFlows = index.PerProgram(func(p *index.Program) *kernelFlow {
	flow := &kernelFlow{
		program: p, signatures: map[*index.Unit][]syntax.Pos{}, erased: map[*index.Unit][]syntax.Range{},
		marked: map[holder]bool{}, initialised: map[*index.Unit]map[syntax.Pos]*syntax.Decl{},
	}
	for _, file := range p.Files {
		flow.launchesByAddress = flow.launchesByAddress || slices.ContainsFunc(launchersByAddress, func(name string) bool { return file.Syntax.Sym(name) != syntax.EOF })
	}
	if !flow.launchesByAddress && !slices.ContainsFunc(p.Files, spellsSignature) {
		return flow
	}
	kernels := new(syntax.WordSet)
	for r := range p.Routines() {
		if r.IsKernel() {
			kernels.Add(syntax.NewWord(r.Name))
		}
	}
	for _, file := range p.Files {
		marks := file.Syntax.Marks(kernels)
		marks[syntax.LaunchOpen], marks[syntax.KwVoid] = true, true
		for _, u := range file.Units {
			flow.seed(u, kernels, marks)
		}
	}
	return flow
})

func spellsSignature(file *index.File) bool {
	return slices.ContainsFunc(file.Units, func(u *index.Unit) bool {
		for p := range occurrences(u, syntax.KwVoid) {
			if signatureAt(u, p) != syntax.NoPos {
				return true
			}
			if d := u.DeclNamedAt(p + 1); d != nil && hasFunctionType(u, d) {
				return true
			}
		}
		return false
	})
}

// hasFunctionType recognises `typedef void kernel(int)`, and a parameter of that form.
func hasFunctionType(u *index.Unit, d *syntax.Decl) bool {
	return d.Kind != syntax.FunctionDecl && u.Sym(d.Name-1) == syntax.KwVoid && u.Opens(d.Name+1, syntax.LParen)
}

// signatureAt returns the parameter list of `void (*f)(...)` or `void (...)`, whose `void` is at p, or NoPos.
func signatureAt(u *index.Unit, p syntax.Pos) syntax.Pos {
	if u.Sym(p) != syntax.KwVoid || !u.Opens(p+1, syntax.LParen) {
		return syntax.NoPos
	}
	if after := u.Skip(p + 1); u.Opens(after, syntax.LParen) {
		return after
	}
	return p + 1
}

func (f *kernelFlow) seed(u *index.Unit, kernels *syntax.WordSet, marks []bool) {
	for p := range u.Marked(marks) {
		switch sym := u.Sym(p); {
		case sym == syntax.LaunchOpen:
			f.markExpression(u, syntax.Range{First: operandStart(u, p), End: p})
		case sym.IsName() && !u.Tokens[p].Is(syntax.Declares) && !u.IsMember(p) && u.LocalDecl(p) == nil:
			if end := nameEnd(u, p); u.Sym(end) != syntax.LParen && u.Sym(end) != syntax.LaunchOpen && seesKernel(u.In, u.Text(p)) {
				f.follow(u, p)
			}
		case sym == syntax.KwVoid && f.launchesByAddress:
			f.findErasure(u, p, kernels)
		}
	}
}

func seesKernel(file *index.File, name string) bool {
	for d := range file.Visible(name) {
		if d.Routine != nil && d.Routine.IsKernel() {
			return true
		}
	}
	return false
}

// findErasure notes the operand of `(void *)k` or `reinterpret_cast<const void *>(k)`, whose `void` is at p, if it may be a kernel.
func (f *kernelFlow) findErasure(u *index.Unit, p syntax.Pos, kernels *syntax.WordSet) {
	open, star := p-1, p+1
	if u.Sym(open) == syntax.KwConst {
		open--
	}
	if u.Sym(star) == syntax.KwConst {
		star++
	}
	var operand syntax.Range
	switch {
	case u.Sym(star) != syntax.Star:
	case u.Sym(open) == syntax.LParen && u.Sym(star+1) == syntax.RParen:
		operand = syntax.Range{First: star + 2, End: operandEnd(u, star+2)}
	case u.Text(open-1) == "reinterpret_cast" && u.Sym(star+1) == syntax.Greater && u.Opens(star+2, syntax.LParen):
		operand, open = u.Inside(star+2), open-1
	}
	if operand.Empty() || u.OnDevice(p) {
		return
	}
	launched := u.Sym(open-1) == syntax.LParen && slices.Contains(launchersByAddress, u.Text(open-2)) ||
		u.Sym(open-1) == syntax.Assign && u.Text(open-2) == "func"
	if launched {
		f.markExpression(u, operand)
	}
	for q := operand.First; q < operand.End && !launched; q++ {
		launched = u.Sym(q).IsName() && (kernels.Has(u.Word(q)) && u.LocalDecl(q) == nil && !u.IsMember(q) && u.Sym(nameEnd(u, q)) != syntax.LParen || mayHoldKernel(u, q))
	}
	if launched {
		f.erased[u] = append(f.erased[u], operand)
	}
}

// mayHoldKernel reports whether the name at p is a pointer to a function, or a parameter or variable of a deduced type.
func mayHoldKernel(u *index.Unit, p syntax.Pos) bool {
	if u.Sym(p-1) == syntax.Amp { // an argument's address
		return false
	}
	return slices.ContainsFunc(holdersAt(u, p), func(h holder) bool {
		if h.decl.Kind == syntax.FunctionDecl || h.unit.Sym(h.decl.Name-1) == syntax.Star && len(h.signatures()) == 0 {
			return false
		}
		last := h.decl.Specifiers.End - 1
		if !h.unit.Sym(last).IsName() {
			return h.unit.Sym(last) == syntax.KwAuto || len(h.signatures()) > 0
		}
		return slices.ContainsFunc(holdersAt(h.unit, last), func(t holder) bool {
			return t.decl.Kind == syntax.TemplateParameterDecl || len(t.signatures()) > 0
		})
	})
}

// signatures returns the parameter lists in the holder's type that a kernel's could be.
func (h holder) signatures() []syntax.Pos {
	u, d, r := h.unit, h.decl, h.typeRange()
	if d.Kind == syntax.ClassDecl {
		return nil
	}
	if hasFunctionType(u, d) {
		return []syntax.Pos{d.Name + 1}
	}
	if u.Sym(d.Specifiers.End-1) == syntax.KwVoid && isLaterDeclarator(d) && u.Opens(u.Skip(d.Declarator.First), syntax.LParen) {
		return []syntax.Pos{u.Skip(d.Declarator.First)}
	}
	var found []syntax.Pos
	for p := r.First; p < r.End; p++ {
		if open := signatureAt(u, p); open != syntax.NoPos {
			found, p = append(found, open), u.Skip(open)-1
		}
	}
	return found
}

// markExpression marks what an expression that gives a kernel is read from, leaving out subscripts and arguments.
func (f *kernelFlow) markExpression(u *index.Unit, r syntax.Range) {
	for p := r.First; p < r.End; p++ {
		switch sym := u.Sym(p); {
		case sym == syntax.LBracket || sym == syntax.LParen && p > r.First && u.Sym(p-1).EndsOperand():
			p = u.Skip(p) - 1
		case !sym.IsName():
		case (u.Sym(p+1) == syntax.Dot || u.Sym(p+1) == syntax.Arrow) && len(holdersAt(u, p+2)) > 0: // the member holds it
		default:
			for _, h := range holdersAt(u, p) {
				if h.decl.Kind != syntax.ClassDecl {
					f.mark(h)
				}
			}
			p = nameEnd(u, p) - 1
		}
	}
}

// mark records that a holder has kernels, and so has whatever it is declared with and passed to.
func (f *kernelFlow) mark(h holder) {
	if f.marked[h] {
		return
	}
	f.marked[h] = true
	u, signatures := h.unit, h.signatures()
	f.signatures[u] = append(f.signatures[u], signatures...)
	typed := len(signatures) > 0
	for r, p := h.typeRange(), h.typeRange().First; p < r.End && len(signatures) == 0; p++ {
		if u.Sym(p) == syntax.KwAuto {
			f.markExpression(u, h.decl.Init)
			typed = true
		}
		if !u.Sym(p).IsName() || u.Tokens[p].Is(syntax.Declares) {
			continue
		}
		for _, named := range holdersAt(u, p) {
			if named.decl.Kind == syntax.AliasDecl {
				f.mark(named)
				typed = true
			}
		}
	}
	if typed && h.decl.Name != syntax.NoPos {
		f.markRedeclarations(h)
		f.followUses(h)
	}
}

// markRedeclarations keeps prototypes and extern declarations in step.
func (f *kernelFlow) markRedeclarations(h holder) {
	u := h.unit
	if scope := u.Scopes[h.decl.Scope]; h.decl.Kind == syntax.ParameterDecl && scope.Kind == syntax.FunctionScope {
		function := u.Routines[scope.Owner]
		f.markParameter(f.program.Definitions(function.Name), slices.Index(u.Params(function.Function), h.decl))
	} else if !u.IsLocal(h.decl) && h.decl.Kind == syntax.VariableDecl && u.Scopes[h.decl.Scope].Kind != syntax.ClassScope {
		for _, d := range f.program.Definitions(u.Text(h.decl.Name)) {
			if d.Decl != nil && d.Decl.Kind == syntax.VariableDecl && d.Class == "" {
				f.mark(holder{d.Unit, d.Decl})
			}
		}
	}
}

func (f *kernelFlow) markParameter(functions []*index.Definition, position int) {
	for _, d := range functions {
		if d.Routine == nil || d.Routine.Function == nil {
			continue
		}
		if parameters := d.Unit.Params(d.Routine.Function); position >= 0 && position < len(parameters) {
			f.mark(holder{d.Unit, parameters[position]})
		}
	}
}

// followUses follows a variable that is known to hold kernels, within its own unit.
func (f *kernelFlow) followUses(h holder) {
	u := h.unit
	if h.decl.Kind == syntax.AliasDecl || h.decl.Kind == syntax.FunctionDecl {
		return
	}
	for p := range u.Occurrences(syntax.Range{First: h.decl.Name + 1, End: u.Scopes[h.decl.Scope].Range.End}, u.Sym(h.decl.Name)) {
		if !u.Tokens[p].Is(syntax.Declares) && slices.Contains(holdersAt(u, p), h) {
			f.follow(u, p)
		}
	}
}

// follow marks where the kernel at p goes: the parameter, variable or result that receives it.
func (f *kernelFlow) follow(u *index.Unit, p syntax.Pos) {
	position := 0
	for q := p - 1; q >= 0; q-- {
		switch sym := u.Sym(q); {
		case sym == syntax.Semicolon || sym == syntax.LaunchOpen:
			return
		case sym == syntax.RParen && u.Sym(q-1) == syntax.Star: // a cast to a pointer to data
			return
		case sym.IsCloser() && u.Tokens[q].Match != syntax.NoPos:
			q = u.Tokens[q].Match
		case sym == syntax.Greater && u.SkipAnglesBack(q) != syntax.NoPos:
			q = u.SkipAnglesBack(q)
		case sym == syntax.Comma:
			position++
		case sym == syntax.KwReturn:
			if function := u.FunctionAt(q); function != nil && function.Decl >= 0 {
				f.markDefinitions(u, u.Decls[function.Decl].Name)
			}
			return
		case sym == syntax.Assign || sym == syntax.LBrace && u.Sym(q-1).EndsOperand():
			f.markTarget(u, q)
			return
		case (sym == syntax.LParen || sym == syntax.Less) && u.Sym(q-1).IsName():
			f.markCall(u, q, position)
			return
		}
	}
}

func (f *kernelFlow) markDefinitions(u *index.Unit, name syntax.Pos) {
	for _, d := range f.program.Definitions(u.Text(name)) {
		if d.Decl != nil {
			f.mark(holder{d.Unit, d.Decl})
		}
	}
}

// markTarget marks what is initialised or assigned at p.
func (f *kernelFlow) markTarget(u *index.Unit, p syntax.Pos) {
	if f.initialised[u] == nil {
		f.initialised[u] = map[syntax.Pos]*syntax.Decl{}
		for i := len(u.Decls) - 1; i >= 0; i-- {
			if d := &u.Decls[i]; !d.Init.Empty() {
				f.initialised[u][d.Init.First] = d
			}
		}
	}
	if d := f.initialised[u][p]; d != nil {
		f.mark(holder{u, d})
	} else {
		f.markExpression(u, syntax.Range{First: operandStart(u, p), End: p})
	}
}

// markCall marks the parameter that takes an argument, or the container whose member function does.
func (f *kernelFlow) markCall(u *index.Unit, open syntax.Pos, position int) {
	callee := open - 1
	if u.Sym(open) == syntax.Less {
		return // a template parameter is marked where it is launched
	}
	if d := u.DeclNamedAt(callee); d != nil {
		f.mark(holder{u, d})
	} else if definitions := f.program.Definitions(u.Text(callee)); len(definitions) > 0 {
		f.markParameter(definitions, position)
	} else if u.IsMember(callee) {
		f.markExpression(u, syntax.Range{First: operandStart(u, callee-1), End: callee - 1})
	}
}
