import { sentenceKey } from '../../core/outcomes/conflict';
import { confusionKey } from '../../core/outcomes/confusions';
import type { Diagnosis } from '../../core/outcomes/diagnosis';
import type { Site } from '../../core/menu/site';
import { sum } from '../../core/scoring/statistics';
import { pairsToAskAbout } from '../../engine/diagnosis/fromWriter';
import type { Usage } from '../../engine/measure/budget';
import { menuOfTools, type LocatedMenu } from '../../engine/menu/locatedMenu';
import { scanOf, withDiagnoses, type ScanData } from '../../engine/scan/scan';
import type { PlacedOutcome, PlainSite } from './part';
import type { SavedShard } from './siblings';

function sitesOf(plain: readonly [string, PlainSite][]): Map<string, Site> {
  return new Map(
    plain.map(([name, site]) => [name, { ...site, parameters: site.parameters && sitesOf(site.parameters) }]),
  );
}

function menuOf({ report, part }: SavedShard, placed: readonly PlacedOutcome[]): LocatedMenu {
  const listed = report.tools.map((tool) => ({ ...tool, source: undefined }));
  const causes = new Map(
    placed.map(({ outcome: { cause }, places }) => [cause && sentenceKey(cause), places.cause]),
  );
  return {
    ...menuOfTools(listed, part.menu.origin),
    labels: { isJoint: false, leftOut: [], turnedOff: report.turnedOff },
    ...part.menu,
    sites: sitesOf(part.sites),
    locateCause: (cause) => causes.get(sentenceKey(cause)) ?? undefined,
  };
}

/** For each pair that a whole scan would ask the writer about, what it told the shard with the pair's first request. */
function withWritersWords(scan: ScanData, shards: readonly SavedShard[]): ScanData {
  const told = new Map<string, ReadonlyMap<string, Diagnosis | undefined>>();
  for (const { report } of shards) {
    const own = new Map(report.confusions.map((pair) => [confusionKey(pair), pair.diagnosis]));
    for (const { id } of report.results) told.set(id, own);
  }
  const diagnoses = new Map(scan.diagnoses);
  for (const pair of scan.summary.errors === 0 ? pairsToAskAbout(scan) : []) {
    const key = confusionKey(pair);
    const written = pair.outcomes
      .map(({ intent }) => told.get(intent.id)?.get(key))
      .find((diagnosis) => diagnosis && diagnosis.by !== 'evidence');
    if (written) diagnoses.set(key, written);
  }
  return withDiagnoses(scan, diagnoses);
}

/** The scan that one machine would have made. Pairs, findings and diagnoses are worked out anew, as they span shards. */
export function joinedScan(shards: readonly [SavedShard, ...SavedShard[]]): ScanData {
  const [first] = shards;
  const { part, report } = first;
  const { model, modelTitle = model, evidence } = report;
  const placed = shards.flatMap((shard) => shard.part.outcomes).sort((a, b) => a.position - b.position);
  const trial = {
    intents: placed.filter(({ wasRouted }) => wasRouted).map(({ outcome }) => outcome.intent),
    mode: report.mode,
    tiers: new Map(part.tiers),
  };
  const places = new Map(placed.map((one) => [one.outcome.intent.id, one.places]));
  const suite: ScanData['suite'] = {
    file: part.suite.file,
    locateIntent: (id, key) => places.get(id)?.[String(key)] ?? null,
    locateKey: () => part.suite.start,
  };
  const { mistakes, gap, diagnoses: diagnose } = part;
  const [menu, router] = [menuOf(first, placed), { model, title: modelTitle, evidence }];
  const outcomes = placed.map(({ outcome }) => outcome);
  return withWritersWords(scanOf({ menu, suite, router, trial, outcomes, mistakes, gap, diagnose }), shards);
}

/** Each note once. An empty shard lacks those on the model, so the fullest list gives the order. */
export function joinedNotes(shards: readonly SavedShard[], more: readonly string[]): string[] {
  const lists = shards.map(({ part }) => part.notes).sort((a, b) => b.length - a.length);
  return [...new Set([...lists.flat(), ...more])];
}

export function totalUsage(usages: readonly Usage[]): Usage {
  const total = (key: keyof Usage): number => sum(usages.map((usage) => usage[key] ?? 0));
  return {
    requests: total('requests'),
    cachedAnswers: total('cachedAnswers'),
    inputTokens: total('inputTokens'),
    cachedInputTokens: total('cachedInputTokens'),
    outputTokens: total('outputTokens'),
    costUsd: usages.some(({ costUsd }) => costUsd === null) ? null : total('costUsd'),
  };
}
