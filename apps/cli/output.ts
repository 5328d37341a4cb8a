// Everything that the command line writes goes through here, so no text can steer a terminal.
import { printable } from './text/printable.js';

export interface OutputOptions {
  json?: boolean;
}

/** A reader such as `head` may leave early. The work goes on, and keeps its exit code. */
export function surviveClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
    });
  }
}

export function printText(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printResult(options: OutputOptions, result: unknown, text: () => string): void {
  printText(options.json ? JSON.stringify(result, null, 2) : text());
}

export function printProgress(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printFailure(options: OutputOptions, code: string, message: string): void {
  printProgress(`worldseq: ${message}`);
  if (options.json) printText(JSON.stringify({ ok: false, error: { code, message } }, null, 2));
}
