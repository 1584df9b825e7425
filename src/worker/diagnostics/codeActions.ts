import {
  CodeActionKind,
  type CancellationToken,
  type CodeAction,
  type CodeActionParams,
  type Range,
} from 'vscode-languageserver';
import type { QuickFix } from '../../core/findings/fixes';
import type { Conflict } from '../../core/outcomes/conflict';
import type { Confusion } from '../../core/outcomes/confusions';
import type { Finding } from '../../core/findings/findings';
import type { Rewrite } from '../../core/rewrites/verdict';
import { wordsOn } from '../../core/text/menuWords';
import type { Location } from '../../core/text/text';
import { count, listOf, oneLine } from '../../core/text/words';
import { groupBy } from '../../core/util/lists';
import { fixesOf, intentFixes } from '../../report/result/findings';
import { findingKey } from '../language/replaceFix';
import { actionOf } from '../lsp/commands';
import { toDiagnostic, underlined } from './diagnostics';
import { toRange, touches } from '../../app/views/positions';
import { offersFor, rewriteActions, rewriteFix } from '../../app/views/rewriteActions';
import type { Session } from '../session';
import { isScanned, type Analysis } from '../../app/workspace/subject';

function evidenceOf({ fixed, closeCalls }: Rewrite, tester: string): string {
  const requests = count(fixed.length, 'request');
  const effect = closeCalls ? `End the conflict for ${requests}, add none` : `Fix ${requests}, break none`;
  return `${effect} (predicted by ${tester})`;
}

function whyNoFix(cause: Conflict | undefined, refusal: string | undefined): string {
  if (cause?.inInstructions)
    return "The sentence is in the server's instructions. Edit it there, and scan again.";
  if (cause?.kind === 'deprecated')
    return 'A deprecation is not removed for you. Expect another tool in the suite.';
  const why =
    cause?.kind === 'twins'
      ? 'Only new words can tell twins apart.'
      : (refusal ?? 'No sentence was found whose removal helps.');
  return `${why} Choose "Find a verified rewrite…" to let a model write new words, or reword it by hand.`;
}

async function keylessFixes(
  analysis: Analysis,
  confusion: Confusion,
  cause: Conflict | undefined,
  signal: AbortSignal,
): Promise<CodeAction[]> {
  if (!isScanned(analysis)) return [];
  const { subject, scan } = analysis;
  const { offers, refusal } = await offersFor(analysis, confusion, cause, signal);
  if (offers.length === 0)
    return [
      { title: 'No sentence can be removed to fix this', disabled: { reason: whyNoFix(cause, refusal) } },
    ];
  return Promise.all(
    offers.map((rewrite, index) => {
      const { edits, fixed } = rewrite;
      return rewriteFix(evidenceOf(rewrite, scan.router.title), edits, analysis, (title) => ({
        ...actionOf(title, 'routelens.applyRewrite', { subject: subject.id, edits, fixed }),
        isPreferred: index === 0,
      }));
    }),
  );
}

function pairLabel({ expected, picked }: Confusion, { menu }: Analysis): string {
  const { label } = wordsOn(menu?.tools);
  return `${label(expected)} → ${label(picked)}`;
}

function restoring(pairs: readonly Confusion[], analysis: Analysis): CodeAction {
  const labels = pairs.map((pair) => pairLabel(pair, analysis));
  return actionOf(`Restore this prediction (${listOf(labels, 'and', 2)})`, 'routelens.restore', {
    subject: analysis.subject.id,
    confusions: pairs.map(({ expected, picked }) => ({ expected, picked })),
  });
}

/** `finding` is missing for the fixes of an intent's own line. */
async function actionsOf(
  fix: QuickFix,
  analysis: Analysis,
  signal: AbortSignal,
  finding?: Finding,
): Promise<CodeAction[]> {
  const subject = analysis.subject.id;
  if (fix.kind === 'rewrite') {
    const { pair, cause, mayRemove } = fix;
    const { ready, others } = await rewriteActions(analysis, pair);
    // A ready rewrite must not wait for a weaker one to be searched.
    const fixes = ready.length > 0 || !mayRemove ? ready : await keylessFixes(analysis, pair, cause, signal);
    // No writer rewrites instructions.
    return cause?.inInstructions ? fixes : [...fixes, ...others];
  }
  const { title } = fix;
  if (fix.kind === 'dismiss' && finding?.quiet) return [restoring(fix.confusions, analysis)];
  if (fix.kind === 'dismiss')
    return [actionOf(title, 'routelens.dismiss', { subject, confusions: fix.confusions })];
  const { isPreferred } = fix;
  if (fix.kind === 'review')
    return [{ ...actionOf(title, 'routelens.reviewPick', { subject, ...fix.review }), isPreferred }];
  if (fix.kind === 'replace') {
    const input = finding && { subject, finding: findingKey(finding) };
    return input ? [{ ...actionOf(title, 'routelens.replaceText', input), isPreferred }] : [];
  }
  const id = fix.key === 'via' ? 'routelens.addVia' : 'routelens.acceptPick';
  return [{ ...actionOf(title, id, { subject, ...fix.acceptance }), isPreferred }];
}

