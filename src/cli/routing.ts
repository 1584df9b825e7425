import { UserError } from '../core/errors';
import { isError } from '../core/findings';
import { bindSuite } from '../core/suite/bind';
import type { Mode } from '../core/suite';
import { percent, quote } from '../core/words';
import { builtinRouter, lexicalRouter } from '../engine/predictors';
import { scan, type Scan } from '../engine/scan';
import { dryRunJson } from '../report/json';
import { terminalDryRun } from '../report/terminalMenu';
import type { Router } from '../routers/router';
import { EXIT, type ExitCode } from './console';
import type { RoutingFlags } from './options';
import type { Run } from './run';

function modeOf({ select }: RoutingFlags): Mode | undefined {
  return select ? 'select' : undefined;
}

async function chooseRouter(
  run: Run,
  { model, modelDir }: RoutingFlags,
): Promise<{ router: Router; note?: string }> {
  if (model === 'lexical' || model === 'mock') return { router: lexicalRouter() };
  if (model !== 'builtin')
    throw new UserError(`There is no model ${quote(model)}. Use --model builtin or lexical.`);
  return builtinRouter({
    assetsFolder: run.project.assetsFolder,
    modelFolder: modelDir || undefined,
    download: true,
    signal: run.signal,
    onProgress: (received, total) =>
      run.console.progress(`Downloading the router's model: ${percent(received / total)}`),
  });
}

/** Lists the menu and routes the suite on it, as the flags say. */
export async function scanAsFlagged(
  run: Run,
  named: string | undefined,
  flags: RoutingFlags,
): Promise<{ scan: Scan; notes: string[] }> {
  const suite = run.requireSuite(named);
  const { router, note } = await chooseRouter(run, flags);
  const menu = await run.menu(suite);
  run.console.progress('Routing');
  const notes = [
    note,
    menu.isFromSource ? 'The tools were read from source; no server was started.' : undefined,
  ];
  return {
    scan: await scan({ menu, suite, router, mode: modeOf(flags), signal: run.signal }),
    notes: notes.filter((text) => text !== undefined),
  };
}

export async function dryRun(run: Run, named: string | undefined, flags: RoutingFlags): Promise<ExitCode> {
  const suite = run.requireSuite(named);
  const menu = await run.menu(suite);
  const bound = bindSuite(suite, menu, modeOf(flags) ?? suite.suite.mode);
  const findings = [...suite.findings, ...bound.findings, ...menu.findings];
  run.console.result({
    json: () => dryRunJson(menu, bound.intents, findings),
    text: (terminal) => terminalDryRun(menu, bound.intents, findings, terminal),
  });
  return findings.some(isError) ? EXIT.notDone : EXIT.fine;
}
