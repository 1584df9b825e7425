import { Option, type Command } from 'commander';

export function addLspCommand(program: Command, signal: AbortSignal): void {
  program
    .command('lsp')
    .description('serve another editor as a language server, on stdio')
    // Clients pass these whether or not a server wants them.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .action(async () => {
      const { serveOnStdio } = await import('../lsp/bridge');
      // stdin may still be open, and would keep the process alive.
      process.exit(await serveOnStdio(signal));
    });
}
