import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import spawn from 'cross-spawn';
import { _electron } from 'playwright-core';

const FLAGS = [
  '--no-sandbox',
  '--disable-gpu-sandbox',
  '--disable-updates',
  '--skip-welcome',
  '--skip-release-notes',
  '--use-inmemory-secretstorage',
];

/** Starts desktop VS Code. All that needs ending is handed to `defer`. */
export async function launchDesktop(installed, { folder, profile, flags, vsix, env, viewport }, defer) {
  const executablePath = installed.VSCODE_EXECUTABLE;
  // Inherited from an editor's terminal, these would turn the new editor into a helper of that one.
  const ownEnv = Object.fromEntries(
    Object.entries(env).filter(([name]) => !/^(VSCODE|ELECTRON)_/.test(name)),
  );

  const cli = resolveCliPathFromVSCodeExecutablePath(executablePath);
  const installs = vsix.flatMap((file) => ['--install-extension', file]);
  const { status, stderr, error } = spawn.sync(cli, [...profile, ...installs], {
    env: { ...ownEnv, DONT_PROMPT_WSL_INSTALL: '1' },
  });
  if (status !== 0) throw new Error(`VS Code did not install the extension:\n${error?.message ?? stderr}`);

  const app = await _electron.launch({
    executablePath,
    args: [...FLAGS, ...profile, ...flags, folder],
    env: ownEnv,
  });
  defer(() => app.close());
  const page = await app.firstWindow();
  await page.setViewportSize(viewport);
  return page;
}
