import * as vscode from 'vscode';
import type { FoundModels, KeyName } from '../../protocol/models';
import { withoutIcons } from '../../protocol/plainText';
import { idOf } from './editorModels';
import type { Keys } from './keys';

const HOSTED = { anthropic: 'Anthropic', openai: 'OpenAI', gemini: 'Gemini' };

/** A model, or a step that asks for more and ends in one. Undefined where the user gives up. */
export interface ModelChoice extends vscode.QuickPickItem {
  model?: string;
  ask?: () => Promise<string | undefined>;
}

export function saveSetting(name: string, value: string): Thenable<void> {
  return vscode.workspace
    .getConfiguration('routelens')
    .update(name, value, vscode.ConfigurationTarget.Global);
}

function keyNameOf(vendor: string): KeyName {
  const endpoint = vscode.workspace.getConfiguration('routelens').get(`endpoint.${vendor}`);
  return { vendor, endpoint: typeof endpoint === 'string' ? endpoint.trim() : '' };
}

function choice(model: string, description?: string, label = model): ModelChoice {
  return { model, label: withoutIcons(label), description: description && withoutIcons(description) };
}

function section(label: string, choices: ModelChoice[]): ModelChoice[] {
  return choices.length > 0 ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...choices] : [];
}

async function askId(vendor: string): Promise<string | undefined> {
  const id = await vscode.window.showInputBox({
    title: "The model's id",
    prompt: 'As the provider spells it.',
    ignoreFocusOut: true,
    validateInput: (text) => (/^\S+$/.test(text.trim()) ? undefined : 'Give one id, with no spaces.'),
  });
  return id === undefined ? undefined : `${vendor}/${id.trim()}`;
}

function checkAddress(text: string): string | undefined {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return 'Give an address that starts with http:// or https://.';
  return url.username || url.password ? 'Leave the key out of the address. It is asked for next.' : undefined;
}

async function askEndpoint(keys: Keys): Promise<string | undefined> {
  const address = await vscode.window.showInputBox({
    title: "The server's address",
    prompt: 'The part before /chat/completions.',
    placeHolder: 'http://localhost:8080/v1',
    value: keyNameOf('compatible').endpoint,
    ignoreFocusOut: true,
    validateInput: checkAddress,
  });
  if (address === undefined) return undefined;
  const endpoint = address.trim();
  if (!(await keys.enter({ vendor: 'compatible', endpoint }, "The server's key", true))) return undefined;
  const model = await askId('compatible');
  if (model !== undefined) await saveSetting('endpoint.compatible', endpoint);
  return model;
}

async function askKey(keys: Keys, { priced }: FoundModels): Promise<string | undefined> {
  const vendors = Object.entries(HOSTED).map(([vendor, label]) => ({ vendor, label }));
  const picked = await vscode.window.showQuickPick(vendors, { title: 'Whose key?' });
  if (!picked || !(await keys.enter(keyNameOf(picked.vendor), `Your ${picked.label} key`))) return undefined;
  const models = hostedChoices(picked.vendor, picked.label, priced);
  return modelOf(await vscode.window.showQuickPick(models, { title: 'Which model?' }));
}

function hostedChoices(vendor: string, name: string, priced: FoundModels['priced']): ModelChoice[] {
  const known = (priced[vendor] ?? []).map((id) => choice(`${vendor}/${id}`));
  return [...known, { label: `Another ${name} model…`, ask: () => askId(vendor) }];
}

export async function modelOf(picked: ModelChoice | undefined): Promise<string | undefined> {
  return picked?.ask ? picked.ask() : picked?.model;
}

/** What is really there, and the ways to add more. */
export async function modelChoices(keys: Keys, found: FoundModels): Promise<ModelChoice[]> {
  const editorModels = (await vscode.lm.selectChatModels()).map((model) =>
    choice(`vscode/${idOf(model)}`, `${model.vendor}, no key needed`, model.name),
  );
  const hosted: ModelChoice[] = [];
  for (const [vendor, name] of Object.entries(HOSTED)) {
    if (await keys.get(keyNameOf(vendor)))
      hosted.push(...section(name, hostedChoices(vendor, name, found.priced)));
  }
  const { endpoint } = keyNameOf('compatible');
  const compatible = { label: `A model at ${withoutIcons(endpoint)}…`, ask: () => askId('compatible') };
  return [
    ...section('Predict', [
      choice('builtin', 'instant, free, no key', 'Built-in router'),
      choice('lexical', 'shared words alone', 'Lexical router'),
    ]),
    ...section("The editor's models", editorModels),
    ...section('On this machine', [
      ...found.ollama.map((id) => choice(`ollama/${id}`, 'free')),
      ...(found.hasClaudeCode ? [choice('claude-code', 'prompted, on your plan', 'Claude Code')] : []),
    ]),
    ...hosted,
    ...section('Compatible endpoint', endpoint === '' ? [] : [compatible]),
    ...section('Add', [
      { label: 'Add a key…', description: Object.values(HOSTED).join(', '), ask: () => askKey(keys, found) },
      {
        label: 'Add a compatible endpoint…',
        description: 'llama.cpp, vLLM, LM Studio, OpenRouter',
        ask: () => askEndpoint(keys),
      },
    ]),
  ];
}
