package syntax

import (
	"fmt"
	"slices"
	"sort"
)

// maxReadings bounds how often one file is parsed. Arms still unread after that are read alone.
const maxReadings = 12

// Arm is one branch of a conditional.
type Arm struct {
	// Index is the arm's position in File.Arms.
	Index     int
	Directive *Directive
	// Span runs from the end of the arm's directive to the start of the one that ends it.
	Span             Span
	Parent, Previous *Arm

	code     Range
	nested   []*conditional
	balance  balance
	depth    int
	disabled bool
	read     bool
}

type conditional struct {
	arms []*Arm
	// splits says that the arms cannot be read one after another, as in
	// `#if A` `void f(int x) {` `#else` `void f(long x) {` `#endif`.
	splits bool
}

// balance sums up the brackets in a run of tokens.
type balance struct{ depth, lowest int }

func (b *balance) add(next balance) {
	b.lowest = min(b.lowest, b.depth+next.lowest)
	b.depth += next.depth
}

func (b *balance) scan(tokens []Token) {
	for i := range tokens {
		if sym := tokens[i].Sym; sym.IsOpener() {
			b.depth++
		} else if sym.IsCloser() {
			b.add(balance{-1, -1})
		}
	}
}

// ArmAt returns the innermost arm that holds offset, or nil.
func (f *File) ArmAt(offset int32) *Arm {
	i := sort.Search(len(f.Arms), func(i int) bool { return f.Arms[i].Span.Start > offset })
	if i == 0 {
		return nil
	}
	arm := f.Arms[i-1]
	for arm != nil && offset >= arm.Span.End {
		arm = arm.Parent
	}
	return arm
}

// addReadings gives every arm a coherent reading. Most files need one, with all
// arms in sequence. A conditional that splits a construct contributes one arm a
// reading, and siblings advance together so that they do not multiply the count.
func (f *File) addReadings(work *workspace) error {
	code := work.code
	root, tangled := f.findArms(code)
	if slices.ContainsFunc(f.Arms, func(arm *Arm) bool { return arm.depth >= MaxNesting }) {
		return fmt.Errorf("#if nests deeper than the limit of %d", MaxNesting)
	}
	if !tangled {
		if len(f.Text) <= largestPooled || cap(code) > 2*len(code) {
			code = slices.Clone(code)
		}
		f.Units = append(f.Units, &Unit{File: f, Tokens: code})
		return nil
	}
	work.reading = slices.Grow(work.reading[:0], len(code))
	for len(f.Units) == 0 || len(f.Units) < maxReadings && root.pending() {
		work.reading = root.collect(work.reading[:0], code, len(f.Units) == 0)
		f.Units = append(f.Units, &Unit{File: f, Tokens: slices.Clone(withoutRepeatedItems(work.reading))})
	}
	for _, arm := range f.Arms {
		if !arm.read && !arm.code.Empty() {
			f.Units = append(f.Units, &Unit{File: f, Kind: Fragment, Tokens: arm.collect(nil, code, true)})
		}
	}
	return nil
}

// withoutRepeatedItems drops each member of a namespace that an earlier reading holds whole.
func withoutRepeatedItems(tokens []Token) []Token {
	kept, start, depth, fresh := tokens[:0], 0, 0, false
	for i, token := range tokens {
		fresh = fresh || !token.Is(Repeated)
		ends := false
		switch {
		case depth == 0 && token.Sym == LBrace && (tokens[start].Sym == KwNamespace || i > 0 && tokens[i-1].Sym == String),
			depth == 0 && token.Sym.IsCloser():
			ends, fresh = true, true
		case token.Sym.IsOpener():
			depth++
		case token.Sym.IsCloser():
			depth--
			ends = depth == 0 && token.Sym == RBrace && i+1 < len(tokens) && tokens[i+1].Is(LineStart) && tokens[i+1].Sym.IsWord() && tokens[start].Sym != KwTypedef
		default:
			ends = depth == 0 && token.Sym == Semicolon
		}
		if ends {
			if fresh {
				kept = append(kept, tokens[start:i+1]...)
			}
			start, fresh = i+1, false
		}
	}
	return append(kept, tokens[start:]...)
}

