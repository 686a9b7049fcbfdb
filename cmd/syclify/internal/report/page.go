package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html"
	"slices"
	"strings"
)

//go:embed page
var assets embed.FS

func asset(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		data, _ := assets.ReadFile("page/" + name)
		text.Write(data)
	}
	return text.String()
}

// Page returns the report. Users' text is in it only as JSON, which the script puts into text
// nodes, and its content security policy lets no other script run and nothing be fetched.
func (a *Assessment) Page() []byte {
	data, _ := json.Marshal(a) // it holds only strings and numbers, and Marshal escapes < and >
	script := asset("model.js", "widgets.js", "code.js", "views.js", "main.js")
	sum := sha256.Sum256([]byte(script))
	fill := strings.NewReplacer(
		"{{title}}", html.EscapeString(strings.ToValidUTF8(a.Title, "?")), "{{totals}}", a.Totals.String(), "{{style}}", asset("style.css"),
		"{{script}}", script, "{{hash}}", base64.StdEncoding.EncodeToString(sum[:]),
	)
	before, after, _ := strings.Cut(asset("index.html"), "{{data}}") // the data can be large, so it is copied once
	return slices.Concat([]byte(fill.Replace(before)), data, []byte(fill.Replace(after)))
}

// IsPage recognises what Page wrote.
func IsPage(data []byte) bool {
	return bytes.Contains(data[:min(len(data), 400)], []byte(`<meta name="generator" content="syclify">`))
}
