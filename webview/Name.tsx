import type { VNode } from 'preact';
import { label, NO_TOOL } from './words';

/** A tool's name, or "no tool" set apart from the names. */
export function Name({ of }: { of: string }): VNode {
  return (
    <bdi class={of === NO_TOOL ? 'name no-tool' : 'name'} title={label(of)}>
      {label(of)}
    </bdi>
  );
}
