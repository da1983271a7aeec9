import { BORDER, locate, Span } from './axis.ts';
import type { Model } from './fetches.ts';
import type { Plan } from './plan.ts';
import { splitExactly, splitSlice, upperPartTieDown } from './weights.ts';

/** The part of a footprint that lies in one mip level. */
export class LevelPart {
  level = 0;
  /** In 256ths. */
  share = 0.5;
  readonly spans = [new Span(), new Span(), new Span()];
}

/** The texels of one fetch and their weights, in 2 × 2 slices: x fastest, then y, z and level. */
export class Footprint {
  /** Four for each slice. */
  count = 0;
  perLevel = 4;
  /** Where each texel starts in the data; negative for the border. */
  readonly offsets = new Float64Array(16);
  /** In 256ths. */
  readonly weights = new Float64Array(16);
  /** One bit a texel. A NaN or an infinity that takes part spreads, even at weight 0. */
  takingPart = 0;
  layer = 0;
  readonly parts = [new LevelPart(), new LevelPart()];

  /** Traces the fetch with these arguments, in call order. */
  trace(plan: Plan, args: Float64Array, model: Model): void {
    const { slots } = plan;
    this.count = 0;
    this.perLevel = plan.hasDepth ? 8 : 4;
    this.takingPart = 0;
    this.layer = slots.layer < 0 ? 0 : layerOf(plan, args[slots.layer]);
    const finer = this.parts[0];
    const coarser = this.parts[1];
    const position = slots.lod < 0 ? 0 : levelPosition(plan, args[slots.lod], model);
    finer.level = position >> 8;
    coarser.level = finer.level + 1;
    coarser.share = position - 256 * finer.level;
    finer.share = 256 - coarser.share;
    this.addLevel(plan, finer, args, model);
    if (coarser.share > 0) this.addLevel(plan, coarser, args, model);
  }

  private addLevel(plan: Plan, part: LevelPart, args: Float64Array, model: Model): void {
    const { slots, reach, hasDepth } = plan;
    const { axes, offset, sliceStride } = plan.levels[part.level];
    const { spans, share } = part;
    const exact = model === 'ideal';
    locate(axes[0], args[slots.x], reach, exact, spans[0]);
    locate(axes[1], slots.y < 0 ? 0 : args[slots.y], reach, exact, spans[1]);
    if (!hasDepth) {
      this.addSlice(plan, part, offset + this.layer * sliceStride, share, model);
      return;
    }
    const z = spans[2];
    locate(axes[2], args[slots.z], reach, exact, z);
    const far =
      model === 'hardware' ? upperPartTieDown(share, z.fraction) : (share * z.fraction) / 256;
    const nearStart = z.lower === BORDER ? BORDER : offset + z.lower * sliceStride;
    const farStart = z.upper === BORDER ? BORDER : offset + z.upper * sliceStride;
    this.addSlice(plan, part, nearStart, share - far, model);
    this.addSlice(plan, part, farStart, far, model);
  }

  private addSlice(plan: Plan, part: LevelPart, start: number, share: number, model: Model): void {
    const x = part.spans[0];
    const y = part.spans[1];
    const { rowStride } = plan.levels[part.level];
    const at = this.count;
    for (let corner = 0; corner < 4; corner++) {
      const column = corner & 1 ? x.upper : x.lower;
      const row = corner & 2 ? y.upper : y.lower;
      const outside = start === BORDER || column === BORDER || row === BORDER;
      this.offsets[at + corner] = outside
        ? BORDER
        : start + row * rowStride + column * plan.channels;
    }
    if (model === 'hardware') splitSlice(share, x.fraction, y.fraction, this.weights, at);
    else splitExactly(share, x.fraction, y.fraction, this.weights, at);
    const corners = (x.fraction > 0 ? 0b1111 : 0b0101) & (y.fraction > 0 ? 0b1111 : 0b0011);
    if (share > 0) this.takingPart |= corners << at;
    this.count += 4;
  }
}

/** The mip level in 256ths: a fraction is the next level's share. */
export function levelPosition({ levels, blendsLevels }: Plan, lod: number, model: Model): number {
  const position = 256 * Math.min(Math.max(lod || 0, 0), levels.length - 1);
  if (!blendsLevels) return (Math.floor(position) + 128) & ~255;
  return model === 'ideal' ? position : Math.floor(position);
}

/** The layer is read as unsigned, so a negative one is the last. */
export function layerOf({ layers }: Plan, layer: number): number {
  return Math.min(layer >>> 0, layers - 1);
}
