import fs from 'node:fs';
import path from 'node:path';

/** Writes the licence of every package that one of the bundled `inputs` belongs to. */
export function writeNotices(outFile, inputs) {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const licenceFile = fs.readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    const text = licenceFile ? fs.readFileSync(path.join(folder, licenceFile), 'utf8') : '';
    return `${name} ${version} (${license})\n\n${text}`;
  });
  fs.writeFileSync(outFile, notices.join(`\n${'-'.repeat(80)}\n`));
}
