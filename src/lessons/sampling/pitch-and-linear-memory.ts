import { memoryLayout } from '../../scene/memory-layout.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Step } from '../lesson.ts';
import { colourF, fourTexels, lone, POINT, typed } from '../scenes.ts';

const packed = (width: number, height: number, pitch: number | null = null): Scene =>
  colourF({
    texture: { size: [width, height] },
    binding: { storage: 'pitch2D', rows: 'packed', pitch },
    zoom: 1.6,
  });

const [narrow, sheared] = [packed(10, 8), packed(34, 24, 128)];
const [narrowRows, shearedRows] = [narrow, sheared].map(({ textures }) =>
  memoryLayout(textures[0]),
);

export default [
  {
    id: 'no-modes',
    scene: fourTexels(POINT, { binding: { storage: 'linear' }, probe: [4.5] }),
    text: 'A texture can sit on plain memory from `cudaMalloc`, with no copy. It is read by integer index, with `tex1Dfetch`. This sampler says `clamp`, and the index is one past the end.',
    points: ['storage', 'switch to array'],
    asks: 'value',
    rivals: [
      { when: 'from a CUDA array, where clamp works', binding: { storage: 'array' } },
      { when: 'at index 0', probe: [0.5] },
    ],
    why: ({ value }, array) =>
      `Linear memory ignores address and filter modes: an index out of range reads ${value}. The same texels in a CUDA array would give ${array.value}.`,
    warnings: ['modes-on-linear-memory'],
  },
  {
    id: 'bytes',
    scene: lone({}, POINT, {
      texture: typed([30, 50, 20, 80, 60, 40, 70, 10]),
      sampler: { addressMode: [null, null, null] },
      binding: { storage: 'linear', sizeInBytes: 8 },
      probe: [3.5],
      zoom: 1.6,
    }),
    text: 'Eight floats in linear memory. The program gives their number as the size.',
    code: ['res.res.linear.sizeInBytes = 8;'],
    points: ['sizeInBytes', 'reset it'],
    asks: 'picture',
    rivals: [
      { when: 'with `8 * sizeof(float)`', binding: { sizeInBytes: null } },
      { when: 'from a handle of 0', binding: { bound: false } },
    ],
    why: ({ axes: [x], value }) =>
      `The size counts bytes, so the texture is ${x.length} texels long. CUDA accepts that, and every later index reads ${value}.`,
    warnings: ['size-as-count'],
  },
  {
    id: 'aligned',
    scene: narrow,
    text: `A 2D texture can sit on plain memory too, if CUDA knows the pitch: the bytes from one row to the next. These rows are packed, so the pitch is ${narrowRows.pitch} bytes.`,
    points: ['rows', 'switch to cudaMallocPitch'],
    asks: 'picture',
    rivals: [
      { when: 'with rows from `cudaMallocPitch`', binding: { rows: 'padded' } },
      { when: 'with the pitch rounded down', binding: { pitch: 32 } },
    ],
    why: () =>
      'A pitch must be a multiple of 32 bytes. `cudaMallocPitch` pads each row and returns a pitch that works. Unlike 1D linear memory, pitched memory has filtering and address modes.',
    warnings: ['pitch-not-aligned'],
  },
  {
    id: 'sheared',
    scene: sheared,
    text: `These packed rows are ${shearedRows.dataPitch} bytes apart, which CUDA refuses. To make the error go away, the program says that the pitch is ${shearedRows.pitch}.`,
    points: ['pitch', 'it must describe the memory as it is'],
    asks: 'picture',
    rivals: [
      { when: 'with rows from `cudaMallocPitch`', binding: { rows: 'padded', pitch: null } },
      { when: 'with the true pitch', binding: { pitch: null } },
    ],
    why: () =>
      `Row y is read from y × pitch, so each row starts ${shearedRows.dataPitch - shearedRows.pitch} bytes further off than the one above. When a picture is sheared, suspect the pitch.`,
    warnings: ['wrong-pitch'],
  },
] satisfies Step[];
