package index

import (
	"slices"
	"strings"

	"syclify/migrate/syntax"
	"syclify/rules"
)

// resolve decides what the word at p means there.
func (u *Unit) resolve(p syntax.Pos, c *candidate) (Ref, bool) {
	ref := Ref{Name: syntax.Range{First: p, End: p + 1}, Rule: c.rule, Through: c.through}
	if u.MacroParam(u.Sym(p)) >= 0 {
		return ref, false
	}
	if !u.Sym(p).IsName() || u.Kind == syntax.Condition {
		return ref, c.rule != nil && u.applies(ref) && (u.Kind != syntax.Condition || (!c.rule.Plain || u.Text(p) == strings.ToUpper(u.Text(p))) && !u.In.definesMacro(u.Text(p)))
	}
	if u.IsMember(p) {
		return ref, false
	}
	ref.Name.First = u.qualifierStart(p)
	qualified := ref.Name.First < p
	if local := u.LocalDecl(p); !qualified && local != nil && c.alias == nil {
		ref.Rule, ref.Through = u.renamedBy(local), nil
		return ref, ref.Rule != nil
	} else if c.imported {
		return ref, false
	}
	if rule := u.userRule(ref.Name, c); rule != nil {
		ref.Rule, ref.Through = rule, nil
		return ref, !u.inDefinitionOf(p) && u.applies(ref)
	}
	if c.variable {
		if ref.Variable = u.variableAt(ref.Name); ref.Variable != nil {
			ref.Rule = nil
			return ref, !u.Tokens[p].Is(syntax.Declares)
		}
	}
	if ref.Name.First < p-1 {
		return ref, false // a member of the user's namespace or class
	}
	if c.alias != nil && u.Sym(p+1) == syntax.Scoped {
		ref.Rule, ref.Through = c.alias, c.alias
	} else if c.rule == nil || !u.isCUDAs(p, qualified, &ref) {
		return ref, false
	}
	if !u.In.knows(ref.Rule) { // the members of a plain namespace are not plain themselves
		return ref, false
	}
	u.extend(&ref)
	return ref, u.applies(ref)
}

func (f *File) definesMacro(name string) bool {
	for macro := range f.Macros(name) {
		if f.LivenessAt(macro.Directive.Span.Start) == Live {
			return true
		}
	}
	return false
}

// applies checks the limits that a rule states.
func (u *Unit) applies(ref Ref) bool {
	rule, next := ref.Rule, u.Sym(ref.Name.End)
	called := next == syntax.LParen || next == syntax.Less && u.Sym(u.SkipAngles(ref.Name.End)) == syntax.LParen
	return u.In.knows(rule) &&
		(!rule.Function || called) &&
		(!rule.Template || next == syntax.Less && u.SkipAngles(ref.Name.End) != syntax.NoPos) &&
		(!rule.Device || u.OnDevice(ref.Name.First)) &&
		(!rule.Namespace || next == syntax.Scoped || u.namesNamespace(ref.Name.First))
}

// includers lists, for each area that has plain types or namespaces, the files that include a header of it.
var includers = PerProgram(func(p *Program) map[string][]*File {
	brings := map[string]string{"half": "half", "cublas": "half", "libcu++": "libcu++"}
	files := map[string][]*File{}
	for _, f := range p.Files {
		for _, include := range f.Includes {
			if include.Rule != nil && brings[include.Rule.Area] != "" {
				files[brings[include.Rule.Area]] = append(files[brings[include.Rule.Area]], f)
			}
		}
	}
	return files
})

// knows reports whether the file has a rule's name. A plain one needs nvcc, or a header such as cuda_fp16.h.
func (f *File) knows(rule *rules.Rule) bool {
	return !rule.Plain || f.Nvcc || slices.ContainsFunc(includers(f.Program)[rule.Area], f.Sees)
}

// namesNamespace recognises `namespace N`, `using namespace N` and `namespace A = N`.
func (u *Unit) namesNamespace(p syntax.Pos) bool {
	return u.Sym(p-1) == syntax.KwNamespace || u.Sym(p-1) == syntax.Assign && u.Sym(p-3) == syntax.KwNamespace
}

