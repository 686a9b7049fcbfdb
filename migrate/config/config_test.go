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
