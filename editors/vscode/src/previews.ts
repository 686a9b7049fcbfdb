import { posix } from "node:path";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";

export const previewScheme = "syclify-preview";

/** The reply to `syclify/preview`. Lines count from 0. */
interface Preview {
  path: string;
  text: string;
  sourceLines: number[];
  outputLines: number[];
}

/** Serves read-only SYCL documents. The query of each one's URI is the URI of its source. */
export class Previews implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  /** Holds the latest preview of each source. */
  private readonly latest = new Map<string, Preview>();

  constructor(private readonly client: () => LanguageClient | undefined) {}

  dispose(): void {
    this.changed.dispose();
  }

  async provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    try {
      return (await this.fetch(uri.query)).text;
    } catch (error) {
      // A key that is typed meanwhile fails the request, and another refresh follows.
      return this.latest.get(uri.query)?.text ?? `// ${String(error)}\n`;
    }
  }

  refresh(): void {
    for (const { uri } of vscode.workspace.textDocuments) {
      if (uri.scheme === previewScheme) {
        this.changed.fire(uri);
      }
    }
  }

  forget(uri: vscode.Uri): void {
    if (uri.scheme === previewScheme) {
      this.latest.delete(uri.query);
    }
  }

  async show(focus: boolean): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.uri.scheme !== "file") {
      return;
    }
    const source = editor.document.uri.toString();
    const preview = await this.fetch(source);
    const uri = vscode.Uri.from({ scheme: previewScheme, path: posix.basename(preview.path), query: source });
    await reveal(uri, preview.outputLines[editor.selection.active.line] ?? 0, focus);
  }

  async jump(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.uri.scheme !== previewScheme) {
      return this.show(true);
    }
    const source = editor.document.uri.query;
    await reveal(vscode.Uri.parse(source), this.latest.get(source)?.sourceLines[editor.selection.active.line] ?? 0, true);
  }

  /** Scrolls a source's preview along with it. */
  follow(editor: vscode.TextEditor): void {
    const source = editor.document.uri.toString();
    const line = this.latest.get(source)?.outputLines[editor.visibleRanges[0]?.start.line ?? 0];
    for (const other of vscode.window.visibleTextEditors) {
      if (line !== undefined && other.document.uri.scheme === previewScheme && other.document.uri.query === source) {
        other.revealRange(new vscode.Range(line, 0, line, 0), vscode.TextEditorRevealType.AtTop);
      }
    }
  }

  private async fetch(uri: string): Promise<Preview> {
    const client = this.client();
    if (!client?.isRunning()) {
      throw new Error("syclify is not running");
    }
    const preview = await client.sendRequest<Preview>("syclify/preview", { textDocument: { uri } });
    this.latest.set(uri, preview);
    return preview;
  }
}

async function reveal(uri: vscode.Uri, line: number, focus: boolean): Promise<void> {
  const visible = vscode.window.visibleTextEditors.find((editor) => editor.document.uri.toString() === uri.toString());
  await vscode.window.showTextDocument(uri, {
    viewColumn: visible?.viewColumn ?? vscode.ViewColumn.Beside,
    preserveFocus: !focus,
    selection: new vscode.Range(line, 0, line, 0),
  });
}
