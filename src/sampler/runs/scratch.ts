// Working arrays for one run of fetches.
//
// V8 compiles a module's own constants into its loops, but checks an import or a function
// declaration again at every use, which halves the speed. So the modules in this folder copy what
// their loops need to constants, and write the helpers that they call there as arrow functions.

/** The most fetches in a run. */
export const RUN = 1024;

/** Where fetches fall on one axis. Offsets count elements of the data, or are `BORDER`. */
export class Located {
  readonly lower: Int32Array;
  readonly upper: Int32Array;
  readonly fraction: Int32Array;
  /** For the models other than `hardware`. */
  readonly realFraction: Float64Array;

  constructor(length: number) {
    this.lower = new Int32Array(length);
    this.upper = new Int32Array(length);
    this.fraction = new Int32Array(length);
    this.realFraction = new Float64Array(length);
  }
}

const results = new Uint32Array(4 * RUN);

export const scratch = {
  /** x, y, and z or the layer. Offsets go by cell, and fractions by fetch. */
  axes: [new Located(2 * RUN), new Located(2 * RUN), new Located(2 * RUN)],
  /** Neighbouring fetches that read the same texels share a cell. */
  cellOf: new Int32Array(2 * RUN),
  /** Each cell's first fetch, and then the number of fetches. */
  cellStart: new Int32Array(RUN + 1),
  /** Where each scattered fetch's first texel is in the data. */
  places: new Int32Array(2 * RUN),
  /** The words of each cell's four texels, x fastest. A volume's far slices start at `FAR`. */
  corners: [0, 1, 2, 3].map(() => new Int32Array(2 * RUN)),
  FAR: RUN,
  /** One word for each fetch, or all four if one pass makes them. */
  results,
  floatResults: new Float32Array(results.buffer),
  /** The fetches that a kernel leaves to the general path. */
  deferred: [] as number[],
};
