import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';
import { EXACT_MATH, INEXACT_MATH } from '../../src/cuda/kernel/compile/math.ts';
import { libraryFor } from '../../src/export/cuda/kernel-library.ts';
import { fileText } from '../../src/export/cuda/lines.ts';
import { listingOf } from '../../src/export/cuda/listing.ts';
import { NAMED_CONSTANTS } from '../../src/scene/kernel-constants.ts';
import { run, sceneOf } from '../kernel/support.ts';
import { scratchFolder } from '../support/files.ts';

const cwd = scratchFolder();

test('a kernel gets only what it uses', () => {
  expect(libraryFor('float4 v = tex2D<float4>(a, x, y);\nreturn floorf(v.x);', ['float4'])).toEqual(
    [],
  );
  expect(libraryFor('float2 v = {1, 2};\nreturn floorf(v); // FLT_MAX', [])).toEqual([
    '__device__ inline float2 floorf(float2 a) { return make_float2(floorf(a.x), floorf(a.y)); }',
  ]);
  expect(libraryFor('return INT_MIN;', [])).toContain('#define INT_MIN (-2147483647 - 1)');
  expect(libraryFor('return FLT_MAX;', [])).toContain('#define FLT_MAX 3.4028235e+38f');
});

test.runIf(which.sync('nvcc', { nothrow: true }))(
  "nvcc builds a kernel that uses the playground's additions to CUDA",
  async () => {
    const math = Object.entries({ ...EXACT_MATH, ...INEXACT_MATH }).map(
      ([name, { arity }]) => `v = ${name}f(${arity > 1 ? 'v, 0.5f' : 'v'});`,
    );
    const source = [
      'float4 v = make_float4(x);',
      'tex2D(&v, a, x, y);',
      'int2 i = make_int2(x, y); uint2 u = make_uint2(1); uint8_t b = 1; int8_t c = 1; uchar d = 1;',
      'i = max(abs(i), 1); u = clamp(u, 0u, 1u);',
      ...math,
      `v.x = ${[...NAMED_CONSTANTS.keys()].map((name) => `(float)${name}`).join(' + ')};`,
      'return clamp(__saturatef(v) * (b + c + d + i.x + u.x), 0.f, 1.f);',
    ].join('\n');
    const scene = sceneOf(source, {}, [{ name: 'a', channels: 4 }]);
    await run(scene);
    const code = fileText(listingOf(scene).files[0]);
    writeFileSync(join(cwd, 'main.cu'), `${code}void use() { render<float4>(0, 0); }\n`);
    const { status, stderr } = spawnSync('nvcc', ['-ptx', 'main.cu'], { cwd, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  },
);
