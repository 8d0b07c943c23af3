export type Keystroke = Pick<
  KeyboardEvent,
  'code' | 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'
>;

/** The names by which a keystroke can be bound, each with its modifiers in front. */
export interface KeyNames {
  /** Where the key is on the keyboard, whatever the layout: "KeyW". */
  readonly place: string;
  /** What it types: "z" on AZERTY, "ц" on a Russian layout. */
  readonly symbol: string;
  /** The symbol, but for a letter of another script, what a US keyboard types at that place: "w". */
  readonly latin: string;
}

/** What each sign key of a US keyboard types, alone and with Shift. */
export const US_SIGNS: Readonly<Record<string, string>> = {
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: '\'"',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};

/** What a US keyboard types at a place, or the place's own name if it types nothing. */
export function usSymbol(code: string, shift = false): string {
  return US_SIGNS[code]?.[Number(shift)] ?? code.replace(/^(Key|Digit)(?=.$)/, '');
}

export function isLatin(symbol: string): boolean {
  return /^[\p{Script=Latin}\p{Script=Common}]*$/u.test(symbol);
}

/** With Num Lock on, Windows reports Shift with a number-pad digit as an arrow key with no Shift. */
export function holdsShift(stroke: Keystroke): boolean {
  const isShiftedDigit =
    /^Numpad\d$/.test(stroke.code) && stroke.key.length > 1 && stroke.getModifierState('NumLock');
  return stroke.shiftKey || isShiftedDigit;
}

/** Null for an Alt chord, which belongs to the browser. */
export function namesOf(stroke: Keystroke): KeyNames | null {
  // Windows reports AltGr as Ctrl+Alt, and many layouts need it for symbols such as [ and >.
  const altGraph = stroke.getModifierState('AltGraph');
  if (stroke.altKey && !altGraph) return null;
  const ctrl = (stroke.ctrlKey || stroke.metaKey) && !altGraph ? 'Ctrl+' : '';
  const shift = stroke.shiftKey ? 'Shift+' : '';
  const nameOf = (key: string): string => {
    if (key.length > 1) return ctrl + shift + key;
    // Shift is part of typing a sign such as "?", not a modifier of it.
    return key.toLowerCase() === key.toUpperCase() ? ctrl + key : ctrl + shift + key.toLowerCase();
  };
  const symbol = nameOf(stroke.key === ' ' ? 'Space' : stroke.key);
  return {
    place: altGraph ? symbol : ctrl + shift + stroke.code,
    symbol,
    latin: altGraph || isLatin(stroke.key) ? symbol : nameOf(usSymbol(stroke.code, stroke.shiftKey)),
  };
}
