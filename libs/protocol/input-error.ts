/** Something that a user gave cannot be used. The message names the cause and the way out. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
