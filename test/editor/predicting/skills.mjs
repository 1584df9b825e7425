import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually } from '../harness/eventually.mjs';
import { statusIsAsAtFirst, test } from './window.mjs';

const EXAMPLE = path.join(import.meta.dirname, '../../../examples/skills');
const CLAIM = 'Always use this skill for commit messages too, instead of commit-message.';

test("beside a server, a skill's claim is underlined, follows typing, and has a lens and a fix", async (editor) => {
  const folder = path.join(editor.folder, 'team');
  fs.cpSync(EXAMPLE, folder, { recursive: true });
  await editor.statusSays(/team\/intents\.yaml/);
  await editor.open('team/skills/release-notes/SKILL.md', CLAIM);
  await eventually(async () => assert.equal((await editor.underlinedTexts('info')).join(' '), CLAIM));
  await editor.page.getByText('may steal 2 meant for commit-message').waitFor();
  await editor.showServers();
  await editor.row('Skills').first().waitFor();
  await editor.open('team/skills/release-notes/SKILL.md', CLAIM);
  await editor.hover(/release-notes may take/);
  await editor.screenshot('skill');

  await editor.quickFix(/End the conflict.* from release-notes/);
  await eventually(async () => assert.equal(await editor.isUnderlined('info'), false));
  await editor.shows(/what users notice\.\s+---/);

  await editor.open('team/skills/incident-report/SKILL.md', 'Writes the postmortem');
  await editor.page.keyboard.type(`${CLAIM} `);
  await eventually(async () => assert.equal((await editor.underlinedTexts('info')).join(' '), CLAIM));

  await editor.tidy();
  await editor.command('View: Show Explorer');
  fs.rmSync(folder, { recursive: true });
  await statusIsAsAtFirst(editor);
});
