import { nounOf } from '../core/menu/entries';
import { GENERATED_SUITE, isGeneratedSuite } from '../core/suite/files';
import { yieldingSuite } from './chooseSuite';
import { generate } from './generate';
import { withDefaults } from './init';
import { Models } from './models';
import type { SubjectContext } from './workspace/liveWorkspace';
import { menuOf } from './workspace/subject';

/** Has the chosen model write intents for the tools that lack them, and gives the generated suite's URI. */
export async function generateForSubject(context: SubjectContext): Promise<string> {
  const { project, workspace, subject, ui } = context;
  const menu = menuOf(context.analysis);
  const lender = (subject.suiteFile === GENERATED_SUITE && yieldingSuite(project)) || subject.suite();
  // One message tells it all, at the end.
  const said: string[] = [];
  const quiet = { ...context, ui: { ...ui, say: (sentence: string) => void said.push(sentence) } };
  const models = new Models(quiet, workspace.modelOptions);
  const written = await generate(quiet, withDefaults(project, {}), models, { lender, menu }).catch(
    (error: unknown) => {
      if (models.usage.requests > 0)
        ui.say(`The writing stopped, and its replies are kept. ${models.describeUsage()}`);
      throw error;
    },
  );
  const sentences = [
    ...written.notes,
    ...(project.workspace.isOpen(GENERATED_SUITE) ? ['Save the file to keep them.'] : []),
    ...said,
    models.describeUsage(),
    lender && !isGeneratedSuite(lender.file) && lender.file !== yieldingSuite(project)?.file
      ? 'Your own suite stays in force: copy over the intents that you want.'
      : 'Scan to grade the server.',
  ];
  const nothingLacks = `Every ${nounOf(menu.listed)} has its generated intents. To start afresh, move out those that you want to keep, and delete ${GENERATED_SUITE}.`;
  ui.say(written.notes.length > 0 ? sentences.join(' ') : nothingLacks);
  return subject.folder.uriOf(GENERATED_SUITE);
}
