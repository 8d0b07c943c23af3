import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { conditionsOf } from '../../../shared/content/wording';
import { counted } from '../../../shared/counted';
import { heightAbove } from '../../../shared/grid/edges';
import { DIRECTION_NAMES, directionToward, distance } from '../../../shared/grid/hex';
import type { MonsterView, StateName, View } from '../../../shared/protocol/view';
import { entryFor } from '../../parts/content/entries';
import { Portrait } from '../../parts/content/portrait';
import { Button } from '../../parts/widgets/buttons';
import type { RunProps } from '../run-screen';
import { foesAtHand } from '../surroundings';
import { Health } from './health';
import type { DrawerProps } from './log';

const STATE_TITLES: Readonly<Record<StateName, string>> = {
  asleep: 'asleep',
  patrol: 'on patrol',
  alert: 'alert',
  hunt: 'hunting',
  windUp: 'about to attack',
  stunned: 'stunned',
  search: 'searching',
  flee: 'fleeing',
  dying: 'dying',
};

const MAX_LISTED_MONSTERS = 12;

/** Where a monster is, for screen readers. */
function whereabouts({ cells, hero }: View, { cell }: MonsterView): string {
  const rise = heightAbove(cells, cell, hero.cell);
  const height =
    rise === 0 ? 'level with you' : `${counted(Math.abs(rise), 'level')} ${rise > 0 ? 'above' : 'below'} you`;
  return `${counted(distance(cells, hero.cell, cell), 'cell')} ${DIRECTION_NAMES[directionToward(cells, hero.cell, cell)]}, ${height}`;
}

function nearest({ cells, hero }: View, monsters: readonly MonsterView[]): MonsterView[] {
  const away = ({ cell }: MonsterView): number => distance(cells, hero.cell, cell);
  return monsters.toSorted((one, other) => away(one) - away(other)).slice(0, MAX_LISTED_MONSTERS);
}

interface MonsterListProps extends RunProps, DrawerProps {
  /** While the drawer is shut, the list is only read aloud, and has no buttons. */
  readonly isOpen: boolean;
}

export function MonsterList(props: MonsterListProps): JSX.Element {
  const { screen, view, isOpen, lit, onPoint } = props;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    // Under the pointer, scrolling would put another row there.
    if (lit === undefined || list.current?.matches(':hover')) return;
    list.current?.querySelector('.lit')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [lit]);
  return (
    <ul ref={list} class="plain-list columns monster-list" aria-label="Enemies in view">
      {nearest(view, foesAtHand(view)).map((monster) => (
        <li key={monster.id}>
          {isOpen ? (
            <Button
              class={monster.id === lit ? 'lit' : undefined}
              onMouseEnter={() => onPoint(monster.id)}
              onMouseLeave={() => onPoint(undefined)}
              onClick={() => {
                onPoint(monster.id);
                screen.controls?.pickFromList(monster.cell);
              }}
            >
              <Portrait look={entryFor('unit', monster.kind).look} />
              <MonsterFacts {...props} monster={monster} />
            </Button>
          ) : (
            <MonsterFacts {...props} monster={monster} />
          )}
        </li>
      ))}
    </ul>
  );
}

function MonsterFacts({ screen, view, monster }: MonsterListProps & { monster: MonsterView }): JSX.Element {
  const order = view.marks.findIndex(({ maker }) => maker === monster.id);
  return (
    <>
      <strong>{entryFor('unit', monster.kind).title}</strong>
      <Health unit={monster} screen={screen} view={view} />
      <small class={order >= 0 ? 'bad' : 'muted'}>
        {order >= 0
          ? `attack number ${order + 1}, for ${view.marks[order].damage} damage`
          : STATE_TITLES[monster.state]}
        {conditionsOf(monster).map((condition) => `, ${condition.toLowerCase()}`)}
      </small>
      <span class="spoken">{whereabouts(view, monster)}</span>
    </>
  );
}
