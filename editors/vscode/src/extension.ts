import * as vscode from "vscode";
import { LanguageClient, type Position, type StaticFeature } from "vscode-languageclient/node";

import { Previews, previewScheme } from "./previews";

let client: LanguageClient | undefined;

const asksReasons: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { ...capabilities.experimental, syclifyAskReason: true };
  },
  initialize() {},
  getState: () => ({ kind: "static" }),
  clear() {},
};

async function start(previews: Previews): Promise<void> {
  await deactivate();
  const command = vscode.workspace.getConfiguration("syclify").get("path", "syclify");
  const documentSelector = ["cuda-cpp", "cpp", "c"].map((language) => ({ scheme: "file", language }));
  client = new LanguageClient("syclify", { command, args: ["lsp"] }, { documentSelector });
  client.registerFeature(asksReasons);
  client.onNotification("syclify/analysed", () => previews.refresh());
  try {
    await client.start();
  } catch {
    void vscode.window.showErrorMessage("syclify could not be started. Put it on PATH, or set syclify.path.");
  }
}

async function askReason(uri: string, at: Position): Promise<void> {
  const reason = await vscode.window.showInputBox({ prompt: "Why is this finding acceptable?" });
  if (reason) {
    const edit = new vscode.WorkspaceEdit();
    edit.insert(vscode.Uri.parse(uri), new vscode.Position(at.line, at.character), reason);
    await vscode.workspace.applyEdit(edit);
  }
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const previews = new Previews(() => client);
  context.subscriptions.push(
    previews,
    vscode.workspace.registerTextDocumentContentProvider(previewScheme, previews),
    vscode.workspace.onDidCloseTextDocument((document) => previews.forget(document.uri)),
    vscode.window.onDidChangeTextEditorVisibleRanges((event) => previews.follow(event.textEditor)),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("syclify.path") && start(previews)),
    vscode.commands.registerCommand("syclify.showPreview", () => previews.show(false)),
    vscode.commands.registerCommand("syclify.jump", () => previews.jump()),
    vscode.commands.registerCommand("syclify.restart", () => start(previews)),
    vscode.commands.registerCommand("syclify.askReason", askReason),
  );
  await start(previews);
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.stop();
  }
}
