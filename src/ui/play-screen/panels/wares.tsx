import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fullText } from '../../../shared/content/wording';
import { counted } from '../../../shared/counted';
import { terrainAt } from '../../../shared/grid/cells';
import type { Choice, View } from '../../../shared/protocol/view';
import { entryFor, relicFacts } from '../../parts/content/entries';
import { Emblem } from '../../parts/emblems/emblem';
import { tipHandlers } from '../../parts/widgets/action-button';
import { Button } from '../../parts/widgets/buttons';
import { Icon } from '../../parts/widgets/icon';
import { choicesUnderfoot } from '../choices';
import { askToConfirm } from '../dialogs';
import type { PlayProps } from '../play-screen';
import './wares.css';

const VERBS: Partial<Record<Choice['kind'], string>> = { prize: 'Take', swap: 'Swap', vault: 'Open' };

/**
 * What the shrine, trophy, cache or vault underfoot offers, floating over its cell. A press only selects
 * a ware. The button that takes it is somewhere else, so that a stray click cannot buy anything.
 */
export function Wares({ screen: { page, state, controls }, view }: PlayProps): JSX.Element {
  const { board } = page;
  const { cell } = view.hero;
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const place = (): void => {
      const { x, y } = board.locate(cell);
      group.current?.setAttribute('style', `--x:${x}px;--y:${y}px`);
    };
    place();
    return board.onViewpointChange(place);
  }, [board, cell]);
  const asked = state.timesAsked.value;
  useLayoutEffect(() => {
    if (asked > 0) group.current?.querySelector('button')?.focus();
  }, [asked]);

  function take(choice: Choice): void {
    if (choice.unavailable) return;
    const proceed = (): void => controls.command(choice.command);
    const title = choice.kind === 'vault' ? 'Open the vault?' : `${labelOf(choice)}?`;
    if (choice.maxHealth === 0 && choice.kind !== 'vault') proceed();
    else askToConfirm(page, title, `${choice.title}. ${fullText(choice)} This cannot be undone.`, proceed);
  }

  const choices = choicesUnderfoot(view);
  const titles = [...new Set(choices.map(({ title }) => title))];
  return (
    <fieldset ref={group} class="wares" aria-label={`The ${terrainAt(view.cells, cell).name}`}>
      {titles.map((title) => {
        const ways = choices.filter((choice) => choice.title === title);
        const description = descriptionOf(ways, view);
        const isPicked = state.pickedWare.value === description;
        const tips = tipHandlers(description, state.explain);
        return (
          <div key={title} class="stall">
            <small aria-hidden="true">
              <span class="shaded">{title}</span>
            </small>
            <Button
              class="ware"
              aria-label={title}
              aria-description={`${description} ${ways.map(labelOf).join(', or ')}.`}
              aria-expanded={isPicked}
              onClick={() => state.pickWare(description)}
              {...tips}
            >
              <Ware choice={ways[0]} />
            </Button>
            {ways.map((choice) => (
              <Price key={labelOf(choice)} choice={choice} />
            ))}
            {isPicked && (
              <div class="ways">
                {ways.map((choice) => (
                  <Button
                    key={labelOf(choice)}
                    label={labelOf(choice)}
                    class={choice.unavailable || choice.maxHealth > 0 ? undefined : 'primary'}
                    aria-label={`${labelOf(choice)}: ${title}`}
                    aria-description={choice.unavailable ?? undefined}
                    aria-disabled={choice.unavailable !== null}
                    onClick={({ detail }) => detail <= 1 && take(choice)}
                    {...tips}
                  />
                ))}
              </div>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}

function Ware({ choice: { kind, name } }: { choice: Choice }): JSX.Element {
  if (kind === 'cure') return <i class="heart" />;
  return <Emblem table={kind === 'swap' ? 'item' : 'relic'} name={name} />;
}

/** Shards, hearts, or the consumable that is left behind. A screen reader has it in the ware's description. */
function Price({ choice: { shards, maxHealth, command, unavailable } }: { choice: Choice }): JSX.Element {
  return (
    <b class={unavailable ? 'beside price dear' : 'beside price'} aria-hidden="true">
      {shards > 0 && <Icon name="shard" />}
      {maxHealth > 0 && <i class="heart" />}
      {shards + maxHealth || null}
      {command.type === 'swap' && 'for'}
      {command.type === 'swap' && <Emblem table="item" name={command.item} />}
    </b>
  );
}

function descriptionOf(ways: readonly Choice[], { hero }: View): string {
  const [{ kind, name, title, command }] = ways;
  const left = command.type === 'swap' && entryFor('item', command.item);
  const facts = left ? `You leave your ${left.title}.` : kind !== 'cure' && relicFacts(name, hero);
  const objections = new Set(ways.map(({ unavailable }) => unavailable));
  return [`${title}.`, fullText(ways[0]), facts, ...objections].filter(Boolean).join(' ');
}

function labelOf({ kind, shards, maxHealth }: Choice): string {
  const verb = VERBS[kind] ?? 'Buy';
  if (maxHealth > 0) return `${verb} for ${maxHealth} maximum health`;
  return shards > 0 ? `${verb} for ${counted(shards, 'shard')}` : verb;
}
