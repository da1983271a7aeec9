import type { ResourceShape } from './descriptor.ts';

/** The largest sizes that a GPU accepts. A size must fit within one of its kind's entries. */
export type SizeLimits = Readonly<Record<LimitKind, readonly (readonly number[])[]>>;

export type LimitKind = keyof typeof H100_LIMITS;

/** A layered entry ends with the number of layers. */
export const H100_LIMITS = {
  linear: [[2 ** 30]],
  pitch2D: [[131072, 65000]],
  array1D: [[131072]],
  array2D: [[131072, 65536]],
  array3D: [
    [16384, 16384, 16384],
    [8192, 8192, 32768],
  ],
  layered1D: [[32768, 2048]],
  layered2D: [[32768, 32768, 2048]],
  mipmapped1D: [[32768]],
  mipmapped2D: [[32768, 32768]],
} as const;

type Extent = Pick<ResourceShape, 'resource' | 'size' | 'layers'>;

export function limitKind({ resource, size }: Omit<Extent, 'layers'>): LimitKind {
  if (resource === 'linear' || resource === 'pitch2D') return resource;
  return size.length === 3 ? 'array3D' : (`${resource}${size.length}D` as LimitKind);
}

/** The limits that this resource is past, as text such as `131072 × 65536`; null if it fits. */
export function exceededLimit(shape: Extent, limits: SizeLimits = H100_LIMITS): string | null {
  const lengths = shape.resource === 'layered' ? [...shape.size, shape.layers] : shape.size;
  const entries = limits[limitKind(shape)];
  const fits = entries.some((entry) => entry.every((limit, axis) => (lengths[axis] ?? 1) <= limit));
  return fits ? null : entries.map((entry) => entry.join(' × ')).join(' or ');
}
