import { confusionKey } from '../core/confusions';
import { crossServer } from '../core/crossServer';
import type { JsonObject } from '../core/menu';
import type { Outcome } from '../core/outcome';
import { ratesOf, toolRates, type Rate } from '../core/rates';
import { misrouteRisk } from '../routers/builtin/risk';
import { hostJson } from './host';
import { diagnosticsJson, rounded, toolsJson } from './json';
import { isPrompted, menuTokens, sampleRange, type ScanResult } from './scanResult';

function resultJson(outcome: Outcome): JsonObject {
  const { intent, status, pick, margin, arguments: check } = outcome;
  return {
    id: intent.id,
    query: intent.query,
    expect: intent.expect,
    status,
    pick,
    offMenu: pick !== null && outcome.offMenu.includes(pick),
    samples: Object.fromEntries(outcome.samples),
    confidence: rounded(outcome.confidence),
    escalation: outcome.escalation,
    ...(margin !== undefined && {
      margin: Number(margin.toPrecision(4)),
      risk: rounded(misrouteRisk(margin)),
    }),
    arguments: check && { valid: check.isValid, right: check.isRight ?? null, problems: check.problems },
    words: outcome.words,
    error: outcome.error,
  };
}

function rateJson(rate: Rate): JsonObject {
  return { ...rate, interval: rate.interval.map(rounded) };
}

export function scanJson(result: ScanResult): JsonObject {
  const { router, summary, outcomes, lexicalBaseline } = result;
  const rates: Record<string, Rate> = { ...ratesOf(outcomes) };
  return {
    model: router.model,
    evidence: router.evidence,
    prompted: isPrompted(result),
    samples: sampleRange(result),
    date: result.date.toISOString(),
    mode: result.trial.mode,
    suite: result.suite.file,
    notes: result.notes,
    summary: {
      ...summary,
      interval: summary.interval.map(rounded),
      lexicalBaseline,
      menuTokens: menuTokens(result),
    },
    rates: Object.fromEntries(Object.entries(rates).map(([name, rate]) => [name, rateJson(rate)])),
    perTool: toolRates(result.menu.tools, outcomes).map(({ tool, precision, recall }) => ({
      tool,
      precision: rateJson(precision),
      recall: rateJson(recall),
    })),
    results: outcomes.map(resultJson),
    confusions: result.pairs.map((pair) => ({
      expected: pair.expected,
      picked: pair.picked,
      count: pair.outcomes.length,
      escalation: pair.escalation,
      diagnosis: result.diagnoses.get(confusionKey(pair)),
    })),
    host: result.host && hostJson(result.host),
    crossServer: crossServer(result.menu.listed, outcomes),
    diagnostics: diagnosticsJson(result.findings),
    usage: result.usage,
    tools: toolsJson(result.menu),
  };
}
