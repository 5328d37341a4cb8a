/** The start of someone else's text, as one line that is safe to print on a terminal. */
export function excerpt(text: string, length: number): string {
  const line = text
    .slice(0, length)
    .toWellFormed()
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ')
    .trim();
  return text.length > length ? `${line}…` : line;
}
