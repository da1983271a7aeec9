import { InputError } from '../sampler/input-error.ts';
import type { Reader } from './bytes/reader.ts';
import { textOf } from './bytes/views.ts';
import { parseNumber } from './number.ts';
import type { StoredType, ValueStream } from './stored-values.ts';
import { quoted } from './wording.ts';

const [LINE_FEED, RETURN, SPACE, HASH, COMMA, ZERO] = [10, 13, 32, 35, 44, 48];
const MAX_WORD = 400;

/** Numbers in ASCII, between white space, commas and `#` comments. */
export function textValues(reader: Reader, type: StoredType): ValueStream {
  const isFloat = type.startsWith('float');
  const word = new Uint8Array(MAX_WORD);
  let part: Uint8Array = new Uint8Array(0);
  let [at, length, inComment] = [0, 0, false];
  const refusal = () =>
    new InputError(`${quoted(textOf(word.subarray(0, length)))} in the data is no ${type} value.`);

  /** Plain digits, the usual case, make no string. */
  function wordValue(): number | null {
    let value = 0;
    for (let i = 0; i < length; i++) {
      const digit = word[i] - ZERO;
      if (digit < 0 || digit > 9 || i > 14) return parseNumber(textOf(word.subarray(0, length)));
      value = 10 * value + digit;
    }
    return value;
  }

  return async (out) => {
    for (let filled = 0; filled < out.length; ) {
      if (at === part.length) {
        part = await reader.some();
        at = 0;
        if (!part.length && !length)
          throw new InputError('The text is cut off: it has fewer values than its header says.');
        if (!part.length) part = Uint8Array.of(SPACE);
      }
      while (at < part.length && filled < out.length) {
        const byte = part[at++];
        inComment = byte === HASH || (inComment && byte !== LINE_FEED && byte !== RETURN);
        if (!inComment && byte > SPACE && byte !== COMMA) {
          word[length++] = byte;
          if (length === MAX_WORD) throw refusal();
        } else if (length) {
          const value = wordValue();
          out[filled] = value ?? 0;
          if (value === null || (!isFloat && out[filled] !== value)) throw refusal();
          filled++;
          length = 0;
        }
      }
    }
  };
}
