import { count, listOf } from '../core/text/words';
import type { MeasuringProgress } from '../protocol/models';
import { listServers, settleDoubt } from './listServers';
import { measureSubject, type Measurement } from './measure';
import { Declined, type Ui } from './ui';
import { rememberScan } from './views/lastScan';
import { rowId } from './views/serverRows';
import type { LiveContext } from './workspace/liveWorkspace';
import { isScanned } from './workspace/subject';

/** Starts the subject's servers, or only that of a `row`, and keeps their menus for the live analysis. False where the user declined some. */
export async function refreshListings(
  context: LiveContext,
  { row, signIn }: { row?: string; signIn?: boolean } = {},
): Promise<boolean> {
  const { workspace, subject, ui } = context;
  const { listings } = subject.folder;
  const known = subject.target();
  const target = await settleDoubt(context, known, subject.suiteFile);
  // What the user has just chosen counts for more than the row that was clicked before.
  const clicked = target === known ? target.servers.filter((one) => rowId(subject.folder, one) === row) : [];
  const declined: string[] = [];
  const listed = await listServers(context, clicked.length > 0 ? { ...target, servers: clicked } : target, {
    onDeclined: ({ label, display }) => declined.push(label ?? display),
    signIn,
    timeout: workspace.settings.timeout,
    lastInputs: subject.answers,
    onListed: async (one) => {
      const { server, listing, failure } = one;
      ui.log?.(failure?.message ?? `${server.display} listed ${count(listing?.tools.length ?? 0, 'tool')}.`);
      await listings.save(one);
      workspace.apply({ kind: 'listing', subject, server, failure });
    },
  });
  if (declined.length > 0)
    ui.say(`The scan left out ${listOf(declined, 'and')}, which you did not let start.`);
  const failure = listed.find((one) => one.failure)?.failure;
  if (failure) throw failure;
  return declined.length === 0;
}

const NOT_LISTED =
  'Nothing was scanned, as no server was allowed to list its tools. Allow one, or name a saved menu as "snapshot:" in the suite.';
const NOT_MEASURED = 'The model was not asked, and nothing was spent. Scan again to measure.';

/** A no ends the scan, and the results that stay on screen must not pass for new ones. */
function saidIfDeclined<T>(work: Promise<T>, ui: Ui, sentence: string): Promise<T> {
  return work.catch((error: unknown) => {
    if (error instanceof Declined) ui.say(sentence);
    throw error;
  });
}

/** Lists a subject's tools afresh, and has the chosen model answer what the cache cannot. */
export async function scanSubject(
  context: LiveContext,
  row?: string,
  onTick?: (progress: MeasuringProgress) => void,
): Promise<Measurement | undefined> {
  const { workspace, subject, ui } = context;
  workspace.apply({ kind: 'unwatched' });
  await saidIfDeclined(refreshListings(context, { row }), ui, NOT_LISTED);
  const measurement = await saidIfDeclined(measureSubject(context, onTick), ui, NOT_MEASURED);
  const analysis = await workspace.analyses.analysisOf(subject.id);
  if (isScanned(analysis)) rememberScan(analysis);
  return measurement;
}
