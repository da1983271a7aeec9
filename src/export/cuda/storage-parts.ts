import type { Lines } from './lines.ts';
import type { Plan } from './plan.ts';

/** One thing that CUDA is told about the storage, under its name in `cudaResourceDesc`. */
export interface Told {
  field: string;
  type: string;
  value: string;
}

export interface Storage {
  /** Allocates it, and copies the texels in. */
  fill: Lines;
  free: Lines;
  /** In the order of a bind call's arguments. */
  told: Told[];
}

export const TO_DEVICE = 'cudaMemcpyHostToDevice';

/** The names of a texture's lengths, axis by axis. */
export function lengthNames({ texture, binding, local }: Plan): string[] {
  const names = ['width', 'height', 'depth'].slice(0, texture.size.length);
  return (binding.storage === 'layered' ? names.with(-1, 'layers') : names).map(local);
}

export const toldDesc = ({ local }: Plan): Told => ({
  field: 'desc',
  type: 'cudaChannelFormatDesc',
  value: local('channelDesc'),
});
