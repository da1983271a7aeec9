// The texture unit holds weights as whole 256ths. It splits a share along z, then x, then y, and
// the parts always add up to the share: only the side that a tie falls on varies. For the whole
// share of 256, the upper column gets the fraction `a` itself, and the upper row `b`: the loops for
// flat textures need only `w11 = upperPart(a, b)`.

/** The upper texel's part of `share`, which wins a tie. */
export const upperPart = (share: number, fraction: number): number =>
  (Math.imul(share, fraction) + 128) >> 8;

/** The upper texel's part of `share`, which loses a tie. */
export const upperPartTieDown = (share: number, fraction: number): number =>
  (Math.imul(share, fraction) + 127) >> 8;

/** Writes the weights of a 2 × 2 slice, x fastest, for the fractions `a` on x and `b` on y. */
export const splitSlice = (
  share: number,
  a: number,
  b: number,
  weights: Float64Array,
  at: number,
): void => {
  const right = upperPart(share, a);
  const left = share - right;
  const w01 = upperPartTieDown(left, b);
  const w11 = upperPart(right, b);
  weights[at] = left - w01;
  weights[at + 1] = right - w11;
  weights[at + 2] = w01;
  weights[at + 3] = w11;
};

/** The same with exact products, as the Programming Guide has it. */
export const splitExactly = (
  share: number,
  a: number,
  b: number,
  weights: Float64Array,
  at: number,
): void => {
  const unit = share / 65536;
  weights[at] = unit * (256 - a) * (256 - b);
  weights[at + 1] = unit * a * (256 - b);
  weights[at + 2] = unit * (256 - a) * b;
  weights[at + 3] = unit * a * b;
};
