// Command families writes the helper headers that repeat one pattern over many types or
// rounding modes, each with the rules that lead to it. Run it with `go generate ./helpers/families`.
package main

//go:generate go run . ../..

import (
	"embed"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

//go:embed templates/*.tmpl
var templates embed.FS

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: families REPOSITORY")
	}
	files, err := generate()
	if err != nil {
		log.Fatal(err)
	}
	for path, text := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], path), []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns every generated file, by its path in the repository.
func generate() (map[string]string, error) {
	entries, err := templates.ReadDir("templates")
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), ".tmpl")
		rules := ruleFile{seen: map[string]bool{}, fields: map[string]string{}, header: name + ".hpp"}
		parsed, err := template.New(entry.Name()).Funcs(rules.functions()).ParseFS(templates, "templates/"+entry.Name())
		if err != nil {
			return nil, err
		}
		var header strings.Builder
		if err := parsed.Execute(&header, nil); err != nil {
			return nil, err
		}
		notice := "Generated from helpers/families/templates/" + entry.Name() + ". DO NOT EDIT.\n"
		summary, rest, _ := strings.Cut(header.String(), "#pragma once\n")
		files["compat/syclify/"+rules.header] = summary + "#pragma once\n// " + notice + "// clang-format off\n" + rest
		files["rules/data/"+name+".gen.yaml"] = "# " + notice + rules.text.String()
	}
	return files, nil
}

// ruleFile collects the rules that a template states as it declares their helpers.
type ruleFile struct {
	header string
	text   strings.Builder
	seen   map[string]bool
	// fields holds what a name's rule has besides its helper.
	fields map[string]string
}

func (f *ruleFile) functions() template.FuncMap {
	return template.FuncMap{
		"area": f.area, "from": f.from, "intrinsic": f.intrinsic, "describe": f.describe,
		"list": strings.Fields, "table": table, "each": each,
	}
}

// area begins a group of rules. Each default is a field in YAML, such as `function: true`.
func (f *ruleFile) area(name string, defaults ...string) string {
	if f.text.Len() > 0 {
		f.text.WriteString("---\n")
	}
	fields := append([]string{"include: " + f.header}, defaults...)
	fmt.Fprintf(&f.text, "area: %s\ndefaults: {%s}\nrules:\n", name, strings.Join(fields, ", "))
	return ""
}

// from maps a CUDA name to a helper, and returns the helper's unqualified name for its declaration.
func (f *ruleFile) from(cuda, helper string) string {
	if !f.seen[cuda] {
		f.seen[cuda] = true
		rule := "syclify::" + helper
		if fields := f.fields[cuda]; fields != "" {
			rule = "{to: " + rule + fields + "}"
		}
		fmt.Fprintf(&f.text, "  %s: %s\n", cuda, rule)
	}
	return helper[strings.LastIndex(helper, ":")+1:]
}

// describe gives a field such as `example` to the rule that a later from states.
func (f *ruleFile) describe(cuda, field, text string) string {
	f.fields[cuda] += fmt.Sprintf(", %s: %q", field, text)
	return ""
}

// intrinsic is from for the CUDA name that is the helper's after two underscores. The name is given in parts.
func (f *ruleFile) intrinsic(parts ...string) string {
	helper := strings.Join(parts, "")
	return f.from("__"+helper, helper)
}

// each formats every word of a list, and joins the results with commas.
func each(format, words string) string {
	items := strings.Fields(words)
	for i, word := range items {
		items[i] = fmt.Sprintf(format, word)
	}
	return strings.Join(items, ", ")
}

// table reads rows of cells between `|`. The first row names the columns.
func table(text string) ([]map[string]string, error) {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	columns := strings.Split(lines[0], "|")
	var rows []map[string]string
	for _, line := range lines[1:] {
		cells := strings.SplitN(line, "|", len(columns))
		if len(cells) != len(columns) {
			return nil, fmt.Errorf("the row %q needs %d cells", line, len(columns))
		}
		row := map[string]string{}
		for i, cell := range cells {
			row[strings.TrimSpace(columns[i])] = strings.TrimSpace(cell)
		}
		rows = append(rows, row)
	}
	return rows, nil
}
