// Makes others' text safe to print. The escapes are JSON's, so a JSON document keeps its meaning.

/** Control characters but the newline and the tab, and the marks that reorder or break a line. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** For text inside a line or a cell, where a newline could pass for a line of ours. */
export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');
}
