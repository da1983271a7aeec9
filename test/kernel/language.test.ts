import { expect, test } from 'vitest';
import { KernelError } from '../../src/cuda/kernel/kernel-error.ts';
import { runKernel } from '../../src/cuda/kernel/run/run.ts';
import { launchOf, run, sceneOf } from './support.ts';

const row = (source, kernel = {}) => run(sceneOf(source, { width: 4, ...kernel }, [{}]));

test.each([
  ['return x / width;', [0, 0, 0, 0]],
  ['if (x > 1) return; return 7;', [7, 7, 0, 0]],
  ['if (x == 2) return 0.5f; if (x) return -1;', [0, -1, 0.5, -1]],
  ['return x ? 6 / x : -1;', [-1, 6, 3, 2]],
  ['\ufeffunsigned\u00a0int a = x;\u200b\treturn\u00a0a;', [0, 1, 2, 3]],
  ['x += 2; return x;', [2, 3, 4, 5]],
  ['return 16777217.f;', Array(4).fill(16777216)],
  ['return hypotf(3 * x, 4 * x);', [0, 5, 10, 15]],
  ['return powf(x, 2) + exp2f(x) + log10f(100);', [3, 5, 10, 19]],
  ['float s, c; sincospif(x / 2.f, &s, &c); return s + 10 * c;', [10, 1, -10, -1]],
  ['return std::max(x, 2) + clamp(x, 1, 2);', [3, 3, 4, 5]],
  ['float2 a = make_float2(3, 4) * x; return length(a) + dot(a, make_float2(1));', [0, 12, 24, 36]],
  ['int2 a = make_int2(x, 1) * 2.9f; return lerp(a.x, a.y, 0.5f);', [1, 2, 3, 4]],
  [
    'int s = 0;\n#pragma unroll\nfor (int i = 0; i < x; i++)\n#pragma unroll 2\nfor (int j = 0; j < 2; j++) s++;\nreturn s;',
    [0, 2, 4, 6],
  ],
  ['/* größer < 😀 */ uint8_t a = 255; // (a) \r\nreturn ++a + x;\r\n', [0, 1, 2, 3]],
  ['int s = 0; for (int i = 0; i < 15000; i++) if (x & 1) s++; return s;', [0, 15000, 0, 15000]],
  [
    'int i = 0; if (x & 1) while (i < 12000) i++; else while (i < 11000) i++; return i;',
    [11000, 12000, 11000, 12000],
  ],
])('%j', async (source, values) => {
  expect((await row(source)).values).toEqual(values);
});

test('a slider is a float', async () => {
  const { values } = await row('return t * x;', { sliders: [{ name: 't', value: 0.1 }] });
  expect(values).toEqual([0, 1, 2, 3].map((x) => Math.fround(Math.fround(0.1) * x)));
});

test('a vector of three is padded', async () => {
  expect(await run(sceneOf('return make_float3(1, 2, 3);'))).toMatchObject({
    channels: 3,
    values: [1, 2, 3, 0],
  });
});

test('a pasted kernel finds its pixel through threadIdx', async () => {
  const source = `int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    return y * width + x + (gridDim.x - 3);`;
  const { values } = await run(sceneOf(source, { width: 33, height: 20 }));
  expect(values).toEqual(values.map((_, index) => index));
});

