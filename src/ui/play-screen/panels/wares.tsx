import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fullText } from '../../../shared/content/wording';
import { counted } from '../../../shared/counted';
import { terrainAt } from '../../../shared/grid/cells';
import type { Choice, View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { entryFor, relicFacts } from '../../parts/content/entries';
import { Emblem } from '../../parts/emblems/emblem';
import { tipHandlers } from '../../parts/widgets/action-button';
import { Icon } from '../../parts/widgets/icon';
import { choicesUnderfoot } from '../choices';
import type { Controls } from '../controls';
import { Confirmation } from '../dialogs';
import './wares.css';

interface WaresProps {
  readonly page: Page;
  readonly view: View;
  readonly controls: Controls;
}

const VERBS: Partial<Record<Choice['kind'], string>> = { prize: 'Take', swap: 'Swap', vault: 'Open' };

/**
 * What the shrine, trophy, cache or vault underfoot offers, floating over its cell. A press only picks
 * a thing out. Taking it is another button, in another place, so that no stray click can buy.
 */
export function Wares({ page, view, controls }: WaresProps): JSX.Element {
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
  const asked = controls.timesAsked.value;
  useLayoutEffect(() => {
    if (asked > 0) group.current?.querySelector('button')?.focus();
  }, [asked]);

  function take(choice: Choice): void {
    const answer = (isSure: boolean): void => {
      page.closeDialog();
      if (isSure) controls.command(choice.command);
    };
    if (choice.unavailable) return;
    if (choice.maxHealth === 0 && choice.kind !== 'vault') controls.command(choice.command);
    else {
      const title = choice.kind === 'vault' ? 'Open the vault?' : `${labelOf(choice)}?`;
      const text = `${choice.title}. ${fullText(choice)} This cannot be undone.`;
      page.openDialog(<Confirmation title={title} text={text} onAnswer={answer} />);
    }
  }

  const choices = choicesUnderfoot(view);
  const titles = [...new Set(choices.map(({ title }) => title))];
  return (
    <fieldset ref={group} class="wares" aria-label={`The ${terrainAt(view.cells, cell).name}`}>
      {titles.map((title) => {
        const ways = choices.filter((choice) => choice.title === title);
        const story = storyOf(ways, view);
        const isPicked = controls.pickedWare.value === story;
        const tips = tipHandlers(story, (tip) => controls.explain(tip));
        return (
          <div key={title} class="stall">
            <button
              type="button"
              class="ware"
              aria-label={title}
              aria-description={`${story} ${ways.map(labelOf).join(', or ')}.`}
              aria-expanded={isPicked}
              onClick={() => controls.pickWare(story)}
              {...tips}
            >
              <Ware choice={ways[0]} />
            </button>
            {ways.map((choice) => (
              <Price key={labelOf(choice)} choice={choice} />
            ))}
            {isPicked && (
              <div class="ways">
                {ways.map((choice) => (
                  <button
                    key={labelOf(choice)}
                    type="button"
                    class={choice.unavailable || choice.maxHealth > 0 ? undefined : 'primary'}
                    aria-label={`${labelOf(choice)}: ${title}`}
                    aria-description={choice.unavailable ?? undefined}
                    aria-disabled={choice.unavailable !== null}
                    onClick={({ detail }) => detail <= 1 && take(choice)}
                    {...tips}
                  >
                    {labelOf(choice)}
                  </button>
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
  return kind === 'cure' ? (
    <i class="heart" />
  ) : (
    <Emblem table={kind === 'swap' ? 'item' : 'relic'} name={name} />
  );
}

/** Shards, hearts, or the consumable that is left behind. A screen reader has it in the ware's description. */
function Price({ choice: { shards, maxHealth, command, unavailable } }: { choice: Choice }): JSX.Element {
  return (
    <b class={unavailable ? 'price dear' : 'price'} aria-hidden="true">
      {shards > 0 && <Icon name="shard" />}
      {maxHealth > 0 && <i class="heart" />}
      {shards + maxHealth || null}
      {command.type === 'swap' && 'for'}
      {command.type === 'swap' && <Emblem table="item" name={command.item} />}
    </b>
  );
}

function storyOf(ways: readonly Choice[], { hero }: View): string {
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
