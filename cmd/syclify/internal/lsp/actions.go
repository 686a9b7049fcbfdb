package lsp

import (
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"syclify/cmd/syclify/internal/present"
	"syclify/migrate/lint"
	"syclify/migrate/syntax"
)

const (
	quickFix = protocol.CodeActionKindQuickFix
	rewrite  = protocol.CodeActionKindRefactorRewrite
	// askReason is the client's command to ask for a suppression's reason, and insert it at a URI and position.
	askReason = "syclify.askReason"
)

// offer is a code action whose edit is made only when it is wanted.
type offer struct {
	protocol.CodeAction
	edit func() (*protocol.WorkspaceEdit, error)
}

// origin is what an action holds so that it can be offered again.
type origin struct {
	TextDocument protocol.VersionedTextDocumentIdentifier `json:"textDocument"`
	Range        protocol.Range                           `json:"range"`
}

func (s *server) codeActions(params *protocol.CodeActionParams) (any, error) {
	v, err := s.viewOf(params.TextDocument.URI)
	if !v.parsed() {
		return nil, err
	}
	able := s.client.TextDocument.CodeAction
	actions := []protocol.CodeAction{}
	for _, o := range s.offers(v, params.Range) {
		if only := params.Context.Only; len(only) > 0 && !slices.ContainsFunc(only, func(kind protocol.CodeActionKind) bool {
			return strings.HasPrefix(string(*o.Kind)+".", string(kind)+".")
		}) {
			continue
		}
		switch {
		case o.Disabled.Reason != "":
		case *o.Kind == rewrite && slices.Contains(able.ResolveSupport.Properties, "edit"):
			o.Data = encode(origin{protocol.VersionedTextDocumentIdentifier{TextDocumentIdentifier: params.TextDocument, Version: v.version}, params.Range})
		default:
			if o.Edit, err = o.edit(); err != nil {
				o.Disabled.Reason = err.Error()
			}
		}
		if o.Disabled.Reason == "" || able.DisabledSupport {
			actions = append(actions, o.CodeAction)
		}
	}
	return actions, nil
}

func (s *server) resolveAction(action *protocol.CodeAction) (any, error) {
	if len(action.Data) == 0 {
		return action, nil
	}
	var from origin
	if err := protocol.Unmarshal(action.Data, &from); err != nil {
		return nil, withCode(err, jsonrpc2.InvalidParams)
	}
	v, err := s.viewOf(from.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	if v.parsed() && v.version == from.TextDocument.Version {
		for _, o := range s.offers(v, from.Range) {
			if o.Title == action.Title && o.Disabled.Reason == "" {
				action.Edit, err = o.edit()
				return action, err
			}
		}
	}
	return nil, jsonrpc2.NewError(codeContentModified, "the text has changed since the action was offered")
}

func (s *server) offers(v *view, at protocol.Range) (offers []offer) {
	places := s.placesIn(v.path, v.text)
	span := places.span(at)
	first, last := places.lines.Line(span.Start), places.lines.Line(span.End)
	for _, f := range v.published[v.path].found {
		if f.Line == 0 || f.Line > last || f.EndLine < first || strings.HasSuffix(f.Kind.ID, "-suppression") {
			continue
		}
		if o := s.suppression(v, f, places); !slices.ContainsFunc(offers, func(other offer) bool { return other.Title == o.Title }) {
			offers = append(offers, o)
		}
	}
	result := v.latest.plan.Result
	if kernel := kernelAt(v.file.Index, span.Start); kernel != nil {
		chosen, err := selectKernel(result, kernel)
		o := s.migration(v, "Migrate "+kernel.Name+" and its launches to SYCL", chosen)
		if err != nil {
			o.Disabled.Reason = err.Error()
		}
		offers = append(offers, o)
	}
	if changes(v.file) {
		offers = append(offers, s.migration(v, "Migrate this file to SYCL", selectFile(result, v.file)))
	}
	return offers
}

func (s *server) migration(v *view, title string, chosen selection) offer {
	var notes []string
	if others := len(chosen) - 1; others > 0 {
		notes = append(notes, "changes "+present.Plural(others, "other file"))
	}
	if blockers := chosen.blockers(); blockers > 0 {
		notes = append(notes, "marks "+present.Plural(blockers, "blocker"))
	}
	if len(notes) > 0 {
		title += " (" + strings.Join(notes, ", ") + ")"
	}
	return offer{protocol.CodeAction{Title: title, Kind: new(rewrite)}, func() (*protocol.WorkspaceEdit, error) { return s.workspaceEdit(v.workspace, chosen) }}
}

// suppression writes the comment without a reason, so it hides nothing until the user has given one.
func (s *server) suppression(v *view, f lint.Finding, places places) offer {
	parsed, at := v.file.Index.Syntax, f.Span.Start
	if before := parsed.DirectivesIn(syntax.Span{End: at + 1}); len(before) > 0 && holds(before[len(before)-1].Span, at) {
		at = before[len(before)-1].Span.Start
	}
	start := places.position(parsed.LineStart(at))
	comment := parsed.Indent(at) + "// syclify-ignore " + f.Kind.ID + ": "
	action := protocol.CodeAction{
		Title: fmt.Sprintf("Suppress %s on line %d, with a reason", f.Kind.ID, f.Line), Kind: new(quickFix), Diagnostics: []protocol.Diagnostic{diagnostic(f, places)},
	}
	if s.client.Experimental.AskReason {
		end := protocol.Position{Line: start.Line, Character: start.Character + places.width(comment)}
		action.Command = protocol.Command{Title: "Give the reason", Command: askReason, Arguments: []protocol.LSPAny{encode(v.uri), encode(end)}}
	}
	return offer{action, func() (*protocol.WorkspaceEdit, error) {
		edit := &protocol.WorkspaceEdit{}
		s.addEdits(edit, v.path, []protocol.TextEdit{{Range: protocol.Range{Start: start, End: start}, NewText: comment + parsed.Newline()}})
		return edit, nil
	}}
}