test.each([
  ['return 1 +;', '+', 'Expected a name or a value'],
  ['int a = 1\nreturn a;', '1', 'Expected `;`'],
  ['return 1; } int f() { return 2;', '}', 'closes nothing'],
  ['int a = 1;', ';', 'returns nothing'],
  ['return q;', 'q', 'not declared'],
  ['return (q) - 1;', 'q', 'not declared'],
  ['return constructor(1);', 'constructor', 'not a supported function'],
  ['return tex + 1;', 'tex', 'is a texture'],
  ['return tex2D<float>(img, 0, 0);', 'img', 'The scene has: tex.'],
  ['return tex2D<float>(tex, 0);', 'tex2D<float>(tex, 0)', 'takes 3 arguments, not 2'],
  ['return tex2D<float3>(tex, 0, 0);', 'tex2D<float3>(tex, 0, 0)', 'CUDA has no tex2D'],
  ['return tex2Dgather<float4>(tex, 0, 0, x);', 'x', 'constant integer'],
  ['long long a = 1; return a;', 'long long', 'at most 32 bits'],
  ['return x * 2654435761;', '2654435761', 'write 2654435761u'],
  ['return 1f;', '1f', 'not a number'],
  ['return 09;', '9', 'Syntax error'],
  ['out[x] = 1;', 'out[x]', 'return the output'],
  ['float *p; return 1;', '*p', 'Pointers'],
  ['#define N 3\nreturn N;', '#define N 3\n', 'declare a const'],
  ['static int n = 0; return n++;', 'static', 'not supported'],
  ['goto end; return 1;', 'goto end;', 'not supported'],
  ['break; return 1;', 'break;', 'outside any loop'],
  ['const int a = 1; a = 2; return a;', 'a', 'is const'],
  ['int a = 1, a = 2; return a;', 'a', 'declared twice'],
  ['int x = x + 1; return x;', 'x', 'own initializer'],
  ['return 1.5f % 2;', '1.5f % 2', 'use fmodf'],
  ['float2 v = {}; return v.z;', 'v.z', 'no member `z`'],
  ['float4 v = 0; return v;', '0', 'use make_float4'],
  ['return make_uchar4(1, 2, 3, 4) * 2;', 'make_uchar4(1, 2, 3, 4) * 2', 'use its members'],
  ['if (x) return make_float2(1, 2); return 0;', '0', 'an earlier line a float2'],
  ['int a[2] = {1, 2, 3}; return a[0];', '3', 'too many values'],
  ['int a[9999]; return 1;', 'a[9999]', 'at most 1024'],
  ['int a[x]; return 1;', 'x', 'constant integer'],
  ['return 1 / (x - 2);', '1 / (x - 2)', 'division by zero, at pixel (2, 0)'],
  ['return 1 << 11 * x;', '1 << 11 * x', 'is undefined, at pixel (3, 0)'],
  ['int a[3] = {}; return a[x];', 'a[x]', 'outside 0 to 2, at pixel (3, 0)'],
  ['int a[3] = {}; a[-1] = 0; return 1;', 'a[-1]', 'outside 0 to 2'],
  ['float s; if (x < 1) s = 1; return s;', 's', 'before it has a value, at pixel (1, 0)'],
  ['float2 v; v.x = 1; return v;', 'v', '`v.y` is read before'],
  ['int a[4]; a[x] = 1; return a[0];', 'a[0]', 'before it has a value, at pixel (1, 0)'],
  ['while (x == 2) {} return 1;', 'while (x == 2) ', '20,000 rounds of loops, at pixel (2, 0)'],
])('%j is refused', async (source, place, message) => {
  const error = await row(source).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(KernelError);
  expect(error.message).toContain(message);
  expect(source.slice(error.span.from, error.span.to)).toBe(place);
});

test.each([
  [`return ${'('.repeat(5000)}1${')'.repeat(5000)};`, 'nested too deeply'],
  [`${'{ int a[1024]; }'.repeat(100)} return 1;`, 'too long'],
  [`int a[][1024] = {${'{},'.repeat(5000)}}; return 1;`, 'too long'],
])('a kernel past a limit is refused (%#)', async (source, message) => {
  await expect(row(source)).rejects.toThrow(message);
});

test('a runaway loop is caught on one pixel, long before a whole batch gets to the limit', async () => {
  const source = 'float s = 0; for (;;) s += tex2D<float>(tex, x + s, y + s); return s;';
  const launch = launchOf(sceneOf(source, { width: 32, height: 32 }, [{}]));
  let fetched = 0;
  const fetch = (site, coordinates) => {
    fetched += coordinates.width * coordinates.height;
    return launch.fetch(site, coordinates);
  };
  await expect(runKernel({ ...launch, fetch }, 1024)).rejects.toThrow('Stopped after');
  expect(fetched).toBeLessThan(200 * 1024);
});

test('a run ends when its pause throws', async () => {
  const pause = () => Promise.reject(new Error('superseded'));
  const launch = launchOf(sceneOf('for (;;) {} return 1;'));
  await expect(runKernel({ ...launch, pause }, 1)).rejects.toThrow('superseded');
});
