import type {
  CodeLens,
  Hover,
  Location as Place,
  LocationLink,
  Position,
  SemanticTokens,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { isPeerSuite } from '../../core/suite/files';
import { isJsonFile, parseLeniently } from '../../core/suite/document';
import { isSuiteFile } from '../../core/suite/parse';
import { orElse } from '../../core/util/errors';
import type { LiveWorkspace } from '../workspace/liveWorkspace';
import type { Analysis } from '../workspace/subject';
import { nameColours } from './colours';
import { suggestionsAt, type Suggestion } from './completion';
import { lensesOf } from './lenses';
import { referencesFromSource } from './navigation';
import { siteHover } from './siteHover';
import { toolsIn } from './sites';
import { snippetsAt } from './snippets';
import { definitionOf, referencesFromSuite, suiteHover, suitePoint, type SuitePoint } from './suitePoint';

function analysisOf(analyses: readonly Analysis[], uri: string): Analysis | undefined {
  return analyses.find(
    ({ subject: { folder, suiteFile } }) => suiteFile !== undefined && folder.fileOf(uri) === suiteFile,
  );
}

/** The answers to an editor's requests about suites and descriptions. All are worked out on request. */
export class Features {
  constructor(
    private readonly workspace: LiveWorkspace,
    private readonly documentAt: (uri: string) => TextDocument | undefined,
    /** The kinds of file in which the editor explains a suite from its schema. */
    private readonly schemaServedIn: readonly ('json' | 'yaml')[],
  ) {}

  /** `isUnasked` where a typed character has opened the list. */
  async complete(uri: string, position: Position, isUnasked: boolean): Promise<Suggestion[]> {
    if (!this.suite(uri)) return [];
    // Typing in a suite seldom changes its menu, so this does not wait for the intents to be routed again.
    const known = analysisOf(this.workspace.analyses.latest, uri);
    const analysis = known?.menu ? known : analysisOf(await this.workspace.analyses.settled(), uri);
    const document = this.suite(uri);
    if (!document) return [];
    const point = suitePoint(document, position, analysis);
    const isIndenting = point?.cursor.word.before.trim() === '' && point.cursor.word.quote === '';
    if (isUnasked && isIndenting) return [];
    return [
      ...(point && this.isOurs(point) ? suggestionsAt(point) : []),
      ...(isUnasked && !point ? [] : snippetsAt(document, document.offsetAt(position), point)),
    ];
  }

  async hover(uri: string, position: Position): Promise<Hover | null> {
    if (!this.suite(uri)) return siteHover(toolsIn(await this.analysesFor(uri), uri), position);
    const point = await this.pointAt(uri, position);
    return point && this.isOurs(point) ? suiteHover(point) : null;
  }

  async definition(uri: string, position: Position): Promise<LocationLink[]> {
    const point = await this.pointAt(uri, position);
    return point ? definitionOf(point) : [];
  }

  async references(uri: string, position: Position): Promise<Place[]> {
    if (!this.suite(uri)) return referencesFromSource(await this.analysesFor(uri), uri, position);
    const point = await this.pointAt(uri, position);
    return point ? referencesFromSuite(point) : [];
  }

  /** It waits for no analysis, and shares the reading of one that is under way. */
  colours(uri: string): SemanticTokens {
    const document = this.suite(uri);
    if (!document) return { data: [] };
    const { folder, suiteFile = '' } = analysisOf(this.workspace.analyses.latest, uri)?.subject ?? {};
    const tree = orElse(undefined, () => folder?.project.readSuite(suiteFile)?.document.tree);
    return nameColours(document, tree ?? parseLeniently(uri, document.getText()));
  }

  lensesIn(uri: string): CodeLens[] {
    const { settings, analyses } = this.workspace;
    return settings.codeLens && !isSuiteFile(uri) ? lensesOf(toolsIn(analyses.latest, uri)) : [];
  }

  /** Current analyses, unless the file holds no tool: then the editor must not be kept waiting for nothing. */
  async analysesFor(uri: string): Promise<readonly Analysis[]> {
    const { analyses } = this.workspace;
    const { latest } = analyses;
    const holdsTools = toolsIn(latest, uri).length + toolsIn(latest, uri, 'name').length > 0;
    return holdsTools || latest.length === 0 ? analyses.settled() : [];
  }

  /** Another program's suite has other keys than ours. */
  private suite(uri: string): TextDocument | undefined {
    return isSuiteFile(uri) && !isPeerSuite(uri) ? this.documentAt(uri) : undefined;
  }

  private async pointAt(uri: string, position: Position): Promise<SuitePoint | undefined> {
    const analyses = this.suite(uri) ? await this.workspace.analyses.settled() : [];
    const document = this.suite(uri);
    return document && suitePoint(document, position, analysisOf(analyses, uri));
  }

  /** False for what the editor already has from the schema, and would show twice. */
  private isOurs({ slot, document }: SuitePoint): boolean {
    return (
      slot.kind === 'tool' ||
      slot.isArgument ||
      !this.schemaServedIn.includes(isJsonFile(document.uri) ? 'json' : 'yaml')
    );
  }
}
