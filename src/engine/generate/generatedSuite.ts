import { digest } from '../../core/util/digest';
import { UserError } from '../../core/util/errors';
import { isError } from '../../core/findings/findings';
import { NO_TOOL } from '../../core/menu/menu';
import type { Intent } from '../../core/suite/suite';
import { appendIntents } from '../../core/suite/append';
import { bindSuite } from '../../core/suite/bind';
import { offResolver } from '../../core/suite/narrowing';
import { GENERATED_SUITE } from '../../core/suite/files';
import { generationsIn, WRITTEN_KEY } from '../../core/suite/generationLog';
import { emptySuite, withKey, type Header } from '../../core/suite/header';
import { refuseNewerSuite } from '../../core/suite/newer';
import { parseSuite, TARGET_KEYS, type ParsedSuite } from '../../core/suite/parse';
import { count } from '../../core/text/words';
import { encodeLike, writeTogether } from '../../files/disk';
import type { EditOpen } from '../../files/workspace';
import type { Predictor } from '../../routers/predictor';
import type { LocatedMenu } from '../menu/locatedMenu';
import { UnusableReply, type Writer } from '../measure/writer';
import type { Project } from '../project/project';
import { STATE_FOLDER } from '../project/state';
import { batchesFor, DEFAULT_PER_TOOL, type ToolBatch } from './toolBatches';
import { untouchedIds, withoutUntouched } from './userEdits';
import {
  noIntentsError,
  describeGeneration,
  today,
  writeBatches,
  type GenerationResult,
  type GenerationListener,
} from './writeBatches';

const REPLACED_COPY = 'last/replaced.yaml';
const HEADING = [
  'Model-labelled intents, written by routelens. Commit this file, and edit or delete what you like.',
  `A tool that is listed under ${WRITTEN_KEY} gets no more. Paths start from the folder above.`,
];

export interface GenerateRequest extends GenerationListener {
  project: Project;
  menu: LocatedMenu;
  writer: Writer;
  predictor: Predictor;
  /** What a new file starts with. Its target's paths start from the root. */
  header?: Header;
  /** The user's own intents, which show what each tool is for and are not written again. */
  examples?: readonly Intent[];
  perTool?: number;
  regenerate?: boolean;
  editOpen?: EditOpen;
  signal?: AbortSignal;
}

interface GeneratedSuite {
  suite: ParsedSuite;
  /** Plain sentences on what was written. Empty where nothing had to be. */
  notes: string[];
}

/** The text to add to. A file with mistakes is not touched, as what it holds cannot be known. */
function startingText({ project, menu, header = {}, regenerate }: GenerateRequest): string {
  const text = project.workspace.read(GENERATED_SUITE) ?? '';
  if (text.trim() === '') return emptySuite(HEADING, header);
  const parsed = parseSuite(GENERATED_SUITE, text);
  refuseNewerSuite(GENERATED_SUITE, parsed.document.data);
  const mistake = parsed.findings.find(isError);
  if (mistake) {
    const wayOut = regenerate ? ' To start afresh without your edits, delete the file.' : '';
    throw new UserError(mistake.message + wayOut, mistake.location ?? undefined);
  }
  if (!regenerate) return text;
  // Nothing would be written in place of the intents of a tool that is off.
  const kept = withKey(GENERATED_SUITE, withoutUntouched(parsed, text, offResolver(menu)), WRITTEN_KEY, []);
  const isNowSelect = header.mode === 'select' && parsed.suite.mode !== 'select';
  return isNowSelect ? withKey(GENERATED_SUITE, kept, 'mode', 'select') : kept;
}

/** What is still to be written. Only names count, so an edited description brings no new intents. */
export async function missingBatches(request: GenerateRequest): Promise<ToolBatch[]> {
  const { menu, header, regenerate, perTool = DEFAULT_PER_TOOL } = request;
  const text = startingText(request);
  const suite = parseSuite(GENERATED_SUITE, text);
  const covered = new Set([
    ...generationsIn(suite.document.data).flatMap(({ tools }) => tools),
    ...bindSuite(suite, menu, 'host').intents.flatMap(({ expect }) => expect),
  ]);
  const mayDecline = (header?.mode ?? suite.suite.mode) === 'host';
  const answers = [...menu.tools.map(({ name }) => name), ...(mayDecline ? [NO_TOOL] : [])];
  const missing = answers.filter((name) => regenerate === true || !covered.has(name));
  return batchesFor(missing, { ...request, menu: menu.tools }, perTool);
}

