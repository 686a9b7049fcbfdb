// Package lsp is the language server. It offers only findings, hover, code actions and a preview,
// so that it can run beside clangd.
//
// One goroutine owns all state. Whole workspaces are analysed beside it, on snapshots.
package lsp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// ErrNoShutdown says that the client left without asking the server to shut down.
var ErrNoShutdown = errors.New("the client did not ask for a shutdown")

// The protocol's own error codes.
const (
	codeNotInitialized  jsonrpc2.Code = -32002
	codeCancelled       jsonrpc2.Code = -32800
	codeContentModified jsonrpc2.Code = -32801
	codeFailed          jsonrpc2.Code = -32803
)

// errNotReady puts a request off until an analysis has ended.
var errNotReady = errors.New("the workspace is being analysed")

type phase uint8

const (
	starting phase = iota
	serving
	shutDown
)

type server struct {
	ctx     context.Context
	stream  jsonrpc2.Stream
	version string
	phase   phase
	exited  bool
	client  abilities
	// events holds work for the goroutine that owns the server.
	events chan func()

	folders    []folder
	workspaces map[string]*workspace
	// documents holds the open files by real path.
	documents map[string]*document
	waiting   []*jsonrpc2.Call
	// replies holds what to do when the client accepts a request.
	replies  map[jsonrpc2.ID]func()
	lastCall int64
}

type handler func(*server, jsonrpc2.RawMessage) (any, error)

func request[P any](handle func(*server, *P) (any, error)) handler {
	return func(s *server, raw jsonrpc2.RawMessage) (any, error) {
		params := new(P)
		if len(raw) > 0 {
			if err := protocol.Unmarshal(raw, params); err != nil {
				return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
			}
		}
		return handle(s, params)
	}
}

func notification[P any](handle func(*server, *P)) handler {
	return request(func(s *server, params *P) (any, error) { handle(s, params); return nil, nil })
}

func handlerOf(method string) handler {
	switch method {
	case "initialize":
		return request((*server).initialize)
	case "initialized":
		return notification((*server).initialized)
	case "shutdown":
		return notification((*server).shutdown)
	case "$/cancelRequest":
		return notification((*server).cancel)
	case "workspace/didChangeWorkspaceFolders":
		return notification((*server).changeFolders)
	case "workspace/didChangeWatchedFiles":
		return notification((*server).changeFiles)
	case "textDocument/didOpen":
		return notification((*server).open)
	case "textDocument/didChange":
		return notification((*server).change)
	case "textDocument/didSave":
		return notification((*server).save)
	case "textDocument/didClose":
		return notification((*server).close)
	case "textDocument/hover":
		return request((*server).hover)
	case "textDocument/codeAction":
		return request((*server).codeActions)
	case "codeAction/resolve":
		return request((*server).resolveAction)
	case "syclify/preview":
		return request((*server).preview)
	}
	return func(*server, jsonrpc2.RawMessage) (any, error) { return nil, jsonrpc2.ErrMethodNotFound }
}

type duplex struct {
	io.Reader
	io.WriteCloser
}

// Serve answers one client until it exits or closes its end.
func Serve(ctx context.Context, in io.Reader, out io.WriteCloser, version string) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	const backlog = 256
	s := &server{
		ctx: ctx, stream: jsonrpc2.NewHeaderStream(duplex{in, out}), version: version, events: make(chan func(), backlog),
		workspaces: map[string]*workspace{}, documents: map[string]*document{}, replies: map[jsonrpc2.ID]func(){},
	}
	go s.read(bufio.NewReader(in))
	for !s.exited {
		s.logFault(<-s.events)
		if len(s.events) == 0 && s.phase == serving && !s.exited { // a burst of edits is analysed once
			s.logFault(s.catchUp)
		}
	}
	if s.phase != shutDown {
		return ErrNoShutdown
	}
	return nil
}

// post may be called from any goroutine.
func (s *server) post(event func()) {
	select {
	case s.events <- event:
	case <-s.ctx.Done():
	}
}

// read takes whole frames, so that a body that is not a message costs only itself.
func (s *server) read(in *bufio.Reader) {
	for {
		frame, err := readFrame(in)
		if err != nil && !errors.Is(err, jsonrpc2.ErrInvalidHeader) {
			s.post(func() { s.exited = true })
			return
		}
		var message jsonrpc2.Message
		if err == nil {
			message, err = jsonrpc2.DecodeMessage(frame)
		}
		if err != nil {
			s.post(func() { s.reply(jsonrpc2.ID{}, nil, withCode(err, jsonrpc2.ParseError)) })
		} else {
			s.post(func() { s.receive(message) })
		}
	}
}

