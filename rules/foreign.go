package rules

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// foreignRule is an entry of a rule file written for SYCLomatic.
type foreignRule struct {
	Rule       string         `yaml:"Rule"`
	Kind       string         `yaml:"Kind"`
	Priority   string         `yaml:"Priority"`
	In         string         `yaml:"In"`
	Out        *string        `yaml:"Out"`
	EnumName   string         `yaml:"EnumName"`
	Includes   []string       `yaml:"Includes"`
	Prefix     string         `yaml:"Prefix"`
	Postfix    string         `yaml:"Postfix"`
	Attributes map[string]any `yaml:"Attributes"`
}

// errUnsupported marks a rule that is well formed, and that is left out.
var errUnsupported = errors.New("is not supported")

func (f *UserFile) addForeign(file, text string) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var entries []yaml.Node
		if err := decoder.Decode(&entries); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return Located(file, err)
		}
		for _, entry := range entries {
			var foreign foreignRule
			if err := entry.Decode(&foreign); err != nil {
				return Located(file, err)
			}
			switch rule, err := foreign.convert(); {
			case errors.Is(err, errUnsupported):
				f.Unsupported = append(f.Unsupported, Unsupported{Line: entry.Line, Rule: foreign.Rule, Reason: err.Error()})
			case err != nil:
				return fmt.Errorf("%s:%d: %s: %w", file, entry.Line, foreign.Rule, err)
			case strings.EqualFold(foreign.Priority, "Fallback") && isMapped(rule.Name):
			default:
				rule.File, rule.Line = file, entry.Line
				if f.Rules = append(f.Rules, rule); foreign.Kind == "Enum" && foreign.EnumName != "" {
					qualified := *rule
					qualified.Name = foreign.EnumName + "::" + rule.Name
					f.Rules = append(f.Rules, &qualified)
				}
			}
		}
	}
}

func isMapped(name string) bool {
	rule := Builtin().Lookup(name)
	return rule != nil && !rule.Blocks()
}

func (f *foreignRule) convert() (*Rule, error) {
	switch {
	case f.Kind == "":
		return nil, errors.New("the rule has no Kind")
	case !slices.Contains([]string{"API", "Type", "Macro", "Header", "Enum"}, f.Kind):
		return nil, fmt.Errorf("the kind %s %w", f.Kind, errUnsupported)
	case f.In == "":
		return nil, errors.New("the rule has no In")
	case f.Out == nil: // only an empty string asks for removal
		return nil, fmt.Errorf("a rule with no Out %w", errUnsupported)
	case f.Attributes != nil && f.Attributes["ReplaceCalleeNameOnly"] != true:
		return nil, fmt.Errorf("the field Attributes, other than for ReplaceCalleeNameOnly, %w", errUnsupported)
	case f.Kind != "Header" && !isName(strings.TrimPrefix(f.In, "::")):
		return nil, fmt.Errorf("an In that is more than a name %w", errUnsupported)
	}
	out := *f.Out
	rule := &Rule{Name: f.In, To: out, Drop: out == "", User: &UserRule{}}
	for _, header := range f.Includes {
		if header != "" {
			rule.User.Includes = append(rule.User.Includes, Delimited(header))
		}
	}
	switch f.Kind {
	case "Header":
		rule.Name, rule.User.Prefix, rule.User.Postfix = "<"+strings.Trim(f.In, `<>"`)+">", f.Prefix, f.Postfix
		if !rule.Drop {
			rule.To = Delimited(out)
		}
	case "API":
		if rule.Function = true; f.Attributes == nil && !isName(out) {
			return rule, rule.setForeignCall(out)
		}
	}
	return rule, nil
}

// Delimited puts a header's path in quotes, unless it has quotes or brackets.
func Delimited(header string) string {
	if strings.HasPrefix(header, "<") || strings.HasPrefix(header, `"`) {
		return header
	}
	return `"` + header + `"`
}

// setForeignCall turns a template that fits any number of arguments into one for each number.
func (r *Rule) setForeignCall(out string) error {
	const mostArguments = 64
	for keyword, meaning := range map[string]string{
		"deref": "(*$1)", "addr_of": "(&$1)", "type_name_of": "std::decay_t<decltype($1)>", "deref_type": "std::decay_t<decltype(*$1)>",
	} {
		out = regexp.MustCompile(`\$`+keyword+`\(\s*(\$\d+)\s*\)`).ReplaceAllString(out, meaning)
	}
	const queue = "syclify::get_queue()"
	expanded := strings.NewReplacer("$queue", queue, "$context", queue+".get_context()", "$device", queue+".get_device()").Replace(out)
	if expanded != out {
		r.Include = "<syclify/stream.hpp>"
	}
	if keyword := regexp.MustCompile(`\$[a-z_]+`).FindString(expanded); keyword != "" {
		return fmt.Errorf("%s in Out %w", keyword, errUnsupported)
	}
	fewest := 0
	for _, match := range Placeholder.FindAllStringSubmatch(expanded, -1) {
		n, _ := strconv.Atoi(match[1])
		fewest = max(fewest, min(n, mostArguments))
	}
	r.To, r.Drop, r.Calls = "", false, map[int]string{}
	for count := fewest; count <= mostArguments; count++ {
		r.Calls[count] = expanded
	}
	return r.validate()
}
