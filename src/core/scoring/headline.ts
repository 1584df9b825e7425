import { lacksOnlyAModel, NO_ENCODER, type NoGrade } from './noGrade';
import { languageNotes, unsureCounts, wasChecked, type Prediction } from '../outcomes/prediction';
import type { Summary } from './score';
import { sum } from './statistics';
import { count, oneLine } from '../text/words';

/** A run's result in words. Every view is made from these, so that they all tell the same. */
export interface Headline {
  /** `80 (B-)`, `no conflicts, 7 close calls`, `no grade` or `out of date`. */
  mark: string;
  /** The same, to open a sentence: `Score 80 (B-)`, `No conflicts in 20 intents`, `No grade` or `Out of date`. */
  lead: string;
  /** `15 of 25 intents pass; 9 not routed`. Empty where there are no intents. */
  tally: string;
  /** Only where there is no grade. For a prediction, what it leaves to a model. */
  why?: string;
  /** The lead counts the intents, so the tally is not told beside it. */
  isPrediction?: true;
}

type SummaryCounts = Pick<Summary, 'passed' | 'intents' | 'errors' | 'unsure' | 'unreviewed' | 'prediction'>;
type GradedCounts = SummaryCounts & Pick<Summary, 'score' | 'grade' | 'noGrade'>;

function capitalised(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}

/** Recorded picks are in no count, so every view names them beside its counts. */
export function toReview({ unreviewed = 0 }: Pick<Summary, 'unreviewed'>): string[] {
  return unreviewed > 0 ? [`${count(unreviewed, 'recorded pick')} to review`] : [];
}

export function waitingSentence(summary: Pick<Summary, 'unreviewed'>): string[] {
  const { unreviewed = 0 } = summary;
  return unreviewed > 0
    ? [`${count(unreviewed, 'recorded pick waits', 'recorded picks wait')} for review.`]
    : [];
}

function remainderOf({ errors, unsure = 0, prediction }: SummaryCounts): string[] {
  return [
    ...unsureCounts(unsure, prediction?.notEnglish ?? 0),
    ...(errors > 0 ? [`${errors} not routed`] : []),
  ];
}

export function tallyOf(counts: SummaryCounts): string {
  return [
    `${counts.passed} of ${count(counts.intents, 'intent')} pass`,
    ...remainderOf(counts),
    ...toReview(counts),
  ].join('; ');
}

function conflictsLead(prediction: Prediction, unsure: number, noun: string): string {
  const { intents, passed, conflicts, notEnglish } = prediction;
  if (conflicts > 0)
    return `${count(conflicts, 'conflict misroutes', 'conflicts misroute')} ${intents - passed - unsure} of ${count(intents, noun)}`;
  if (!wasChecked(prediction))
    return `${count(intents, `${noun} was`, `${noun}s were`)} not checked for conflicts`;
  return `No conflicts in ${notEnglish > 0 ? `${intents - notEnglish} of ` : ''}${count(intents, noun)}`;
}

/** Never empty: a prediction is no clean bill. */
function leftToAModel(prediction: Prediction, unsure: number): string[] {
  const close = unsure - prediction.notEnglish;
  return [
    ...(prediction.hasEncoder ? [] : [NO_ENCODER.why]),
    ...(close > 0 ? [`${count(close, 'close call needs', 'close calls need')} a model.`] : []),
    ...languageNotes({ prediction }),
    ...(unsure === 0 ? ['Only a model can tell how well they route.'] : []),
  ];
}

function predictionMark(counts: SummaryCounts, prediction: Prediction): string {
  const { conflicts, intents, passed } = prediction;
  const measured = counts.intents - intents;
  const found = conflicts > 0 ? count(conflicts, 'conflict') : 'no conflicts';
  const rest = remainderOf(counts);
  return [
    ...(measured > 0 ? [`${counts.passed - passed}/${measured} measured pass`] : []),
    conflicts > 0 || wasChecked(prediction) ? found : 'conflicts not checked',
    ...(rest.length > 0 ? rest : [measured > 0 ? `${intents} not measured` : 'not measured']),
    ...toReview(counts),
  ].join(', ');
}

