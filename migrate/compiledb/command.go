package compiledb

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"syclify/migrate/internal/textfile"

	"github.com/kballard/go-shellquote"
)

// command reads one compiler's arguments.
type command struct {
	Hints
	dir        string
	nvcc, cuda bool
	// responses counts the response files read, since they can name each other.
	responses int
}

func (c *command) readEntry(e entry) (err error) {
	if e.Arguments == nil {
		if e.Arguments, err = shellquote.Split(e.Command); err != nil {
			return err
		}
	}
	// Launchers such as ccache and `cmake -E env` come first, so nvcc may be any word.
	if at := slices.IndexFunc(e.Arguments, isNvcc); at >= 0 {
		c.nvcc, e.Arguments = true, e.Arguments[at+1:]
	}
	return c.read(e.Arguments)
}

func isNvcc(word string) bool {
	name := strings.TrimSuffix(word[strings.LastIndexAny(word, `/\`)+1:], ".exe")
	return name == "nvcc" || name == "nvcc_wrapper"
}

// option is a flag with a value. A short one may have the value joined to it, and a list splits at commas for nvcc.
type option struct {
	short string
	long  []string
	list  bool
	apply func(c *command, value string) error
}

func options() []option {
	return []option{
		{"-I", []string{"--include-path", "--include-directory"}, true, (*command).includeDir},
		{"-isystem", []string{"--system-include"}, true, (*command).includeDir},
		{"-iquote", nil, false, (*command).includeDir},
		{"-idirafter", nil, false, (*command).includeDir},
		{"-D", []string{"--define-macro"}, true, (*command).define},
		{"-U", []string{"--undefine-macro"}, true, (*command).undefine},
		{"@", []string{"--options-file", "-optf"}, true, (*command).response},
		{"-x", []string{"--x"}, false, (*command).language},
		{"", []string{"-arch", "--gpu-architecture", "-gencode", "--generate-code", "--cuda-gpu-arch", "--offload-arch"}, false, (*command).architecture},
		{"", []string{"-Xcompiler", "--compiler-options"}, true, func(c *command, value string) error { return c.read(strings.Fields(value)) }},
		// These have values that may look like flags.
		{"", []string{"-o", "-Xptxas", "--ptxas-options", "-Xlinker", "-Xcudafe", "-Xnvlink", "-MT", "-MF"}, false, func(*command, string) error { return nil }},
	}
}

func (c *command) read(words []string) error {
	known := options()
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		name, value, joined := strings.Cut(word, "=")
		at := slices.IndexFunc(known, func(o option) bool { return name == o.short || slices.Contains(o.long, name) })
		if at < 0 {
			if at = slices.IndexFunc(known, func(o option) bool { return o.short != "" && strings.HasPrefix(word, o.short) }); at < 0 {
				continue
			}
			value = word[len(known[at].short):]
		} else if !joined && len(words) > 0 {
			value, words = words[0], words[1:]
		}
		values := []string{value}
		if known[at].list && c.nvcc && !strings.ContainsAny(value, `"(\`) {
			values = strings.Split(value, ",")
		}
		for _, value := range values {
			if err := known[at].apply(c, value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *command) includeDir(dir string) error {
	c.IncludeDirs = append(c.IncludeDirs, from(c.dir, dir))
	return nil
}

// SplitDefine reads the operand of -D.
func SplitDefine(operand string) (name, value string) {
	name, value, given := strings.Cut(operand, "=")
	if name, _, _ = strings.Cut(name, "("); !given {
		value = "1"
	}
	return name, value
}

func (c *command) define(operand string) error {
	name, value := SplitDefine(operand)
	// A recorded nvcc run includes its inner passes, whose macros hold for one pass only.
	if !strings.HasPrefix(name, "__CUDA") {
		c.Defines[name] = value
		delete(c.Undefines, name)
	}
	return nil
}

func (c *command) undefine(name string) error {
	c.Undefines[name] = true
	delete(c.Defines, name)
	return nil
}

func (c *command) language(name string) error {
	c.cuda = name == "cu" || name == "cuda"
	return nil
}

var architectureName = regexp.MustCompile(`(?:sm|compute)_(\d+)`)

func (c *command) architecture(value string) error {
	for _, match := range architectureName.FindAllStringSubmatch(value, -1) {
		n, _ := strconv.Atoi(match[1])
		c.Architecture = max(c.Architecture, 10*n)
	}
	return nil
}

func (c *command) response(file string) error {
	const mostResponses = 100
	if c.responses++; c.responses > mostResponses {
		return errors.New("its response files name each other without end")
	}
	text, err := textfile.Read(from(c.dir, file))
	if err != nil {
		return fmt.Errorf("its response file cannot be read: %w", err)
	}
	words, err := shellquote.Split(strings.ReplaceAll(string(text), "\r\n", "\n"))
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return c.read(words)
}
