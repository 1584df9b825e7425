import type { VNode } from 'preact';
import type { MatrixView } from '../src/protocol/matrix';
import { Section } from './Section';

/** What lies behind the score. */
export function Figures({ view: { figures } }: { view: MatrixView }): VNode {
  return (
    <Section id="figures" title="Figures" hint="with counts and 95% intervals">
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name} class="spread">
            <dt class="quiet">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
