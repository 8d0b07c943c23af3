import { HEROES } from '../../../shared/content/heroes';
import { MODIFIERS } from '../../../shared/content/modifiers';
import { OMENS } from '../../../shared/content/omens';
import { RELICS } from '../../../shared/content/relics';
import { TWISTS, type TwistKind } from '../../../shared/content/twists';
import { fullText } from '../../../shared/content/wording';
import { dailyOf } from '../../../shared/daily';
import type { Standing } from '../../../shared/protocol/scores';
import { rowIn, titleIn } from '../content/rows';

/** A twist that has been removed from the game has its name as its title. */
export function twistFor(name: string): { title: string; text: string } {
  const twist = rowIn(TWISTS, name) ?? { title: name };
  return { title: twist.title, text: twistText(twist) };
}

/** What a twist or a kit does. */
export function twistText({ omen, relic, modifier }: TwistKind): string {
  const sentences = [
    relic && `You begin with the ${RELICS[relic].title}. ${fullText(RELICS[relic])}`,
    omen && `${OMENS[omen].title} holds on every floor. ${OMENS[omen].danger} ${OMENS[omen].prize}`,
    modifier && MODIFIERS[modifier].text,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The notice for a new run on a daily's seed. */
export function dailyNotice(standing: Standing): string {
  const { title, text } = twistFor(standing.run.twist ?? '');
  return `${title}. ${text} ${whyPractice(standing) ?? 'This is your first attempt, and the only one that is recorded.'}`;
}

/** Why a run on a daily's seed is not recorded, or null if it is the first attempt. */
export function whyPractice({ run, day }: Standing): string | null {
  if (day?.attempt)
    return day.attempt.id === run.id ? null : 'This run is practice: only the first attempt is recorded.';
  const { hero = '', difficulty } = dailyOf(run.seed) ?? {};
  return `This run is practice: the daily is for the ${titleIn(HEROES, hero)}, at difficulty ${difficulty}.`;
}