// extend follows `::` from a namespace to its member, or from an enum to its enumerator.
func (u *Unit) extend(ref *Ref) {
	set := u.In.Program.Config.Rules
	for u.Sym(ref.Name.End) == syntax.Scoped && u.Sym(ref.Name.End+1).IsName() {
		word := u.Text(ref.Name.End + 1)
		var member *rules.Rule
		if ref.Rule.Namespace {
			namespace := ref.Rule.Name
			if library, isMacro := strings.CutSuffix(namespace, "_NS_QUALIFIER"); isMacro { // CUB's or Thrust's
				namespace = strings.ToLower(library)
			}
			if member = set.Lookup(namespace + "::" + word); member == nil {
				member = &rules.Rule{Name: namespace + "::" + word, Area: ref.Rule.Area, Unmapped: true}
			}
		} else if entry, _ := rules.Catalogued(word); entry.Kind == "constant" {
			member = set.Lookup(word)
		} else {
			return
		}
		ref.Rule, ref.Name.End = member, ref.Name.End+2
	}
}

// IsMember reports whether the name at p follows `.` or `->`, other than as a trailing return type.
func (u *Unit) IsMember(p syntax.Pos) bool {
	if u.Sym(p-1) == syntax.KwTemplate {
		p--
	}
	if u.Sym(p-1) != syntax.Arrow {
		return u.Sym(p-1) == syntax.Dot
	}
	f := u.FunctionAt(p)
	before := u.Sym(p - 2)
	return f == nil || !f.Head.Has(p) || p != f.Params.End+1 && (before.IsName() || !before.IsWord())
}

// qualifierStart returns where the qualified name that ends at p begins.
func (u *Unit) qualifierStart(p syntax.Pos) syntax.Pos {
	for u.Sym(p-1) == syntax.Scoped {
		before := p - 2
		if u.Sym(before) == syntax.Greater && u.Tokens[before].End() == u.Tokens[p-1].Start {
			before = u.SkipAnglesBack(before) - 1
		}
		if !u.Sym(before).IsName() {
			return p - 1
		}
		p = before
	}
	return p
}

// LocalDecl returns the declaration in a function, template or class of this unit that the name at p stands for, or nil.
func (u *Unit) LocalDecl(p syntax.Pos) *syntax.Decl { return u.LocalDeclOf(u.Sym(p), p) }

// LocalDeclOf is LocalDecl for a name that a macro brings to p.
func (u *Unit) LocalDeclOf(sym syntax.Sym, p syntax.Pos) *syntax.Decl {
	if !u.File.Declares(sym) || len(u.Scopes) == 0 {
		return nil
	}
	for scope := u.ScopeAt(p); scope >= 0; scope = u.Scopes[scope].Parent {
		kind := u.Scopes[scope].Kind
		if kind == syntax.NamespaceScope || kind == syntax.FileScope && u.Body == nil {
			return nil
		}
		d := u.DeclaredIn(scope, sym)
		if d != nil && (d.Name <= p || kind == syntax.ClassScope) && (kind != syntax.FileScope || u.IsLocal(d)) &&
			(d.Kind != syntax.UsingDecl || d.Name != p) && !u.redeclaresDeviceVariable(d) {
			return d
		}
	}
	return nil
}

// redeclaresDeviceVariable recognises `extern __device__ int n;` in a function.
func (u *Unit) redeclaresDeviceVariable(d *syntax.Decl) bool {
	return u.Find(d.Specifiers, syntax.KwExtern) != syntax.NoPos && u.SpaceOf(d.Specifiers).Has(Device|Constant|Managed) && !u.SpaceOf(d.Specifiers).Has(Shared)
}

// isCUDAs reports whether no definition of the user's hides the name at p.
func (u *Unit) isCUDAs(p syntax.Pos, global bool, ref *Ref) bool {
	if u.Tokens[p].Is(syntax.Declares) && !ref.Rule.Namespace {
		d := u.DeclNamedAt(p)
		if d == nil || d.Kind != syntax.FunctionDecl || u.In.LivenessAt(u.Tokens[p].Start) == Dead {
			return false
		}
	}
	for d := range u.In.VisibleWord(u.Word(p)) {
		switch {
		case d.Decl != nil && (global && (d.Namespace != "" || d.Class != "") || !u.inScope(p, d)):
		case d.Decl == nil && d.Unit.Macro().FunctionLike && u.Sym(p+1) != syntax.LParen:
		case d.Decl == nil && d.Unit.In == u.In && u.Kind != syntax.MacroBody && d.Offset() > u.Tokens[p].Start:
		case d.Unit == u && d.Decl == nil: // a macro's own name in its body
			return false
		case d.Liveness() == Dead && u.In.LivenessAt(u.Tokens[p].Start) != Dead:
		case d.Decl != nil && d.Decl.Kind == syntax.UsingDecl && ref.Rule.Plain && d.Unit.Spelling(d.Decl.Init) == "std::"+ref.Rule.Name:
		case d.Decl == nil || d.Decl.Kind == syntax.AliasDecl || d.Decl.Kind == syntax.ClassDecl:
			// Defined only for some builds, a name that only CUDA has is a stand-in for CUDA's.
			if ref.Rule.Plain || d.Liveness() == Live && !isForwardDeclaration(d) {
				return false
			}
		case d.Decl.Kind == syntax.NamespaceDecl && ref.Rule.Namespace && !ref.Rule.Plain && d.Namespace == "":
		case d.Decl.Kind == syntax.UsingDecl && strings.TrimPrefix(d.Unit.Spelling(d.Decl.Init), "std::") == ref.Rule.Name:
		case d.Decl.Kind == syntax.FunctionDecl && d.Namespace == "" && d.Class == "" && !ref.Rule.Blocks() && ref.Through == nil:
			ref.Overloaded = true
		default:
			return false
		}
	}
	return true
}

