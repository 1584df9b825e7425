import { CancellationTokenSource, MessageType, type Connection } from 'vscode-languageserver';
import type { EditorModels } from '../app/editorProvider';
import { Declined, type Ui } from '../app/ui';
import { UserError, type Remedies } from '../core/util/errors';
import { chatRequest, keyRequest, modelFactsRequest, spendRequest } from '../protocol/models';
import { chooseRequest, consentRequest, inputRequest } from '../protocol/worker';
import { editorSignIns } from './signIns';

const A_TOKEN = 'put it in the "headers" of its config entry as "Authorization": "Bearer …"';

export const REMEDIES: Remedies = {
  timeout: 'Or allow more time with the routelens.timeout setting.',
  modelTimeout: 'Allow more time with the routelens.modelTimeout setting.',
  limits: 'routelens.maxRequests and routelens.maxCost set the limits.',
  writer:
    'Run "routelens: Choose a Model" first, or add requests with "routelens: Try a Request", which needs none.',
  endpoint: 'Set routelens.endpoint.compatible in your user settings.',
  signIn: 'Scan to sign in.',
  giveToken: `Get a valid token and ${A_TOKEN}.`,
  ownClient: `Get a token and ${A_TOKEN}.`,
  queryKey: 'Call it "query" in every row.',
  expectKey: 'Call it "expect" in every row.',
  morePicks: 'Split the file, and import each part.',
  wholeMenu: 'Scan, and import again.',
  takeUpBatch: 'To take it up instead, cancel and repeat the terminal command that sent it.',
};

interface UiDisplay {
  progress: (step: string) => void;
  tell: (type: MessageType, message: string) => void;
}

function answered<T>(answer: T | null): T {
  if (answer === null) throw new Declined();
  return answer;
}

/** Puts a use case's questions to the extension. */
export function editorUi(connection: Connection, { progress, tell }: UiDisplay): Ui {
  return {
    confirmStart: (question) => connection.sendRequest(consentRequest, question),
    confirmSpend: (question) => connection.sendRequest(spendRequest, question),
    choose: async (title, choices) =>
      answered(await connection.sendRequest(chooseRequest, { title, choices })),
    input: async (input) => answered(await connection.sendRequest(inputRequest, input)),
    key: async ({ vendor, endpoint }, isNeeded) => {
      const key = await connection.sendRequest(keyRequest, { vendor, endpoint });
      if (key === null && isNeeded)
        throw new UserError(`No key is stored for ${vendor}. Add one with "routelens: Choose a Model".`);
      return key ?? undefined;
    },
    ...editorSignIns(connection),
    progress,
    say: (sentence) => tell(MessageType.Info, sentence),
    log: (line) => connection.console.info(line),
    remedies: REMEDIES,
  };
}

/** `vscode.lm` exists only in the extension, so each request goes through it. */
export function editorModels(connection: Pick<Connection, 'sendRequest'>): EditorModels {
  const chat: EditorModels['chat'] = (params, signal) => {
    const source = new CancellationTokenSource();
    // An abort does not wait for the model: it may ignore it, or end its stream as if the reply were whole.
    return new Promise((resolve, reject) => {
      const cancel = (): void => {
        source.cancel();
        reject(signal.reason as Error);
      };
      signal.addEventListener('abort', cancel);
      void connection
        .sendRequest(chatRequest, params, source.token)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', cancel));
    });
  };
  return { chat, facts: (id, text) => connection.sendRequest(modelFactsRequest, { id, text }) };
}
