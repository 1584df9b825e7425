import { CodeActionKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver';
import type { Confusion } from '../core/confusions';
import type { Finding } from '../core/findings';
import type { Rewrite } from '../core/verdict';
import { count } from '../core/words';
import { answerLabel } from '../report/reading';
import { command } from './commands';
import { toDiagnostic, underlined } from './diagnostics';
import { offersFor } from './keyless';
import { intentActions, pairActions, replaceAction } from './language/suiteActions';
import { toRange, touches } from './positions';
import { editsInWords, orCopying, rewriteActions } from './rewrites/actions';
import type { Session } from './session';
import type { Analysis } from './subject';

/** The evidence comes first, as a narrow menu cuts the end off. */
function titleOf({ fixed, edits }: Rewrite, tester: string): string {
  return `Fix ${count(fixed.length, 'request')}, break none (predicted by ${tester}): ${editsInWords(edits)}`;
}

function dismissal(subject: string, confusion: Confusion): CodeAction {
  const title = `Dismiss this prediction (${answerLabel(confusion.expected)} → ${answerLabel(confusion.picked)})`;
  return { title, command: command(title, 'routelens.dismiss', { subject, confusion }) };
}

async function keylessFixes(
  analysis: Analysis,
  confusion: Confusion,
  signal: AbortSignal,
): Promise<CodeAction[]> {
  const { subject, scan } = analysis;
  if (!scan) return [];
  const offers = await offersFor(analysis, confusion, signal);
  if (offers.length === 0) {
    const reason = `On ${scan.router.title}, no candidate fixes this pair without breaking another intent. Reword it by hand.`;
    return [{ title: 'No tested rewrite was found', disabled: { reason } }];
  }
  return Promise.all(
    offers.map((rewrite, index) => {
      const title = titleOf(rewrite, scan.router.title);
      const { edits, fixed } = rewrite;
      const apply = command(title, 'routelens.applyRewrite', { subject: subject.id, edits, fixed });
      return orCopying({ title, isPreferred: index === 0, command: apply }, edits, analysis);
    }),
  );
}

export async function actionsFor(
  finding: Finding,
  analysis: Analysis,
  signal: AbortSignal,
): Promise<CodeAction[]> {
  const { subject } = analysis;
  const { code, tool, confusion, replacement, location } = finding;
  if (replacement !== undefined && location)
    return [replaceAction(analysis, { ...finding, location }, replacement)];
  const pair = code === 'bad-arguments' && tool !== undefined ? { expected: tool, picked: tool } : confusion;
  if (!pair) return [];
  const dismissals = finding.severity === 'information' ? [dismissal(subject.id, pair)] : [];
  const { via, asWell } = pairActions(analysis, confusion);
  if (via.length > 0) return [...via, ...dismissals];
  const { ready, others } = await rewriteActions(analysis, pair);
  // A ready rewrite must not wait for a weaker one to be searched.
  const fixes = ready.length > 0 || !confusion ? ready : await keylessFixes(analysis, confusion, signal);
  return [...fixes, ...others, ...asWell, ...dismissals];
}

export async function codeActions({ analyser }: Session, params: CodeActionParams): Promise<CodeAction[]> {
  const analyses = await analyser.settled();
  const signal = analyser.untilChanged;
  const actions: CodeAction[] = [];
  try {
    for (const analysis of analyses) {
      const { home } = analysis.subject;
      const file = home.fileOf(params.textDocument.uri);
      for (const finding of underlined(analysis)) {
        if (finding.location.file !== file || !touches(toRange(finding.location), params.range)) continue;
        const common = { kind: CodeActionKind.QuickFix, diagnostics: [toDiagnostic(finding, home)] };
        for (const action of await actionsFor(finding, analysis, signal))
          actions.push({ ...common, ...action });
      }
      if (file === undefined || file !== analysis.subject.suiteFile) continue;
      // A tool with no site has its diagnostic on an intent, which would offer the same fix twice.
      const offered = new Set(actions.map((action) => JSON.stringify(action.command)));
      for (const action of intentActions(analysis, params.range)) {
        if (!offered.has(JSON.stringify(action.command)))
          actions.push({ kind: CodeActionKind.QuickFix, ...action });
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return signal.aborted ? [] : actions;
}
