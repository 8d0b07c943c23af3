import { colourOf, type Look } from '../shared/content/look';
import { burst, ring, rising, type VisualEffect } from './effects';
import { type Motion, mix, type Position } from './pose';
import type { Death } from './staging';

// Each way of dying, as the victim's last motion and what flies up. Times are at the calm pace.

export interface Dying {
  readonly motion: Motion;
  /** Seconds into the motion at which its effects start. */
  readonly strikesAt: number;
  readonly effects: readonly VisualEffect[];
}

const [FOAM, SPRAY, SMOKE, EMBER, DUST] = ['#eaf8ff', '#6cc4f0', '#57505a', '#ff8a2a', '#d8cdb8'];
/** The share of a sinking that is the drop from the brink. */
const DROP = 0.25;

/** It hangs for a moment with its legs running, and then tumbles away. */
function plunge(bottom: Position): Motion {
  return {
    seconds: 2.1,
    apply(pose, progress): void {
      const fallen = Math.max(0, (progress - 0.2) / 0.8) ** 2;
      pose.y = mix(pose.y, bottom.y, fallen);
      pose.lean -= 5 * fallen;
      pose.size *= 1 - fallen;
      pose.stride = 0.9 * Math.sin(progress * 30);
      pose.rightArm = pose.leftArm = 2.2 + 0.5 * Math.cos(progress * 30);
    },
  };
}

function sink(surface: Position, seconds: number, glows: boolean): Motion {
  return {
    seconds,
    apply(pose, progress): void {
      const sunk = Math.max(0, (progress - DROP) / (1 - DROP));
      pose.y = mix(pose.y, surface.y, Math.min(1, progress / DROP) ** 2) - 5 * sunk;
      pose.size *= 1 - sunk ** 2;
      pose.rightArm = pose.leftArm = 2.4;
      pose.flash = Number(glows && sunk > 0 && sunk < 0.3);
    },
  };
}

/** It is squashed flat for this long, and then lies in pieces. */
function breaking(seconds: number): Motion {
  return {
    seconds,
    apply(pose, progress): void {
      pose.stretch *= mix(1, 0.3, Math.sqrt(progress));
      pose.broken = progress === 1;
    },
  };
}

export function dying(death: Death, at: Position, look: Look): Dying {
  const colours = [look.body, look.body, colourOf(look, 'bone')];
  switch (death) {
    case 'fall':
      return { motion: plunge(at), strikesAt: 0, effects: [] };
    case 'splash': {
      const drops = { count: 26, size: 1.7, spread: 8, lift: 2.2, seconds: 2.2 };
      const effects = [burst(at, { ...drops, colours: [FOAM, SPRAY] }), ring(at, 16, FOAM, 2.2)];
      return { motion: sink(at, 1.2, false), strikesAt: 1.2 * DROP, effects };
    }
    case 'hiss': {
      const effects = [rising(at, SMOKE, 3.4, false), rising(at, EMBER, 1, true), ring(at, 11, EMBER, 1.4)];
      return { motion: sink(at, 2, true), strikesAt: 2 * DROP, effects };
    }
    case 'crunch': {
      const flat = burst(at, { colours, count: 20, size: 2.4, spread: 14, lift: 0.35, seconds: 2 });
      return { motion: breaking(0.35), strikesAt: 0.35, effects: [flat, ring(at, 15, DUST, 1.2)] };
    }
    case 'shatter': {
      const effects = [burst(at, { colours, count: 18, size: 2.8, spread: 9, seconds: 2.6 })];
      return { motion: breaking(0), strikesAt: 0, effects };
    }
  }
}
