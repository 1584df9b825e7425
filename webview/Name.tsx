import type { VNode } from 'preact';
import { label } from './words';

/** A tool's name, or an answer such as "no tool", set apart from the names. */
export function Name({ of }: { of: string }): VNode {
  return (
    <bdi class={label(of) === of ? 'name' : 'name no-tool'} title={label(of)}>
      {label(of)}
    </bdi>
  );
}
