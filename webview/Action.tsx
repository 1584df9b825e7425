import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Location } from '../src/core/text';
import type { MatrixMessage } from '../src/protocol/matrix';

export type Send = (message: MatrixMessage) => void;

/** All that the components know of what hosts them. */
export const Host = createContext<Send | null>(null);

interface Props {
  message: MatrixMessage;
  look: 'primary' | 'secondary' | 'link';
  title?: string;
  children: ComponentChildren;
}

export function Action({ message, look, title, children }: Props): VNode {
  const send = useContext(Host);
  return (
    <button type="button" class={look} title={title} onClick={() => send?.(message)}>
      {children}
    </button>
  );
}

export function SourceLink({ source, message }: { source: Location; message: MatrixMessage }): VNode {
  const { file, start } = source;
  return (
    <Action look="link" message={message} title={`Go to ${file}, line ${start.line}`}>
      {file.slice(file.lastIndexOf('/') + 1)}:{start.line}
    </Action>
  );
}
