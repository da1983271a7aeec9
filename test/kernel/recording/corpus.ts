// Kernels for comparing the evaluator with real compilers. Each runs on 16 × 16 pixels, where x and
// y pick its inputs, so that every pair of inputs meets.

const floats = (suffix, large) =>
  [
    '0.',
    '-0.',
    '1.',
    '-1.',
    '.5',
    '-2.5',
    '3.5',
    '.1',
    '255.9',
    '-300.7',
    large,
    '1e-40',
    '3e9',
    '-3e38',
  ]
    .map((number) => number + suffix)
    .concat('INFINITY', 'NAN');
const INTS =
  '0, 1, -1, 2, 3, -7, 31, 100, -128, 255, 256, 40000, -65537, 16777217, INT_MAX, INT_MIN';

/** The ends of every type's range. */
const EXTREME = `const float F[] = {${floats('f', '16777218.')}}; const double D[] = {${floats('', '16777217.')}};
const int I[] = {${INTS}};
float a = F[x], b = F[y]; double d = D[x], e = D[y]; int i = I[x], j = I[y]; unsigned m = i, n = j;`;

/** Values for which C defines most results. */
const TAME = `float a = x * 0.37f + 0.1f, b = y / 3.0f; double d = x * 0.1 + y; int i = x - 5, j = 3 * y - 7;
unsigned m = x * 2654435761u, n = y; char c = x * 19; uchar h = y * 23; short s = x * y * 211; ushort w = -y;
bool p = x & 1; int t[4] = {x, y}; float2 v = {a, 1};`;

const SCALARS = ['bool', 'char', 'uchar', 'short', 'ushort', 'int', 'uint', 'float', 'double'];
const words = (text) => text.split(' ');

const EDGE_CASES = [
  ...SCALARS.flatMap((type) => words('a d i m').map((value) => `(${type})${value}`)),
  ...words('+ - * / < <= == != && ||').flatMap((op) =>
    words('a,b a,e a,j m,b d,e').map((pair) => pair.replace(',', ` ${op} `)),
  ),
  ...words('+ - * < >= & | ^').flatMap((op) => [
    `i ${op} j`,
    `m ${op} j`,
    `(short)i ${op} (uchar)j`,
  ]),
  ...words('/ %').flatMap((op) => [`j && j != -1 ? i ${op} j : 0`, `n ? i ${op} n : 0`]),
  ...words('<< >>').flatMap((op) => [
    `i ${op} (j & 31)`,
    `m ${op} (j & 31)`,
    `(char)i ${op} (n & 31)`,
  ]),
  ...words('sqrt fabs floor ceil trunc round rint nearbyint').flatMap((f) => [
    `${f}f(a)`,
    `${f}(d)`,
    `${f}(a)`,
    `${f}(i)`,
  ]),
  ...words('fmin fmax fmod fdim').flatMap((f) => [`${f}f(a, b)`, `${f}(d, e)`, `${f}(a, j)`]),
  ...words('min max').flatMap((f) => words('a,b i,j m,j a,e').map((pair) => `${f}(${pair})`)),
  ...words('isnan isinf isfinite abs __saturatef __frcp_rn __fsqrt_rn').map((f) => `${f}(a)`),
  ...words('__fadd_rn __fsub_rn __fmul_rn __fdiv_rn copysignf').map((f) => `${f}(a, b)`),
  ...words('rn rz ru rd').flatMap((mode) => [`__float2int_${mode}(a)`, `__float2uint_${mode}(a)`]),
  ...words('abs __clz __popc __int2float_rn __uint2float_rn __int_as_float - ~ !').map(
    (f) => `${f}(i)`,
  ),
  ...words('__mul24(i,j) __umul24(m,n) -m -a !a __float_as_int(a)'),
  ...words('fmaf(a,b,-a*b) fmaf(a,b,1e-30f) __fmaf_rn(x+4097.f,y+4097.f,1e-20f) fmaf(a,.1f,b)'),
  ...words(
    "0x80000000 0xffffffff 017 0b101 1'000u -1u 1e-46f 0x1.8p-3f 0x.1p4 1.f 5e3 M_PI FLT_EPSILON",
  ),
  ...words('1.00000005960464478f 1.00000005960464477f 1.000000059604644775390625f 7.038531e-26f'),
].map((expression) => `${EXTREME}\nreturn ${expression};`);

const STATEMENTS = [
  'v = make_float2(v.y, v.x); return v;',
  'float2 q[2][2] = {{1, 2, {3}}, {v}}; return q[x & 1][y & 1];',
  'int g[2][3] = {{1, 2}, {4}}; g[y & 1][x % 3] += 7; return g[0][x % 3] * 100 + g[1][y % 3];',
  'int k = 0; while (k < x) { if (k == y) return -k; k++; } return k;',
  'int k = 0; do { if (++k % 3) continue; i += k; } while (k < y); return i;',
  'if (int k = x % 3) return k; else return k - y;',
  'if (int k = x % 3; k > 1) return k; return y;',
  'return i < 0 || j > -1;',
  'float r(a); return (t[1]) - 3 + (fabsf(b)) * -r + (a * (b)) - (float)i++ + - -j-- + (j) + (i);',
  'return (uchar)-i + (uint)(j) + (i)-j + (i)*j;',
  'int k = i++ + 1; k -= --j; k *= -i--; return k + i * 100 + j * 10000;',
  'return x && (i += 3) > 0 || (j = 9) ? i + j : i - j;',
  'auto k = c + h; auto l = p ? c : c; const auto z = a * 2; return make_float4(k, l, z, float(d));',
  'uchar4 r = make_uchar4(i, j, 300, a); r.x++; r.w -= 9; return r;',
  'float r; if (p) r = 1; else r = static_cast<int>(a) / 2; return r;',
  'const int N = 2; int g[2 * N + 1] = {}; for (int k = -N; k <= N; k++) g[k + N] = k * i; return g[y % 5];',
  'for (int k = 0; k < 4; k++) { switch (x + k) { case 1: continue; default: i++; case 5: j++; break; case 7: return k; } j *= 2; } return i + j;',
].map((statements) => `${TAME}\n${statements}`);

