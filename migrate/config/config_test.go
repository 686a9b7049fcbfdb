package config

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"
)

func compileSchema(t *testing.T) *jsonschema.Schema {
	schema, err := jsonschema.NewCompiler().Compile("../../docs/syclify.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func TestSchemaHasEveryField(t *testing.T) {
	root := compileSchema(t)
	for settings, schema := range map[reflect.Type]*jsonschema.Schema{reflect.TypeFor[Settings](): root, reflect.TypeFor[Lint](): root.Properties["lint"]} {
		var fields []string
		for field := range settings.Fields() {
			if name := field.Tag.Get("yaml"); name != "-" {
				fields = append(fields, name)
			}
		}
		slices.Sort(fields)
		if diff := cmp.Diff(fields, slices.Sorted(maps.Keys(schema.Properties))); diff != "" {
			t.Errorf("-%s +schema:\n%s", settings, diff)
		}
	}
}

func TestSchemaAndReaderAgree(t *testing.T) {
	manual, err := os.ReadFile("../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	schema := compileSchema(t)
	for text, valid := range map[string]bool{
		example: true, "\ufeffarch: 750\r\nlint: {fail_on: never}\r\n": true,
		"arch: 75": false, "arch: 755": false, "version: 2": false, "exclude: build": false, "lint: {fail_on: error}": false, "lint: {fail: note}": false,
	} {
		file := filepath.Join(t.TempDir(), FileName)
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(file); (err == nil) != valid {
			t.Errorf("reading %q: %v", text, err)
		}
		var document any
		if err := yaml.Unmarshal([]byte(text), &document); err != nil {
			t.Fatal(err)
		}
		asJSON, _ := json.Marshal(document)
		document, _ = jsonschema.UnmarshalJSON(strings.NewReader(string(asJSON)))
		if err := schema.Validate(document); (err == nil) != valid {
			t.Errorf("validating %q: %v", text, err)
		}
	}
}

func TestOnlyCommentsMayBeInAnotherEncoding(t *testing.T) {
	for text, fault := range map[string]string{
		"# caf\xe9\narch: 700 # \x83\x65\x83\x58\x83\x67\n":     "",
		"\xff\xfea\x00r\x00c\x00h\x00:\x00 \x007\x000\x000\x00": "",
		"arch: 700\nexclude: [caf\xe9]\n":                       ":2: this text is not UTF-8",
		"arch: 700\nlint:\n\tfail_on: note\n":                   "a tab in the indentation",
	} {
		file := filepath.Join(t.TempDir(), FileName)
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		settings, err := Read(file)
		if fault == "" && (err != nil || settings.Architecture != 700) || fault != "" && (err == nil || !strings.Contains(err.Error(), fault)) {
			t.Errorf("reading %q: %v", text, err)
		}
	}
}
