import { FETCH_NAMES } from '../../sampler/fetches.ts';
import { formatName } from '../../sampler/formats.ts';
import { cType } from './c-types.ts';
import { shiftOf } from './launch.ts';
import { indent, type Lines } from './lines.ts';
import type { Plan } from './plan.ts';

// The playground takes more than nvcc does. This turns a kernel's text into a function's body.

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** A comment, which is passed over, or a fetch up to its texture, with any `&result` before that. */
const FETCH = new RegExp(
  String.raw`${COMMENT.source}|\b(${FETCH_NAMES.join('|')})\s*(?:<([\w\s]+)>\s*)?\(\s*(?:&([^,;]+),\s*)?(\w+)(\s*,\s*)`,
  'g',
);

export const withoutComments = (source: string): string => source.replace(COMMENT, ' ');

export function fetchedStems(source: string): Set<string> {
  return new Set(Array.from(source.matchAll(FETCH), (match) => match[4]));
}

/** An object's fetch needs its type or a pointer, and a reference's takes neither. */
export function respelled(source: string, plans: readonly Plan[]): string {
  return source.replace(
    FETCH,
    (whole, fetch?: string, type?: string, target?: string, stem?: string, comma = '') => {
      const plan = plans.find((each) => each.stem === stem);
      if (!plan) return whole;
      const own = {
        ...plan.written.returns,
        channels: fetch === 'tex2Dgather' ? 4 : plan.texture.channels,
      } as const;
      const returned = type === undefined || type === formatName(own) ? cType(own) : type;
      const shift = shiftOf(plan);
      const args = `${plan.fetchedName}${comma}${shift ? `${shift} + ` : ''}`;
      if (plan.binding.api !== 'object') return `${target ? `${target} = ` : ''}${fetch}(${args}`;
      return target ? `${fetch}(&${target}, ${args}` : `${fetch}<${returned}>(${args}`;
    },
  );
}

/** `given` are the names that the text may declare anew. A pixel that returns nothing is 0. */
export function functionBody(source: string, given: readonly string[]): Lines {
  const code = withoutComments(source);
  const lines = source
    .replace(/\breturn\s*;/g, 'return Pixel();')
    .trim()
    .split(/\r\n?|\n/);
  const names = given.join('|');
  const redeclares = new RegExp(
    String.raw`\b(?!return|else)\w+ +(${names})\b|, *(${names}) *=[^=]`,
  ).test(code);
  const endsInReturn = /(^|[;}])\s*return\b[^;]*;\s*$/.test(code);
  return [redeclares ? ['{', indent(lines), '}'] : lines, !endsInReturn && 'return Pixel();'];
}