export async function actionsFor(
  finding: Finding,
  analysis: Analysis,
  signal: AbortSignal,
): Promise<CodeAction[]> {
  const fixes = fixesOf(finding, analysis.scan);
  return (await Promise.all(fixes.map((fix) => actionsOf(fix, analysis, signal, finding)))).flat();
}

/** For the intent on the line where a range starts. */
async function intentActions(
  analysis: Analysis,
  { start }: Range,
  signal: AbortSignal,
): Promise<CodeAction[]> {
  const { scan } = analysis;
  const line = { start: { ...start, character: 0 }, end: { ...start, character: Infinity } };
  const outcome = scan?.outcomes.find(({ rival, intent }) => {
    const whole = rival === undefined ? null : scan.suite.locateWhole(intent.id);
    return whole && touches(toRange(whole), whole.end.line > whole.start.line ? line : { start, end: start });
  });
  const fixes = scan && outcome ? intentFixes(outcome, scan) : [];
  return (await Promise.all(fixes.map((fix) => actionsOf(fix, analysis, signal)))).flat();
}

/** A quick fix, with what tells it from another of the same title. */
interface Offer {
  action: CodeAction;
  pair?: string;
  suite: string;
}

/** VS Code leaves a disabled action out of its quick fixes, so the reason becomes an entry that can be chosen. */
function withReasons(actions: readonly CodeAction[], subject: string): CodeAction[] {
  const reasons = actions.flatMap(({ disabled }) =>
    disabled ? actionOf('Why can no sentence be removed?', 'routelens.sayWhy', { subject, ...disabled }) : [],
  );
  // Enter takes the first entry, which must be a fix.
  const [first, ...others] = actions.filter(({ disabled }) => !disabled);
  return [...(first ? [first] : []), ...reasons, ...others];
}

async function offersIn(
  analysis: Analysis,
  { textDocument, range }: CodeActionParams,
  signal: AbortSignal,
): Promise<Offer[]> {
  const { subject, menu, scan } = analysis;
  const file = subject.folder.fileOf(textDocument.uri);
  if (file === undefined) return [];
  const isHere = (location: Location | null | undefined): boolean =>
    location?.file === file && touches(toRange(location), range);
  const isOn = (tool: string): boolean => isHere(menu?.sites.get(tool)?.location);
  const suite = subject.suiteFile ?? '';
  const offers: Offer[] = [];
  const all = underlined(analysis);
  const own = all.filter(({ location }) => isHere(location));
  // The lens of a tool that is robbed says "may lose", while the underline is on the other tool's sentence.
  const robbing = all.filter(
    (one) =>
      'conflict' in one &&
      !own.includes(one) &&
      one.conflict.pairs.some(({ expected }) => expected !== one.tool && isOn(expected)),
  );
  for (const finding of [...own, ...robbing]) {
    const common = own.includes(finding) && { diagnostics: [toDiagnostic(finding, analysis)] };
    const pair = 'confusion' in finding ? pairLabel(finding.confusion, analysis) : undefined;
    for (const action of withReasons(await actionsFor(finding, analysis, signal), subject.id))
      offers.push({ action: { ...common, ...action }, pair, suite });
  }
  for (const pair of scan?.dismissed ?? []) {
    const isOnIntent = pair.outcomes.some(
      ({ intent }) => file === suite && isHere(scan?.suite.locateWhole(intent.id)),
    );
    if (isOn(pair.expected) || isOn(pair.picked) || isOnIntent)
      offers.push({ action: restoring([pair], analysis), suite });
  }
  if (file === suite)
    for (const action of await intentActions(analysis, range, signal)) offers.push({ action, suite });
  return offers;
}

/** A replacement is the same edit, whichever suite has found the need for it. */
function effectOf({ command }: CodeAction): string {
  const isShared = command?.command === 'routelens.replaceText';
  return JSON.stringify(command, (key, value: unknown) =>
    isShared && key === 'subject' ? undefined : value,
  );
}

/** Each command once, and each title once: findings at one place share some fixes, and word others alike. */
function toldApart(offers: readonly Offer[]): CodeAction[] {
  const distinct = [...groupBy(offers, ({ action }) => effectOf(action)).values()].map(([first]) => first);
  const byTitle = groupBy(distinct, ({ action }) => action.title);
  return distinct.map((offer) => {
    const { action } = offer;
    const alike = byTitle.get(action.title) ?? [];
    const marks = (['pair', 'suite'] as const).flatMap((key) =>
      alike.some((other) => other[key] !== offer[key]) ? offer[key] || [] : [],
    );
    const title = marks.length > 0 ? `${action.title} (${oneLine(marks.join(', '))})` : action.title;
    return { ...action, title, kind: CodeActionKind.QuickFix };
  });
}

export function codeActions(
  { analyser, documents }: Session,
  params: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const version = (): number | undefined => documents.get(params.textDocument.uri)?.version;
  const askedAt = version();
  return analyser.onCurrent(async (analyses, signal) => {
    // After an edit of its own file, the range means something else.
    if (token.isCancellationRequested || version() !== askedAt) return [];
    const offers: Offer[] = [];
    for (const analysis of analyses) offers.push(...(await offersIn(analysis, params, signal)));
    return toldApart(offers);
  });
}
