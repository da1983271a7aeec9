import { CHANNEL_NAMES } from '../../sampler/formats.ts';
import type { Lines } from './lines.ts';

// The vector arithmetic of helper_math.h, as far as a kernel uses it.

const VECTOR = '(?:float|double|u?int|u?short|u?char)[234]';

function withoutArguments(text: string): string {
  const shorter = text.replace(/\([^()]*\)/g, '');
  return shorter === text ? text : withoutArguments(shorter);
}

/** What may stand for a whole vector in this code. It errs towards yes, which only adds lines. */
function vectorPatterns(code: string): { variable: string; call: string } {
  const declarations = code.match(new RegExp(String.raw`\b${VECTOR}\s[^;]*`, 'g')) ?? [];
  const names = declarations.flatMap(
    (text) => withoutArguments(text).match(/(?<=(?:^\w+|,)\s+)\w+(?=\s*(?:[=,[]|$))/g) ?? [],
  );
  const variable = String.raw`(?<!\.)\b(?:${[...new Set(names), '$^'].join('|')})\b(?!\s*\.)`;
  const call = String.raw`\b(?:make_${VECTOR}|tex\w+(?:<${VECTOR}>)?(?=\())`;
  return { variable, call };
}

function computesWithVectors(code: string): boolean {
  const { variable, call } = vectorPatterns(code);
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

/** A function's body, which makes a vector member by member. */
const made = (vector: string, member: (name: string) => string): string =>
  `{ return make_${vector}(${membersOf(vector).map(member).join(', ')}); }`;

const fill = (vector: string): string =>
  `__device__ inline ${vector} make_${vector}(${scalarOf(vector)} s) ${made(vector, () => 's')}`;

function operators(vector: string): Lines {
  const scalar = scalarOf(vector);
  const head = `  __device__ inline ${vector} operator op`;
  const macro = [
    '#define OPERATOR(op)',
    `${head}(${vector} a, ${vector} b) ${made(vector, (m) => `a.${m} op b.${m}`)}`,
    `${head}(${vector} a, ${scalar} b) ${made(vector, (m) => `a.${m} op b`)}`,
    `${head}(${scalar} a, ${vector} b) ${made(vector, (m) => `a op b.${m}`)}`,
  ];
  return [
    macro.map((line) => `${line} \\`),
    `  template <class B> __device__ void operator op##=(${vector}& a, B b) { a = a op b; }`,
    'OPERATOR(+) OPERATOR(-) OPERATOR(*) OPERATOR(/)',
    '#undef OPERATOR',
    `__device__ inline ${vector} operator-(${vector} a) ${made(vector, (m) => `-a.${m}`)}`,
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

const UNARY =
  /f?abs|floor|ceil|trunc|round|rint|nearbyint|r?sqrt|cbrt|a?(?:sin|cos|tan)h?|(?:sin|cos)pi|exp(?:2|10|m1)?|log(?:2|10|1p)?|saturate/;
const BINARY = /f?min|f?max|fmod|fdim|copysign|pow|atan2|hypot/;

/** The math functions that may be handed a vector. */
function mathOnVectors(code: string, names: RegExp): string[] {
  const { variable, call } = vectorPatterns(code);
  const use = String.raw`\b(?:__)?(?:${names.source})f?(?=\s*\([^;]*?(?:${variable}|${call}))`;
  return [...new Set(code.match(new RegExp(use, 'g')))];
}

function overloads(vector: string, unary: string[], binary: string[]): Lines {
  const scalar = scalarOf(vector);
  const overload = (name: string, parameters: string, args: (m: string) => string): string =>
    `__device__ inline ${vector} ${name}(${parameters}) ${made(vector, (m) => `${name}(${args(m)})`)}`;
  return [
    unary.map((name) => overload(name, `${vector} a`, (m) => `a.${m}`)),
    binary.map((name) => [
      overload(name, `${vector} a, ${vector} b`, (m) => `a.${m}, b.${m}`),
      overload(name, `${vector} a, ${scalar} b`, (m) => `a.${m}, b`),
      overload(name, `${scalar} a, ${vector} b`, (m) => `a, b.${m}`),
    ]),
  ];
}

/** `code` has no comments, and `fetched` are the types that its textures return. */
export function vectorLibrary(code: string, fetched: readonly string[]): Lines {
  const calls = (name: string): boolean => new RegExp(String.raw`\b${name}\s*\(`).test(code);
  const mentioned = [
    ...new Set([code, ...fetched].join(' ').match(new RegExp(String.raw`${VECTOR}\b`, 'g'))),
  ];
  const vectors = computesWithVectors(code) ? mentioned : [];
  const filled = new Set(Array.from(code.matchAll(FILL), (match) => match[1]));
  const clamps = mathOnVectors(code, /clamp/).flatMap(() => ['min', 'max']);
  const unary = mathOnVectors(code, UNARY);
  const binary = [...new Set([...mathOnVectors(code, BINARY), ...clamps])];
  return [
    Array.from(filled, fill),
    vectors.length > 0 && '// Arithmetic on vectors, member by member.',
    vectors.map(operators),
    (calls('dot') || calls('length')) && vectors.map(dot),
    mentioned.map((vector) => {
      if (vector.startsWith('float')) return overloads(vector, unary, binary);
      const [absolute, extremes] = [unary, binary].map((names) =>
        names.filter((name) => /^(abs|min|max)$/.test(name)),
      );
      return (
        /^u?int/.test(vector) && overloads(vector, vector[0] === 'u' ? [] : absolute, extremes)
      );
    }),
    Object.entries(FUNCTIONS).map(([name, line]) => calls(name) && line),
  ];
}
