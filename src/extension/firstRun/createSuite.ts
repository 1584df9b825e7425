import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { withoutIcons } from '../../protocol/plainText';
import { createSuiteRequest, serversRequest } from '../../protocol/servers';
import { listSubjects, NO_FOLDER } from '../subjects';

const NEXT_STEPS = [
  {
    label: 'Try a Request',
    detail: 'Type what a user would ask, and say what should answer. It needs no key.',
    command: 'routelens.tryRequest',
  },
  {
    label: 'Generate Intents',
    detail: 'Have a language model write requests for the whole menu.',
    command: 'routelens.generateIntents',
  },
  { label: 'Fill It In by Hand', detail: 'The suite has a blank for each name on the menu.' },
];

/** The server of the clicked row; else the one that has no suite, or the user's pick among several. */
async function chooseServer(
  client: LanguageClient,
  row: string | undefined,
): Promise<{ subject: string; server?: string } | undefined> {
  const rows = await client.sendRequest(serversRequest);
  const lacking = rows.filter(({ suites }) => suites.length === 0);
  const clicked = rows.find(({ id }) => id === row);
  const choices = clicked ? [clicked] : lacking.length > 0 ? lacking : rows;
  const items = choices.map(({ id, subject, name, display }) => ({
    label: withoutIcons(name),
    description: withoutIcons(display),
    params: { subject, server: id },
  }));
  if (items.length > 1)
    return (await vscode.window.showQuickPick(items, { title: 'A suite for which server?' }))?.params;
  if (items[0]) return items[0].params;
  // The worker then says why it found no server.
  const [first] = (await listSubjects(client)).all;
  if (!first) throw new Error(NO_FOLDER);
  return { subject: first.id };
}

/** Opens the server's suite, which is written if need be, and leads on to filling it. */
export async function createSuite(client: LanguageClient, row: string | undefined): Promise<void> {
  const params = await chooseServer(client, row);
  if (!params) return;
  const uri = await client.sendRequest(createSuiteRequest, params);
  // The walkthrough hears nothing of a command that a row of the view runs.
  void vscode.commands.executeCommand('setContext', 'routelens.hasCreatedSuite', true);
  await vscode.window.showTextDocument(vscode.Uri.parse(uri), { preview: false });
  const title =
    uri === params.subject
      ? 'This server has a suite already. Add to it?'
      : 'The suite is ready for its first requests';
  const next = await vscode.window.showQuickPick(NEXT_STEPS, { title, ignoreFocusOut: true });
  if (next?.command === undefined) return;
  // The suite is open, so where it is not a subject itself, it tells which is meant.
  const { all } = await listSubjects(client);
  await vscode.commands.executeCommand(next.command, { subject: all.find(({ id }) => id === uri)?.id });
}
