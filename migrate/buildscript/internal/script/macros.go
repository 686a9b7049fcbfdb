package script

import (
	"fmt"
	"hash/crc32"
	"path"
	"slices"
	"strings"

	"syclify/migrate/engine"
)

// MacroPrefix starts the name under which a command line gives a macro that must be defined late.
const MacroPrefix = "LATE_"

// capitalNames are the parameters and locals of SYCL's headers that the rule in Clashes misses.
var capitalNames = strings.Fields("BOP BOPT CGF CGH CVT DEFAULT DIM DIMS ETP GID HFR KNT LHS LID MID NDR RHS UGF WGID")

// Clashes reports whether a macro could have the name of something in SYCL's headers or the helpers'.
// The compiler reads some of those before any source, so such a macro cannot be given by -D.
func Clashes(name string) bool {
	if name == "" || name[0] == '_' || strings.IndexFunc(name, func(r rune) bool { return r > 127 || !IsNameByte(byte(r)) }) >= 0 {
		return false
	}
	return len(name) <= 2 || name != strings.ToUpper(name) || slices.Contains(capitalNames, name)
}

// MacroHeaderPath returns where, below SupportDir, the late macros of a script are defined.
// The path needs no quoting, whatever the script's is.
func MacroHeaderPath(script string) string {
	return "macros/" + PlainPath(strings.TrimSuffix(script, ".txt")) + ".h"
}

// PlainPath returns a path unchanged if no script need quote it, and otherwise a stand-in that is its alone.
func PlainPath(name string) string {
	plain := strings.Map(func(r rune) rune {
		if r < 127 && IsNameByte(byte(r)) || r == '/' || r == '-' || r == '.' {
			return r
		}
		return '_'
	}, name)
	if plain != name {
		plain += fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(name)))
	}
	return plain
}

// MacroHeader returns the header that defines a script's late macros, after the headers that its sources use.
func (s *Sources) MacroHeader(script string, names, files []string) File {
	var text strings.Builder
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	text.WriteString("/* These macros would break SYCL's headers, so the build gives NAME as " + MacroPrefix + "NAME,\n" +
		"   and it is defined here, once those headers have been read. */\n" +
		"#pragma once\n#if defined(SYCL_LANGUAGE_VERSION) && (defined(" + MacroPrefix + strings.Join(names, ") || defined("+MacroPrefix) + "))\n" +
		"#include <sycl/sycl.hpp>\n")
	for _, header := range helperHeaders(s.Headers(files)) {
		fmt.Fprintf(&text, "#include <syclify/%s>\n", header)
	}
	text.WriteString("#endif\n")
	for _, name := range names {
		fmt.Fprintf(&text, "\n#ifdef %[1]s%[2]s\n#define %[2]s %[1]s%[2]s\n#endif\n", MacroPrefix, name)
	}
	return File{Path: path.Join(SupportDir, MacroHeaderPath(script)), Text: text.String()}
}

func helperHeaders(headers []string) []string {
	return slices.DeleteFunc(headers, func(header string) bool { return !engine.IsHelper(header) })
}
