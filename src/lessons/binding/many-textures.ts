import { buildScene } from '../../scene/build-scene.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Step } from '../lesson.ts';
import { vary } from '../scenes.ts';
import {
  BIND_FAILS,
  BUILD_FAILS,
  READS_ZEROS,
  referenceToF,
  WHAT_HAPPENS,
  WORKS,
} from './references.ts';

const PATTERNS = { a: 'checker', b: 'ramp', c: 'letterF' } as const;

const three = (api: 'highLevel' | 'object', cuda: string, beside: number[] = []): Scene =>
  buildScene(
    Object.entries(PATTERNS).map(([name, pattern]) => ({ name, pattern, binding: { api } })),
    { platform: { cuda }, view: { selected: 2, beside } },
  );

export default [
  {
    id: 'one-line',
    scene: vary(three('highLevel', '11.8'), { zoom: 1.3 }),
    text: 'A kernel needs several inputs, so one line declares three references. Each is bound to an array of its own.',
    code: ['texture<float, 2> a, b, c;'],
    points: ['Textures', 'select a and b too'],
    asks: 'picture',
    prompt: 'What does the kernel read from `c`?',
    rivals: [BUILD_FAILS, READS_ZEROS],
    why: () =>
      'Several references in one declaration are fine, and one kernel compiles with up to 256 of them. If a long list of them fails to build, the cause is almost surely not their number.',
  },
  {
    id: 'compiler',
    scene: referenceToF({ compiler: 'host', definedIn: 'header' }),
    text: 'The declarations move to a header, and main.cpp includes it to bind them.',
    code: ['// main.cpp, built by g++\n#include "texture.h"  // texture<float, 2> t;'],
    points: ['compiler', 'switch to nvcc'],
    asks: 'picture',
    prompt: WHAT_HAPPENS,
    rivals: [WORKS, READS_ZEROS],
    why: () =>
      'Only nvcc knows `texture<…>`, so the host compiler reports each declaration, and no further `#include` helps. Keep the references and their binds in a `.cu` file.',
    warnings: ['reference-in-host-file'],
  },
  {
    id: 'read-mode',
    scene: referenceToF({}, { texture: { channels: 4 }, sampler: { readMode: 'normalizedFloat' } }),
    text: 'Now nvcc builds everything. The declaration was copied from a `uchar4` example, and only its type was changed.',
    code: ['texture<float4, 2,\n        cudaReadModeNormalizedFloat> t;'],
    points: ['readMode', 'switch to elementType'],
    asks: 'picture',
    prompt: WHAT_HAPPENS,
    rivals: [WORKS, READS_ZEROS, BIND_FAILS],
    why: () =>
      'Only 8- and 16-bit integers have a normalized read. The declaration itself compiles, so the error points at the first `tex2D`, far from its cause.',
    warnings: ['normalized-read-of-wide-type'],
  },
  {
    id: 'objects',
    scene: vary(three('object', '13.0', [0, 1, 2]), { zoom: 1.6 }),
    text: "References can't be put in an array or passed to a kernel. Texture objects can: each is a plain 64-bit handle.",
    code: ['__global__ void sum(cudaTextureObject_t *in)\n{ … tex2D<float>(in[i], x, y) … }'],
    points: ['CPU reference', 'one probe reads all three'],
    why: () =>
      'So with objects, the number of textures can be decided when the program runs. If the inputs share one size and format, a single layered texture does the job too.',
  },
] satisfies Step[];
