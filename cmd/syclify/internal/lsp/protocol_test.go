package lsp_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"go.lsp.dev/jsonrpc2"

	"syclify/cmd/syclify/internal/lsp"
)

func codeOf(err error) jsonrpc2.Code {
	if coded, ok := errors.AsType[*jsonrpc2.Error](err); ok {
		return coded.Code
	}
	return 0
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func TestBadMessagesGetErrors(t *testing.T) {
	c := edit(t, map[string]string{"a.cu": blocked})
	c.open("a.cu")
	for _, sent := range []string{
		frame(`{"jsonrpc": `), frame(`[]`), frame(`{"id": 1}`), "Content-Length: many\r\n\r\n{}",
		frame(`{"jsonrpc": "2.0", "id": 1, "method": "no/such"}`),
		frame(`{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {}}`),
		frame(`{"jsonrpc": "2.0", "id": 1, "method": "textDocument/hover", "params": {"position": "here"}}`),
		frame(`{"jsonrpc": "2.0", "id": 1, "method": "syclify/preview", "params": {"textDocument": {"uri": "file:///c%3A/not%20open.cu"}}}`),
	} {
		_, err := c.raw.Write([]byte(sent))
		if must(t, err); codeOf(c.response().Err()) == 0 {
			t.Errorf("%q got no error", sent)
		}
		c.settle("a.cu")
	}
	c.notify("textDocument/didChange", object{"textDocument": c.document("a.cu"), "contentChanges": []object{{"range": span{position{9, 9}, position{0, 99}}, "text": "\n" + blocked}}})
	c.settle("a.cu")
	c.expect("a.cu:1 unsupported-name", "a.cu:2 unsupported-name")
}

func TestLifecycle(t *testing.T) {
	c := connect(t, writeFiles(t, t.TempDir(), map[string]string{"a.cu": blocked}))
	if err := c.call("shutdown", nil, nil); codeOf(err) != -32002 {
		t.Errorf("a request before initialize gave %v", err)
	}
	c.initialize("utf-16", ".")
	for !strings.Contains(fmt.Sprint(c.heard), `"end"`) {
		c.next()
	}
	must(t, c.call("shutdown", nil, nil))
	if err := c.call("textDocument/hover", object{}, nil); codeOf(err) != jsonrpc2.InvalidRequest {
		t.Errorf("a request after shutdown gave %v", err)
	}
	c.notify("exit", nil)
	must(t, <-c.ended)

	c = edit(t, map[string]string{"a.cu": ""})
	must(t, c.raw.Close())
	if err := <-c.ended; !errors.Is(err, lsp.ErrNoShutdown) {
		t.Errorf("closing the input gave %v", err)
	}
}
