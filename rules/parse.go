package rules

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v3"
)

// document is one YAML document of a rule file.
type document struct {
	Area     string    `yaml:"area"`
	Defaults yaml.Node `yaml:"defaults"`
	Rules    yaml.Node `yaml:"rules"`
}

// Parse reads and checks a rule file. Errors begin with the file and line.
func Parse(file, text string) ([]*Rule, error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	var parsed []*Rule
	lines := map[string]int{}
	for {
		var doc document
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			return parsed, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if !doc.Rules.IsZero() && doc.Rules.Kind != yaml.MappingNode {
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

var fieldNames = func() map[string]bool {
	names := map[string]bool{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Rule]()) {
		names[field.Tag.Get("yaml")] = field.Tag.Get("yaml") != "-"
	}
	return names
}()

// decodeFields refuses unknown fields, which yaml.Node.Decode cannot.
func decodeFields(node *yaml.Node, rule *Rule) error {
	if node.IsZero() {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		return errors.New("expected fields such as `to: name`")
	}
	for i := 0; i < len(node.Content); i += 2 {
		switch name := node.Content[i].Value; {
		case !fieldNames[name]:
			return fmt.Errorf("unknown field %q", name)
		case name == "value":
			rule.Value = nil // the defaults share this pointer
		}
	}
	return node.Decode(rule)
}
