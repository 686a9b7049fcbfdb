package lsp_test

import (
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"syclify/cmd/syclify/internal/lsp"
)

type (
	object   = map[string]any
	position struct {
		Line      int `json:"line"`
		Character int `json:"character"`
	}
	span struct {
		Start position `json:"start"`
		End   position `json:"end"`
	}
	diagnostic struct {
		Range         span
		Severity      int
		Code, Message string
	}
	action struct {
		Title    string          `json:"title"`
		Data     json.RawMessage `json:"data,omitempty"`
		Disabled *struct {
			Reason string `json:"reason"`
		} `json:"disabled,omitempty"`
		Edit *struct {
			DocumentChanges []struct {
				Kind, OldURI, NewURI string
				TextDocument         struct{ URI string }
				Edits                []struct {
					Range   span
					NewText string
				}
			}
		} `json:"edit,omitempty"`
	}
)

// client is an editor. It counts positions in its own way, as a check on the server's.
type client struct {
	testing.TB
	root     string
	utf8     bool
	raw      io.WriteCloser
	stream   jsonrpc2.Stream
	received chan jsonrpc2.Message
	ended    chan error
	lastID   int64
	// texts and versions are those of the open files. These maps are all by path from the root.
	texts       map[string]string
	versions    map[string]int
	diagnostics map[string][]diagnostic
	checked     map[string]int
	// heard holds the server's other notifications.
	heard []string
}

func writeFiles(t testing.TB, root string, files map[string]string) string {
	for name, text := range files {
		file := filepath.Join(root, name)
		must(t, os.MkdirAll(filepath.Dir(file), 0o755))
		must(t, os.WriteFile(file, []byte(text), 0o644))
	}
	return root
}

