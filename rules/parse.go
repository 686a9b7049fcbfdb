package rules

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// document is one YAML document of a rule file.
type document struct {
	Area     string    `yaml:"area"`
	Defaults yaml.Node `yaml:"defaults"`
	Rules    yaml.Node `yaml:"rules"`
	Version  yaml.Node `yaml:"version"`
	Replace  yaml.Node `yaml:"replace"`
}

// Version is that of the rule file format.
const Version = "1"

// Parse reads and checks a rule file. Errors begin with the file and line.
func Parse(file, text string) ([]*Rule, error) {
	return parse(file, text, func(*yaml.Node) error { return nil })
}

// parse hands each document's `replace` section to a callback.
func parse(file, text string, replace func(*yaml.Node) error) ([]*Rule, error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	var parsed []*Rule
	lines := map[string]int{}
	for {
		var doc document
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			return parsed, nil
		} else if err != nil {
			return nil, Located(file, err)
		}
		if !doc.Version.IsZero() && doc.Version.Value != Version {
			return nil, fmt.Errorf("%s:%d: this syclify reads rule files of version %s, not %s", file, doc.Version.Line, Version, doc.Version.Value)
		}
		if err := replace(&doc.Replace); err != nil {
			return nil, err
		}
		if !doc.Rules.IsZero() && doc.Rules.Tag != "!!null" && doc.Rules.Kind != yaml.MappingNode {
			return nil, fmt.Errorf("%s:%d: rules must map each name to its rule", file, doc.Rules.Line)
		}
		defaults := Rule{Area: doc.Area, File: file}
		if err := decodeFields(&doc.Defaults, &defaults); err != nil {
			return nil, fmt.Errorf("%s:%d: defaults: %w", file, doc.Defaults.Line, err)
		}
		for i := 0; i < len(doc.Rules.Content); i += 2 {
			key := doc.Rules.Content[i]
			rule, err := decodeRule(defaults, key, doc.Rules.Content[i+1])
			if first := lines[key.Value]; first != 0 {
				err = fmt.Errorf("line %d already has a rule for this name", first)
			}
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %s: %w", file, key.Line, key.Value, err)
			}
			parsed, lines[key.Value] = append(parsed, rule), key.Line
		}
	}
}

// decodeRule reads `name: replacement`, `name: {fields}`, or `name:` for the defaults alone.
func decodeRule(rule Rule, key, value *yaml.Node) (*Rule, error) {
	rule.Name, rule.Line, rule.Calls = key.Value, key.Line, maps.Clone(rule.Calls)
	switch {
	case value.Tag == "!!null":
	case value.Kind == yaml.ScalarNode:
		rule.To = value.Value
	default:
		if err := decodeFields(value, &rule); err != nil {
			return nil, err
		}
	}
	return &rule, rule.validate()
}

func fieldsOf[T any]() map[string]bool {
	names := map[string]bool{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		names[field.Tag.Get("yaml")] = field.Tag.Get("yaml") != "-"
	}
	return names
}

var ruleFields = fieldsOf[Rule]()

func decodeFields(node *yaml.Node, rule *Rule) error {
	if node.IsZero() {
		return nil
	}
	if rule.Value != nil {
		rule.Value = new(*rule.Value) // the defaults share this pointer
	}
	return decodeKnown(node, rule, ruleFields)
}

// decodeKnown refuses unknown fields, which yaml.Node.Decode cannot.
func decodeKnown(node *yaml.Node, into any, fields map[string]bool) error {
	if node.Kind != yaml.MappingNode {
		return errors.New("expected fields, each written as `name: value`")
	}
	for i := 0; i < len(node.Content); i += 2 {
		if name := node.Content[i].Value; !fields[name] {
			return fmt.Errorf("unknown field %q", name)
		}
	}
	return withoutLine(node.Decode(into))
}

var (
	yamlPlace   = regexp.MustCompile(`^yaml: (?:unmarshal errors:\s+)?(?:line (\d+): )?`)
	yamlUnknown = regexp.MustCompile(`field (\S+) not found in type \S+`)
	yamlType    = regexp.MustCompile("cannot unmarshal !!(\\w+)( `.*`)? into .*")
)

// Located restates the first of the YAML library's errors as `file:line: cause`, without Go's type names.
func Located(file string, err error) error {
	if place := yamlPlace.FindStringSubmatch(err.Error()); place != nil && place[1] != "" {
		file += ":" + place[1]
	}
	return fmt.Errorf("%s: %w", file, withoutLine(err))
}

func withoutLine(err error) error {
	if err == nil {
		return nil
	}
	cause, _, _ := strings.Cut(yamlPlace.ReplaceAllString(err.Error(), ""), "\n")
	cause = strings.Replace(cause, "cannot start any token", "cannot start any token, such as a tab in the indentation", 1)
	return errors.New(yamlType.ReplaceAllString(yamlUnknown.ReplaceAllString(cause, `unknown field "$1"`), "the $1$2 is the wrong type of value here"))
}
