import { oncePer } from '../../../core/util/memo';
import { propertiesOf, withoutLabel, type Tool } from '../../../core/menu/menu';
import { toolAction } from '../actions';
import type { Embeddings } from '../embeddings';
import { DIMENSIONS } from '../encoder';
import { nameLiterals } from '../literals';
import { parameterTexts } from '../profile';
import { addScaled, dot } from '../vectors';
import { splitIdentifiers, termsOf } from '../words';
import type { Reading } from './reading';
import type { Gist, PlacedOrder, ToolGist } from './signals';

const NOTHING = new Float32Array(DIMENSIONS);
/** A tool's job is told at the start of its description. */
const OPENING_FACTS = 3;
const WEIGHTS = { name: 0.8, opening: 1, laterFact: 0.4, arguments: 0.4 };

const parameterTermsOf = oncePer((schema: object) => new Set(parameterTexts(schema).flatMap(termsOf)));

export async function requestGist(
  query: string,
  embeddings: Embeddings,
  signal?: AbortSignal,
): Promise<Gist> {
  return { vector: await embeddings.of(nameLiterals(query), signal), terms: new Set(termsOf(query)) };
}

function partsOf(
  tool: Tool,
  facts: readonly string[],
): { name: string; opening: string[]; signature?: string } {
  const name = splitIdentifiers(withoutLabel(tool.name));
  const argumentNames = Object.keys(propertiesOf(tool.inputSchema)).map(splitIdentifiers);
  const signature = argumentNames.length > 0 ? `${name}: ${argumentNames.join(', ')}` : undefined;
  return { name, opening: facts.slice(0, OPENING_FACTS), signature };
}

/** What `toolGist` will have encoded. */
export function gistTexts(tool: Tool, { facts, orders }: Reading): string[] {
  const { name, opening, signature = '' } = partsOf(tool, facts);
  return [
    name,
    ...opening,
    signature,
    ...orders.flatMap(({ topics }) => [...topics, topics.join(', ')]),
  ].filter(Boolean);
}

export async function toolGist(
  tool: Tool,
  { facts, orders }: Reading,
  embeddings: Embeddings,
  signal?: AbortSignal,
): Promise<ToolGist> {
  const gistOf = async (text: string): Promise<Gist> => ({
    vector: text ? await embeddings.of(text, signal) : NOTHING,
    terms: new Set(termsOf(text)),
  });
  const { name, opening, signature } = partsOf(tool, facts);
  const title = await gistOf(name);
  const sum = new Float32Array(DIMENSIONS);
  addScaled(sum, title.vector, WEIGHTS.name);
  for (const [index, fact] of opening.entries())
    addScaled(sum, await embeddings.of(fact, signal), index === 0 ? WEIGHTS.opening : WEIGHTS.laterFact);
  if (signature) addScaled(sum, await embeddings.of(signature, signal), WEIGHTS.arguments);
  const length = Math.sqrt(dot(sum, sum)) || 1;

  const placed: PlacedOrder[] = [];
  for (const order of orders) {
    const items: Gist[] = [];
    for (const topic of order.topics) items.push(await gistOf(topic));
    const gist = await gistOf(order.topics.join(', '));
    placed.push({ ...order, items, gist, sentenceTerms: termsOf(order.sentence) });
  }
  return {
    name: tool.name,
    server: tool.server,
    vector: sum.map((value) => value / length),
    terms: new Set([name, ...opening].flatMap(termsOf)),
    title,
    jobTerms: new Set([name, ...facts.slice(0, 1)].flatMap(termsOf)),
    parameterTerms: parameterTermsOf(tool.inputSchema),
    action: toolAction({ name, claims: facts }),
    orders: placed,
  };
}