func (f *File) findArms(code []Token) (root *Arm, tangled bool) {
	root = &Arm{code: Range{0, Pos(len(code))}}
	current, scanned := root, Pos(0)
	outer := func(arm *Arm) *Arm {
		if arm.Parent == nil {
			return root
		}
		return arm.Parent
	}
	open := func(d *Directive, previous *Arm) {
		arm := &Arm{Index: len(f.Arms), Directive: d, Previous: previous, Span: Span{Start: d.Span.End}, code: Range{First: d.codeBefore}}
		if current != root {
			arm.Parent, arm.depth = current, current.depth+1
		}
		// `#if 0` often holds prose or half a function.
		arm.disabled = (d.Kind == If || d.Kind == Elif) && len(d.Operands) == 1 && f.TokenText(d.Operands[0]) == "0"
		tangled = tangled || arm.disabled
		group := current.nested[len(current.nested)-1]
		group.arms = append(group.arms, arm)
		f.Arms, current = append(f.Arms, arm), arm
	}
	finish := func(offset int32, codeBefore Pos, last bool) {
		current.Span.End, current.code.End = offset, codeBefore
		current = outer(current)
		if last {
			group := current.nested[len(current.nested)-1]
			current.balance.add(group.classify(code))
			tangled = tangled || group.splits
		}
	}
	for _, d := range f.Directives {
		if d.Kind < If {
			continue
		}
		if current != root {
			current.balance.scan(code[scanned:d.codeBefore])
		}
		scanned = d.codeBefore
		switch previous := current; {
		case d.Kind <= Ifndef:
			current.nested = append(current.nested, &conditional{})
			open(d, nil)
		case current != root:
			finish(d.Span.Start, d.codeBefore, d.Kind == Endif)
			if d.Kind != Endif {
				open(d, previous)
			}
		}
	}
	for current != root {
		finish(int32(len(f.Text)), Pos(len(code)), true)
	}
	return root, tangled
}

// classify decides whether the conditional splits a construct, and returns the balance of its first arm.
func (c *conditional) classify(code []Token) (first balance) {
	atBoundary := func(p Pos) bool {
		return p == 0 || code[p-1].Sym == Semicolon || code[p-1].Sym == LBrace || code[p-1].Sym == RBrace
	}
	filled, whole := 0, atBoundary(c.arms[0].code.First)
	for _, arm := range c.arms {
		if arm.disabled || arm.code.Empty() {
			continue
		}
		if filled++; filled == 1 {
			first = arm.balance
		}
		whole = whole && atBoundary(arm.code.End) && code[arm.code.First].Sym != KwElse
		c.splits = c.splits || arm.balance != balance{}
	}
	c.splits = c.splits || filled > 1 && !whole
	return first
}

// pending reports whether the arm holds code that no reading has had.
func (a *Arm) pending() bool {
	if a.disabled || a.code.Empty() {
		return false
	}
	return !a.read || slices.ContainsFunc(a.nested, func(c *conditional) bool { return slices.ContainsFunc(c.arms, (*Arm).pending) })
}

// choose picks the arms for one reading.
func (c *conditional) choose(first bool) []*Arm {
	if !c.splits {
		return c.arms
	}
	i := slices.IndexFunc(c.arms, (*Arm).pending)
	if first {
		i = slices.IndexFunc(c.arms, func(a *Arm) bool { return !a.disabled })
	} else if last := len(c.arms) - 1; i < 0 && c.arms[last].Directive.Kind == Else {
		i = last
	}
	if i < 0 {
		return nil
	}
	return c.arms[i : i+1]
}

func (a *Arm) collect(tokens, code []Token, first bool) []Token {
	take := func(from, to Pos) {
		count := len(tokens)
		tokens = append(tokens, code[from:to]...)
		for i := count; a.read && i < len(tokens); i++ {
			tokens[i].set(Repeated)
		}
	}
	next := a.code.First
	for _, group := range a.nested {
		take(next, group.arms[0].code.First)
		for _, arm := range group.choose(first) {
			if !arm.disabled {
				tokens = arm.collect(tokens, code, first)
			}
		}
		next = group.arms[len(group.arms)-1].code.End
	}
	take(next, a.code.End)
	a.read = true
	return tokens
}
