import { hasPassed, type Outcome } from './outcome';
import { wilsonInterval, type Interval } from './statistics';

export interface Summary {
  intents: number;
  passed: number;
  errors: number;
  /** Right picks among the intents that got an answer. Null, like the score and grade, where none did. */
  accuracy: number | null;
  interval: Interval;
  score: number | null;
  grade: string | null;
}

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

export function summarise(outcomes: readonly Outcome[]): Summary {
  const answered = outcomes.filter(({ status }) => status !== 'error');
  const passed = answered.filter(hasPassed).length;
  const accuracy = answered.length > 0 ? passed / answered.length : null;
  const score = accuracy === null ? null : Math.round(100 * accuracy);
  return {
    intents: outcomes.length,
    passed,
    errors: outcomes.length - answered.length,
    accuracy,
    interval: wilsonInterval(passed, answered.length),
    score,
    grade: score === null ? null : gradeOf(score),
  };
}
