// Working arrays for one run of fetches.
//
// V8 compiles a module's own constants into its loops, but checks an import or a function
// declaration again at every use, which halves the speed. So the modules in this folder copy what
// their loops need to constants, and write the helpers that they call there as arrow functions.

/** The most fetches in a run. */
export const RUN = 2048;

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

/** Where a volume's far slices start. */
const FAR = 2 * RUN;
/** With one length for all arrays, one bounds check serves them all. */
const LENGTH = 2 * FAR;

const results = new Uint32Array(LENGTH + 3);
const rows = [0, 1].map(() => new ArrayBuffer(4 * (LENGTH + 2)));

export const scratch = {
  FAR,
  LENGTH,
  /** x, y, and z or the layer. Offsets go by cell, and fractions by fetch. */
  axes: [new Located(LENGTH), new Located(LENGTH), new Located(LENGTH)],
  /** Each cell's first fetch, and then the number of fetches. */
  cellStart: new Int32Array(LENGTH),
  /** Neighbouring fetches that read the same texels share a cell. Its slot is twice its number. */
  slotOf: new Int32Array(LENGTH),
  /** By slot, the words of a slice's four texels, x fastest. Those of a row lie side by side. */
  corners: rows.flatMap((row) => [0, 4].map((byte) => new Int32Array(row, byte, LENGTH))),
  /** By cell, the 64 bits of each row's two words. */
  pairs: rows.map((row) => new Float64Array(row, 0, LENGTH / 2)),
  /** Where each scattered fetch's first texel is in the data. */
  places: new Int32Array(LENGTH),
  /** One word for each fetch, or all four if one pass makes them. */
  results: results.subarray(0, LENGTH),
  floatResults: new Float32Array(results.buffer, 0, LENGTH),
  /** `floatResults` from each of four channels on, so that one index and one check serve them all. */
  channelResults: [0, 4, 8, 12].map((byte) => new Float32Array(results.buffer, byte, LENGTH)),
  /** The fetches that a kernel leaves to the general path. */
  deferred: [] as number[],
};
