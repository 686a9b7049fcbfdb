package present

import (
	"bytes"
	"encoding/json"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"syclify/migrate"
	"syclify/migrate/lint"
	"syclify/migrate/plan"
	"syclify/migrate/tree"
)

const oddPath = "::a b,c%0A\n::error::#?\x1b[2J.cu"

// oddCheck has findings whose paths, messages and source lines hold what each format could act on.
func oddCheck(t *testing.T) Check {
	planned, err := plan.New(&tree.Tree{Sources: []migrate.Source{
		{Path: oddPath, Text: "/* é😀 */ #include \"[x](y){0}\x1b[31m\u202e\xff##[error].cuh\"\n__global__ void k(double) {}\n"},
		{Path: "binary.cu", Text: "\x00"},
	}}, migrate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	check := Check{Result: lint.Check(planned, nil), Root: ".", Version: "1.0.0"}
	if len(check.Findings) != 3 {
		t.Fatalf("findings: %+v", check.Findings)
	}
	return check
}

func written(t *testing.T, format string, check Check) []byte {
	var out bytes.Buffer
	if err := Formats[format](&out, check); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestTextAndAnnotationsStayText(t *testing.T) {
	for format, wantCommands := range map[string]int{"text": 0, "github": 3} {
		text, commands := string(written(t, format, oddCheck(t))), 0
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) || r == unicode.ReplacementChar }) || strings.Contains(text, "##[") {
			t.Errorf("%s has a character that is not text: %q", format, text)
		}
		for line := range strings.Lines(text) {
			if strings.HasPrefix(strings.TrimSpace(line), "::") {
				commands++
			}
		}
		if commands != wantCommands {
			t.Errorf("%s has %d workflow commands:\n%s", format, commands, text)
		}
	}
	if text, want := string(written(t, "github", oddCheck(t))), `::error file=./%3A%3Aa b%2Cc%250A\x0a`; !strings.HasPrefix(text, want) {
		t.Errorf("%s does not begin with %s", text, want)
	}
}

func TestJSONKeepsThePath(t *testing.T) {
	var parsed struct{ Findings []jsonFinding }
	if err := json.Unmarshal(written(t, "json", oddCheck(t)), &parsed); err != nil || parsed.Findings[0].Path != "./"+oddPath {
		t.Errorf("%+v, %v", parsed, err)
	}
}

// officialSchema is OASIS's, which the SARIF library holds as a constant. Its own validation would see only what it has decoded.
func officialSchema(t *testing.T) *jsonschema.Schema {
	dir, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif").Output()
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "schema.go"))
	if err != nil {
		t.Fatal(err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(source[bytes.IndexByte(source, '`')+1 : bytes.LastIndexByte(source, '`')]))
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	if err != nil || compiler.AddResource("sarif.json", document) != nil {
		t.Fatal("the schema cannot be read: ", err)
	}
	return compiler.MustCompile("sarif.json")
}

func TestSARIFIsValid(t *testing.T) {
	schema, absolute := officialSchema(t), oddCheck(t)
	absolute.Root = t.TempDir()
	for _, check := range []Check{oddCheck(t), absolute, {Result: &lint.Result{}}} {
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(written(t, "sarif", check)))
		if err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(document); err != nil {
			t.Error(err)
		}
	}
	log, err := sarif.FromBytes(written(t, "sarif", oddCheck(t)))
	if err != nil {
		t.Fatal(err)
	}
	result := log.Runs[0].Results[0]
	place := result.Locations[0].PhysicalLocation
	if uri, err := url.Parse(*place.ArtifactLocation.URI); err != nil || uri.Path != "./"+oddPath {
		t.Errorf("the URI is %s: %v", *place.ArtifactLocation.URI, err)
	}
	if column := *place.Region.StartColumn; column != 19 {
		t.Errorf("the column is %d, which does not count code points", column)
	}
	if text := *result.Message.Text; !strings.HasPrefix(text, `\[x\](y){{0}}`) {
		t.Errorf("the message has a link or a placeholder: %s", text)
	}
}
