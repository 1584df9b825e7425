import type { Menu, Tool } from '../../core/menu';
import type { Declaration } from '../reading/declarations';
import { plainName } from '../reading/expression';
import type { Reading } from '../reading/library';
import { HOLE, textOf } from '../reading/pieces';
import type { Binding } from './binding';
import { fit, fitsLoosely, isDecorated, plainFit, type Fit } from './fit';

interface Candidate {
  reading: Reading;
  declaration: Declaration;
  /** The plain form of its name, if it has one. */
  name: string | undefined;
  /** The longest word of each variant: a served text that has none of them cannot fit. */
  keywords?: string[];
}

/** How surely the code around a text names a tool. */
enum Naming {
  None,
  Nearby,
  Prefixed,
  Exact,
}

/** A text with no name beside it must be this long, where the rest of the served text is computed. */
const MIN_UNNAMED_PART = 20;
const MIN_NAMED_PART = 8;

/** A tool's name without the label of its server. */
function ownName(tool: Tool): string {
  return tool.name.slice(tool.name.indexOf(':') + 1);
}

/** Phrases of a description that are likely to stand unbroken in source. */
export function phrasesOf({ description }: Tool): string[] {
  const phrases =
    description.match(/[\p{L}\p{N}]+(?: [\p{L}\p{N}]+){2}|[\p{L}\p{N}]{10,24}/gu) ??
    description.match(/[\p{L}\p{N} ]{4,}/gu) ??
    [];
  return [
    ...new Set([0, 0.25, 0.5, 0.75].flatMap((share) => phrases[Math.floor(share * phrases.length)] ?? [])),
  ];
}

function longestWord(text: string): string {
  return text.split(new RegExp(`[\\s${HOLE}]+`), 8).reduce((a, b) => (b.length > a.length ? b : a));
}

/** Finds served tools among the declarations of some files. */
export class Matcher {
  private readonly candidates: Candidate[];
  private readonly servedNames: Set<string>;

  constructor(
    readings: readonly Reading[],
    menu: Menu,
    private readonly reached: ReadonlySet<string>,
  ) {
    this.servedNames = new Set(menu.map((tool) => plainName(ownName(tool))));
    this.candidates = readings.flatMap((reading) =>
      reading.declarations
        .filter(({ role }) => role !== 'other')
        .map((declaration) => ({
          reading,
          declaration,
          name: declaration.name && plainName(declaration.name),
        })),
    );
  }

  /** The declaration that has the tool's name and gives its text. */
  byNameAndText(tool: Tool): Binding | undefined {
    const name = plainName(ownName(tool));
    return this.best(
      tool,
      this.candidates.filter((candidate) => candidate.name === name),
    );
  }

  /** The text that fits best, wherever it stands. */
  byText(tool: Tool): Binding | undefined {
    const name = plainName(ownName(tool));
    const mayFit = (candidate: Candidate): boolean => {
      if (candidate.name !== undefined && candidate.name !== name && this.servedNames.has(candidate.name))
        return false;
      candidate.keywords ??= candidate.declaration.variants.map((pieces) => longestWord(textOf(pieces)));
      return candidate.keywords.some((word) => word !== '' && tool.description.includes(word));
    };
    return this.best(tool, this.candidates.filter(mayFit));
  }

  /** The one registration with the tool's name, whatever its text. */
  byName(tool: Tool): Binding | undefined {
    const name = plainName(ownName(tool));
    const named = this.candidates.filter(
      (candidate) => candidate.name === name && candidate.declaration.role === 'tool',
    );
    const reached = named.filter(({ reading }) => this.reached.has(reading.module.file));
    const [only, ...others] = reached.length > 0 ? reached : named;
    return only && others.length === 0
      ? { reading: only.reading, declaration: only.declaration, fit: plainFit(only.declaration) }
      : undefined;
  }

  /** The one text that stands where `copy` stands in a build of these files. */
  byPlace(copy: Declaration): Binding | undefined {
    const place = ({ name, path }: Declaration): string => name ?? path.slice(-3).join('\n');
    const [only, ...others] = this.candidates.filter(
      ({ declaration }) => declaration.role === copy.role && place(declaration) === place(copy),
    );
    return only && others.length === 0 && place(copy)
      ? { reading: only.reading, declaration: only.declaration, fit: undefined }
      : undefined;
  }

  /** Whether the words that a server adds to a text stand in some other string. */
  explains({ prefix, suffix }: Fit, own: Declaration): boolean {
    return [prefix, suffix].every((added) => {
      const words = added.match(/[\p{L}\p{N}]+(?: [\p{L}\p{N}]+){0,3}/u)?.[0];
      return (
        words === undefined ||
        this.candidates.some(
          ({ declaration }) =>
            declaration !== own &&
            declaration.role !== 'tool' &&
            declaration.variants.some((pieces) => textOf(pieces).includes(words)),
        )
      );
    });
  }

  private naming({ name, declaration }: Candidate, tool: Tool): Naming {
    const served = plainName(ownName(tool));
    if (name === served) return Naming.Exact;
    if (name && (served.endsWith(name) || served.startsWith(name))) return Naming.Prefixed;
    const isNear = (step: string): boolean =>
      step.includes(served) || (step.length > 3 && served.endsWith(step));
    return declaration.path.slice(-4).map(plainName).some(isNear) ? Naming.Nearby : Naming.None;
  }

  private best(tool: Tool, candidates: readonly Candidate[]): Binding | undefined {
    const served = tool.description;
    const scored = candidates.flatMap((candidate) => {
      const { reading, declaration } = candidate;
      const naming = this.naming(candidate, tool);
      let found = fit(declaration, served);
      const isWhole = found ? !isDecorated(found) && found.holes.size === 0 : false;
      const isLoose = !isWhole && fitsLoosely(declaration, served);
      if (isLoose && !found) found = undefined;
      else if (!found) return [];
      const share = found && !isWhole && !isLoose ? found.matched / served.length : 1;
      if (share < 1 && found) {
        const enough =
          naming >= Naming.Prefixed
            ? found.matched >= MIN_NAMED_PART
            : found.matched >= MIN_UNNAMED_PART && share >= (naming === Naming.Nearby ? 0.1 : 0.5);
        if (!enough) return [];
      } else if (naming === Naming.None && declaration.role === 'text' && !/\S\s+\S|.{12}/.test(served))
        return [];
      const score =
        (share >= 0.5 ? 100 : 0) +
        naming * 20 +
        share * 10 +
        (declaration.role === 'tool' ? 4 : declaration.role === 'described' ? 2 : 0) +
        (this.reached.has(reading.module.file) ? 1 : 0);
      return [{ binding: { reading, declaration, fit: found }, score, naming }];
    });
    const [winner, ...others] = scored.sort((a, b) => b.score - a.score);
    if (!winner) return undefined;
    const origin = ({ declaration, fit }: Binding): unknown =>
      declaration.variants[fit?.variant ?? 0]?.find((piece) => piece.written)?.written?.literal;
    const tied = others.some(
      ({ binding, score }) => score === winner.score && origin(binding) !== origin(winner.binding),
    );
    return tied && winner.naming < Naming.Exact ? undefined : { ...winner.binding, tied };
  }
}
