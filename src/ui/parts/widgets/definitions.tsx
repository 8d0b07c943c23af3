import type { ComponentChildren, JSX } from 'preact';

type Definition = readonly [term: string, meaning: ComponentChildren];

/** A list of terms with their meanings. `look` is the class that lays it out. */
export function Definitions({ of, look }: { of: readonly Definition[]; look: string }): JSX.Element {
  return (
    <dl class={look}>
      {of.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
