import { UserError } from '../core/util/errors';
import { haveSameItems } from '../core/util/lists';
import { oncePer } from '../core/util/memo';
import type { Menu, Tool } from '../core/menu/menu';
import type { Site } from '../core/menu/site';
import type { FileEdit, Location, Span } from '../core/text/text';
import type { Workspace } from '../files/workspace';
import { doubtsIn, type Doubt } from './finding/doubts';
import { render } from './finding/fit';
import { sourcesOf } from './finding/menuFiles';
import { owningExpression, nameSpan, placeOf } from './finding/places';
import { sharedLiterals, type IsShared } from './finding/sharing';
import { isForeign, type SourceScope } from './finding/serverFiles';
import { bindingsOf, Tracker, type Bound, type BoundTool } from './finding/tracker';
import { FrontMatterFiles } from './frontMatter/files';
import { Library } from './reading/library';
import { presentPlace, type Module, type ModuleSpan, type Literal } from './reading/expression';
import { literalsIn, textOf, within } from './reading/pieces';
import { plan, type NewText } from './writing/plan';

export type { SourceScope };

/** Which tool a site stands for. Its parameters' sites share it. */
interface SiteAddress {
  menu: Menu;
  scope: SourceScope;
  tool: string;
}

interface Origin extends Omit<NewText, 'text' | 'location'> {
  address: SiteAddress;
  parameter?: string;
}

const FALSE_DOC = {
  code: 'f-string-docstring',
  message:
    'An f-string is not a docstring, so this tool is served with no description. Remove the `f`, or pass the text as `description=`.',
} as const;

function holds(whole: ModuleSpan, part: ModuleSpan): boolean {
  const [outer, inner] = [presentPlace(whole), presentPlace(part)];
  return outer.module === inner.module && outer.start <= inner.start && inner.end <= outer.end;
}

const literalsOf = oncePer((tool: BoundTool): Literal[] =>
  bindingsOf(tool).flatMap(({ declaration }) => literalsIn(declaration.variants)),
);

/** Every file that a place in the tool's site can stand in. */
const modulesOf = oncePer((tool: BoundTool): Module[] => {
  const { reading, declaration } = tool.binding;
  const places = [reading, declaration.namePlace, declaration.description, ...literalsOf(tool)];
  return [...new Set(places.flatMap((place) => place?.module ?? []))];
});

/** Finds tools and their descriptions in a workspace's source, and plans edits to them. */
export class Sources {
  readonly frontMatter: FrontMatterFiles;
  private readonly library: Library;
  private readonly trackers = new Map<string, Tracker>();
  private readonly origins = new WeakMap<Site, Origin>();
  private readonly settledSites = new WeakMap<BoundTool, { site: Site; sharing: Literal[] }>();

  private later: Sources | undefined;

  constructor(workspace: Workspace, assetsFolder: string) {
    this.frontMatter = new FrontMatterFiles(workspace);
    this.library = new Library(workspace, assetsFolder);
    workspace.onChange((files) => files.forEach((file) => this.invalidate(file)));
  }

  private invalidate(file: string): void {
    this.library.invalidate(file);
    for (const { survey } of this.trackers.values()) survey.invalidate(file);
  }

  /** The menu as the source alone gives it. A tool that has not changed keeps its identity. */
  declaredTools(scope: SourceScope): Promise<Tool[]> {
    return this.tracker(scope).declaredTools();
  }

  /** The names of `declaredTools`, at far less cost. */
  declaredNames(scope: SourceScope): Promise<string[]> {
    return this.tracker(scope).declaredNames();
  }

  /** How the menu that the source alone gives may differ from the served one. */
  doubts(scope: SourceScope): Promise<Doubt[]> {
    return doubtsIn(this.tracker(scope).survey);
  }

  runsAsWritten(file: string, scope: SourceScope): boolean {
    return this.tracker(scope).survey.runsAsWritten(file);
  }

  /** Marks this as an older version of `later`, in which the served tools have been located. Call it first. */
  precede(later: Sources): void {
    this.later = later;
  }

  /** The sites of a menu, by tool name. Pass the same tool objects again, and their sites follow the author's typing. */
  async locate(menu: Menu, scope: SourceScope): Promise<Map<string, Site>> {
    const tracker = this.tracker(scope);
    // These files may share a text with a bound tool.
    const readings = await sourcesOf(tracker.survey);
    const bound = await tracker.bound(menu, readings);
    const isShared = sharedLiterals(readings, [...bound.values()].flatMap(bindingsOf));
    const sites = new Map<string, Site>();
    for (const tool of menu) {
      const own = bound.get(tool);
      const site = own && this.toolSite(own, isShared, { menu, scope, tool: tool.name });
      if (site) sites.set(tool.name, site);
    }
    return sites;
  }

  /** Where a span of `site.written` stands. Undefined where all of it is computed. */
  locateSpan(site: Site, span: Span): Location | undefined {
    if (this.frontMatter.holds(site)) return this.frontMatter.locateSpan(site, span);
    const pieces = within(this.origin(site).pieces, span);
    const home = owningExpression(pieces);
    const place = home && placeOf(pieces, home);
    return place && this.library.locate(place);
  }

