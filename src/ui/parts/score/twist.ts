import { HEROES } from '../../../shared/content/heroes';
import { MODIFIERS } from '../../../shared/content/modifiers';
import { OMENS } from '../../../shared/content/omens';
import { RELICS } from '../../../shared/content/relics';
import { TWISTS, type TwistKind } from '../../../shared/content/twists';
import { fullText } from '../../../shared/content/wording';
import { dailyOf } from '../../../shared/daily';
import type { Standing } from '../../../shared/protocol/scores';
import { rowIn, titleIn } from '../content/rows';

/** A twist that is gone goes by its bare name. */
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

/** What a run on a daily's seed is told as it opens. */
export function dailyNotice(standing: Standing): string {
  const { title, text } = twistFor(standing.run.twist ?? '');
  return `${title}. ${text} ${whyPractice(standing) ?? 'This is your first attempt, and the only one that is recorded.'}`;
}

/** Null for the first attempt. */
export function whyPractice({ run, day }: Standing): string | null {
  if (day?.attempt)
    return day.attempt.id === run.id ? null : 'This run is practice: only the first attempt is recorded.';
  const { hero = '', difficulty } = dailyOf(run.seed) ?? {};
  return `This run is practice: the daily is for the ${titleIn(HEROES, hero)}, at difficulty ${difficulty}.`;
}
