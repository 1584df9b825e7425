import { CodeActionKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver';
import type { Confusion } from '../core/confusions';
import type { DescriptionEdit } from '../core/site';
import type { Rewrite } from '../core/verdict';
import { count, oneLine, quote } from '../core/words';
import { answerName } from '../report/terminalScan';
import { command } from './commands';
import { toDiagnostic, underlined, type Underlined } from './diagnostics';
import { offersFor } from './keyless';
import { toRange, touches } from './positions';
import type { Session } from './session';
import type { Analysis } from './subject';

function editInWords({ tool, before, after }: DescriptionEdit, room: number): string {
  const kept = before.trimEnd();
  return after.startsWith(kept)
    ? `add ${quote(after.slice(kept.length).replace(/^[.\s]+/, ''), room)} to ${oneLine(tool)}`
    : `change ${oneLine(tool)} to ${quote(after, room)}`;
}

/** The evidence comes first, as a narrow menu cuts the end off. */
function titleOf({ fixed, edits }: Rewrite, tester: string): string {
  const changes = edits.map((edit) => editInWords(edit, 100 / edits.length)).join(' and ');
  return `Fix ${count(fixed.length, 'request')}, break none (${tester}): ${changes}`;
}

function dismissal(subject: string, confusion: Confusion): CodeAction {
  const title = `Dismiss this prediction (${answerName(confusion.expected)} → ${answerName(confusion.picked)})`;
  return { title, command: command(title, 'routelens.dismiss', { subject, confusion }) };
}

async function actionsFor(
  finding: Underlined,
  analysis: Analysis,
  signal: AbortSignal,
): Promise<CodeAction[]> {
  const { subject, scan, measuring } = analysis;
  const { confusion, replacement, location } = finding;
  if (replacement !== undefined) {
    const changes = {
      [subject.home.uriOf(location.file)]: [{ range: toRange(location), newText: replacement }],
    };
    return [{ title: `Change to ${quote(replacement)}`, isPreferred: true, edit: { changes } }];
  }
  if (!confusion || !scan) return [];
  const dismissals = finding.severity === 'information' ? [dismissal(subject.id, confusion)] : [];
  if (finding.diagnosis?.cause === 'missing-argument') {
    const title = `Accept ${oneLine(confusion.picked)} as a first step: add "via" to the intents`;
    const addVia = {
      title,
      isPreferred: true,
      command: command(title, 'routelens.addVia', { subject: subject.id, confusion }),
    };
    return [addVia, ...dismissals];
  }
  // Beside a measured finding, the title must not pass for a measurement.
  const tester = measuring ? `predicted by ${scan.router.title}` : scan.router.title.replace(/^the /, '');
  const fixes = (await offersFor(analysis, confusion, signal)).map((rewrite, index): CodeAction => {
    const title = titleOf(rewrite, tester);
    const { edits, fixed } = rewrite;
    return {
      title,
      isPreferred: index === 0,
      command: command(title, 'routelens.applyRewrite', { subject: subject.id, edits, fixed }),
    };
  });
  const noFix = {
    title: 'No tested rewrite was found',
    disabled: {
      reason: `On ${scan.router.title}, no candidate fixes this pair without breaking another intent. Reword it by hand.`,
    },
  };
  return [...(fixes.length > 0 ? fixes : [noFix]), ...dismissals];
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
