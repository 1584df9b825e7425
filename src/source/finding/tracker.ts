import { type Menu, type Tool } from '../../core/menu/menu';
import { oncePer } from '../../core/util/memo';
import { isData } from '../languages';
import type { Declaration } from '../reading/declaration';
import { plainName } from '../reading/expression';
import type { Library, FileDeclarations } from '../reading/library';
import { bind, likeLater } from './bind';
import { follow, haveSameLabel, isUnchangedIn, type Binding } from './binding';
import { declaredIn, toolOf } from './declared';
import { whyUnknown } from './fit';
import { plainNameOf } from './matcher';
import { isTool } from './menuFiles';
import { bindParameter, parameterTexts } from './parameters';
import { ServerFiles, type SourceScope } from './serverFiles';

/** A served text and what it is bound to. */
export interface Bound {
  served: string;
  binding: Binding;
}

export interface BoundTool extends Bound {
  parameters: Map<string, Bound>;
}

export const bindingsOf = oncePer((tool: BoundTool): Binding[] =>
  [tool, ...tool.parameters.values()].map(({ binding }) => binding),
);

const registeredIn = oncePer(({ declarations }: FileDeclarations) =>
  declarations.filter(isTool).map((one) => ({ name: plainName(one.name ?? ''), isKnown: !whyUnknown(one) })),
);

/** Keeps the tools of one server bound to their declarations while files change. */
export class Tracker {
  readonly survey: ServerFiles;
  private readonly known = new WeakMap<Tool, BoundTool>();
  /** Each tool as it last stood under the label that it was first found by. */
  private readonly original = new WeakMap<Tool, BoundTool>();
  private readonly toolsByDeclaration = new WeakMap<Declaration, Tool>();
  /** What each served tool's binding was chosen among. */
  private readonly choices = new WeakMap<Tool, unknown[]>();
  private declared = new Map<string, Tool>();

  constructor(
    private readonly library: Library,
    scope: SourceScope,
    /** The same server in a later version of the source, which is the one that was listed. */
    private readonly later?: Tracker,
  ) {
    this.survey = new ServerFiles(library, scope);
  }

  async declaredNames(): Promise<string[]> {
    return [...(await declaredIn(this.survey)).keys()];
  }

  async declaredTools(): Promise<Tool[]> {
    const tools = new Map<string, Tool>();
    for (const [name, binding] of await declaredIn(this.survey)) {
      let tool = this.toolsByDeclaration.get(binding.declaration);
      if (tool?.name !== name || tool.unknown !== binding.unknown) {
        const [fresh, last] = [toolOf(name, binding), this.declared.get(name)];
        tool = last && JSON.stringify(last) === JSON.stringify(fresh) ? last : fresh;
        this.toolsByDeclaration.set(binding.declaration, tool);
        this.known.set(tool, this.withParameters(tool, binding));
      }
      tools.set(name, tool);
    }
    this.declared = tools;
    return [...tools.values()];
  }

  async bound(menu: Menu, readings: readonly FileDeclarations[]): Promise<Map<Tool, BoundTool>> {
    const bound = new Map<Tool, BoundTool>();
    for (const tool of menu) {
      const last = this.lastOf(tool);
      const binding = last && this.follow(last.binding);
      if (!binding) continue;
      const isKept = bindingsOf(last).every((own) => isUnchangedIn(own, binding.reading));
      bound.set(tool, isKept ? last : this.withParameters(tool, binding, last));
    }
    const doubted = this.withNewChoices(menu, bound, readings);
    const lost = menu.filter((tool) => !bound.has(tool) || doubted.has(tool));
    for (const [tool, own] of await bind(lost, menu, this.survey)) {
      const followed = bound.get(tool)?.binding;
      if (followed?.declaration === own.declaration && followed.twin === own.twin) continue;
      const hasItsName = (one: Binding): boolean =>
        plainName(one.declaration.name ?? '') === plainNameOf(tool);
      // A tool that was renamed keeps the served text, but the one that has taken its name is what will be served.
      if (followed && hasItsName(followed) && isTool(own.declaration) && !hasItsName(own)) continue;
      if (followed) this.known.delete(tool);
      if (hasItsName(own) || (followed && hasItsName(followed))) this.original.delete(tool);
      const later = this.later?.known.get(tool)?.binding;
      const binding = later ? await likeLater(own, later, menu, this.survey) : own;
      bound.set(tool, this.withParameters(tool, binding));
    }
    for (const [tool, now] of bound) this.remember(tool, now);
    return bound;
  }

  /** The served tools that may now belong elsewhere: a namesake has come or gone, or a twin or other data has changed. */
  private withNewChoices(
    menu: Menu,
    bound: ReadonlyMap<Tool, BoundTool>,
    readings: readonly FileDeclarations[],
  ): Set<Tool> {
    const byName = new Map<string, string>();
    for (const reading of readings) {
      const place = `${reading.module.file} ${this.survey.isRun(reading)}\n`;
      for (const { name, isKnown } of registeredIn(reading))
        byName.set(name, `${byName.get(name) ?? ''}${isKnown} ${place}`);
    }
    const hasNewChoices = (tool: Tool): boolean => {
      const { reading, twin } = bound.get(tool)?.binding ?? {};
      const file = reading?.module.file ?? '';
      const before = this.choices.get(tool);
      const now = [
        byName.get(plainNameOf(tool)),
        twin && this.library.module(twin),
        isData(file) && this.library.tree.workspace.list(),
        isData(file) && this.survey.dataRevisionBeside(file),
      ];
      this.choices.set(tool, now);
      return before?.some((choice, index) => choice !== now[index]) ?? false;
    };
    return new Set(menu.filter((tool) => this.declared.get(tool.name) !== tool && hasNewChoices(tool)));
  }

  /** A tool that was renamed, or found by a mere text while its registration was cut out, goes back once it can. */
  private lastOf(tool: Tool): BoundTool | undefined {
    const [last, original] = [this.known.get(tool), this.original.get(tool)];
    if (!last || !original || haveSameLabel(last.binding, original.binding)) return last;
    const back = this.follow(original.binding);
    return back && haveSameLabel(back, original.binding) ? original : last;
  }

  private remember(tool: Tool, now: BoundTool): void {
    // A condition that is typed and then removed must not cost the fit for good.
    if (!now.binding.fit && this.known.has(tool)) return;
    this.known.set(tool, now);
    if (haveSameLabel(now.binding, (this.original.get(tool) ?? now).binding)) this.original.set(tool, now);
  }

  private follow(binding: Binding): Binding | undefined {
    return follow(binding, this.library.reading(binding.reading.module.file));
  }

  private withParameters(tool: Tool, binding: Binding, last?: BoundTool): BoundTool {
    const parameters = new Map<string, Bound>();
    for (const [name, served] of parameterTexts(tool)) {
      const before = last?.parameters.get(name)?.binding;
      const now =
        (before && follow(before, binding.reading)) ??
        bindParameter(binding, name, last && !before ? '' : served);
      if (now) parameters.set(name, { served, binding: now });
    }
    return { served: tool.description, binding, parameters };
  }
}
