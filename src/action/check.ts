// Decides what to run, and what the job's verdict is.
import { describeError, UserError } from '../core/errors';
import { readBaseline } from '../engine/baseline/file';
import { compareReports, maxDropGate, type Comparison } from '../report/comparison';
import { readReport } from '../report/read';
import type { Report } from '../report/schema';
import { isLanguageModel, missingVariable } from './access';
import { baselineOf, gateArguments, mergeArguments, scanArguments, shardFiles } from './arguments';
import { fetchBase } from './base';
import { routelens, type Ran } from './commandLine';
import type { Event } from './event';
import type { Inputs } from './inputs';

interface Routed {
  ran: Ran;
  /** The arguments that gave the report, without the gates. */
  args: string[];
  /** A prediction stands in for the model, so no gate was applied. */
  isStandIn: boolean;
  /** Sentences that the reader must not miss. */
  notices: string[];
}

export interface Checked extends Omit<Routed, 'args'> {
  comparison?: Comparison;
}

/** A baseline tells which model the workflow means, though it never selects one. */
function intendedModel(inputs: Inputs): string {
  const baseline = baselineOf(inputs);
  return inputs.model || (baseline === undefined ? '' : readBaseline(baseline).model);
}

function isAnswered({ summary, evidence }: Report): boolean {
  return evidence === 'measured' && summary.errors === 0;
}

async function withoutKey(inputs: Inputs, cause: string): Promise<Routed> {
  // Shards must agree on their router, which a cache that answers only some of them would break.
  if (inputs.model && !inputs.shard) {
    const args = [...scanArguments(inputs), '--offline'];
    const { report, code } = await routelens([...args, ...gateArguments(inputs)]);
    if (report && isAnswered(report)) {
      // To confirm a suspicion takes new samples. That it cannot be done is no fault of this change.
      const isOpen = report.gates?.some(({ status }) => status === 'skipped') === true;
      const isWhole = !report.diagnostics.some(
        ({ code, severity }) => code === 'server' && severity === 'error',
      );
      const notices = [`${cause}, so its answers were replayed from the cache.`];
      return {
        ran: { report, code: code === 2 && isOpen && isWhole ? 0 : code },
        args,
        isStandIn: false,
        notices,
      };
    }
  }
  const args = scanArguments(inputs, { isStandIn: true });
  const notices = [`${cause}, so this is a prediction, and no gate was applied.`];
  return { ran: await routelens(args), args, isStandIn: true, notices };
}

async function merged(inputs: Inputs): Promise<Routed> {
  const [first = ''] = shardFiles(inputs);
  const isStandIn = isLanguageModel(intendedModel(inputs)) && readReport(first).evidence === 'predicted';
  const args = mergeArguments(inputs);
  const notices = isStandIn
    ? ['The shards asked no model, so this is a prediction, and no gate was applied.']
    : [];
  return {
    ran: await routelens([...args, ...(isStandIn ? [] : gateArguments(inputs))]),
    args,
    isStandIn,
    notices,
  };
}

async function route(inputs: Inputs): Promise<Routed> {
  if (inputs.merge) return merged(inputs);
  const model = intendedModel(inputs);
  const missing = missingVariable(model, inputs.args, process.env);
  if (missing) return withoutKey(inputs, `${model} cannot be asked without ${missing}`);
  const args = scanArguments(inputs);
  const notices = model
    ? []
    : ['No model is named, so this is a prediction. Set the input "model" to measure.'];
  return { ran: await routelens([...args, ...gateArguments(inputs)]), args, isStandIn: false, notices };
}

async function compareWithBase(head: Report, args: string[], event: Event): Promise<Comparison> {
  const base = await routelens([...args, `--at=${fetchBase(event)}`, '--no-diagnose']);
  if (!base.report) throw new UserError(base.error);
  const comparison = compareReports(base.report, head);
  const limits = base.report.notes.filter((note) => note.includes("today's text stands in"));
  return { ...comparison, notes: [...comparison.notes, ...limits] };
}

/** A misroute alone fails no job: only a gate does, or a run that could not be done. */
function verdictOn({ code, report }: Ran, { shard }: Inputs): number {
  if (code > 1) return code;
  return !shard && report?.gates?.some(({ status }) => status === 'failed') ? 1 : 0;
}

export async function check(inputs: Inputs, event: Event): Promise<Checked> {
  const { ran, args, isStandIn, notices } = await route(inputs);
  const { report } = ran;
  const maxDrop = inputs['max-drop'];
  const isWanted = (inputs['compare-base'] || maxDrop !== '') && !inputs.shard;
  let comparison: Comparison | undefined;
  if (isWanted && report && report.summary.score !== null) {
    try {
      if (inputs.merge) throw new UserError('That needs the whole suite in one job.');
      comparison = await compareWithBase(report, args, event);
      if (maxDrop && !isStandIn)
        report.gates = [...(report.gates ?? []), maxDropGate(comparison, Number(maxDrop))];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notices.push(
        `Not compared with the base${maxDrop && ', so max-drop was not applied'}. ${describeError(error)}`,
      );
    }
  }
  return { ran: { ...ran, code: verdictOn(ran, inputs) }, isStandIn, notices, comparison };
}
