import type { ComponentChildren, VNode } from 'preact';
import type { Gain, Review, Standing } from '../../src/protocol/review';
import { percent } from '../words';

function points(gain: number): string {
  const rounded = Math.round(gain * 100);
  return rounded > 0 ? `+${rounded}` : String(rounded).replace('-', '−');
}

/** The words say all that the bar shows. */
function Row({
  name,
  words,
  children,
}: {
  name: string;
  words: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="row">
      <span class="quiet">{name}</span>
      <div class="meter" aria-hidden="true">
        {children}
      </div>
      <span>{words}</span>
    </div>
  );
}

function Share({ of, look = 'right' }: { of: number; look?: string }): VNode {
  return <span class={`share ${look}`} style={{ width: `${of * 100}%` }} />;
}

/** Right picks before and after. The interval is that of the gain, so it is drawn on an axis around no change. */
export function GainPicture({ gain }: { gain: Gain }): VNode {
  const { label, pair, on, queries, before, after, interval, better, worse } = gain;
  const along = (change: number): string => percent((1 + Math.max(-1, Math.min(1, change))) / 2);
  const noun = `${on === 'unseen' ? 'unseen ' : ''}${queries === 1 ? 'request' : 'requests'}`;
  return (
    <div>
      <div class="spread">
        <h3>
          Right picks on {queries} {noun}
        </h3>
        <bdi class={pair ? 'name quiet' : 'quiet'}>{label}</bdi>
      </div>
      <div class="picture gain">
        <Row name="Before" words={percent(before)}>
          <Share of={before} look="old" />
        </Row>
        <Row name="After" words={percent(after)}>
          <Share of={after} />
        </Row>
        <Row name="Gain" words={<b>{points(after - before)} points</b>}>
          <span class="zero" />
          <span class="interval" style={{ left: along(interval[0]), right: along(-interval[1]) }} />
          <span class="estimate" style={{ left: along(after - before) }} />
        </Row>
        <div class="axis quiet" aria-hidden="true">
          <span>−100</span>
          <span>0</span>
          <span>+100</span>
        </div>
      </div>
      <p class="quiet">
        95% interval {points(interval[0])} to {points(interval[1])}. {better} better and {worse} worse.
      </p>
    </div>
  );
}

function StandingRow({
  name,
  standing,
  intents,
}: {
  name: string;
  standing: Standing;
  intents: number;
}): VNode {
  const { passed, unsure } = standing;
  const failed = unsure === undefined ? 0 : intents - passed - unsure;
  const words = [
    `${passed} passing`,
    ...(unsure ? [`${unsure} for a model to settle`] : []),
    ...(failed > 0 ? [`${failed} failing`] : []),
  ];
  return (
    <Row name={name} words={words.join(', ')}>
      <Share of={passed / intents} />
      <Share of={(unsure ?? 0) / intents} look="unsure" />
      <Share of={failed / intents} look="wrong" />
    </Row>
  );
}

export function SuitePicture({ suite }: { suite: NonNullable<Review['suite']> }): VNode {
  return (
    <div class="picture">
      <StandingRow name="Before" standing={suite.before} intents={suite.intents} />
      <StandingRow name="After" standing={suite.after} intents={suite.intents} />
    </div>
  );
}
