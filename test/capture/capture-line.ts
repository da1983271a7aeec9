import { toBase64 } from '../../src/files/captures.ts';
import { FETCH_ARGUMENTS } from '../../src/sampler/index.ts';
import { randomArgument } from './random-fetches.ts';

/** One line of a capture file, without `expected`. `args` holds an array for each argument. */
export function captureLine(name, texture, call, args) {
  const bits = args.map((values) => new Int32Array(values.buffer));
  const coords = Int32Array.from(
    { length: args.length * args[0].length },
    (_, i) => bits[i % args.length][Math.floor(i / args.length)],
  );
  const { data, ...setup } = texture;
  return JSON.stringify({
    name,
    ...call,
    ...setup,
    data: toBase64(data),
    coords: toBase64(coords),
  });
}

export function randomLine(random, name, texture, fetch, count) {
  const call = { fetch, component: random.below(texture.channels) };
  const args = FETCH_ARGUMENTS[fetch].map((_, slot) =>
    randomArgument(random, texture, fetch, slot, count),
  );
  return captureLine(name, texture, call, args);
}
