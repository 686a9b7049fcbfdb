package engine

import (
	"fmt"
	"strconv"
	"strings"

	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var (
	unmappedName = finding.Define(finding.Kind{
		ID: "unmapped-name", Severity: finding.Blocker, Title: "a CUDA name has no mapping",
		Meaning: "CUDA declares this name and syclify has no rule for it, so the output does not compile where it is used.",
		Fix:     "Replace the use, or map the name in a rule file.",
	})
	unsupportedName = finding.Define(finding.Kind{
		ID: "unsupported-name", Severity: finding.Blocker, Title: "SYCL has no counterpart",
		Meaning: "This part of CUDA cannot be migrated with its meaning, so the output does not compile where it is used.",
		Fix:     "Follow the advice for the name, which `syclify explain NAME` prints.",
	})
	unmatchedCall = finding.Define(finding.Kind{
		ID: "unmatched-call", Severity: finding.Blocker, Title: "no rule fits this call",
		Meaning: "The name's rule rewrites whole calls, and none of its forms has this number of arguments.",
		Fix:     "Call the function directly, with its arguments written out and no #if among them.",
	})
	unreadCUDA = finding.Define(finding.Kind{
		ID: "unparsed-cuda", Severity: finding.Blocker, Title: "CUDA in code that could not be read",
		Meaning: "The parser could not read the declaration around this use of CUDA, so it cannot tell what the use means.",
		Fix:     "Check the declaration for a syntax error, or spell out a macro that stands for part of it.",
	})
	mappingNote = finding.Define(finding.Kind{
		ID: "mapping-note", Severity: finding.Note, Title: "the mapping has a difference to know of",
		Meaning: "The name is migrated, and its replacement differs from CUDA in the way that the note says.",
	})
)

// VariableRewrite is the rewrite for a use of a device variable, which has no rule to name one.
const VariableRewrite = "device-variable"

func (c *Context) applyRef(ref index.Ref) {
	claimed := c.claimed[c.Tokens[ref.Name.First].Start]
	if ref.Rule == nil {
		if c.rule = VariableRewrite; !claimed {
			c.Atomically(func() { rewrites[VariableRewrite](c, ref) })
		}
		return
	}
	c.rule = ref.Rule.Name
	if !ref.Rule.Undefined {
		c.count(c.Span(ref.Name), ref.Rule)
	}
	switch {
	case claimed:
	case c.IsUnparsed(ref.Name.First) && !ref.Rule.Plain && !ref.Rule.Keep && !ref.Rule.Undefined:
		c.Block(unreadCUDA, ref.Name, Problem{Subject: ref.Rule.Name, Message: ref.Rule.Name + " is in code that could not be read"})
	default:
		c.Atomically(func() { c.applyRule(ref) })
	}
}

func (c *Context) count(span syntax.Span, rule *rules.Rule) {
	construct := Construct{Span: span, Name: rule.Name, Area: rule.Area}
	if c.In.LivenessAt(span.Start) == index.Dead {
		construct.Status = Excluded
	}
	c.outcome.Constructs = append(c.outcome.Constructs, construct)
}

func (c *Context) applyRule(ref index.Ref) {
	rule := ref.Rule
	if rule.Blocks() {
		c.BlockName(ref.Name, c.Spelling(ref.Name), rule)
		return
	}
	c.Need(ref.Name.First, rule.Include)
	if rule.Note != "" {
		c.Report(mappingNote, ref.Name, Problem{Subject: rule.Name, Message: rule.Name + ": " + rule.Note})
	}
	switch {
	case rule.Rewrite != "":
		rewrites[rule.Rewrite](c, ref)
	case rule.Drop:
		c.Remove(ref.Name)
	case !rule.Keep && !rule.Undefined:
		c.Map(ref)
	}
}

// BlockName reports that r stands for a name whose rule gives no mapping.
func (c *Context) BlockName(r syntax.Range, name string, rule *rules.Rule) {
	if !strings.Contains(rule.Name, "*") {
		name = rule.Name
	}
	problem := Problem{Subject: name, Message: name + " has no mapping", Undeclared: !rule.Plain}
	if rule.Unmapped {
		c.Block(unmappedName, r, problem)
		return
	}
	problem.Message, problem.Fix = name+" cannot be migrated", rule.Blocker
	c.Block(unsupportedName, r, problem)
}

// Map applies the `calls` and `to` fields of a name's rule.
func (c *Context) Map(ref index.Ref) {
	rule := ref.Rule
	arguments, called := c.Arguments(ref.Name.End)
	call := syntax.Range{First: ref.Name.First, End: c.Skip(ref.Name.End)}
	if template, ok := rule.Calls[len(arguments)]; called && ok && !c.HoldsDirective(call) && !c.Tokens[ref.Name.End-1].Is(syntax.Declares) {
		if c.countCopies(call, template) > mostCopies {
			c.Block(tooComplex, ref.Name, Problem{Subject: rule.Name, Message: fmt.Sprintf("rules that repeat their arguments would copy this call past the limit of %d times", mostCopies)})
		} else {
			c.Replace(call, c.expand(template, arguments, c.Inside(ref.Name.End))...)
		}
		return
	}
	switch {
	case rule.To == "":
		c.Block(unmatchedCall, ref.Name, Problem{Subject: rule.Name, Message: fmt.Sprintf("no rule for %s fits this use", rule.Name)})
	case rule.Namespace && c.dropDirective(ref):
	case ref.Overloaded:
		c.mapOverloaded(ref)
	case ref.Through != nil && strings.HasPrefix(rule.To, ref.Through.To+"::"):
		c.mapThroughAlias(ref)
	default:
		name := ref.Name
		if c.Sym(name.First) == syntax.Scoped && c.Sym(name.First+1).IsName() && strings.Contains(rule.To, "::") {
			name.First++
		}
		if before := c.Sym(name.First - 1); before == syntax.KwStruct || before == syntax.KwEnum || before == syntax.KwUnion {
			name.First-- // the replacement may be an alias
		}
		c.Replace(name, rule.To)
	}
}

const mostCopies = 4096

// copied is a call whose arguments may be written several times, counting the calls around it.
type copied struct {
	span  syntax.Span
	times int
}

// countCopies returns how often a template may write an argument of a call. Calls are mapped from the outside in.
func (c *Context) countCopies(call syntax.Range, template string) int {
	span, times := c.Span(call), 1
	for n := '1'; n <= '9'; n++ {
		times = max(times, strings.Count(template, "$"+string(n))+strings.Count(template, "$*"))
	}
	for len(c.copied) > 0 && (!c.copied[len(c.copied)-1].span.Contains(span) || c.copied[len(c.copied)-1].span == span) {
		c.copied = c.copied[:len(c.copied)-1]
	}
	if len(c.copied) > 0 {
		times *= c.copied[len(c.copied)-1].times
	}
	if times <= mostCopies {
		c.copied = append(c.copied, copied{span, times})
	}
	return times
}

// mapOverloaded keeps the user's overloads and the helper in one set, under the helper's name.
func (c *Context) mapOverloaded(ref index.Ref) {
	to := ref.Rule.To
	cut := strings.LastIndex(to, "::")
	if cut >= 0 {
		to = c.introduce(ref, to[cut+2:])
	}
	if last := ref.Name.End - 1; c.Text(last) != to {
		c.ReplaceToken(last, to)
	}
}

// introduce makes a helper callable with no qualifier, and returns the name to call. If the user has a name
// like the helper's, perhaps a wrapper round this very call, a forwarding function keeps the two apart.
func (c *Context) introduce(ref index.Ref, name string) string {
	if name != ref.Rule.Name {
		for range c.In.Visible(name) {
			call := ref.Rule.To + "(a...)"
			c.Preamble(fmt.Sprintf("template <class... A> auto syclify_%s(A... a) -> decltype(%s) { return %[2]s; }", name, call))
			return "syclify_" + name
		}
	}
	c.Preamble("using " + ref.Rule.To + ";")
	return name
}

// mapThroughAlias keeps the user's own `cg::`, or the lack of a qualifier, which now leads to the helpers.
func (c *Context) mapThroughAlias(ref index.Ref) {
	name, member := ref.Name, strings.TrimPrefix(ref.Rule.To, ref.Through.To+"::")
	if depth := syntax.Pos(strings.Count(strings.TrimPrefix(ref.Rule.Name, ref.Through.Name), "::")); name.End-name.First >= 2*depth {
		name.First = name.End - 2*depth + 1
	}
	first, _, _ := strings.Cut(member, "::")
	if c.Sym(name.First-1) != syntax.Scoped && (clashing(c.In.Program)[ref.Through.To] || c.Spelling(name) != member && c.isUsersWord(first)) {
		member = ref.Rule.To
	}
	if c.Spelling(name) != member {
		c.Replace(name, member)
	}
}

// isUsersWord reports whether a name of the user's could hide an unqualified helper.
func (c *Context) isUsersWord(word string) bool {
	for range c.In.Visible(word) {
		return true
	}
	return c.In.Syntax.Sym(word) != syntax.EOF
}

// expand fills a call's template. An argument gains parentheses unless it stays a whole argument or needs none.
func (c *Context) expand(template string, arguments []syntax.Range, all syntax.Range) []any {
	var pieces []any
	at := 0
	for _, match := range rules.Placeholder.FindAllStringSubmatchIndex(template, -1) {
		pieces, at = append(pieces, template[at:match[0]]), match[1]
		n, err := strconv.Atoi(template[match[2]:match[3]])
		if err != nil {
			pieces = append(pieces, all)
			continue
		}
		argument := arguments[n-1]
		before, after := "("+strings.TrimRight(template[:match[0]], " "), strings.TrimLeft(template[at:], " ")+")"
		delimited := match[0] > 0 && strings.ContainsAny(before[len(before)-1:], "(,{[") && strings.ContainsAny(after[:1], "),}]")
		if delimited || c.isPrimary(argument) {
			pieces = append(pieces, argument)
		} else {
			pieces = append(pieces, "(", argument, ")")
		}
	}
	return append(pieces, template[at:])
}

// isPrimary reports whether r binds tighter than any operator put beside it.
func (c *Context) isPrimary(r syntax.Range) bool {
	for p := r.First; p < r.End; p = c.Skip(p) {
		sym := c.Sym(p)
		if c.MacroParam(sym) >= 0 || sym == syntax.LParen && p == r.First && c.Skip(p) != r.End {
			return false
		}
		for range c.In.Macros(c.Text(p)) {
			return false
		}
		if !sym.IsName() && !sym.IsLiteral() && !sym.IsOpener() && sym != syntax.Dot && sym != syntax.Arrow && sym != syntax.Scoped {
			return false
		}
	}
	return true
}