  /** The smallest edits that give each site its new text. */
  async planEdits(changes: readonly { site: Site; text: string }[]): Promise<FileEdit[]> {
    if (changes.some(({ site }) => this.frontMatter.holds(site))) return this.frontMatter.planEdits(changes);
    // The disk may have changed without a word from a watcher.
    for (const { site } of changes) {
      const { module, resolver } = this.origin(site).binding.reading;
      for (const file of [module.file, ...resolver.visited.keys()]) this.invalidate(file);
    }
    this.library.settle();
    const located = new Map<Menu, Map<string, Site>>();
    const rewrites: NewText[] = [];
    for (const { site, text } of changes) {
      const { address, parameter } = this.origin(site);
      const { menu, scope, tool } = address;
      const sites = located.get(menu) ?? (await this.locate(menu, scope));
      located.set(menu, sites);
      const now = parameter === undefined ? sites.get(tool) : sites.get(tool)?.parameters?.get(parameter);
      const subject = `The description of ${parameter === undefined ? tool : `${parameter} in ${tool}`}`;
      if (now?.written !== site.written) {
        throw new UserError(
          `${subject} has changed since this rewrite was tested. Scan again.`,
          (now ?? site).location,
        );
      }
      if (!now.editable) throw new UserError(`${subject} ${this.whyFixed(now)}`, now.location);
      rewrites.push({ ...this.origin(now), location: now.location, text });
    }
    return plan(rewrites, this.library);
  }

  private whyFixed(site: Site): string {
    const { binding, pieces } = this.origin(site);
    if (isForeign(site.location.file)) return "is in another project's code. Change it there.";
    if (!this.library.isCurrent(binding.reading.module))
      return 'is in a file with a syntax error. Fix that first.';
    if (!binding.declaration.description) return 'is missing from the source. Add one by hand.';
    if (binding.twin !== undefined) return 'stands in more than one place. Edit it by hand.';
    return `is ${pieces.some((piece) => piece.written) ? 'shared with another tool' : 'computed at run time'}. Edit it by hand.`;
  }

  /** A tool in a file that has not changed keeps its site, unless one of its texts has come to be shared. */
  private toolSite(own: BoundTool, isShared: IsShared, address: SiteAddress): Site | undefined {
    const isSettled = modulesOf(own).every((module) => this.library.isCurrent(module));
    const sharing = literalsOf(own).filter(isShared);
    const known = this.settledSites.get(own);
    if (isSettled && known && haveSameItems(known.sharing, sharing)) {
      this.origin(known.site).address.menu = address.menu;
      return known.site;
    }
    const site = this.siteOf(own, isShared, address);
    if (!site) return undefined;
    for (const [parameter, text] of own.parameters) {
      const inner = this.siteOf(text, isShared, address, parameter);
      if (inner) (site.parameters ??= new Map()).set(parameter, inner);
    }
    if (isSettled) this.settledSites.set(own, { site, sharing });
    return site;
  }

  private siteOf(
    { binding, served }: Bound,
    isShared: IsShared,
    address: SiteAddress,
    parameter?: string,
  ): Site | undefined {
    const { declaration, fit } = binding;
    const { description, falseDoc, namePlace, variants } = declaration;
    const rendered = fit && render(declaration, fit);
    const shown = rendered ?? variants[0] ?? [];
    // The words that a helper puts around a tool's own are as good as shared.
    const isAdded = (literal: Literal): boolean =>
      Boolean(declaration.relay && description && holds(description, literal));
    const owning = owningExpression(shown, (literal) => isShared(literal) || isAdded(literal));
    // Nor are the words that a function gives to several texts the place of one that it computes.
    const isHelpers =
      !rendered &&
      description?.kind === 'call' &&
      shown.every(({ written }) => written?.home !== owning || !written || isShared(written.literal));
    const home = isHelpers ? undefined : owning;
    // What is out of sight in a helper is no place for the tool that passes through it.
    const own = declaration.relay && description?.kind !== 'call' && !owning ? undefined : description;
    const place =
      (home && placeOf(shown, home)) ?? home ?? own ?? falseDoc ?? (namePlace && nameSpan(namePlace));
    if (!place) return undefined;
    const canEdit = (literal: Literal): boolean =>
      !isShared(literal) && !isForeign(literal.module.file) && this.library.isCurrent(literal.module);
    const pieces = rendered ?? [{ text: served }];
    const site: Site = {
      location: this.library.locate(place),
      written: textOf(pieces),
      editable:
        binding.twin === undefined &&
        pieces.some(({ written }) => written && written.home === home && canEdit(written.literal)),
      ...(!rendered && { isUnread: true }),
      ...(binding.twin !== undefined && { twin: binding.twin }),
      ...(namePlace && { name: this.library.locate(nameSpan(namePlace)) }),
      ...(falseDoc && { problem: FALSE_DOC }),
    };
    this.origins.set(site, { address, parameter, binding, pieces, canEdit });
    return site;
  }

  private origin(site: Site): Origin {
    const origin = this.origins.get(site);
    if (!origin) throw new Error('A site must be the very object that locate() returned.');
    return origin;
  }

  private tracker(scope: SourceScope): Tracker {
    const key = JSON.stringify([scope.folder, scope.entryFiles]);
    const tracker = this.trackers.get(key) ?? new Tracker(this.library, scope, this.later?.tracker(scope));
    this.trackers.set(key, tracker);
    return tracker;
  }
}
