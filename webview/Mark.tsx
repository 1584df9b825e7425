import type { VNode } from 'preact';

const SIGNS = { right: '✓', unsure: '≈', wrong: '✕', plain: '•' } as const;

export type Look = keyof typeof SIGNS;

/** A verdict that needs no colour to be read. */
export function Mark({ look, label }: { look: Look; label: string }): VNode {
  return (
    <span class={`mark ${look}`} role="img" aria-label={label}>
      {SIGNS[look]}
    </span>
  );
}
