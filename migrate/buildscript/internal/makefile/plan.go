package makefile

import (
	"slices"
	"strings"
	"sync"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// plan says which commands of a build go to the SYCL compiler, and so which variables do.
type plan struct {
	*build
	// migrated holds those commands by statement.
	migrated map[*statement][]*invocation
	// toSYCL and toHost hold the variables that reach the SYCL compiler, and any other.
	toSYCL, toHost map[string]bool
	// programs holds those of toSYCL that name the compiler itself.
	programs map[string]bool
	// compilesC says that the SYCL compiler may be given C, as nvcc was, or flags that are meant for C.
	compilesC bool
	// mayRelaxMath says that the scripts name an option for fast math.
	mayRelaxMath bool
	// converted are the units that are renamed although they were not `.cu`.
	converted []string
	// buildsSYCL says that some unit needs the SYCL compiler, and hostBuildsSYCL that one does which was not `.cu`.
	buildsSYCL, hostBuildsSYCL func() bool
}

// builtinFlags are the variables that make's own rules use.
const builtinFlags = "$(CPPFLAGS) $(CXXFLAGS) $(LDFLAGS) $(LDLIBS)"

func (b *build) needsPlan(sources *script.Sources) bool {
	return b.usesCUDA() || slices.ContainsFunc(b.invocations, func(c *invocation) bool { return sources.NeedSYCL(c.inputs...) })
}

func newPlan(b *build, sources *script.Sources) *plan {
	p := &plan{build: b, migrated: map[*statement][]*invocation{}, toSYCL: map[string]bool{}, toHost: map[string]bool{}, programs: map[string]bool{}}
	p.converted = slices.DeleteFunc(slices.Clone(b.units), func(unit string) bool { return !sources.Converted(unit) })
	p.buildsSYCL = sync.OnceValue(func() bool { return sources.NeedSYCL(p.units...) })
	p.hostBuildsSYCL = sync.OnceValue(func() bool { return sources.NeedSYCL(p.hostUnits()...) })
	p.mayRelaxMath = b.parent != nil || b.mentions(relaxing...)
	hasC, hasCppRule := slices.ContainsFunc(b.units, sources.StaysC), false
	for _, c := range b.invocations {
		reached := p.toHost
		if p.needsSYCL(c, sources) {
			reached, p.migrated[c.in] = p.toSYCL, append(p.migrated[c.in], c)
			p.compilesC = p.compilesC || hasC
			b.reach(c.words[0].Text, p.programs, 0)
		}
		if b.reach(c.text, reached, 0); b.isBuiltinCommand(c.words[0].Text) {
			b.reach(builtinFlags, reached, 0)
		}
		if slices.ContainsFunc(c.inputs, sources.Converted) {
			b.reach(c.text, p.toSYCL, 0)
		}
		hasCppRule = hasCppRule || slices.ContainsFunc(c.inputs, func(input string) bool { return strings.HasSuffix(input, ".cpp") })
	}
	if !hasCppRule && slices.ContainsFunc(b.units, func(unit string) bool { return !strings.HasSuffix(unit, ".cu") && !sources.StaysC(unit) }) {
		b.reach(builtinFlags, p.toSYCL, 0)
	}
	if slices.ContainsFunc(b.value("CC"), func(program string) bool { return compilerOf(program) == cudaCompiler }) {
		b.reach("$(CC) $(CFLAGS)", p.toSYCL, 0)
		p.compilesC = hasC
	}
	p.compilesC = p.compilesC || slices.ContainsFunc(p.converted, func(unit string) bool { return strings.HasSuffix(unit, ".c") })
	return p
}

// needsSYCL reports whether a command compiles migrated code, or may link it.
func (p *plan) needsSYCL(c *invocation, sources *script.Sources) bool {
	if c.compiler == cudaCompiler {
		return true
	}
	inputs := c.inputs
	if c.in.rule != nil && p.patternOf(c.in.rule) != "" {
		inputs = slices.DeleteFunc(slices.Clone(inputs), sources.Converted) // These get rules of their own.
	}
	if sources.NeedSYCL(inputs...) {
		return true
	}
	if !c.links() {
		return c.in.rule == nil && p.hostBuildsSYCL()
	}
	return slices.ContainsFunc(c.arguments, nvcc.Argument.LinksToolkit) || p.linksObjects(c) && p.buildsSYCL()
}

func (p *plan) hostUnits() []string {
	return slices.DeleteFunc(slices.Clone(p.units), func(unit string) bool { return strings.HasSuffix(unit, ".cu") })
}

// linksObjects reports whether a command links anything but the sources that it compiles.
func (p *plan) linksObjects(c *invocation) bool {
	var words []string
	for _, argument := range c.arguments {
		if words = append(words, argument.Value); argument.Name == "L" {
			return true
		}
	}
	if c.in.rule != nil {
		words = append(words, p.prerequisites(c.in.rule)...)
	}
	return len(c.inputs) == 0 && !c.has("version", "dumpversion", "v") || slices.ContainsFunc(words, isObject)
}

func isObject(name string) bool {
	return slices.ContainsFunc([]string{".o", ".obj", ".a", ".so", ".cuo", ".cu_o"}, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// patternOf returns the pattern of the sources that a rule compiles, or nothing for a rule that names them.
func (b *build) patternOf(rule *statement) string {
	if names := b.prerequisites(rule); len(names) > 0 && strings.Contains(names[0], "%") {
		return names[0]
	}
	return ""
}

// isBuiltinCommand recognises those of make's own variables that the support file gives to the SYCL compiler.
func (b *build) isBuiltinCommand(word string) bool {
	r, _ := soleReference(word)
	return slices.Contains([]string{"COMPILE.cc", "COMPILE.cpp", "LINK.cc", "LINK.cpp", "LINK.o"}, r.name) && b.definitions[r.name] == nil
}

var relaxing = []string{"-Ofast", "-ffast-math", "-funsafe-math", "-ffinite-math", "-fassociative-math"}

// relaxesHostMath reports whether nvcc may be given fast math for its host compiler, and none for device code.
func (p *plan) relaxesHostMath(c *invocation) bool {
	if c.compiler != cudaCompiler || len(c.inputs) == 0 && c.in.rule != nil || !p.mayRelaxMath {
		return false
	}
	text, reached := c.text, map[string]bool{}
	p.reach(c.text, reached, 0)
	for name := range reached {
		text += strings.Join(p.definitions[name], " ")
	}
	return slices.ContainsFunc(relaxing, func(option string) bool { return strings.Contains(text, option) }) &&
		!strings.Contains(text, "use_fast_math") && !strings.Contains(text, "use-fast-math")
}
