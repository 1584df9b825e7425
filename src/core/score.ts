import { hasPassed, type ArgumentCheck, type Outcome } from './outcome';
import { wilsonInterval, type Interval } from './statistics';

export interface Summary {
  intents: number;
  passed: number;
  errors: number;
  /** Right picks among the intents that got an answer. Null, like the score and grade, where none did. */
  accuracy: number | null;
  interval: Interval;
  /** Right arguments among the right picks of intents that give `args`. */
  argumentAccuracy: number | null;
  score: number | null;
  grade: string | null;
}

const SELECTION_WEIGHT = 0.6;

const GRADES: readonly [least: number, grade: string][] = [
  [93, 'A'],
  [90, 'A-'],
  [87, 'B+'],
  [83, 'B'],
  [80, 'B-'],
  [77, 'C+'],
  [73, 'C'],
  [70, 'C-'],
  [67, 'D+'],
  [63, 'D'],
  [60, 'D-'],
];

export function gradeOf(score: number): string {
  return GRADES.find(([least]) => score >= least)?.[1] ?? 'F';
}

type Scored = Pick<Outcome, 'status'> & { arguments?: Pick<ArgumentCheck, 'isRight'> };

export function summarise(outcomes: readonly Scored[]): Summary {
  const answered = outcomes.filter(({ status }) => status !== 'error');
  const rightlyPicked = answered.filter(({ status }) => status !== 'misroute');
  const checked = rightlyPicked.flatMap((outcome) => outcome.arguments?.isRight ?? []);
  const accuracy = answered.length > 0 ? rightlyPicked.length / answered.length : null;
  const argumentAccuracy = checked.length > 0 ? checked.filter(Boolean).length / checked.length : null;
  const score =
    accuracy === null
      ? null
      : Math.round(
          100 * (SELECTION_WEIGHT * accuracy + (1 - SELECTION_WEIGHT) * (argumentAccuracy ?? accuracy)) +
            1e-9,
        );
  return {
    intents: outcomes.length,
    passed: answered.filter(hasPassed).length,
    errors: outcomes.length - answered.length,
    accuracy,
    interval: wilsonInterval(rightlyPicked.length, answered.length),
    argumentAccuracy,
    score,
    grade: score === null ? null : gradeOf(score),
  };
}
