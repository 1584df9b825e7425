// Makes one executable from dist/, as a single executable application of Node.
// node scripts/binary.mjs [OUTPUT] [NODE]: NODE is another platform's Node, of this very version.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as esbuild from 'esbuild';
import { inject } from 'postject';

const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';
const root = path.resolve(import.meta.dirname, '..');
const usual = path.join(root, 'dist-bin', process.platform === 'win32' ? 'routelens.exe' : 'routelens');
const [output = usual, node = process.execPath] = process.argv.slice(2);

/** The binary is a copy of Node, so it carries Node's licence. */
function nodeLicence() {
  const folder = path.dirname(fs.realpathSync(process.execPath));
  const places = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'].map((file) =>
    path.join(folder, file),
  );
  const found = places.find((file) => fs.existsSync(file));
  if (!found)
    throw new Error(`No LICENSE was found beside ${process.execPath}. Build with Node from nodejs.org.`);
  return found;
}

function assets() {
  const names = [
    'LICENSE',
    // A diagnostic links to its page, and that page to the others.
    ...fs
      .readdirSync(path.join(root, 'docs'))
      .flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
    ...['cli.js', 'worker.js', 'THIRD-PARTY-NOTICES.txt'].map((file) => `dist/${file}`),
    ...fs.readdirSync(path.join(root, 'dist/assets')).map((file) => `dist/assets/${file}`),
  ];
  return {
    ...Object.fromEntries(names.map((name) => [name, path.join(root, name)])),
    'NODE-LICENSE': nodeLicence(),
  };
}

function blobIn(work) {
  const [main, contents, config, blob] = ['main.cjs', 'contents.json', 'sea.json', 'sea.blob'].map((name) =>
    path.join(work, name),
  );
  const files = assets();
  const hash = createHash('sha256');
  const sizes = {};
  for (const [name, file] of Object.entries(files)) {
    const content = fs.readFileSync(file);
    hash.update(name).update(content);
    sizes[name] = content.length;
  }
  fs.writeFileSync(contents, JSON.stringify({ digest: hash.digest('hex').slice(0, 16), sizes }));
  esbuild.buildSync({
    entryPoints: [path.join(root, 'scripts/binaryMain.cjs')],
    bundle: true,
    platform: 'node',
    outfile: main,
  });
  const settings = { main, output: blob, disableExperimentalSEAWarning: true };
  fs.writeFileSync(config, JSON.stringify({ ...settings, assets: { ...files, 'contents.json': contents } }));
  execFileSync(process.execPath, ['--experimental-sea-config', config], { stdio: 'pipe' });
  return fs.readFileSync(blob);
}

function codesign(...args) {
  if (process.platform === 'darwin' && node === process.execPath) execFileSync('codesign', [...args, output]);
}

const work = fs.mkdtempSync(path.join(os.tmpdir(), 'routelens-binary-'));
try {
  const blob = blobIn(work);
  fs.mkdirSync(path.dirname(output), { recursive: true });
  fs.copyFileSync(node, output);
  fs.chmodSync(output, 0o755);
  codesign('--remove-signature');
  await inject(output, 'NODE_SEA_BLOB', blob, { sentinelFuse: FUSE, machoSegmentName: 'NODE_SEA' });
  codesign('--sign', '-');
  console.log(`Wrote ${path.relative('.', output)}`);
} catch (error) {
  // Left behind, it would be a bare Node under our name.
  fs.rmSync(output, { force: true });
  throw error;
} finally {
  fs.rmSync(work, { recursive: true, force: true });
}
