import { crossServer } from '../core/crossServer';
import type { Finding } from '../core/findings';
import type { JsonObject } from '../core/menu';
import type { Outcome } from '../core/outcome';
import type { Site } from '../core/site';
import type { Intent } from '../core/suite';
import type { Location } from '../core/text';
import type { Rewrite } from '../core/verdict';
import type { LocatedMenu } from '../engine/locatedMenu';
import type { Scan } from '../engine/scan';

export const REPORT_VERSION = 1;

export function jsonText(report: JsonObject): string {
  return `${JSON.stringify({ version: REPORT_VERSION, ...report }, null, 2)}\n`;
}

function rounded(value: number): number {
  return Number(value.toFixed(4));
}

function place(location: Location | null): JsonObject {
  return {
    file: location?.file ?? null,
    line: location?.start.line ?? null,
    column: location?.start.column ?? null,
  };
}

export function diagnosticsJson(findings: readonly Finding[]): JsonObject[] {
  return findings.map(({ location, code, severity, tool, message, related }) => ({
    ...place(location),
    code,
    severity,
    tool,
    message,
    related: related?.map((link) => ({ ...place(link.location), message: link.message })),
  }));
}

function siteJson({ location, editable, parameters }: Site): JsonObject {
  const inner =
    parameters && Object.fromEntries([...parameters].map(([name, site]) => [name, siteJson(site)]));
  return { ...place(location), editable, parameters: inner };
}

export function serversJson({ servers }: LocatedMenu): JsonObject[] {
  return servers.map(({ server, listing }) => ({
    label: server.label,
    target: server.display,
    instructions: listing?.instructions,
  }));
}

export function toolsJson({ listed, sites }: LocatedMenu): JsonObject[] {
  return listed.map((tool) => {
    const site = sites.get(tool.name);
    return { ...tool, source: site ? siteJson(site) : null };
  });
}

function resultJson({
  intent,
  status,
  pick,
  samples,
  confidence,
  escalation,
  margin,
  error,
}: Outcome): JsonObject {
  return {
    id: intent.id,
    query: intent.query,
    expect: intent.expect,
    status,
    pick,
    offMenu: false,
    samples: Object.fromEntries(samples),
    confidence: rounded(confidence),
    escalation,
    margin: margin === undefined ? undefined : Number(margin.toPrecision(4)),
    error,
  };
}

/** What a scan's reports tell beyond the scan itself. */
export interface ScanExtras {
  lexicalBaseline: number | null;
  /** Plain sentences on what limits the result. */
  notes: readonly string[];
}

export function scanJson(scan: Scan, { lexicalBaseline, notes }: ScanExtras): JsonObject {
  const { router, summary } = scan;
  return {
    model: router.model,
    evidence: router.evidence,
    mode: scan.trial.mode,
    suite: scan.suite.file,
    notes,
    summary: { ...summary, interval: summary.interval.map(rounded), lexicalBaseline },
    results: scan.outcomes.map(resultJson),
    confusions: scan.pairs.map(({ expected, picked, outcomes }) => ({
      expected,
      picked,
      count: outcomes.length,
    })),
    crossServer: crossServer(scan.menu.listed, scan.outcomes),
    diagnostics: diagnosticsJson(scan.findings),
    usage: { requests: 0, cachedAnswers: 0, inputTokens: 0, outputTokens: 0 },
    tools: toolsJson(scan.menu),
  };
}

export function dryRunJson(
  menu: LocatedMenu,
  intents: readonly Intent[],
  findings: readonly Finding[],
): JsonObject {
  return { dryRun: true, tools: toolsJson(menu), intents, diagnostics: diagnosticsJson(findings) };
}

export function rewriteJson({ verdict, reason, fixed, broke, edits, confusions }: Rewrite): JsonObject {
  return { verdict, reason, fixed, broke, edits, confusions };
}
