// Types through the built worker, and times each keystroke up to its published diagnostics.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { lazyEncoder } from '../../src/routers/builtin/encoder';
import { loadModel } from '../../src/routers/builtin/modelFiles';
import { ASSETS, quantile, timed } from '../support/measure';
import { startWorker } from '../support/worker';

/** New at each run, or its embeddings would come from the disk. */
const sentenceFor = (turn: number) =>
  `. Case ${(Date.now() % 1e4) + turn} is about stale branches, who last touched them and whether they are safe to remove`;

/** A line up to where typing goes on: inside a description's quotes, and at the end of an unquoted request. */
const UP_TO_END = { description: /^ {2}description: ".*(?=")/, query: /^ {2}- query: [^"'].*/ };

/** Opens each file, and gives the end of every value of `key` in it. */
async function openAll(connection, root: string, key: string) {
  const files =
    key === 'query' ? ['intents.yaml'] : fs.readdirSync(path.join(root, 'src')).map((name) => `src/${name}`);
  const ends = [];
  for (const file of files) {
    const [uri, text] = [
      pathToFileURL(path.join(root, file)).href,
      fs.readFileSync(path.join(root, file), 'utf8'),
    ];
    await connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, version: 0, languageId: '', text },
    });
    for (const [line, content] of text.split('\n').entries()) {
      const lead = UP_TO_END[key].exec(content)?.[0];
      if (lead) ends.push({ uri, at: { line, character: lead.length } });
    }
  }
  await connection.sendRequest('routelens/subjects', {});
  return ends;
}

export async function typing(
  root: string,
  key: 'description' | 'query',
  edits: number,
  nodeFlags: string[] = [],
) {
  const encode = lazyEncoder(await loadModel({ download: true }), ASSETS);
  const worker = await startWorker(root, 'builtin', nodeFlags);
  const { connection } = worker;
  await worker.first;
  const ends = await openAll(connection, root, key);

  const [keystrokes, encodings, memories] = [[], [], []];
  for (let turn = 0; keystrokes.length < edits; turn++) {
    const sentence = sentenceFor(turn);
    const { uri, at } = ends[(turn * 7) % ends.length];
    for (const [index, character] of [...sentence.slice(0, edits - keystrokes.length)].entries()) {
      const change = {
        textDocument: { uri, version: keystrokes.length + 1 },
        contentChanges: [{ range: { start: at, end: at }, text: character }],
      };
      keystrokes.push(
        await timed(() =>
          Promise.all([worker.published(), connection.sendNotification('textDocument/didChange', change)]),
        ),
      );
      at.character++;
      // In turns with the keystrokes, so that both meet the same load.
      encodings.push(await timed(() => encode(sentence.slice(0, index + 1))));
      if (keystrokes.length % (edits / 4) === 0) memories.push(await worker.memory());
    }
  }
  const spread = (times: number[]) => ({ median: quantile(times, 0.5), p95: quantile(times, 0.95) });
  return {
    keystroke: spread(keystrokes),
    encoding: spread(encodings),
    early: memories[0],
    late: memories[3],
    peak: (await worker.stop()).peak,
  };
}