func isForwardDeclaration(d *Definition) bool {
	return d.Decl != nil && d.Decl.Kind == syntax.ClassDecl && d.Unit.Sym(d.Decl.Whole.End-1) != syntax.RBrace
}

// inScope reports whether an unqualified name at p can find d.
func (u *Unit) inScope(p syntax.Pos, d *Definition) bool {
	if d.Namespace == "" && d.Class == "" {
		return true
	}
	var namespace, class string
	if len(u.Scopes) > 0 {
		namespace, class = u.owners(u.ScopeAt(p))
	}
	if d.Class != "" {
		return u.In.derives(class, d.Class, map[string]bool{})
	}
	// `void ns::f() {...}` is parsed as a member of ns.
	return strings.HasPrefix(namespace, d.Namespace) || strings.HasSuffix(d.Namespace, class+"::") && class != "" || u.opens(p, d.Namespace)
}

// derives reports whether class is base or has it among its bases.
func (f *File) derives(class, base string, seen map[string]bool) bool {
	if class == base || class == "" || seen[class] {
		return class == base
	}
	seen[class] = true
	for d := range f.Visible(class) {
		if d.Decl == nil || d.Decl.Kind != syntax.ClassDecl {
			continue
		}
		for p := d.Decl.Init.First; p < d.Decl.Init.End; p++ {
			if d.Unit.Sym(p).IsName() && f.derives(d.Unit.Text(p), base, seen) {
				return true
			}
		}
	}
	return false
}

// opens reports whether a `using namespace` makes a namespace of the user's visible at p.
func (u *Unit) opens(p syntax.Pos, namespace string) bool {
	names := func(in *Unit, d *syntax.Decl) bool {
		return d.Kind == syntax.UsingNamespaceDecl && strings.HasSuffix("::"+namespace, "::"+in.Spelling(d.Init)+"::")
	}
	inner := strings.TrimSuffix(namespace, "::")
	for d := range u.In.usings(inner[strings.LastIndexByte(inner, ':')+1:]) {
		if names(d.Unit, d.Decl) {
			return true
		}
	}
	for f := range u.Enclosing(p) {
		for i := int(max(f.Decl, 0)); i < len(u.Decls) && u.Decls[i].Whole.First < p; i++ {
			if d := &u.Decls[i]; f.Body.Has(d.Whole.First) && names(u, d) {
				return true
			}
		}
	}
	return false
}

// variableAt returns the variable with a memory space that a name stands for, or nil.
func (u *Unit) variableAt(name syntax.Range) *Definition {
	p := name.End - 1
	qualifier := u.Spelling(syntax.Range{First: name.First, End: p})
	var best *Definition
	for d := range u.In.VisibleWord(u.Word(p)) {
		switch {
		case d.Decl == nil:
		case qualifier != "" && !strings.HasSuffix("::"+d.Namespace, "::"+qualifier):
		case qualifier == "" && (!u.inScope(p, d) || name.First < p && d.Namespace+d.Class != ""):
		case best == nil || d.closerThan(best, u):
			best = d
		}
	}
	if best == nil || best.Space == 0 {
		return nil
	}
	return best
}

// closerThan prefers the inner scope, and then the same file.
func (d *Definition) closerThan(other *Definition, from *Unit) bool {
	if (d.Class != "") != (other.Class != "") {
		return d.Class != ""
	}
	if len(d.Namespace) != len(other.Namespace) {
		return len(d.Namespace) > len(other.Namespace)
	}
	if here, there := d.Unit.In == from.In, other.Unit.In == from.In; here != there {
		return here
	}
	return other.Space == 0
}