func readFiles(t testing.TB, root string) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(root, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func connect(t testing.TB, root string) *client {
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	c := &client{
		TB: t, root: root, raw: clientOut, received: make(chan jsonrpc2.Message, 4096), ended: make(chan error, 1),
		texts: map[string]string{}, versions: map[string]int{}, diagnostics: map[string][]diagnostic{}, checked: map[string]int{},
		stream: jsonrpc2.NewHeaderStream(struct {
			io.Reader
			io.WriteCloser
		}{clientIn, clientOut}),
	}
	go func() { c.ended <- lsp.Serve(t.Context(), serverIn, serverOut, "test"); _ = serverOut.Close() }()
	go func() {
		defer close(c.received)
		for {
			message, _, err := c.stream.Read(t.Context())
			if err != nil {
				return
			}
			data, _ := jsonrpc2.EncodeMessage(message) // the stream reuses its buffer
			message, _ = jsonrpc2.DecodeMessage(data)
			c.received <- message
		}
	}()
	t.Cleanup(func() { _ = clientOut.Close(); _ = clientIn.Close() })
	return c
}

func (c *client) initialize(encoding string, folders ...string) *client {
	c.utf8 = encoding == "utf-8"
	var named []object
	for _, folder := range folders {
		named = append(named, object{"uri": c.uri(folder), "name": folder})
	}
	must(c, c.call("initialize", object{"workspaceFolders": named, "capabilities": object{
		"general":      object{"positionEncodings": []string{encoding}},
		"window":       object{"workDoneProgress": true},
		"workspace":    object{"workspaceEdit": object{"documentChanges": true, "resourceOperations": []string{"rename"}}},
		"textDocument": object{"codeAction": object{"disabledSupport": true, "resolveSupport": object{"properties": []string{"edit"}}}},
	}}, nil))
	c.notify("initialized", object{})
	return c
}

// edit starts a session on new files, in a directory whose name needs escaping.
func edit(t testing.TB, files map[string]string) *client {
	return connect(t, writeFiles(t, filepath.Join(t.TempDir(), "my tree #é"), files)).initialize("utf-16", ".")
}

func (c *client) uri(name string) string { return uri.File(filepath.Join(c.root, name)).String() }

func (c *client) name(of string) string {
	name, _ := filepath.Rel(c.root, uri.MustParse(of).FsPath())
	return filepath.ToSlash(name)
}

func (c *client) send(message jsonrpc2.Message) {
	_, err := c.stream.Write(c.Context(), message)
	must(c, err)
}

func (c *client) marshal(value any) []byte {
	data, err := json.Marshal(value)
	must(c, err)
	return data
}

func (c *client) notify(method string, params any) {
	c.send(jsonrpc2.NewNotification(method, c.marshal(params)))
}

func (c *client) ask(method string, params any) {
	c.lastID++
	c.send(jsonrpc2.NewCall(jsonrpc2.NewNumberID(c.lastID), method, c.marshal(params)))
}

func (c *client) call(method string, params, result any) error {
	c.ask(method, params)
	response := c.response()
	if response.Err() != nil || result == nil {
		return response.Err()
	}
	return json.Unmarshal(response.Result(), result)
}

func (c *client) response() *jsonrpc2.Response {
	for {
		if response := c.next(); response != nil {
			return response
		}
	}
}

// next deals with one message, and returns it if it is a response.
func (c *client) next() *jsonrpc2.Response {
	switch message := (<-c.received).(type) {
	case *jsonrpc2.Response:
		return message
	case *jsonrpc2.Call:
		c.send(jsonrpc2.NewResponse(message.ID(), []byte("null"), nil))
	case *jsonrpc2.Notification:
		var params struct {
			URI         string
			Version     int
			Diagnostics []diagnostic
		}
		switch must(c, json.Unmarshal(message.Params(), &params)); message.Method() {
		case "window/logMessage":
			c.Fatalf("the server logged %s", message.Params())
		case "textDocument/publishDiagnostics":
			name := c.name(params.URI)
			if c.diagnostics[name], c.checked[name] = params.Diagnostics, params.Version; len(params.Diagnostics) == 0 {
				delete(c.diagnostics, name)
			}
		default:
			c.heard = append(c.heard, message.Method()+" "+string(message.Params()))
		}
	default:
		c.Fatal("the server has gone")
	}
	return nil
}

func (c *client) document(name string) object {
	return object{"uri": c.uri(name), "version": c.versions[name]}
}

func (c *client) text(name string) string {
	if text, open := c.texts[name]; open {
		return text
	}
	data, _ := os.ReadFile(filepath.Join(c.root, name))
	return string(data)
}

func (c *client) open(name string) {
	c.texts[name], c.versions[name] = c.text(name), 1
	c.notify("textDocument/didOpen", object{"textDocument": object{"uri": c.uri(name), "languageId": "cuda", "version": 1, "text": c.texts[name]}})
}

var lineEnd = regexp.MustCompile("\r\n|\r|\n")

func (c *client) position(text string, offset int) position {
	before := text[:offset]
	last := before[strings.LastIndexAny(before, "\r\n")+1:]
	p := position{strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n"), len(last)}
	if !c.utf8 {
		p.Character = len(utf16.Encode([]rune(last)))
	}
	return p
}

// offset is for UTF-16.
func offset(text string, p position) (start int) {
	if p.Line > 0 {
		start = lineEnd.FindAllStringIndex(text, p.Line)[p.Line-1][1]
	}
	return start + len(string(utf16.Decode(utf16.Encode([]rune(text[start:]))[:p.Character])))
}

// replace edits an open file, and waits for the first findings of the new text.
func (c *client) replace(name string, start, end int, with string) {
	text := c.texts[name]
	c.texts[name] = text[:start] + with + text[end:]
	c.versions[name]++
	c.notify("textDocument/didChange", object{
		"textDocument": c.document(name), "contentChanges": []object{{"range": span{c.position(text, start), c.position(text, end)}, "text": with}},
	})
	for c.checked[name] != c.versions[name] {
		c.next()
	}
}

// settle waits until the workspace of an open file has been analysed.
func (c *client) settle(name string) {
	must(c, c.call("textDocument/hover", object{"textDocument": c.document(name), "position": position{}}, nil))
}

func (c *client) at(name, needle string) position {
	i := strings.Index(c.texts[name], needle)
	if i < 0 {
		c.Fatalf("%s has no %q", name, needle)
	}
	return c.position(c.texts[name], i)
}

func (c *client) action(name, needle, title string) action {
	var actions []action
	at := c.at(name, needle)
	must(c, c.call("textDocument/codeAction", object{"textDocument": c.document(name), "range": span{at, at}, "context": object{"diagnostics": []object{}}}, &actions))
	i := slices.IndexFunc(actions, func(a action) bool { return strings.HasPrefix(a.Title, title) })
	if i < 0 {
		c.Fatalf("no action begins %q: %+v", title, actions)
	}
	return actions[i]
}

// after returns every file as it would be after an action.
func (c *client) after(a action) map[string]string {
	if a.Edit == nil {
		must(c, c.call("codeAction/resolve", a, &a))
	}
	files := readFiles(c, c.root)
	for _, change := range a.Edit.DocumentChanges {
		if change.Kind == "rename" {
			files[c.name(change.NewURI)] = files[c.name(change.OldURI)]
			delete(files, c.name(change.OldURI))
			continue
		}
		name := c.name(change.TextDocument.URI)
		text := c.text(name)
		files[name] = text
		for _, e := range slices.Backward(change.Edits) {
			files[name] = files[name][:offset(text, e.Range.Start)] + e.NewText + files[name][offset(text, e.Range.End):]
		}
	}
	return files
}

// expect compares the places and IDs of all findings, as in `a.cu:3 uses-fp64`.
func (c *client) expect(want ...string) {
	c.Helper()
	var got []string
	for name, found := range c.diagnostics {
		for _, d := range found {
			got = append(got, fmt.Sprintf("%s:%d %s", name, d.Range.Start.Line+1, d.Code))
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		c.Fatalf("the findings are %q, not %q", got, want)
	}
}
