package index

import (
	"slices"

	"syclify/migrate/syntax"
)

// rootSet lists, in order, the translation units that hold a file.
type rootSet []int32

func (s rootSet) meets(other rootSet) bool {
	if len(s) > len(other) {
		s, other = other, s
	}
	return slices.ContainsFunc(s, func(root int32) bool {
		_, found := slices.BinarySearch(other, root)
		return found
	})
}

// Walk visits f and, depth first, what it includes. It does not go below a file for which enter is false,
// which is how enter ends cycles.
func (f *File) Walk(enter func(*File) bool) {
	if !enter(f) {
		return
	}
	for i := range f.Includes {
		if target := f.Includes[i].Target; target != nil {
			target.Walk(enter)
		}
	}
}

func (p *Program) findRoots() {
	mark := func(root int32) {
		p.Files[root].Walk(func(file *File) bool {
			seen := len(file.roots) > 0 && file.roots[len(file.roots)-1] == root
			if !seen {
				file.roots = append(file.roots, root)
			}
			return !seen
		})
	}
	for i, file := range p.Files {
		if file.IsRoot() {
			mark(int32(i))
		}
	}
	for i, file := range p.Files {
		if len(file.roots) == 0 { // headers that only include each other
			mark(int32(i))
		}
	}
	for _, file := range p.Files {
		slices.Sort(file.roots)
	}
}

// markNvcc marks the files that are compiled as CUDA, and what they include.
func (p *Program) markNvcc(isCUDA func(*File) bool) {
	for _, file := range p.Files {
		if !file.Nvcc && isCUDA(file) {
			file.Walk(func(reached *File) bool {
				seen := reached.Nvcc
				reached.Nvcc = true
				return !seen
			})
		}
	}
}

func (f *File) namedCUDA() bool {
	return f.Language == CUDA || f.Language == CUDAHeader || f.Program.Config.CUDAFiles[f.Path]
}

func (f *File) holdsDeviceCode() bool {
	if !f.IsRoot() {
		return false
	}
	for _, unit := range f.Units {
		if slices.ContainsFunc(unit.Routines, func(r *Routine) bool { return r.Space.OnDevice() }) ||
			len(unit.Functions) > 0 && unit.Find(unit.All(), syntax.LaunchOpen) != syntax.NoPos {
			return true
		}
	}
	return false
}
