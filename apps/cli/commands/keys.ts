// `worldseq keys`. Nothing here prints a private key.
import { generateKeyPair, keyIdOf, publicKeyPem, readPublicKey, writeKeyPair } from '#integrity';
import { InputError } from '#protocol';
import { printResult, type OutputOptions } from '../output.js';
import { lines } from '../text/layout.js';

export function create(options: OutputOptions & { output: string }): void {
  if (/(^|[\\/])\.{0,2}$/.test(options.output)) {
    throw new InputError('Give -o a name for the two files, such as keys/mine, not a folder.');
  }
  const pair = generateKeyPair();
  const made = { keyId: keyIdOf(pair.publicKey), ...writeKeyPair(options.output, pair) };
  printResult(options, made, () =>
    lines(
      `Key id: ${made.keyId}`,
      `Private key, to keep secret: ${made.privateFile}`,
      `Public key, to hand out: ${made.publicFile}`,
    ),
  );
}

export function show(file: string, options: OutputOptions): void {
  const key = readPublicKey(file);
  const shown = { keyId: keyIdOf(key), publicKey: publicKeyPem(key) };
  printResult(options, shown, () => lines(`Key id: ${shown.keyId}`, shown.publicKey.trimEnd()));
}
