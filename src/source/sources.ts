import { UserError } from '../core/errors';
import type { Menu, Tool } from '../core/menu';
import type { Site } from '../core/site';
import type { FileEdit } from '../core/text';
import type { Workspace } from '../files/workspace';
import { bind, readAll } from './finding/bind';
import { follow, type Binding } from './finding/binding';
import { declaredIn, toolOf } from './finding/declared';
import { render } from './finding/fit';
import { homeOf, placeOf } from './finding/places';
import { sharedLiterals } from './finding/sharing';
import { Survey, isForeign, type SourceScope } from './finding/survey';
import type { Declaration } from './reading/declarations';
import { Library } from './reading/library';
import type { Literal } from './reading/literal';
import { textOf } from './reading/pieces';
import { plan, type Rewrite } from './writing/plan';

export type { SourceScope };

/** What a site was found from. */
interface Origin {
  tool: Tool;
  menu: Menu;
  scope: SourceScope;
  files: string[];
  rewrite: Omit<Rewrite, 'text'> | undefined;
}

/** Finds tools and their descriptions in a workspace's source, and plans edits to them. */
export class Sources {
  private readonly library: Library;
  private readonly surveys = new Map<string, Survey>();
  private readonly bindings = new WeakMap<Survey, WeakMap<Tool, Binding>>();
  private readonly declared = new WeakMap<Declaration, Tool>();
  private readonly lastDeclared = new WeakMap<Survey, Map<string, Tool>>();
  private readonly origins = new WeakMap<Site, Origin>();

  constructor(workspace: Workspace, assetsFolder: string) {
    this.library = new Library(workspace, assetsFolder);
  }

  /** A file or its buffer changed. Where one appeared or went, the workspace must forget its listing too. */
  invalidate(file: string): void {
    this.library.invalidate(file);
    for (const survey of this.surveys.values()) survey.invalidate(file);
  }

  /** The menu as the source alone gives it. A tool that has not changed keeps its identity. */
  async declaredTools(scope: SourceScope): Promise<Tool[]> {
    const survey = this.survey(scope);
    const before = this.lastDeclared.get(survey);
    const tools = new Map<string, Tool>();
    for (const [name, binding] of await declaredIn(survey, this.library)) {
      let tool = this.declared.get(binding.declaration);
      if (!tool) {
        const [fresh, last] = [toolOf(name, binding), before?.get(name)];
        tool = last && JSON.stringify(last) === JSON.stringify(fresh) ? last : fresh;
        this.declared.set(binding.declaration, tool);
      }
      this.bindingsIn(survey).set(tool, binding);
      tools.set(name, tool);
    }
    this.lastDeclared.set(survey, tools);
    return [...tools.values()];
  }

  /** The sites of a menu, by tool name. Pass the same tool objects again, and their sites follow the author's typing. */
  async locate(served: Menu, scope: SourceScope): Promise<Map<string, Site>> {
    const survey = this.survey(scope);
    const known = this.bindingsIn(survey);
    const bound = new Map<Tool, Binding>();
    for (const tool of served) {
      const last = known.get(tool);
      const binding = last && follow(last, this.library.reading(last.reading.module.file));
      if (binding) bound.set(tool, binding);
    }
    const lost = served.filter((tool) => !bound.has(tool));
    if (lost.length > 0)
      for (const [tool, binding] of await bind(lost, served, survey, this.library)) bound.set(tool, binding);
    const readings = await readAll(this.library, survey.registeringSources());
    const isShared = sharedLiterals(
      [...new Set([...readings, ...[...bound.values()].map(({ reading }) => reading)])],
      [...bound.values()],
    );
    const sites = new Map<string, Site>();
    for (const tool of served) {
      const binding = bound.get(tool);
      if (!binding) continue;
      // A condition that is only half typed must not cost the fit for good.
      if (binding.fit ?? !known.has(tool)) known.set(tool, binding);
      const site = this.siteOf(binding, isShared, { tool, menu: served, scope });
      if (site) sites.set(tool.name, site);
    }
    return sites;
  }

  /** The smallest edits that give each site its new text. The sites must be objects that `locate` returned. */
  async planEdits(changes: readonly { site: Site; text: string }[]): Promise<FileEdit[]> {
    const origins = changes.map(({ site }) => this.origins.get(site));
    // The disk may have changed without a word from a watcher.
    for (const file of new Set(origins.flatMap((origin) => origin?.files ?? []))) this.invalidate(file);
    const located = new Map<Menu, Map<string, Site>>();
    const rewrites: Rewrite[] = [];
    for (const [index, { site, text }] of changes.entries()) {
      const origin = origins[index];
      if (!origin) throw new Error('This site did not come from locate().');
      const sites = located.get(origin.menu) ?? (await this.locate(origin.menu, origin.scope));
      located.set(origin.menu, sites);
      const now = sites.get(origin.tool.name);
      if (now?.written !== site.written) {
        throw new UserError(
          `The description of ${origin.tool.name} has changed since this rewrite was tested. Scan again.`,
          now?.location ?? site.location,
        );
      }
      const rewrite = this.origins.get(now)?.rewrite;
      if (!rewrite) {
        throw new UserError(
          `The description of ${origin.tool.name} is computed, shared, installed or in a file with a syntax error. Edit it by hand.`,
          now.location,
        );
      }
      rewrites.push({ ...rewrite, text });
    }
    return plan(rewrites, this.library);
  }

  private siteOf(
    binding: Binding,
    isShared: (literal: Literal) => boolean,
    origin: Pick<Origin, 'tool' | 'menu' | 'scope'>,
  ): Site | undefined {
    const { declaration, fit, reading } = binding;
    const pieces = fit && render(declaration, fit);
    const shown = pieces ?? declaration.variants[0] ?? [];
    const home = homeOf(shown, isShared);
    const place = (home && placeOf(shown, home)) ?? home ?? declaration.description ?? declaration.namePlace;
    if (!place) return undefined;
    const canEdit = (literal: Literal): boolean =>
      !isShared(literal) && !isForeign(literal.module.file) && this.library.isCurrent(literal.module);
    const editable =
      !binding.tied &&
      (pieces?.some(({ written }) => written && written.home === home && canEdit(written.literal)) ?? false);
    const location = this.library.locate(place);
    const site: Site = { location, written: pieces ? textOf(pieces) : origin.tool.description, editable };
    const files = [reading.module.file, ...reading.resolver.visited.keys()];
    this.origins.set(site, {
      ...origin,
      files,
      rewrite: editable && pieces ? { binding, pieces, location, canEdit } : undefined,
    });
    return site;
  }

  private survey(scope: SourceScope): Survey {
    const key = JSON.stringify([scope.folder, scope.entryFiles]);
    const survey = this.surveys.get(key) ?? new Survey(this.library, scope);
    this.surveys.set(key, survey);
    return survey;
  }

  private bindingsIn(survey: Survey): WeakMap<Tool, Binding> {
    const bindings = this.bindings.get(survey) ?? new WeakMap<Tool, Binding>();
    this.bindings.set(survey, bindings);
    return bindings;
  }
}
