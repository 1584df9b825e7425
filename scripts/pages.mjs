import fs from 'node:fs';
import path from 'node:path';

const LINK = /(!?)\[([^\]]*)\]\((?![a-z]+:)([^)]*)\)/g;

/**
 * A page of the manual as the editor can show it. The editor loads no relative link or picture, so they go to the
 * repository at `tag`. With no repository, a link becomes its text and a picture is left out. A page that is opened
 * as a file keeps its links to the files `beside` it.
 */
export function standalone(file, text, { repository, tag }, beside = []) {
  return text.replace(LINK, (link, isPicture, label, target) => {
    const place = target.startsWith('#') ? file + target : path.posix.join(path.posix.dirname(file), target);
    if (beside.includes(place.replace(/#.*/, ''))) return link;
    if (!repository) return isPicture ? '' : label;
    return `${isPicture}[${label}](${repository}/${isPicture ? 'raw' : 'blob'}/${tag}/${place})`;
  });
}

/** Copies the files that ship into `folder`, with no link in the manual to one that does not. */
export function stage(root, files, folder, address) {
  for (const file of files) {
    const [from, to] = [path.join(root, file), path.join(folder, file)];
    fs.cpSync(from, to);
    if (/^docs\/.*\.md$/.test(file))
      fs.writeFileSync(to, standalone(file, fs.readFileSync(from, 'utf8'), address, files));
  }
}
