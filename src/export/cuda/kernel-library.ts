import { CHANNEL_NAMES } from '../../sampler/formats.ts';
import { withoutComments } from './kernel-text.ts';
import { type Lines, paragraphs } from './lines.ts';

// What the playground's kernels may use, but CUDA's headers lack.

const SHORT_TYPES = { uchar: 'char', ushort: 'short', uint: 'int' };
const VECTOR = '(?:float|double|u?int|u?short|u?char)[234]';

/** Errs towards yes, which only adds lines. */
function computesWithVectors(code: string): boolean {
  const declarations = code.match(new RegExp(String.raw`\b${VECTOR}\s[^;]*`, 'g')) ?? [];
  const names = declarations.flatMap(
    (text) => text.match(/(?<=(?:^\w+|,)\s+)\w+(?=\s*(?:[=,[]|$))/g) ?? [],
  );
  const variable = String.raw`\b(?:${[...new Set(names), '$^'].join('|')})\b(?!\s*\.)`;
  const call = String.raw`\b(?:make_${VECTOR}|tex\w+(?:<${VECTOR}>)?(?=\())`;
  const uses = [
    String.raw`[-+*/]=?[\s(]*(?:${variable}|${call})`,
    String.raw`${variable}(?:\[[^\]]*\])?[\s)]*[-+*/]`,
    String.raw`${call}[^;]*\)\s*[-+*/]`,
    String.raw`\b(?:dot|length|clamp|lerp)\s*\(`,
  ];
  return new RegExp(uses.join('|')).test(code);
}

const membersOf = (vector: string): string[] => CHANNEL_NAMES.slice(0, Number(vector.at(-1)));

const scalarOf = (vector: string): string => vector.slice(0, -1).replace(/^u/, 'unsigned ');

/** `make_float4(0)`, with up to two levels of parentheses in its one argument. */
const FILL = new RegExp(
  String.raw`\bmake_(${VECTOR})(?=\s*\((?:[^(),]|\((?:[^()]|\([^()]*\))*\))+\))`,
  'g',
);

function fill(vector: string): string {
  const members = membersOf(vector).fill('s').join(', ');
  return `__device__ inline ${vector} make_${vector}(${scalarOf(vector)} s) { return make_${vector}(${members}); }`;
}

function operators(vector: string): Lines {
  const members = membersOf(vector);
  const scalar = scalarOf(vector);
  const made = (member: (name: string) => string): string =>
    `{ return make_${vector}(${members.map(member).join(', ')}); }`;
  const head = `  __device__ inline ${vector} operator op`;
  const macro = [
    '#define OPERATOR(op)',
    `${head}(${vector} a, ${vector} b) ${made((m) => `a.${m} op b.${m}`)}`,
    `${head}(${vector} a, ${scalar} b) ${made((m) => `a.${m} op b`)}`,
    `${head}(${scalar} a, ${vector} b) ${made((m) => `a op b.${m}`)}`,
  ];
  return [
    macro.map((line) => `${line} \\`),
    `  template <class B> __device__ void operator op##=(${vector}& a, B b) { a = a op b; }`,
    'OPERATOR(+) OPERATOR(-) OPERATOR(*) OPERATOR(/)',
    '#undef OPERATOR',
    `__device__ inline ${vector} operator-(${vector} a) ${made((m) => `-a.${m}`)}`,
  ];
}

function dot(vector: string): string {
  const terms = membersOf(vector).map((m) => `a.${m} * b.${m}`);
  return `__device__ inline auto dot(${vector} a, ${vector} b) { return ${terms.join(' + ')}; }`;
}

const FUNCTIONS = {
  length: 'template <class V> __device__ float length(V v) { return sqrtf(dot(v, v)); }',
  lerp: 'template <class A, class B> __device__ auto lerp(A a, B b, float t) { return a + t * (b - a); }',
  clamp:
    'template <class V, class L, class H> __device__ auto clamp(V v, L low, H high) { return max(low, min(v, high)); }',
};

/** `fetched` are the types that the kernel's textures return. */
export function libraryFor(source: string, fetched: readonly string[]): string[] {
  const code = withoutComments(source);
  const calls = (name: string): boolean => new RegExp(String.raw`\b${name}\s*\(`).test(code);
  const mentioned = [code, ...fetched].join(' ').match(new RegExp(String.raw`${VECTOR}\b`, 'g'));
  const vectors = computesWithVectors(code) ? [...new Set(mentioned)] : [];
  const filled = new Set(Array.from(code.matchAll(FILL), (match) => match[1]));
  return paragraphs(
    Object.entries(SHORT_TYPES).map(
      ([name, type]) =>
        new RegExp(String.raw`\b${name}\b`).test(code) && `typedef unsigned ${type} ${name};`,
    ),
    [
      Array.from(filled, fill),
      vectors.length > 0 && '// Arithmetic on vectors, member by member.',
      vectors.map(operators),
      (calls('dot') || calls('length')) && vectors.map(dot),
      Object.entries(FUNCTIONS).map(([name, line]) => calls(name) && line),
    ],
  );
}
