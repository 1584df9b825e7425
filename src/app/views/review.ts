import { nounOf } from '../../core/menu/entries';
import { describeError } from '../../core/util/errors';
import type { DescriptionEdit } from '../../core/menu/site';
import type { PairedComparison, Rewrite, TestedRewrite } from '../../core/rewrites/verdict';
import { count, oneLine } from '../../core/text/words';
import { subjectOf, textAt } from '../../engine/rewrites/edits';
import type { Verified } from '../verify';
import { EXPIRED, obstacleTo } from '../apply';
import type { Attempt, Change, Review, ReviewedRewrite } from '../../protocol/review';
import { costLine, pairName, tally } from '../../report/terminal/terminalRewrites';
import type { Analysis } from '../workspace/subject';
import { heldBy, stampOf, verdictOf, type Search } from '../searches';
import { changedWords } from './changedWords';

const LEADS = { verified: 'Verified', passes: 'Passes' };
const UNWRITABLE = 'It cannot be written into source, so it was not tested with the others. Copy it by hand.';

export type JudgedEdit = Verified & { id: string };

function changeOf(edit: DescriptionEdit, { menu, subject }: Analysis): Change {
  const ofTool = menu?.sites.get(edit.tool);
  const location = (edit.parameter === undefined ? ofTool : ofTool?.parameters?.get(edit.parameter))
    ?.location;
  return {
    name: subjectOf(edit),
    pieces: changedWords(edit.before, edit.after),
    source: location && { file: location.file, ...location.start, uri: subject.folder.uriOf(location.file) },
  };
}

function attemptOf(
  { verdict, confusions, reason, edits }: Pick<Rewrite, 'verdict' | 'confusions' | 'reason' | 'edits'>,
  analysis: Analysis,
): Attempt {
  const changes = edits.map((edit) => changeOf(edit, analysis));
  return { verdict, pairs: confusions.map(pairName), reason, changes };
}

/** `pooled` names the queries of a comparison that is not for one pair. */
function reviewed(rewrite: TestedRewrite, analysis: Analysis, pooled: string): ReviewedRewrite {
  const { evidence } = rewrite;
  const labelOf = ({ on, pair }: PairedComparison): string =>
    pair ? pairName(pair) : on === 'suite' ? 'the whole suite' : pooled;
  return {
    ...attemptOf(rewrite, analysis),
    won: evidence.fixedRequests,
    lost: evidence.lostRequests,
    endsConflicts: evidence.router === 'builtin',
    gains: evidence.comparisons.map((comparison) => ({ ...comparison, label: labelOf(comparison) })),
    cost: costLine(evidence),
  };
}

/** One description bare, and several each under its name. */
export function textToCopy(edits: readonly DescriptionEdit[]): string {
  return edits
    .map((edit) => (edits.length > 1 ? `${subjectOf(edit)}:\n${edit.after}` : edit.after))
    .join('\n\n');
}

function failureLines({ failure }: { failure?: string }): string[] {
  return failure === undefined ? [] : [`The tests could not be finished. ${failure}`];
}

function whyNone({ failure, unwritable, rewrites, discarded }: Search): string {
  if (failure !== undefined) return 'The search was not finished';
  if (unwritable.length > 0) return 'No rewrite can be applied';
  return rewrites.length + discarded.length > 0 ? 'No rewrite holds' : 'No candidate to test';
}

function whyExpired(edits: readonly DescriptionEdit[], { menu }: Analysis): string {
  const isInPlace =
    menu && edits.length > 0 && edits.every((edit) => textAt(menu.tools, edit) === edit.after);
  return isInPlace ? 'The new text is already in place.' : EXPIRED;
}

function suiteOf({ passing, unsure }: Search): Pick<Review, 'tally' | 'suite'> {
  const { before, after, of } = passing;
  return {
    tally: `Passing: ${before} of ${count(of, 'intent')} before, and ${after} after.`,
    suite: {
      intents: of,
      before: { passed: before, unsure: unsure?.before },
      after: { passed: after, unsure: unsure?.after },
    },
  };
}

