import { UserError } from '../../core/errors';
import { NO_TOOL } from '../../core/menu';
import { hasPassed } from '../../core/outcome';
import { bindSuite } from '../../core/suite/bind';
import { GENERATED_SUITE, isGeneratedSuite } from '../../core/suite/files';
import { parseSuite, type ParsedSuite } from '../../core/suite/parse';
import { count, listOf, oneLine } from '../../core/words';
import { generateSuite, missingLots, type GenerateRequest } from '../../engine/generate/generatedSuite';
import { OWN_SUITE, promote } from '../../engine/generate/promote';
import { describeLots } from '../../engine/generate/waves';
import type { LocatedMenu } from '../../engine/locatedMenu';
import { EXIT, type ExitCode } from '../console';
import type { GenerateFlags } from '../generateOptions';
import { parentSuiteHint } from '../projectRoot';
import { RoutingRun } from '../routing';
import type { Run } from '../run';
import { report } from '../scanReport';

const NEEDS_WRITER =
  'Writing intents takes a language model. Name one with --model or --writer, such as ollama/ID or anthropic/ID.';

function promoted(
  run: Run,
  generated: ParsedSuite,
  ids: string[],
  own: ParsedSuite | undefined,
): { file: string; ids: string[]; sentence: string } {
  const file = (own ?? ownSuite(run, undefined))?.file ?? OWN_SUITE;
  const isNew = !run.project.workspace.exists(file);
  const intents = promote(run.project, generated, ids, file);
  const sequel =
    isNew && intents.length > 0 ? ' From now on "scan" uses that suite, and "fuzz" the generated one.' : '';
  return {
    file,
    ids: intents.map(({ id }) => id),
    sentence: `Added ${count(intents.length, 'intent')} to ${file}.${sequel}`,
  };
}

function promoteOnly(run: Run, ids: string[], own: ParsedSuite | undefined): ExitCode {
  const generated = run.checkedSuite(GENERATED_SUITE);
  if (!generated)
    throw new UserError(`There is no ${GENERATED_SUITE} to promote from. Run "routelens fuzz" first.`);
  const result = promoted(run, generated, ids, own);
  run.console.result({
    json: () => ({ file: result.file, promoted: result.ids }),
    text: () => `${result.sentence}\n`,
  });
  return EXIT.fine;
}

/** What a grade on generated intents does not show. */
function limitsOf(suite: ParsedSuite, menu: LocatedMenu): string[] {
  const expected = new Set(bindSuite(suite, menu, 'host').intents.flatMap(({ expect }) => expect));
  if ([...expected].every((name) => name === NO_TOOL))
    throw new UserError(
      `${suite.file} has no intent for any tool on this menu. Write new ones with --regenerate and a language model.`,
    );
  const untested = menu.tools.map(({ name }) => oneLine(name)).filter((name) => !expected.has(name));
  return [
    `The intents are model-labelled. Read and edit them in ${suite.file}.`,
    ...(untested.length > 0
      ? [`No intent expects ${listOf(untested, 'or')}, so the grade leaves that out.`]
      : []),
  ];
}

/** The suite that only lends its target and settings, where the user has one. */
function ownSuite(run: Run, named: string | undefined): ParsedSuite | undefined {
  const file = run.suiteFile(named);
  return file === undefined || isGeneratedSuite(file) ? undefined : run.findSuite(named);
}

export async function fuzzCommand(
  run: Run,
  named: string | undefined,
  flags: GenerateFlags,
): Promise<ExitCode> {
  const routing = new RoutingRun(run, flags);
  const own = ownSuite(run, named);
  if (flags.promote) return promoteOnly(run, flags.promote, own);
  const writer = await routing.models.writer();
  const earlier = flags.regenerate ? run.headerOf(GENERATED_SUITE) : run.checkedSuite(GENERATED_SUITE);
  if (!writer && (flags.regenerate || !earlier)) throw new UserError(NEEDS_WRITER);
  const lender = own ?? earlier;
  const menu = await run.menu(lender);
  const hint = lender ? undefined : parentSuiteHint(run.project.workspace);
  if (hint) run.console.say(hint);

  const request: GenerateRequest | undefined = writer && {
    project: run.project,
    menu,
    writer,
    predictor: (await routing.models.predictor()).predictor,
    header: { ...lender?.suite, target: run.targetToSave(lender), ...(flags.select && { mode: 'select' }) },
    avoid: own?.suite.intents.map(({ query }) => query),
    perTool: flags.fuzzPerTool,
    regenerate: flags.regenerate,
    signal: run.signal,
    onPlan: (sentence) => run.console.say(sentence),
    onProgress: (step) => run.console.progress(step),
  };
  const lots = flags.dryRun && request ? await missingLots(request) : [];
  if (writer && lots.length > 0)
    run.console.say(
      `A real run would first ask ${describeLots(lots, writer.model)} Routing them comes on top.`,
    );
  const { suite: stored = parseSuite(GENERATED_SUITE, ''), notes } =
    request && !flags.dryRun ? await generateSuite(request) : { suite: earlier, notes: new Array<string>() };
  const { mode, system, tiers } = (own ?? stored).suite;
  const suite = { ...stored, suite: { ...stored.suite, mode, system, tiers } };
  if (flags.dryRun) return routing.dryRun(suite, menu, { isUnfinished: lots.length > 0 });

  notes.push(...limitsOf(suite, menu));
  const result = await routing.finish(await routing.scan(suite, menu));
  if (flags.promoteMissed) {
    const missed = result.outcomes.filter((outcome) => outcome.status !== 'error' && !hasPassed(outcome));
    notes.push(
      promoted(
        run,
        stored,
        missed.map(({ intent }) => intent.id),
        own,
      ).sentence,
    );
  }
  return report(run, { ...result, notes: [...result.notes, ...notes] });
}
