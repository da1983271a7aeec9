const DECIMAL = /^((?:\d+(?:\.\d*)?|\.\d+)(?:[ed][+-]?\d+)?)(?:f|ul{0,2}|l{1,2}u?)?$/;
const HEX_INTEGER = /^(0x[\da-f]+)(?:ul{0,2}|l{1,2}u?)?$/;
const HEX_FLOAT = /^0x([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)[fl]?$/;

/**
 * One number as C, Python or a spreadsheet writes it: `1e-3`, `2.f`, `0xffu`, `0x1.8p1`, `−4`,
 * `nan`, `-inf`. Null if the text is anything else, or blank.
 */
export function parseNumber(text: string): number | null {
  const plain = Number(text);
  if (plain) return plain;
  const trimmed = text.trim();
  if (plain === 0) return trimmed ? plain : null;
  const spelled = trimmed.normalize('NFKC').toLowerCase().replace(/[−–]/g, '-');
  const magnitude = parseMagnitude(spelled.replace(/^[+-] ?/, ''));
  return magnitude !== null && spelled[0] === '-' ? -magnitude : magnitude;
}

function parseMagnitude(text: string): number | null {
  const digits = DECIMAL.exec(text)?.[1].replace('d', 'e') ?? HEX_INTEGER.exec(text)?.[1];
  if (digits) return Number(digits);
  if (/^nan(\(ind\))?$/.test(text)) return Number.NaN;
  if (/^(inf|infinity|∞)$/.test(text)) return Number.POSITIVE_INFINITY;
  const [, whole, fraction = '', exponent] = HEX_FLOAT.exec(text) ?? [];
  if (!whole && !fraction) return null;
  return Number(`0x${whole}${fraction}`) * 2 ** (Number(exponent) - 4 * fraction.length);
}