export async function reviewOfSearch(found: Search, analysis: Analysis): Promise<Review> {
  const { subject, scan } = analysis;
  const { id, rewrites, unwritable, unmended, discarded, router } = found;
  const held = heldBy(found);
  const edits = held.flatMap((rewrite) => rewrite.edits);
  const isCurrent = scan !== undefined && stampOf(scan) === found.stamp;
  const obstacle = isCurrent ? await obstacleTo(subject.folder.project, scan.menu, edits) : undefined;
  const byHand = [...(obstacle ? held : []), ...unwritable].flatMap((rewrite) => rewrite.edits);
  const verdict = verdictOf(found);
  const apart = unwritable.map((rewrite) => ({ ...rewrite, reason: `${rewrite.reason} ${UNWRITABLE}` }));
  // As with those that hold, the test that was cut short might have rejected them.
  const [offered, withheld] = found.failure === undefined ? [[...held, ...apart], []] : [[], unwritable];
  return {
    id,
    title: `${verdict ? `${count(held.length, 'rewrite')}: ${verdict}` : whyNone(found)} (${oneLine(router)})`,
    verdict,
    lead: verdict ? LEADS[verdict] : whyNone(found),
    router,
    basis: [...rewrites, ...unwritable][0]?.evidence.kind,
    ...(verdict && suiteOf(found)),
    outOfDate: isCurrent ? undefined : whyExpired(edits, analysis),
    cautions: [
      ...failureLines(found),
      ...(obstacle ? [`${describeError(obstacle)} Copy the new text by hand.`] : []),
    ],
    notes: [
      ...(held.length > 1 ? ['The rewrites were tested together, and are applied together.'] : []),
      ...(held.some(({ evidence }) => evidence.kind === 'measured' && evidence.comparisons.length === 0)
        ? ["A rewrite with no unseen requests was tested only on the suite's requests."]
        : []),
      ...found.notes,
    ],
    rewrites: offered.map((rewrite) =>
      reviewed(rewrite, analysis, rewrite.confusions.map(pairName).join(' or ')),
    ),
    unmended: unmended.map(({ confusion, reason }) => ({ pair: pairName(confusion), reason })),
    tries: [
      ...rewrites.filter((rewrite) => !held.includes(rewrite)),
      ...withheld,
      ...discarded.map((discard) => ({ ...discard, confusions: [discard.confusion] })),
    ].map((attempt) => attemptOf(attempt, analysis)),
    canApply: verdict !== undefined && isCurrent && !obstacle,
    toCopy: isCurrent && found.failure === undefined && byHand.length > 0 ? textToCopy(byHand) : undefined,
  };
}

export function reviewOfEdit(edit: JudgedEdit, analysis: Analysis): Review {
  const { id, stamp, rewrite, before, after, lines } = edit;
  const { verdict, evidence } = rewrite;
  const shown = reviewed(
    rewrite,
    analysis,
    `the edited ${nounOf(analysis.menu?.listed ?? [])}s and their rivals`,
  );
  const isWhole = before.errors + after.errors === 0;
  return {
    id,
    title: `Your edit: ${verdict} (${oneLine(evidence.router)})`,
    verdict,
    lead: `Your edit ${verdict === 'passes' ? verdict : `is ${verdict}`}`,
    router: edit.router,
    basis: evidence.kind,
    tally: tally(before, after, 'after'),
    suite: isWhole
      ? {
          intents: before.intents,
          before: { passed: before.passed, unsure: before.unsure ?? 0 },
          after: { passed: after.passed, unsure: after.unsure ?? 0 },
        }
      : undefined,
    outOfDate: analysis.scan && stampOf(analysis.scan) === stamp ? undefined : EXPIRED,
    cautions: failureLines(edit),
    notes: lines,
    // A request that got no answer may be lost.
    rewrites: [isWhole || shown.lost?.length ? shown : { ...shown, lost: undefined }],
    unmended: [],
    tries: [],
    canApply: false,
  };
}
