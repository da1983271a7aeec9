import { bitsFromFloat } from '../../sampler/words.ts';
import { NAMED_CONSTANTS, type NamedConstant } from '../../scene/kernel-constants.ts';
import { bitsText } from '../../scene/number-text.ts';
import { withoutComments } from './kernel-text.ts';
import { vectorLibrary } from './kernel-vectors.ts';
import { floatLiteral, type Lines, paragraphs } from './lines.ts';

// What the playground's kernels may use, but CUDA's headers lack. CuPy's compiler has no standard
// headers, so these are written out and not included.

const TYPEDEFS = {
  uchar: 'unsigned char',
  ushort: 'unsigned short',
  uint: 'unsigned int',
  uint8_t: 'unsigned char',
  int8_t: 'signed char',
  uint16_t: 'unsigned short',
  int16_t: 'short',
  uint32_t: 'unsigned int',
  int32_t: 'int',
};

function constantText({ scalar, value }: NamedConstant): string {
  if (scalar === 'uint') return `${value}u`;
  // The least int has no literal.
  if (scalar !== 'float') return value < 0 ? `(${value + 1} - 1)` : String(value);
  if (Number.isFinite(value)) return floatLiteral(value);
  return `__int_as_float(${bitsText(bitsFromFloat(value))})`;
}

/** `fetched` are the types that the kernel's textures return. */
export function libraryFor(source: string, fetched: readonly string[]): string[] {
  const code = withoutComments(source);
  const words = new Set(code.match(/\w+/g));
  const constants = [...NAMED_CONSTANTS].map(
    ([name, constant]): Lines =>
      words.has(name) && [`#ifndef ${name}`, `#define ${name} ${constantText(constant)}`, '#endif'],
  );
  return paragraphs(
    Object.entries(TYPEDEFS).map(([name, type]) => words.has(name) && `typedef ${type} ${name};`),
    constants,
    vectorLibrary(code, fetched),
  );
}
