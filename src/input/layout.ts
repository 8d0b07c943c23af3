import { signal } from '@preact/signals';
import { isLatin, namesOf } from './keystroke';
import { listenFirst } from './listen-first';

/** What keys type without Shift, by `code`. A missing key is taken to be as on a US keyboard. */
export type KeyboardLayout = Readonly<Record<string, string>>;

interface KeyboardApi {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** The player's layout, as far as it is known. */
export const keyboardLayout = signal<KeyboardLayout>({});

/** Chromium tells the whole layout. In other browsers, each key is learned when it is first pressed. */
export function followLayout(): void {
  askForLayout();
  window.addEventListener('focus', askForLayout);
  listenFirst('keydown', (event) => {
    const names = namesOf(event);
    if (names?.place === event.code && !event.code.startsWith('Numpad')) learn(event.code, names.latin);
  });
}

async function askForLayout(): Promise<void> {
  // A page in another site's frame is refused, and learns from key presses alone.
  const symbols = await (navigator as KeyboardApi).keyboard?.getLayoutMap().catch(() => null);
  for (const [code, symbol] of symbols ?? []) learn(code, symbol);
}

function learn(code: string, symbol: string): void {
  const layout = keyboardLayout.peek();
  if (symbol.length === 1 && isLatin(symbol) && layout[code] !== symbol)
    keyboardLayout.value = { ...layout, [code]: symbol };
}
