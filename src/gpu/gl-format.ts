import { type TexelFormat, TYPE_INFO } from '../sampler/formats.ts';

export interface GlFormat {
  internalFormat: GLenum;
  format: GLenum;
  type: GLenum;
  /** What the uploaded arrays hold. */
  held: TexelFormat;
}

const LAYOUTS = { 1: 'R', 2: 'RG', 4: 'RGBA' } as const;
const UNSIGNED = { 1: 'uint8', 2: 'uint16', 4: 'uint32' } as const;
const GL_TYPES = {
  uint8: 'UNSIGNED_BYTE',
  int8: 'BYTE',
  uint16: 'UNSIGNED_SHORT',
  int16: 'SHORT',
  uint32: 'UNSIGNED_INT',
  int32: 'INT',
  float16: 'HALF_FLOAT',
  float32: 'FLOAT',
} as const;

function constant(owner: object, name: string): GLenum {
  return (owner as Record<string, GLenum>)[name];
}

/** The texels' bits, as unsigned integers. */
export function bitsFormat(gl: WebGL2RenderingContext, { type, channels }: TexelFormat): GlFormat {
  const { bytes } = TYPE_INFO[type];
  return {
    internalFormat: constant(gl, `${LAYOUTS[channels]}${8 * bytes}UI`),
    format: constant(gl, `${channels === 1 ? 'RED' : LAYOUTS[channels]}_INTEGER`),
    type: gl[GL_TYPES[UNSIGNED[bytes]]],
    held: { type: UNSIGNED[bytes], channels },
  };
}

/** Floats, or integers that read as normalized floats. Null if this GPU has no such format. */
export function floatFormat(
  gl: WebGL2RenderingContext,
  { type, channels }: TexelFormat,
): GlFormat | null {
  const { bytes, kind } = TYPE_INFO[type];
  const name = LAYOUTS[channels] + 8 * bytes + { float: 'F', signed: '_SNORM', unsigned: '' }[kind];
  const isCore = kind === 'float' || bytes === 1;
  const owner = isCore ? gl : gl.getExtension('EXT_texture_norm16');
  return (
    owner && {
      internalFormat: constant(owner, isCore ? name : `${name}_EXT`),
      format: channels === 1 ? gl.RED : constant(gl, LAYOUTS[channels]),
      type: gl[GL_TYPES[type]],
      held: { type, channels },
    }
  );
}
