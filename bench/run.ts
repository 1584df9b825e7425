// Cost, delay and scale in one table from one run. bench/README.md has the method.
import os from 'node:os';
import { parseArgs } from 'node:util';
import { coldScan, peer, plainRequests, routelens, workingDay, type Contender, type Cost } from './cost/day';
import { MODEL, workload } from './cost/workload';
import { activation } from './editor/activation';
import { typing } from './editor/typing';
import { bareEncoding, keylessScans } from './scale';
import { grownMenu, menuIn, projectOf } from './support/projects';

/** What is measured, routelens's figure, its ratio to a yardstick, and the other contenders' figures. */
type Row = [measure: string, own: string, ratio?: string, ...others: string[]];

const USAGE = `Usage: npm run bench -- [--menus DIR] [--only cost,editor,scale,targets] [--peer NAME=COMMAND] [--peer-fix NAME=COMMAND]
All but the cost part need --menus, a folder of real menus.`;

const whole = (value: number) => Math.round(value).toLocaleString('en-US');
const ms = (value: number) => `${whole(value)} ms`;
const seconds = (value: number) => `${(value / 1000).toFixed(1)} s`;
const mb = (value: number) => `${whole(value)} MB`;
const times = (value: number, yardstick: number, name: string) =>
  `${(value / yardstick).toFixed(2)} of ${name}`;

const SCENARIOS = {
  cold: 'Cold scan',
  rerun: 'Unchanged re-run',
  edit: 'Scan after one edit',
  fix: 'Fix of one pair',
  day: 'Working day',
};
const MEASURES: [keyof Cost, string, (value: number) => string][] = [
  ['requests', 'requests', whole],
  ['billed', 'billed input', whole],
  ['milliseconds', 'wall time', seconds],
];

async function costRows(others: Contender[]): Promise<Row[]> {
  const work = await workload();
  const days = [];
  for (const contender of [routelens(`anthropic/${MODEL}`), ...others]) {
    console.error(`A working day with ${contender.name}`);
    days.push(await workingDay(contender, work));
  }
  const [own, plain] = days;
  const rows = Object.entries(SCENARIOS).flatMap(([scenario, title]) =>
    MEASURES.map(([key, name, format]): Row => {
      const [ours, ...theirs] = days.map((day) => (day[scenario] ? format(day[scenario][key]) : ''));
      return [
        `${title}: ${name}`,
        ours,
        plain[scenario] ? times(own[scenario][key], plain[scenario][key], 'plain') : '',
        ...theirs,
      ];
    }),
  );
  const { bytes } = await coldScan(routelens('openai/gpt-4.1-mini'), work);
  return [
    ...rows,
    [
      'Cold scan on OpenAI, with `n`: bytes sent',
      whole(bytes),
      times(bytes, plain.cold.bytes, 'plain'),
      whole(plain.cold.bytes),
    ],
  ];
}

const delay = (title: string, { keystroke, encoding }, at: 'median' | 'p95'): Row => [
  `Keystroke ${title}: ${at === 'p95' ? '95th percentile' : at}`,
  ms(keystroke[at]),
  times(keystroke[at], encoding[at], 'one encoding'),
];

async function typingRows(menus: string): Promise<Row[]> {
  const tools = menuIn(menus, 'github');
  const [inFiles, inOneFile] = [projectOf(tools, menus, 1000), projectOf(tools, menus, 1000, tools.length)];
  console.error('Typing');
  const typed = await typing(inFiles, 'description', 2000);
  return [
    delay('in a description', typed, 'median'),
    delay('in a description', typed, 'p95'),
    delay('with all tools in one file', await typing(inOneFile, 'description', 1000), 'p95'),
    delay('in the suite', await typing(inFiles, 'query', 1000), 'p95'),
    ['Worker over 2,000 edits: peak memory', mb(typed.peak)],
    [
      'Worker after 2,000 edits: resident',
      mb(typed.late.resident),
      times(typed.late.resident, typed.early.resident, 'that after 500'),
    ],
    [
      'Worker after 2,000 edits: live objects',
      mb(typed.late.live),
      times(typed.late.live, typed.early.live, 'that after 500'),
    ],
  ];
}

async function activationRow(menus: string): Promise<Row> {
  const started = await activation(projectOf(menuIn(menus, 'github'), menus, 1000));
  return ['Activation', ms(started.own), times(started.own, started.json, "VS Code's JSON extension")];
}

const ROUNDS = 5;

/** The middle round by its ratio. The two sides cannot run at once, and a machine's speed drifts between them. */
async function againstBareEncoding(root: string) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const scans = await keylessScans(root);
    rounds.push({ ...scans, ratio: scans.cold.milliseconds / (await bareEncoding(root)) });
  }
  const ratios = rounds.sort((a, b) => a.ratio - b.ratio).map(({ ratio }) => ratio.toFixed(2));
  const middle = Math.floor(ROUNDS / 2);
  return { ...rounds[middle], bare: `${ratios[middle]} of bare encoding (${ratios[0]} to ${ratios.at(-1)})` };
}

/** With `onlyTarget`, the one size that has a target. */
async function scaleRows(menus: string, onlyTarget = false): Promise<Row[]> {
  const github = menuIn(menus, 'github');
  const rows: Row[] = [];
  for (const [tools, intents] of [
    [menuIn(menus, 'filesystem'), 100],
    [github, 100],
    [github, 1000],
    [grownMenu(menus, 1000), 100],
  ] as const) {
    if (onlyTarget && intents !== 1000) continue;
    const size = `${whole(tools.length)} tools, ${whole(intents)} intents`;
    console.error(`Scanning ${size}`);
    const root = projectOf(tools, menus, intents);
    const { cold, warm, bare } =
      intents === 1000 ? await againstBareEncoding(root) : { ...(await keylessScans(root)), bare: '' };
    rows.push(
      [`Keyless, ${size}: cold`, `${seconds(cold.milliseconds)}, ${mb(cold.megabytes)}`, bare],
      [
        `Keyless, ${size}: warm`,
        `${seconds(warm.milliseconds)}, ${mb(warm.megabytes)}`,
        times(warm.milliseconds, cold.milliseconds, 'cold'),
      ],
    );
  }
  return rows;
}

async function main() {
  const list = { type: 'string', multiple: true, default: [] } as const;
  const { values } = parseArgs({
    options: { menus: { type: 'string' }, only: { type: 'string' }, peer: list, 'peer-fix': list },
  });
  const others = [plainRequests, ...values.peer.map((option) => peer(option, values['peer-fix']))];
  const parts = {
    cost: () => costRows(others),
    editor: async () => [...(await typingRows(values.menus)), await activationRow(values.menus)],
    scale: () => scaleRows(values.menus),
    targets: async () => [...(await typingRows(values.menus)), ...(await scaleRows(values.menus, true))],
  };
  const wanted = values.only?.split(',') ?? (values.menus ? ['cost', 'editor', 'scale'] : ['cost']);
  if (wanted.some((part) => !(part in parts) || (part !== 'cost' && !values.menus))) throw new Error(USAGE);

  const rows: Row[] = [];
  for (const part of wanted) rows.push(...(await parts[part]()));
  const head = ['Measure', 'routelens', 'Ratio', ...others.map(({ name }) => name)];
  console.log(`Node ${process.versions.node}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}\n`);
  for (const row of [head, head.map(() => '---'), ...rows])
    console.log(`| ${head.map((_, column) => row[column] ?? '').join(' | ')} |`);
  if (!values.menus) console.log('\nWith --menus DIR it also measures the editor and large menus.');
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