/** Operators come in chains without parentheses, so that the parser's precedence is compared too. */
function randomKernel(random) {
  const { pick } = random;
  const one = (...choices) => pick(choices)();
  const chain = (operand, operators, depth) =>
    Array.from({ length: pick([1, 2, 2, 3]) }, () => operand(depth)).reduce(
      (left, right) => `${left} ${pick(words(operators))} ${right}`,
    );
  const integer = (depth) => chain(integerOperand, '+ - * + - & | ^ < > <= == != && ||', depth);
  const number = (depth) => chain(numberOperand, '+ - * + - * < >=', depth);
  const integerOperand = (depth) =>
    depth <= 0
      ? pick(words('i j m n c h s w p x y t[x&3] t[1] 3 -2 7u 0xff true'))
      : one(
          () => integerOperand(0),
          () => `${pick(words('- ~ ! +'))} ${integerOperand(depth - 1)}`,
          () => `(${pick(SCALARS.slice(0, 7))})${integerOperand(depth - 1)}`,
          () => `(${integer(depth - 1)})`,
          () => `(${integer(depth - 1)} ${pick(words('/ %'))} ${pick(words('3 -5 7u (y+1)'))})`,
          () => `(${integer(depth - 1)} ${pick(words('<< >>'))} ${pick(words('1 y (n&31)'))} & ~0)`,
          () => `(${number(depth - 1)} ? ${integer(depth - 1)} : ${integer(depth - 1)})`,
          () => `(int)${numberOperand(0)}`,
        );
  const numberOperand = (depth) =>
    depth <= 0
      ? pick(words('a b d v.x v.y a b 0.1f 1.5 1e-3f i h'))
      : one(
          () => numberOperand(0),
          () => integerOperand(depth - 1),
          () => `(${number(depth - 1)}) / ${pick(words('3.f 0.7 (b+1)'))}`,
          () =>
            `${pick(words('floorf fabsf roundf (float) (double) - float'))}(${number(depth - 1)})`,
          () => `fmaxf(${number(depth - 1)}, 1)`,
          () => `(${integer(0)} ? ${number(depth - 1)} : ${number(depth - 1)})`,
        );
  const RESULT =
    'return make_float4(a + b + v.x * v.y, d, (m ^ n ^ i ^ j ^ t[0] ^ t[1] ^ t[2] ^ t[3]) % 65521, c + h + s + w + p);';
  const block = (depth, inLoop) =>
    `{ ${Array.from({ length: pick([1, 2, 3]) }, () => statement(depth, inLoop)).join(' ')} }`;
  const simple = () =>
    one(
      () =>
        `${pick(words('i j m n c h s w p t[y&3] t[2]'))} ${pick(words('= += -= *= ^= |= &='))} ${integer(1)};`,
      () => `${pick(words('a b d v.x v.y'))} ${pick(words('= += -= *='))} ${number(1)};`,
      () => `${pick(words('i++ --j c++ h-- ++a t[x&3]++ v.y-- s/=3 w>>=1 m%=1000 h*=0.5f'))};`,
    );
  const statement = (depth, inLoop) =>
    depth <= 0
      ? simple()
      : one(
          simple,
          () => `if (${integer(1)}) ${block(depth - 1, inLoop)}`,
          () =>
            `if (${number(1)} > 2) ${block(depth - 1, inLoop)} else ${block(depth - 1, inLoop)}`,
          () =>
            `if ((x + ${integerOperand(0)}) % 5 == 0) ${inLoop ? pick(['break;', 'continue;', RESULT]) : RESULT}`,
          () =>
            `for (int k = 0; k < ${pick(words('3 x%4 (x+y)/8'))}; k++) { i += k; ${block(depth - 1, true)} }`,
          () => `{ int k = y % 3; do ${block(depth - 1, true)} while (k-- > 0); j += k; }`,
          () =>
            `switch ((${integer(0)}) & 3) { case 0: ${block(depth - 1, inLoop)} case 2: ${simple()} break; default: ${simple()} }`,
        );
  return `${TAME}\n${one(
    () => `return ${integer(3)};`,
    () => `return ${number(3)};`,
    () => `${block(3, false)} ${block(2, false)} ${RESULT}`,
  )}`;
}

export function corpus(randomCount, random) {
  return [
    ...EDGE_CASES,
    ...STATEMENTS,
    ...Array.from({ length: randomCount }, () => randomKernel(random)),
  ];
}
