// What activation costs the extension host, as the editor itself reports it.
import { execSync } from 'node:child_process';
import { quantile } from '../support/measure';

const WINDOWS = 5;

/** In milliseconds: loading the bundle and running `activate`, the median of several loads of the window. */
export async function activation(root: string) {
  const { startEditor } = await import('../../test/editor/harness/start.mjs');
  execSync('npm run --silent package', { stdio: 'pipe' });
  const editor = await startEditor({ fixture: root });
  try {
    const times = [];
    while (times.length < WINDOWS) {
      if (times.length > 0) await editor.reload();
      await editor.page.locator('.statusbar-item', { hasText: /\d+\/\d+/ }).waitFor({ timeout: 300_000 });
      await editor.command('Developer: Show Running Extensions');
      const row = editor.page.locator('.runtime-extensions-editor .extension', { hasText: 'routelens' });
      times.push(Number(/Activation: (\d+)ms/.exec(await row.innerText())[1]));
    }
    return quantile(times, 0.5);
  } finally {
    await editor.close();
  }
}
