import type { VNode } from 'preact';
import type { MatrixView } from '../src/protocol/matrix';
import { SourceLink } from './Action';
import { Name } from './Name';
import { sameCell, type CellName } from './place';
import { Request } from './Request';
import { counted, label, NO_TOOL } from './words';

/** The requests of one cell, and the descriptions that competed for them. */
export function Details({ view, cell }: { view: MatrixView; cell: CellName }): VNode {
  const { expected, picked } = cell;
  const requests = view.requests.filter((request) => sameCell(cell, request));
  return (
    <div class="details" role="group" aria-label={`Expected ${label(expected)}, picked ${label(picked)}`}>
      <div class="answers">
        {expected === picked ? (
          <Answer heading="Expected and picked" name={expected} view={view} />
        ) : (
          <>
            <Answer heading="Expected" name={expected} view={view} />
            <Answer heading="Picked" name={picked} view={view} />
          </>
        )}
      </div>
      <h3>{counted(requests.length, 'request')}</h3>
      <ul class="requests">
        {requests.map((request) => (
          <Request key={request.id} request={request} view={view} />
        ))}
      </ul>
    </div>
  );
}

function Answer({ heading, name, view }: { heading: string; name: string; view: MatrixView }): VNode {
  const tool = view.tools.find((candidate) => candidate.name === name);
  return (
    <div class="answer">
      <div class="spread">
        <h3>{heading}</h3>
        {tool?.source && <SourceLink source={tool.source} message={{ type: 'revealTool', name }} />}
        {tool?.source === null && <span class="quiet">not found in source</span>}
      </div>
      <Name of={name} />
      {tool?.description ? (
        <p class="description">{tool.description}</p>
      ) : (
        <p class="quiet">{tool ? 'This tool has no description.' : whyNoTool(name)}</p>
      )}
    </div>
  );
}

function whyNoTool(name: string): string {
  return name === NO_TOOL ? 'The request is answered without a tool.' : 'The model made the name up.';
}
