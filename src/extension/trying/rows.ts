import * as vscode from 'vscode';
import { asLabel } from '../../protocol/plainText';
import {
  scoreText,
  type ModelAnswer,
  type ModelState,
  type RankedAnswer,
  type RankedRequest,
} from '../../protocol/tryRequest';

/** What Enter does on a row. One with neither only tells something. */
export interface AnswerRow extends vscode.QuickPickItem {
  answer?: RankedAnswer;
  action?: 'ask' | 'cancel' | 'chooseModel' | 'scan';
}

/** How the question to the model stands, where one was put. */
export type ModelQuestionState = { kind: 'waiting' } | { kind: 'failed'; reason: string };

const REVEAL: vscode.QuickInputButton = {
  iconPath: new vscode.ThemeIcon('go-to-file'),
  tooltip: 'Go to the Description',
};

/** Every text is made plain here, so the icon comes apart from it. */
function row(icon: string, { label, description, detail, ...rest }: AnswerRow): AnswerRow {
  return {
    ...rest,
    iconPath: new vscode.ThemeIcon(icon),
    label: asLabel(label),
    description: description && asLabel(description),
    detail: detail && asLabel(detail),
    alwaysShow: true,
  };
}

/** Whether Enter does the same on both. The offer to scan is left out: it is selected merely by standing alone. */
export function isSameChoice({ answer, action }: AnswerRow, other: AnswerRow | undefined): boolean {
  if (answer) return answer.tool === other?.answer?.tool;
  return action !== undefined && action !== 'scan' && action === other?.action;
}

export function faultRow(reason: string): AnswerRow {
  return row('error', { label: 'The request could not be ranked', detail: reason });
}

/** It heads the list, so that a habitual Enter neither spends nor saves the router's guess as the right answer. */
function callRow({ call, expected }: RankedRequest): AnswerRow {
  const detail = expected
    ? `The suite has this request already, and expects ${expected.join(' or ')}. Choose any answer to go there.`
    : 'To save this request as an intent, choose what should answer.';
  return row('law', { label: call, detail });
}

function answerRows(model: string, answer: ModelAnswer): AnswerRow[] {
  const { headline, tally, words } = answer;
  return [
    row('sparkle', { label: `${model} ${headline}`, detail: `Measured: ${tally}` }),
    ...(answer.arguments ? [row('json', { label: 'Its arguments', detail: answer.arguments })] : []),
    ...(words ? [row('comment', { label: 'It said', detail: words })] : []),
  ];
}

function modelRows(state: ModelState, asking: ModelQuestionState | undefined): AnswerRow[] {
  if (state.kind === 'answered') return answerRows(state.model, state.answer);
  if (state.kind === 'none')
    return [row('sparkle', { label: 'Choose a model to ask…', action: 'chooseModel' })];
  if (state.kind === 'unusable')
    return [row('warning', { label: 'Choose another model…', detail: state.reason, action: 'chooseModel' })];
  const { model, cost } = state;
  if (!asking) return [row('sparkle', { label: `Ask ${model}`, description: cost, action: 'ask' })];
  if (asking.kind === 'waiting')
    return [row('debug-stop', { label: `Asking ${model}…`, description: 'Enter cancels', action: 'cancel' })];
  return [
    row('warning', {
      label: `No answer. Ask ${model} again`,
      description: cost,
      detail: asking.reason,
      action: 'ask',
    }),
    row('sparkle', { label: 'Choose another model…', action: 'chooseModel' }),
  ];
}

export function rowsOf(ranked: RankedRequest, asking: ModelQuestionState | undefined): AnswerRow[] {
  const { answers, model, missing } = ranked;
  const scanRows =
    missing === undefined
      ? []
      : [row('play', { label: 'Scan for the missing tools', detail: missing, action: 'scan' })];
  if (answers.length === 0) return scanRows;
  const samples = new Map(model.kind === 'answered' ? model.answer.samples : []);
  const toolRows = answers.map((answer, index) => {
    const times = samples.get(answer.tool);
    const marks = [...(index === 0 ? ['ranks first'] : []), ...(times ? [`measured ×${times}`] : [])];
    return row(index === 0 ? 'arrow-right' : 'blank', {
      answer,
      label: answer.tool,
      description: [scoreText(answer.score), ...marks].join(' · '),
      detail: answer.description,
      buttons: answer.site ? [REVEAL] : [],
    });
  });
  const separator: AnswerRow = { label: '', kind: vscode.QuickPickItemKind.Separator };
  return [callRow(ranked), ...scanRows, ...modelRows(model, asking), separator, ...toolRows];
}