function testsNoTool(intents: readonly Intent[]): boolean {
  return intents.every(({ expect }) => expect.includes(NO_TOOL));
}

function withGenerated(text: string, { intents, tools }: GenerationResult, request: GenerateRequest): string {
  const entry = { writer: request.writer.model, date: today(), tools };
  const target = request.header?.target;
  const parsed = parseSuite(GENERATED_SUITE, text);
  // With none of its tools left, the file was written for another server.
  const isFree = request.regenerate === true || testsNoTool(bindSuite(parsed, request.menu, 'host').intents);
  const retargeted =
    target && isFree ? withKey(GENERATED_SUITE, text, target.kind, target.value, [...TARGET_KEYS]) : text;
  const log = [...generationsIn(parsed.document.data), entry];
  const noted = withKey(GENERATED_SUITE, retargeted, WRITTEN_KEY, log);
  // An id that is taken belongs to a request that the user has reworded, and does not want back.
  const fresh = intents.filter(({ id }) => !parsed.pathOf(id));
  return appendIntents(GENERATED_SUITE, noted, fresh).text;
}

async function save({ project, editOpen }: GenerateRequest, text: string, replaced?: string): Promise<void> {
  const file = project.state.prepare(GENERATED_SUITE.slice(STATE_FOLDER.length + 1));
  const copy = replaced ? [{ file: project.state.prepare(REPLACED_COPY), content: replaced }] : [];
  const isEdited = editOpen && (await editOpen(GENERATED_SUITE, text));
  writeTogether(isEdited ? copy : [...copy, { file, content: encodeLike(file, text) }]);
  project.workspace.apply({ kind: 'disk', file: GENERATED_SUITE, cameOrWent: true });
}

/**
 * Brings the generated suite up to date with the menu, and saves it. With no new tool it asks nothing.
 * Where the writer or the budget gives out, it saves what there is and throws; `regenerate` then saves nothing.
 */
export async function generateSuite(request: GenerateRequest): Promise<GeneratedSuite> {
  const { project, menu, regenerate } = request;
  const before = startingText(request);
  const suite = parseSuite(GENERATED_SUITE, before);
  const batches = await missingBatches(request);
  if (batches.length === 0) return { suite, notes: [] };
  // A layout that leaves no place to write must show before anything is paid.
  withKey(GENERATED_SUITE, before, WRITTEN_KEY, []);
  project.workspace.refuseLossyEdit(GENERATED_SUITE);

  const readOld = (): string | undefined =>
    regenerate ? project.workspace.read(GENERATED_SUITE) : undefined;
  const old = readOld();
  const context = {
    ...request,
    menu: menu.tools,
    avoid: [...(request.examples ?? []), ...suite.suite.intents].map(({ query }) => query),
    // The cache would give the old intents again, yet should serve a second try.
    salt: old && digest(old).slice(0, 8),
  };
  const generation = await writeBatches(batches, context);
  const isEmpty = testsNoTool([
    ...(regenerate ? [] : bindSuite(suite, menu, 'host').intents),
    ...generation.intents,
  ]);
  // One tool that the writer always fails on must not block every later grade.
  if (!isEmpty && generation.tools.length === 0 && generation.fault instanceof UnusableReply)
    return { suite, notes: [`No intents were added. ${generation.fault.message}`] };
  if (isEmpty || generation.tools.length === 0 || (old && generation.fault))
    throw noIntentsError(generation, context);

  // Read again: the user may have edited the file while the writer was at work.
  const replaced = readOld();
  const staying = startingText(request);
  const text = withGenerated(staying, generation, request);
  await save(request, text, replaced);
  if (generation.fault && !generation.isFinished) {
    const kept = `${GENERATED_SUITE} keeps the ${count(generation.intents.length, 'intent')} written so far`;
    throw new UserError(`${generation.fault.message} ${kept}; run again for the rest.`);
  }
  const left = parseSuite(GENERATED_SUITE, replaced ? staying : '');
  const spared = left.suite.intents.length - untouchedIds(left).size;
  const notes = [
    describeGeneration(generation, context),
    ...(generation.fault ? [generation.fault.message] : []),
    ...(spared > 0 ? [`Kept ${count(spared, 'intent')} that you added, edited or commented on.`] : []),
    ...(replaced ? [`The old suite is in ${STATE_FOLDER}/${REPLACED_COPY}.`] : []),
  ];
  return { suite: parseSuite(GENERATED_SUITE, text), notes };
}
