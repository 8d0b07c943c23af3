const QUOTE_LENGTH = 40;

/** Quotes a user's text in a message, shortened and on one line. */
export function quote(text: string): string {
  return withControlsEscaped(JSON.stringify(shortened(text)));
}

export function shortened(text: string): string {
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
}

/** A terminal would obey control characters. These are JSON's escapes, so a line of JSON keeps its value. */
export function withControlsEscaped(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
