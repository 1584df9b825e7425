import { version } from '../../../package.json';
import type { NoGrade } from '../../core/scoring/noGrade';
import { digest } from '../../core/util/digest';
import type { Finding } from '../../core/findings/findings';
import type { Host } from '../../core/hostView/profiles';
import type { Outcome } from '../../core/outcomes/outcome';
import type { Site } from '../../core/menu/site';
import type { Tier } from '../../core/suite/suite';
import { unknownArguments } from '../../core/suite/unknownArguments';
import { bindSuite } from '../../core/suite/bind';
import type { Location } from '../../core/text/text';
import { serverNameOf } from '../../engine/menu/serverFacts';
import type { LocatedMenu } from '../../engine/menu/locatedMenu';
import { gapIn } from '../../engine/scan/scan';
import type { RoutedShard, ScanResult } from '../result/scanResult';
import type { Report } from '../json/schema';

export type PlainSite = Omit<Site, 'parameters'> & { parameters?: [name: string, site: PlainSite][] };

export interface PlacedOutcome {
  /** Among all the suite's intents. */
  position: number;
  outcome: Outcome;
  /** False for an intent that names no tool of the menu. */
  wasRouted: boolean;
  places: Record<string, Location | null>;
}

/** All that a scan's report is made from, as plain data, so that a merge needs no server, suite or source. */
export interface ShardPart {
  /** What siblings must agree on, under the words that name a difference. */
  conditions: Record<string, string>;
  outcomes: PlacedOutcome[];
  suite: { file: string; start: Location };
  mistakes: Finding[];
  gap?: NoGrade;
  menu: Pick<LocatedMenu, 'origin' | 'serverName' | 'findings' | 'isFromSource'> &
    Partial<Pick<LocatedMenu, 'labels'>>;
  sites: [name: string, site: PlainSite][];
  tiers: [tool: string, tier: Tier][];
  host?: Host;
  diagnoses: boolean;
  notes: readonly string[];
}

const PLACES = ['query', 'expect', 'args'];

function plainSites(sites: ReadonlyMap<string, Site>): [string, PlainSite][] {
  return [...sites].map(([name, site]) => [
    name,
    { ...site, parameters: site.parameters && plainSites(site.parameters) },
  ]);
}

function termsOfShard(
  { host }: ScanResult,
  { settings, diagnoses, routed }: RoutedShard,
): ShardPart['conditions'] {
  const { router, trial, menu, suite } = routed;
  const print = (value: unknown): string => digest(value).slice(0, 12);
  const { intents, system, tiers } = suite.suite;
  return {
    model: router.model,
    mode: trial.mode,
    host: host?.view.host ?? 'none',
    menu: `${menu.origin} (${print(menu.listed)})`,
    suite: `${suite.file} (${print([intents, system, tiers])})`,
    'choice of diagnoses': diagnoses ? 'diagnoses' : '--no-diagnose',
    ...Object.fromEntries(
      Object.entries(settings).map(([flag, value]) => [flag, String(value ?? 'not given')]),
    ),
  };
}

/** Only the release that wrote a part reads it, and `check` shows that it is whole, so it needs no schema. */
export function shardJson(result: ScanResult, shard: RoutedShard): NonNullable<Report['shard']> {
  const { menu, suite, trial } = shard.routed;
  const bound = bindSuite(suite, menu, trial.mode);
  const positions = new Map(bound.intents.map(({ id }, position) => [id, position]));
  const { origin, labels, findings, isFromSource } = menu;
  const part: ShardPart = {
    conditions: termsOfShard(result, shard),
    outcomes: result.outcomes.map((outcome) => {
      const { id } = outcome.intent;
      const places = Object.fromEntries(PLACES.map((key) => [key, suite.locateIntent(id, key)]));
      if (outcome.cause) places.cause = menu.locateCause?.(outcome.cause) ?? null;
      return { position: positions.get(id) ?? 0, outcome, wasRouted: !bound.faults.has(id), places };
    }),
    suite: { file: suite.file, start: suite.locateKey('intents') },
    mistakes: [...suite.findings, ...bound.findings, ...unknownArguments(bound.intents, suite, menu.tools)],
    gap: gapIn(menu),
    menu: { origin, serverName: serverNameOf(menu), labels, findings, isFromSource },
    sites: plainSites(menu.sites),
    tiers: [...trial.tiers],
    host: result.host?.view.host,
    diagnoses: shard.diagnoses,
    notes: result.notes,
  };
  return { index: shard.index, count: shard.count, release: version, check: digest(part), part };
}
