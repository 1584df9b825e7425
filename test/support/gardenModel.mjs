import { createHash } from 'node:crypto';

export const BETTER_LOG = "Show a bed's records. Use for yields.";
/** It mends `bed_log` by naming a tool that does not exist. */
const INVENTED = "Show a bed's records. See also bed_history.";

const TOPICS = [
  [/harvest|beans|records/, 'bed_log'],
  [/tomato/, 'water_bed'],
  [/carrot/, 'order_seeds'],
  [/frost|rain/, 'forecast'],
];

const toolFor = (text) => TOPICS.find(([topic]) => topic.test(text))?.[1] ?? 'none';

function freshWords(seed) {
  const hex = createHash('sha256').update(JSON.stringify(seed)).digest('hex').slice(0, 32);
  return hex.replace(/\d/g, (digit) => 'ghjklmnpqr'[digit]).replace(/.{8}/g, ' $&');
}

/** A router and a writer. `bed_log` loses requests to `water_bed` until its description speaks of yields. */
export function gardenModel({ tools, query, system }) {
  if (tools.length > 0) {
    const isMended = tools.some(({ description }) => description === BETTER_LOG);
    return /harvest|beans/.test(query) && !isMended ? 'water_bed' : toolFor(query);
  }
  const { tool, batch, messages = [] } = JSON.parse(query);
  const length = Number(/Write (\d+) different messages/.exec(system)?.[1] ?? 0);
  const topic = tool?.name === 'bed_log' ? 'harvest' : 'tomato';
  const reply = {
    candidates: [BETTER_LOG, INVENTED].map((description) => ({ edits: [{ tool: 'bed_log', description }] })),
    requests: Array.from({ length }, (_, at) => topic + freshWords([batch, tool, at])),
    answers: messages.map(({ number, message }) => ({ number, tools: [toolFor(message)] })),
  };
  return { text: JSON.stringify(reply) };
}
