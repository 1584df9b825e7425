import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { asLabel } from '../../protocol/plainText';
import { rankRequest, saveIntentRequest } from '../../protocol/tryRequest';
import type { SubjectInfo } from '../../protocol/worker';
import { revealRange } from '../subjects';
import { RequestBox } from './box';

/** By subject, the last request that was not saved: to try it again after fixing a description. */
const drafts = new Map<string, string>();

async function save(client: LanguageClient, subject: string, query: string, expect: string): Promise<void> {
  const unsaved = new Set(vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty));
  const { uri, line, expected } = await client.sendRequest(saveIntentRequest, { subject, query, expect });
  const { document } = await revealRange(vscode.Uri.parse(uri), new vscode.Range(line - 1, 0, line - 1, 0));
  if (expected) {
    const advice = expected.includes(expect) ? '' : ` It expects ${expected.join(' or ')}: change that here.`;
    void vscode.window.showInformationMessage(asLabel(`The suite has this request already.${advice}`));
  }
  // Saving a file with the author's own unsaved changes is the author's call.
  else if (!unsaved.has(document)) await document.save();
}

/** A lens also names the tool that lacks intents. */
export async function tryRequest(client: LanguageClient, subject: SubjectInfo, tool?: string): Promise<void> {
  const { id, label } = subject;
  const { router } = await client.sendRequest(rankRequest, { subject: id, query: '' });
  const ending = await new RequestBox(client, id).open({
    title: `Try a request on ${router} · ${label}`,
    placeholder: `What would a user ask${tool === undefined ? '' : ` of ${tool}`}? Type a sentence to see where it goes.`,
    query: drafts.get(id) ?? '',
  });
  drafts.set(id, ending.query);
  if (ending.kind === 'save') {
    await save(client, id, ending.query, ending.expect);
    drafts.delete(id);
  } else if (ending.kind === 'reveal') {
    const { uri, range } = ending.site;
    await revealRange(vscode.Uri.parse(uri), client.protocol2CodeConverter.asRange(range));
  } else if (ending.kind !== 'closed') {
    await vscode.commands.executeCommand(`routelens.${ending.kind}`, { subject: id });
    await tryRequest(client, subject, tool);
  }
}
