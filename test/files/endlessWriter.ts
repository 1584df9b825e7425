// Writes a baseline, a suite and the answer cache through the product's own code, until it is killed.
import path from 'node:path';
import { parseSuite } from '../../src/core/suite/parse';
import { saveBaseline } from '../../src/engine/baseline/file';
import { promote } from '../../src/engine/generate/promote';
import { AnswerCache } from '../../src/engine/measure/cache';
import { Project } from '../../src/engine/project';

const [root, what] = process.argv.slice(2);
const project = new Project(root, '');
// A long text keeps each write going for long enough to be hit.
const long = 'x'.repeat(200_000);

const writers = {
  baseline() {
    const records = Array.from({ length: 10 }, (_, at) => {
      return { id: `i${at}`, query: long, expect: ['t'], pick: 't', passed: true, confidence: 1, samples: 1 };
    });
    return () => saveBaseline(path.join(root, 'b.json'), { model: 'm', mode: 'host' }, records);
  },
  suite() {
    return () => {
      const intents = [{ id: 'new', query: `request ${process.hrtime.bigint()}`, expect: 't' }];
      promote(project, parseSuite('g.json', JSON.stringify({ intents })), ['new'], 'intents.yaml');
    };
  },
  cache() {
    const shelf = new AnswerCache(project.state).picks('context');
    return () => shelf.add('question', { tool: 't', words: long.slice(0, 5000) });
  },
};

const write = writers[what]();
write();
process.stdout.write('begun', () => {
  // It must not fill the disk where the test has gone.
  while (process.uptime() < 60) write();
});
