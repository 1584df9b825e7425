import type { NO_TOOL as CORE_NO_TOOL } from '../src/core/menu';

/** The page takes only types from the core; the annotation keeps the two values equal. */
export const NO_TOOL: typeof CORE_NO_TOOL = 'none';

export function label(answer: string): string {
  return answer === NO_TOOL ? 'no tool' : answer;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(rate: number): string {
  return `${Math.round(rate * 100)}%`;
}
