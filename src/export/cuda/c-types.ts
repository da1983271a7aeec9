import { formatName, type TexelFormat, type TexelType } from '../../sampler/formats.ts';

const SCALARS: Record<TexelType, string> = {
  uint8: 'unsigned char',
  int8: 'signed char',
  uint16: 'unsigned short',
  int16: 'short',
  uint32: 'unsigned int',
  int32: 'int',
  float16: '__half',
  float32: 'float',
};

/** There is no vector of four halves, so halves are always counted one by one. */
export function cType({ type, channels }: TexelFormat): string {
  return channels === 1 || type === 'float16' ? SCALARS[type] : formatName({ type, channels });
}

export function sizeOf(format: TexelFormat): string {
  const size = `sizeof(${cType(format)})`;
  return format.type === 'float16' && format.channels > 1 ? `${format.channels} * ${size}` : size;
}
