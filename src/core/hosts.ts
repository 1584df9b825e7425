// What hosts and providers cut or refuse, as of 2026-12-25. The rules move, so they stand here and nowhere else.

export interface NameRule {
  /** Matches a name of allowed characters, whatever its length. */
  pattern: RegExp;
  longest: number;
}

export interface Limits {
  title: string;
  toolName?: NameRule;
  parameterName?: NameRule;
  /** The most characters in a server's label and a tool's name together. */
  longestJointName?: number;
  /** The characters of a description, or of a server's instructions, that reach the model. */
  textCut?: number;
  mostTools?: number;
  /** It needs `type: "object"` at a schema's root, and no `oneOf`, `anyOf` or `allOf` there. */
  needsPlainRoot?: boolean;
  needsArrayItems?: boolean;
}

export const LIMITS = {
  anthropic: {
    title: 'Anthropic',
    toolName: { pattern: /^[\w-]+$/, longest: 128 },
    parameterName: { pattern: /^[\w.-]+$/, longest: 64 },
    needsPlainRoot: true,
  },
  openai: { title: 'OpenAI', toolName: { pattern: /^[\w-]+$/, longest: 64 }, mostTools: 128 },
  gemini: { title: 'Gemini', toolName: { pattern: /^[A-Za-z_][\w.:-]*$/, longest: 64 } },
  copilot: { title: 'Copilot', mostTools: 128, needsArrayItems: true },
  claudeCode: { title: 'Claude Code', textCut: 2048, needsPlainRoot: true },
  cursor: { title: 'Cursor', longestJointName: 60 },
  windsurf: { title: 'Windsurf', mostTools: 100 },
} as const satisfies Record<string, Limits>;

export const ALL_LIMITS: readonly Limits[] = Object.values(LIMITS);

export function obeys(name: string, { pattern, longest }: NameRule): boolean {
  return name.length <= longest && pattern.test(name);
}

/** The titles of the hosts and providers that pass a test. */
export function whoHas(test: (limits: Limits) => boolean | undefined): string[] {
  return ALL_LIMITS.filter(test).map(({ title }) => title);
}
