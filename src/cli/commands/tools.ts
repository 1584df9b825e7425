import { isWhole } from '../../engine/locatedMenu';
import { diagnosticsJson, serversJson, toolsJson } from '../../report/json';
import { terminalMenu } from '../../report/terminalMenu';
import { EXIT, type ExitCode } from '../console';
import type { Run } from '../run';

export async function toolsCommand(run: Run, named: string | undefined): Promise<ExitCode> {
  const menu = await run.menu(run.suiteForTarget(named));
  run.console.result({
    json: () => ({
      servers: serversJson(menu),
      tools: toolsJson(menu),
      diagnostics: diagnosticsJson(menu.findings),
    }),
    text: (terminal) => terminalMenu(menu, terminal),
  });
  return isWhole(menu) ? EXIT.fine : EXIT.notDone;
}
