package syntax

import (
	"math/bits"
	"sync"
)

// declIndex finds a unit's declarations. It is filled on demand, since most units are never asked about one.
type declIndex struct {
	once            sync.Once
	byName, byPlace declTable
}

// declTable is an open-addressed table of indexes into Decls, counted from 1. It holds no keys, so it is a
// fraction of a map's size.
type declTable []int32

// slot returns the place of the declaration that matches, or the free one where it belongs.
func (t declTable) slot(key uint64, matches func(index int32) bool) *int32 {
	const goldenRatio = 0x9e3779b97f4a7c15
	for i := key * goldenRatio >> 32; ; i++ {
		if s := &t[i&uint64(len(t)-1)]; *s == 0 || matches(*s-1) {
			return s
		}
	}
}

func (u *Unit) slotByName(scope int32, sym Sym) *int32 {
	return u.declared.byName.slot(uint64(scope)<<20^uint64(sym), func(i int32) bool { return u.Decls[i].Scope == scope && u.Sym(u.Decls[i].Name) == sym })
}

func (u *Unit) slotByPlace(p Pos) *int32 {
	return u.declared.byPlace.slot(uint64(p), func(i int32) bool { return u.Decls[i].Name == p })
}

func (u *Unit) indexDecls() {
	size := 1 << bits.Len(uint(2*len(u.Decls)))
	u.declared.byName, u.declared.byPlace = make(declTable, size), make(declTable, size)
	for i := int32(len(u.Decls)); i > 0; i-- {
		if d := &u.Decls[i-1]; d.Name != NoPos {
			*u.slotByName(d.Scope, u.Sym(d.Name)), *u.slotByPlace(d.Name) = i, i
		}
	}
}

func (u *Unit) declNumbered(number int32) *Decl {
	if number == 0 {
		return nil
	}
	return &u.Decls[number-1]
}

// DeclaredIn returns the first declaration of sym directly in a scope, or nil.
func (u *Unit) DeclaredIn(scope int32, sym Sym) *Decl {
	u.declared.once.Do(u.indexDecls)
	return u.declNumbered(*u.slotByName(scope, sym))
}

// DeclNamedAt returns the declaration whose name is the token at p, or nil.
func (u *Unit) DeclNamedAt(p Pos) *Decl {
	u.declared.once.Do(u.indexDecls)
	return u.declNumbered(*u.slotByPlace(p))
}

// Declares reports whether any unit of the file declares sym.
func (f *File) Declares(sym Sym) bool { return f.declares[sym] }
