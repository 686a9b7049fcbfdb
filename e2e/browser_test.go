//go:build sycl

package e2e

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"testing"
	"time"
)

// browser drives a page in headless Chromium over its debugging pipe. The few calls that the
// tests make do not repay the minute that a DevTools library takes to compile.
type browser struct {
	testing.TB
	to      *os.File
	from    *bufio.Reader
	session string
	calls   int
}

type object = map[string]any

func startBrowser(t testing.TB) *browser {
	if _, err := exec.LookPath("chromium"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("there is no chromium: `scripts/toolchain browser` installs it")
	}
	commands, to, _ := os.Pipe()
	from, replies, _ := os.Pipe()
	process := exec.Command("chromium", "--headless", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(), "--window-size=1400,900",
		"--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync")
	if os.Geteuid() == 0 { // Chromium refuses to start as root otherwise
		process.Args = append(process.Args, "--no-sandbox")
	}
	process.ExtraFiles = []*os.File{commands, replies}
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	commands.Close()
	replies.Close()
	t.Cleanup(func() {
		to.Close() // which ends the browser
		_ = process.Wait()
		from.Close()
	})
	_ = from.SetReadDeadline(time.Now().Add(5 * time.Minute))
	b := &browser{TB: t, to: to, from: bufio.NewReader(from)}
	target := b.call("Target.createTarget", object{"url": "about:blank"})
	b.session = b.call("Target.attachToTarget", object{"targetId": target["targetId"], "flatten": true})["sessionId"].(string)
	for _, domain := range []string{"Page", "Runtime", "Log"} {
		b.call(domain+".enable", object{})
	}
	return b
}

type browserMessage struct {
	ID                    int
	Method                string
	Params, Result, Error object
}

// await reads messages up to one that is wanted. An error in the page, or a refused request, fails the test.
func (b *browser) await(wanted func(browserMessage) bool) object {
	b.Helper()
	for {
		text, err := b.from.ReadBytes(0)
		if err != nil {
			b.Fatal("the browser has stopped: ", err)
		}
		var message browserMessage
		if json.Unmarshal(text[:len(text)-1], &message) != nil || message.Error != nil ||
			message.Method == "Runtime.exceptionThrown" || message.Method == "Log.entryAdded" || message.Result["exceptionDetails"] != nil {
			b.Fatalf("the browser says %s", text)
		}
		if wanted(message) {
			return message.Result
		}
	}
}

func (b *browser) call(method string, params object) object {
	b.Helper()
	b.calls++
	request := object{"id": b.calls, "method": method, "params": params}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	text, _ := json.Marshal(request)
	if _, err := b.to.Write(append(text, 0)); err != nil {
		b.Fatal(err)
	}
	return b.await(func(m browserMessage) bool { return m.ID == b.calls })
}

// open returns when a report has been drawn.
func (b *browser) open(file string) {
	b.Helper()
	b.call("Page.navigate", object{"url": "file://" + file})
	b.await(func(m browserMessage) bool { return m.Method == "Page.loadEventFired" })
	b.evaluate("''")
}

// evaluate returns the value of an expression as text, once the page has dealt with earlier input.
func (b *browser) evaluate(expression string) string {
	b.Helper()
	settled := "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))).then(() => String(" + expression + "))"
	return b.call("Runtime.evaluate", object{"expression": settled, "awaitPromise": true})["result"].(object)["value"].(string)
}

func (b *browser) expect(expression, want string) {
	b.Helper()
	if got := b.evaluate(expression); got != want {
		b.Errorf("%s\n is %q, not %q", expression, got, want)
	}
}

// press types characters, Tab and Enter.
func (b *browser) press(keys ...string) {
	b.Helper()
	for _, key := range keys {
		event := object{"type": "keyDown", "key": key, "text": key}
		switch key {
		case "Tab":
			event["text"], event["windowsVirtualKeyCode"] = "", 9
		case "Enter":
			event["text"], event["windowsVirtualKeyCode"] = "\r", 13
		}
		b.call("Input.dispatchKeyEvent", event)
		b.call("Input.dispatchKeyEvent", object{"type": "keyUp", "key": key})
		b.evaluate("''")
	}
}