function predictionHeadline(counts: SummaryCounts, prediction: Prediction): Headline {
  const { intents, passed, unsure = 0 } = counts;
  const measured = intents - prediction.intents;
  const conflicts = conflictsLead(prediction, unsure, measured > 0 ? 'other intent' : 'intent');
  return {
    mark: predictionMark(counts, prediction),
    lead:
      measured > 0
        ? `${passed - prediction.passed} of ${count(measured, 'measured intent')} pass`
        : conflicts,
    tally: tallyOf(counts),
    why: [
      ...(measured > 0 ? [`${conflicts}.`] : []),
      ...leftToAModel(prediction, unsure),
      ...waitingSentence(counts),
    ].join(' '),
    isPrediction: true,
  };
}

/** What stands in the grade's place. */
export function markOf({ kind }: NoGrade): string {
  return kind === 'out-of-date' ? 'out of date' : 'no grade';
}

export function headlineOf(summary: GradedCounts): Headline {
  const { score, grade, noGrade, prediction } = summary;
  if (prediction && lacksOnlyAModel(summary)) return predictionHeadline(summary, prediction);
  const tally = summary.intents > 0 ? tallyOf(summary) : '';
  const mark = noGrade ? markOf(noGrade) : `${score ?? ''} (${oneLine(grade ?? '', 4)})`;
  return noGrade
    ? {
        mark,
        lead: capitalised(mark),
        tally,
        why: [oneLine(noGrade.why), ...(tally ? [] : waitingSentence(summary))].join(' '),
      }
    : { mark, lead: `Score ${mark}`, tally };
}

/** What the mark leaves out. `basis` says who answered. */
export function detailsOf({ lead, tally, why, isPrediction }: Headline, basis?: string): string {
  if (isPrediction) return `${lead}. ${why ?? ''}${basis ? ` ${capitalised(basis)}.` : ''}`;
  return [tally && `${tally}${basis ? `, ${basis}` : ''}.`, why].filter(Boolean).join(' ');
}

export function sentencesOf(headline: Headline, basis?: string): string {
  const details = detailsOf(headline, basis);
  return headline.isPrediction ? details : `${headline.lead}${headline.tally ? ':' : '.'} ${details}`;
}

export function totalOf(summaries: readonly SummaryCounts[]): SummaryCounts {
  const total = (key: Exclude<keyof SummaryCounts, 'prediction'>): number =>
    sum(summaries.map((one) => one[key] ?? 0));
  const predictions = summaries.flatMap(({ prediction }) => prediction ?? []);
  const predicted = (key: Exclude<keyof Prediction, 'hasEncoder'>): number =>
    sum(predictions.map((one) => one[key]));
  const prediction = {
    intents: predicted('intents'),
    passed: predicted('passed'),
    conflicts: predicted('conflicts'),
    notEnglish: predicted('notEnglish'),
    hasEncoder: predictions.every(({ hasEncoder }) => hasEncoder),
  };
  return {
    passed: total('passed'),
    intents: total('intents'),
    errors: total('errors'),
    unsure: total('unsure'),
    ...(total('unreviewed') > 0 && { unreviewed: total('unreviewed') }),
    ...(predictions.length > 0 && { prediction }),
  };
}

/** For where there is little room: `15/25 pass, 9 not routed, no grade`. Several suites are added up. */
export function briefOf(summaries: readonly GradedCounts[]): string {
  const total = totalOf(summaries);
  const share = `${total.passed}/${total.intents}`;
  const reasons = summaries.flatMap((one) => (lacksOnlyAModel(one) ? [] : (one.noGrade ?? [])));
  const reason = reasons.find(({ kind }) => kind === 'out-of-date') ?? reasons[0];
  if (reason) return [`${share} pass`, ...remainderOf(total), ...toReview(total), markOf(reason)].join(', ');
  return total.prediction
    ? predictionMark(total, total.prediction)
    : [`${share} pass`, ...toReview(total)].join(', ');
}
