// Commands to try next, written so that they can be pasted into a shell.
import { oneLine } from './printable.js';

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function commandLine(...words: string[]): string {
  // npm sets this for what it starts, and then `worldseq` is unlikely to be on the user's PATH.
  const program = process.env.npm_command ? 'npx worldseq' : 'worldseq';
  return oneLine([program, ...words.map(shellWord)].join(' '));
}

/** `commands` maps each purpose to its command. */
export function suggestions(commands: Record<string, string>): string {
  const width = Math.max(...Object.keys(commands).map((purpose) => purpose.length));
  return Object.entries(commands)
    .map(([purpose, command]) => `${`${purpose}:`.padEnd(width + 2)}${command}`)
    .join('\n');
}