func (s *server) receive(message jsonrpc2.Message) {
	switch message := message.(type) {
	case *jsonrpc2.Call:
		s.answer(message)
	case *jsonrpc2.Notification:
		if message.Method() == "exit" {
			s.exited = true
		} else if s.phase == serving {
			if _, err := handlerOf(message.Method())(s, message.Params()); err != nil && !errors.Is(err, jsonrpc2.ErrMethodNotFound) {
				s.log(message.Method() + ": " + err.Error())
			}
		}
	case *jsonrpc2.Response:
		if then := s.replies[message.ID()]; then != nil && message.Err() == nil {
			then()
		}
		delete(s.replies, message.ID())
	}
}

func (s *server) answer(call *jsonrpc2.Call) {
	var result any
	var err error
	switch first := call.Method() == "initialize"; {
	case s.phase == starting && !first:
		err = jsonrpc2.NewError(codeNotInitialized, "the first request must be initialize")
	case s.phase == serving && first || s.phase == shutDown:
		err = jsonrpc2.ErrInvalidRequest
	default:
		err = guard(func() (err error) { result, err = handlerOf(call.Method())(s, call.Params()); return err })
	}
	if errors.Is(err, errNotReady) {
		s.waiting = append(s.waiting, call)
	} else {
		s.reply(call.ID(), result, err)
	}
}

// retry asks the requests that were put off again.
func (s *server) retry() {
	waiting := s.waiting
	s.waiting = nil
	for _, call := range waiting {
		s.answer(call)
	}
}

// abandon fails the requests that were put off and that match.
func (s *server) abandon(code jsonrpc2.Code, why string, matches func(*jsonrpc2.Call) bool) {
	s.waiting = slices.DeleteFunc(s.waiting, func(call *jsonrpc2.Call) bool {
		if !matches(call) {
			return false
		}
		s.reply(call.ID(), nil, jsonrpc2.NewError(code, why))
		return true
	})
}

func (s *server) cancel(params *struct {
	ID any `json:"id"`
}) {
	var id jsonrpc2.ID
	switch value := params.ID.(type) {
	case float64:
		id = jsonrpc2.NewNumberID(int64(value))
	case string:
		id = jsonrpc2.NewStringID(value)
	}
	s.abandon(codeCancelled, "cancelled", func(call *jsonrpc2.Call) bool { return call.ID() == id })
}

// guard turns a panic into an error.
func guard(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = jsonrpc2.NewError(jsonrpc2.InternalError, fmt.Sprint("a fault in syclify: ", fault))
		}
	}()
	return work()
}

func (s *server) logFault(work func()) {
	if err := guard(func() error { work(); return nil }); err != nil {
		s.log(err.Error())
	}
}

func withCode(err error, code jsonrpc2.Code) error {
	if coded, ok := errors.AsType[*jsonrpc2.Error](err); ok {
		return coded
	}
	return jsonrpc2.NewError(code, err.Error())
}

func (s *server) reply(id jsonrpc2.ID, result any, err error) {
	if err != nil {
		s.send(jsonrpc2.NewResponse(id, nil, withCode(err, codeFailed)))
	} else {
		s.send(jsonrpc2.NewResponse(id, encode(result), nil))
	}
}

func (s *server) notify(method string, params any) {
	s.send(jsonrpc2.NewNotification(method, encode(params)))
}

// call asks the client for something, and runs then, if it is not nil, when the client agrees.
func (s *server) call(method string, params any, then func()) {
	s.lastCall++
	id := jsonrpc2.NewNumberID(s.lastCall)
	s.replies[id] = then
	s.send(jsonrpc2.NewCall(id, method, encode(params)))
}

func (s *server) log(message string) {
	s.notify("window/logMessage", &protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: message})
}

func (s *server) send(message jsonrpc2.Message) {
	if _, err := s.stream.Write(s.ctx, message); err != nil {
		s.exited = true
	}
}

func encode(value any) []byte {
	data, err := protocol.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// object is a JSON object that is only sent.
type object = map[string]any
