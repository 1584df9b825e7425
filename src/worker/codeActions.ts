import { CodeActionKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver';
import { confusionKey, type Confusion } from '../core/confusions';
import type { DescriptionEdit } from '../core/site';
import { isOffered, type Rewrite } from '../core/verdict';
import { count, oneLine, quote } from '../core/words';
import { rewritesFor } from '../engine/rewrites/search';
import { benchOf } from '../engine/rewrites/write';
import type { Scan } from '../engine/scan';
import { command } from './commands';
import { toDiagnostic, underlined, type Underlined } from './diagnostics';
import { toRange, touches } from './positions';
import type { Session } from './session';
import type { Analysis } from './subject';

/** The editor asks again at every move of the cursor. */
const searches = new WeakMap<Scan, Map<string, Promise<Rewrite[]>>>();

/** The best rewrite that holds for each set of tools that could change: the loser, the rival, or both. */
async function search(
  { subject }: Analysis,
  scan: Scan,
  key: string,
  signal: AbortSignal,
): Promise<Rewrite[]> {
  const pair = scan.pairs.find((candidate) => confusionKey(candidate) === key);
  const { standing, bench } = benchOf(subject.home.project, scan, signal);
  const offers = new Map<string, Rewrite>();
  for (const rewrite of pair ? await rewritesFor(pair, standing, bench) : []) {
    const tools = JSON.stringify(rewrite.edits.map(({ tool }) => tool).sort());
    if (isOffered(rewrite) && !offers.has(tools) && (await bench.canWrite(rewrite.edits)))
      offers.set(tools, rewrite);
  }
  return [...offers.values()];
}

function offersFor(
  analysis: Analysis,
  scan: Scan,
  confusion: Confusion,
  signal: AbortSignal,
): Promise<Rewrite[]> {
  const known = searches.get(scan) ?? new Map<string, Promise<Rewrite[]>>();
  const key = confusionKey(confusion);
  const offers = known.get(key) ?? search(analysis, scan, key, signal);
  searches.set(scan, known.set(key, offers));
  return offers;
}

function editInWords({ tool, before, after }: DescriptionEdit, room: number): string {
  const kept = before.trimEnd();
  return after.startsWith(kept)
    ? `add ${quote(after.slice(kept.length).replace(/^[.\s]+/, ''), room)} to ${oneLine(tool)}`
    : `change ${oneLine(tool)} to ${quote(after, room)}`;
}

/** The evidence comes first, as a narrow menu cuts the end off. */
function titleOf({ fixed, edits }: Rewrite, { router }: Scan): string {
  const changes = edits.map((edit) => editInWords(edit, 100 / edits.length)).join(' and ');
  return `Fix ${count(fixed.length, 'request')}, break none (${router.title.replace(/^the /, '')}): ${changes}`;
}

async function actionsFor(
  finding: Underlined,
  analysis: Analysis,
  signal: AbortSignal,
): Promise<CodeAction[]> {
  const { subject, scan } = analysis;
  const { confusion, replacement, location } = finding;
  if (replacement !== undefined) {
    const changes = {
      [subject.home.uriOf(location.file)]: [{ range: toRange(location), newText: replacement }],
    };
    return [{ title: `Change to ${quote(replacement)}`, isPreferred: true, edit: { changes } }];
  }
  if (!confusion || !scan) return [];
  const fixes = (await offersFor(analysis, scan, confusion, signal)).map((rewrite, index): CodeAction => {
    const title = titleOf(rewrite, scan);
    const { edits, fixed } = rewrite;
    return {
      title,
      isPreferred: index === 0,
      command: command(title, 'routelens.applyRewrite', { subject: subject.id, edits, fixed }),
    };
  });
  const title = `Dismiss this prediction (${oneLine(confusion.expected)} → ${oneLine(confusion.picked)})`;
  const noFix = {
    title: 'No tested rewrite was found',
    disabled: {
      reason: 'None of the candidates fixes this pair without breaking another intent. Reword it by hand.',
    },
  };
  return [
    ...(fixes.length > 0 ? fixes : [noFix]),
    { title, command: command(title, 'routelens.dismiss', { subject: subject.id, confusion }) },
  ];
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
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return signal.aborted ? [] : actions;
}
