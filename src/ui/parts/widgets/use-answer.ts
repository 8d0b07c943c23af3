import { useLayoutEffect, useState } from 'preact/hooks';

/** Asks when the component appears, and again when an input changes. It is undefined until the first answer comes. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: unknown[] = []): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useLayoutEffect(() => void ask().then(setAnswer), inputs);
  return answer;
}
