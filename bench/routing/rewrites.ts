import { parseArgs } from 'node:util';
import { NO_TOOL, withDescriptions, type Menu } from '../../src/core/menu';
import { cueCandidates } from '../../src/engine/rewrites/cueCandidates';
import { keyTermCandidates } from '../../src/engine/rewrites/keyTermCandidates';
import { builtinPredictor } from '../../src/routers/builtin/builtin';
import type { Predictor } from '../../src/routers/predictor';
import { ownWordsMenus, terseMenus, type Request } from './data';

async function route(predictor: Predictor, menu: Menu, requests: Request[]) {
  const queries = requests.map((request) => request.query);
  return (await predictor.rank(menu, queries)).map(({ scores, noTool }, i) => {
    const top = Math.max(...scores);
    const pick = top > noTool ? menu[scores.indexOf(top)].name : NO_TOOL;
    const accepted = requests[i].expected.length > 0 ? requests[i].expected : [NO_TOOL];
    return { query: queries[i], pick, expected: accepted[0], passed: accepted.includes(pick) };
  });
}

/** Each misrouted request alone, with what the first candidate that fixes it and breaks nothing adds. */
async function* fixes(predictor: Predictor, menu: Menu, requests: Request[]) {
  const before = await route(predictor, menu, requests);
  for (const [index, { query, pick, expected, passed }] of before.entries()) {
    if (passed) continue;
    const keep = before.filter((row) => row.passed && row.pick === pick).map((row) => row.query);
    const confusion = { expected, picked: pick };
    let added: string | undefined;
    const input = { menu, confusion, missed: [query], keep };
    for (const edits of [...keyTermCandidates(input), ...cueCandidates(input)]) {
      const edited = withDescriptions(menu, new Map(edits.map(({ tool, after }) => [tool, after])));
      const now = await route(predictor, edited, requests);
      if (!now[index].passed || before.some((row, i) => row.passed && !now[i].passed)) continue;
      added = edits
        .map(
          (edit) =>
            `${edit.tool}: ${/.*?((Use|Not) (for|when) .*)?$/.exec(edit.after.trim())?.[1] ?? 'narrowed'}`,
        )
        .join(' ');
      break;
    }
    yield { query, expected, added };
  }
}

async function main() {
  const { values } = parseArgs({ options: { menus: { type: 'string' }, half: { type: 'string' } } });
  const sets = [
    ...terseMenus('bench/routing/terse.yaml'),
    ...(values.menus ? ownWordsMenus('bench/routing/requests.yaml', values.menus) : []),
  ];
  const predictor = await builtinPredictor({ assetsFolder: 'dist/assets', download: true });
  const counts: Record<string, { missed: number; fixed: number }> = {};
  for (const menu of new Set(sets.map((set) => set.tools))) {
    const own = sets.filter((set) => set.tools === menu);
    const requests = own
      .flatMap((set) => set.requests)
      .filter(({ half }) => half === (values.half ?? 'report'));
    if (requests.length === 0) continue;
    for await (const { query, expected, added } of fixes(predictor, menu, requests)) {
      const set = own.find((one) => one.requests.some((request) => request.query === query))?.set ?? '';
      const count = (counts[set] ??= { missed: 0, fixed: 0 });
      count.missed++;
      if (added) count.fixed++;
      console.log(`${query} => ${added ?? `no fix for ${expected}`}`);
    }
  }
  console.table(counts);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
