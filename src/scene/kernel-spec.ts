import * as z from 'zod/mini';
import { list, orNull, text, whole, withDefault } from './fields.ts';
import { textureViewSchema } from './view-spec.ts';

export const MAX_KERNEL_LENGTH = 20_000;

/** Pasted kernels find their pixel through `threadIdx`: the launch has blocks of this side. */
export const BLOCK_SIDE = 16;

export const MAX_KERNEL_SIDE = 2048;
export const MAX_SLIDERS = 16;
export const MAX_SLIDER_NAME_LENGTH = 32;

/** A `const float` of the kernel. */
const sliderSchema = z.object({
  name: text(MAX_SLIDER_NAME_LENGTH),
  min: withDefault(z.number(), 0),
  max: withDefault(z.number(), 1),
  value: withDefault(z.number(), 0),
});
export type Slider = z.output<typeof sliderSchema>;

const side = withDefault(whole(1, MAX_KERNEL_SIDE), 256);
const pixelIndex = whole(0, MAX_KERNEL_SIDE - 1);

export const kernelSchema = z.object({
  /** The kernel's body. Null stands for a copy of the selected texture. */
  source: orNull(text(MAX_KERNEL_LENGTH)),
  width: side,
  height: side,
  sliders: withDefault(list(sliderSchema, MAX_SLIDERS), []),
  /** The probed pixel; null is the centre. */
  probe: orNull(z.tuple([pixelIndex, pixelIndex])),
  ...z.pick(textureViewSchema, { camera: true, channel: true, range: true, colourMap: true }).shape,
});
export type KernelSpec = z.output<typeof kernelSchema>;
