package rules

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// UserRule holds what only a rule from a user's file can have.
type UserRule struct {
	// Includes are further headers that the replacement needs, in their brackets or quotes.
	Includes []string
	// Prefix and Postfix are lines to put around a header's #include.
	Prefix, Postfix string
}

// Replacement is the user's own SYCL for a function or a macro that the tree defines.
type Replacement struct {
	Name string `yaml:"-"`
	File string `yaml:"-"`
	Line int    `yaml:"-"`

	// SYCL is the text that takes the definition's place, and SYCLFile a file that holds it.
	SYCL     string `yaml:"sycl"`
	SYCLFile string `yaml:"sycl_file"`
	// Drop removes the definition.
	Drop bool `yaml:"drop"`
	// In is the end of the path of the file that holds the definition, where several do.
	In string `yaml:"in"`
	// Original is the fingerprint of the CUDA that the SYCL was written from.
	Original string `yaml:"original"`
	// Include is a header that the SYCL needs, as in Rule.
	Include string `yaml:"include"`
}

// UserFile is what a user's rule file holds.
type UserFile struct {
	Rules        []*Rule
	Replacements []*Replacement
	// Unsupported lists what a file in SYCLomatic's format asks for and is not done.
	Unsupported []Unsupported
}

// Unsupported is a rule that is left out.
type Unsupported struct {
	Line         int
	Rule, Reason string
}

// UserArea is the area of a user's rule whose file names none.
const UserArea = "user"

// ParseUser reads and checks a user's rule file, in the built-in format or in SYCLomatic's.
func ParseUser(file, text string) (*UserFile, error) {
	var top yaml.Node
	if err := yaml.Unmarshal([]byte(text), &top); err != nil {
		return nil, Located(file, err)
	}
	parsed := &UserFile{}
	var err error
	if len(top.Content) > 0 && top.Content[0].Kind == yaml.SequenceNode {
		err = parsed.addForeign(file, text)
	} else {
		parsed.Rules, err = parse(file, text, func(section *yaml.Node) error { return parsed.addReplacements(file, section) })
	}
	if err != nil {
		return nil, err
	}
	for _, rule := range parsed.Rules {
		if rule.Name = strings.TrimPrefix(rule.Name, "::"); !rule.IsHeader() && !isName(strings.TrimSuffix(rule.Name, "*")) {
			return nil, fmt.Errorf("%s:%d: %s: not a name, a family such as `name*`, or a header such as `<name.h>`", file, rule.Line, rule.Name)
		}
		rule.Area, rule.User = cmp.Or(rule.Area, UserArea), cmp.Or(rule.User, &UserRule{})
	}
	return parsed, nil
}

var namePattern = regexp.MustCompile(`^[A-Za-z_]\w*(::\w*)*$`)

func isName(text string) bool { return namePattern.MatchString(text) }

// addReplacements reads `name: {fields}`, or `name: [{fields}, ...]` for several overloads.
func (f *UserFile) addReplacements(file string, section *yaml.Node) error {
	if !section.IsZero() && section.Kind != yaml.MappingNode {
		return fmt.Errorf("%s:%d: replace must map each name to its replacement", file, section.Line)
	}
	for i := 0; i < len(section.Content); i += 2 {
		key, values := section.Content[i], section.Content[i+1:i+2]
		if values[0].Kind == yaml.SequenceNode {
			values = values[0].Content
		}
		for _, value := range values {
			replacement := &Replacement{Name: strings.TrimPrefix(key.Value, "::"), File: file, Line: key.Line}
			if err := replacement.decode(value); err != nil {
				return fmt.Errorf("%s:%d: %s: %w", file, key.Line, key.Value, err)
			}
			f.Replacements = append(f.Replacements, replacement)
		}
	}
	return nil
}

func (r *Replacement) decode(node *yaml.Node) error {
	if err := decodeKnown(node, r, fieldsOf[Replacement]()); err != nil {
		return err
	}
	if countTrue(r.SYCL != "", r.SYCLFile != "", r.Drop) != 1 {
		return errors.New("a replacement needs exactly one of sycl, sycl_file and drop")
	}
	return nil
}
