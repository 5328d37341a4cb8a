// Paragraphs, lists and tables for a terminal.
import Table from 'cli-table3';
import wrapAnsi from 'wrap-ansi';
import { oneLine, printable } from './printable.js';

const WIDTH = 96;

type Part = string | false | null | undefined;

/** Skips the parts that are absent or empty. */
export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Skips the parts that are absent or empty. */
export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function wrap(text: string, width = WIDTH): string {
  return wrapAnsi(printable(text.trim()), width);
}

export function indent(text: string, margin = '  '): string {
  return text.replace(/^(?=.)/gm, margin);
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${indent(wrap(item, WIDTH - 2)).trimStart()}`).join('\n');
}

/** An agent's words. Every line has the margin, so none can pass for ours. */
export function quoted(text: string): string {
  return text.trim() && wrap(text, WIDTH - 4).replace(/^/gm, '| ');
}

/** Nothing at all where the body is empty. */
export function section(heading: string, body: string): string {
  return body && `${heading}\n${indent(body)}`;
}

/** `columns` maps each heading to its alignment. */
export function table(
  columns: Record<string, 'left' | 'right'>,
  rows: readonly (readonly string[])[],
): string {
  const drawn = new Table({
    head: Object.keys(columns),
    colAligns: Object.values(columns),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows) drawn.push(row.map(oneLine));
  return drawn.toString();
}
