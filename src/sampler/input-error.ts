/** Input that is refused. The message is one line, fit to show to the user. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
