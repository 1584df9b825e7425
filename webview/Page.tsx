import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MatrixState } from '../src/protocol/matrix';
import { Action, Host, type Send } from './Action';
import { Doubts } from './Doubts';
import { Matrix } from './Matrix';
import { Pairs } from './Pairs';
import type { Place } from './place';
import { Summary } from './Summary';

interface Props {
  state: MatrixState;
  start: Place;
  onMove: (place: Place) => void;
  send: Send;
}

export function Page({ state, start, onMove, send }: Props): VNode {
  const [place, setPlace] = useState(start);
  const move = (change: Partial<Place>): void => {
    const next = { ...place, ...change };
    setPlace(next);
    onMove(next);
  };
  return (
    <Host.Provider value={send}>
      {state.kind === 'empty' ? (
        <Empty reason={state.reason} />
      ) : (
        <div>
          <Summary view={state.view} />
          <Pairs view={state.view} open={place.openPair} onOpen={(openPair) => move({ openPair })} />
          <Doubts view={state.view} />
          <Matrix view={state.view} place={place} move={move} />
        </div>
      )}
    </Host.Provider>
  );
}

function Empty({ reason }: { reason: string }): VNode {
  return (
    <div class="empty">
      <h1>No result yet</h1>
      <p>{reason}</p>
      <div class="actions">
        <Action look="primary" message={{ type: 'tryRequest' }}>
          Try a request
        </Action>
        <Action look="secondary" message={{ type: 'scan' }}>
          Scan
        </Action>
      </div>
    </div>
  );
}
