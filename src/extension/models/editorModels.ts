import * as vscode from 'vscode';
import type { ChatParams, ChatResult } from '../../protocol/models';

const JUSTIFICATION = 'routelens asks the model which tool it would pick for each request. No tool is run.';

/** Two extensions may offer the same id. */
export function idOf({ vendor, id }: vscode.LanguageModelChat): string {
  return `${vendor}/${id}`;
}

export async function findEditorModel(id: string): Promise<vscode.LanguageModelChat | undefined> {
  return (await vscode.lm.selectChatModels()).find((model) => idOf(model) === id || model.id === id);
}

async function send(
  model: vscode.LanguageModelChat,
  { turns, tools, mustCall }: ChatParams,
  token: vscode.CancellationToken,
): Promise<ChatResult> {
  const messages = turns.map(({ role, content }) =>
    role === 'user'
      ? vscode.LanguageModelChatMessage.User(content)
      : vscode.LanguageModelChatMessage.Assistant(content),
  );
  const toolMode = vscode.LanguageModelChatToolMode[mustCall ? 'Required' : 'Auto'];
  const options = { justification: JUSTIFICATION, ...(tools.length > 0 && { tools, toolMode }) };
  const { stream } = await model.sendRequest(messages, options, token);
  let text = '';
  const calls: { name: string; input: unknown }[] = [];
  for await (const part of stream) {
    if (part instanceof vscode.LanguageModelTextPart) text += part.value;
    if (part instanceof vscode.LanguageModelToolCallPart) calls.push({ name: part.name, input: part.input });
  }
  return { text, calls };
}

/** Sends one request for the worker. An error travels as data, since the connection would drop its code. */
export async function chat(params: ChatParams, token: vscode.CancellationToken): Promise<ChatResult> {
  try {
    const model = await findEditorModel(params.id);
    if (!model) return { code: 'NotFound', message: 'The editor offers no such model.' };
    return await send(model, params, token);
  } catch (error) {
    if (!(error instanceof Error)) return { code: 'Unknown', message: String(error) };
    const hasCode = error instanceof vscode.LanguageModelError && error.code !== 'Unknown';
    const cause = error.cause instanceof Error ? error.cause : error;
    return hasCode
      ? { code: error.code, message: error.message }
      : { code: cause.name, message: cause.message };
  }
}
