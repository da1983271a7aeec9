import type { Step } from './lesson.ts';

export interface Lesson {
  /** Links name a lesson by this, so it never changes. */
  id: string;
  title: string;
  hint?: string;
  load(): Promise<{ default: readonly Step[] }>;
}

/** In the order in which they are best taken. */
export const COURSES: Record<string, readonly Lesson[]> = {
  Sampling: [
    {
      id: 'texture-or-array',
      title: "What a texture gives that an array doesn't",
      load: () => import('./sampling/texture-or-array.ts'),
    },
    {
      id: 'half-texel',
      title: 'Texel centres and the half texel',
      hint: "Why tex2D(t, 1, 1) isn't texel (1, 1)",
      load: () => import('./sampling/half-texel.ts'),
    },
    {
      id: 'point-or-linear',
      title: 'Point against linear',
      load: () => import('./sampling/point-or-linear.ts'),
    },
    {
      id: 'address-modes',
      title: 'The four address modes',
      load: () => import('./sampling/address-modes.ts'),
    },
    {
      id: 'normalized-coordinates',
      title: 'Normalized coordinates',
      load: () => import('./sampling/normalized-coordinates.ts'),
    },
    {
      id: 'lookup-tables',
      title: 'Lookup tables',
      load: () => import('./sampling/lookup-tables.ts'),
    },
    { id: '256-steps', title: 'The 256 steps', load: () => import('./sampling/256-steps.ts') },
    {
      id: 'cpu-check',
      title: 'Why a CPU check never quite matches',
      load: () => import('./sampling/cpu-check.ts'),
    },
    {
      id: 'integer-textures',
      title: 'Integer textures and read modes',
      load: () => import('./sampling/integer-textures.ts'),
    },
    {
      id: 'volumes-and-layers',
      title: 'Trilinear filtering, and layered against 3D',
      load: () => import('./sampling/volumes-and-layers.ts'),
    },
    {
      id: 'pitch-and-linear-memory',
      title: 'Pitch and linear memory',
      load: () => import('./sampling/pitch-and-linear-memory.ts'),
    },
    { id: 'mipmaps', title: 'Mipmaps', load: () => import('./sampling/mipmaps.ts') },
  ],
  Binding: [
    {
      id: 'all-zeros',
      title: 'Why every fetch is zero',
      load: () => import('./binding/all-zeros.ts'),
    },
    {
      id: 'many-textures',
      title: 'Declaring many textures',
      load: () => import('./binding/many-textures.ts'),
    },
    {
      id: 'binding-helper',
      title: 'Binding in a helper',
      load: () => import('./binding/binding-helper.ts'),
    },
    {
      id: 'low-and-high-level',
      title: 'The low-level and the high-level API',
      load: () => import('./binding/low-and-high-level.ts'),
    },
    {
      id: 'invalid-texture-reference',
      title: '“Invalid texture reference”',
      load: () => import('./binding/invalid-texture-reference.ts'),
    },
    {
      id: 'porting',
      title: 'Porting references to objects',
      load: () => import('./binding/porting.ts'),
    },
  ],
};

export const LESSONS: readonly Lesson[] = Object.values(COURSES).flat();
