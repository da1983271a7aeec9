import { Reader } from '../../bytes/reader.ts';
import type { Source } from '../../bytes/source.ts';
import { FRAMES, JPEG, readMarker, readSegment, skipScan } from './markers.ts';

/** A file that fails this can't be decoded in bands. */
export function demand(condition: unknown): asserts condition {
  if (!condition) throw new RangeError('Irregular JPEG');
}

/** A channel, with its blocks across and down in each unit (MCU). */
export interface Component {
  id: number;
  across: number;
  down: number;
  quantizer: number;
}

/** A Huffman table, or the conditioning of arithmetic coding. Those for AC have ids from 16. */
export interface CodingTable {
  id: number;
  definition: Uint8Array | undefined;
}

/** One pass over the image, for some of the bits of some of the coefficients. */
export interface Scan {
  parts: { channel: number; dc: CodingTable; ac: CodingTable }[];
  first: number;
  last: number;
  lowestBit: number;
  isRefinement: boolean;
  restartInterval: number;
  /** Where its data is in the file. */
  start: number;
  length: number;
}

export interface Frame {
  width: number;
  height: number;
  isProgressive: boolean;
  isArithmetic: boolean;
  components: Component[];
  /** The segments that say what coefficients mean: quantizers and colour space. */
  kept: { marker: number; body: Uint8Array }[];
  scans: Scan[];
}

const [HUFFMAN_TABLES, CONDITIONING, END, SCAN] = [0xc4, 0xcc, 0xd9, 0xda];
const [QUANTIZERS, RESTARTS, JFIF, ADOBE] = [0xdb, 0xdd, 0xe0, 0xee];
const MAX_SCANS = 100;

export async function readFrame(source: Source): Promise<Frame> {
  const reader = new Reader(source, JPEG, 2);
  const frame: Frame = {
    width: 0,
    height: 0,
    isProgressive: false,
    isArithmetic: false,
    components: [],
    kept: [],
    scans: [],
  };
  const tables = new Map<number, Uint8Array>();
  let restartInterval = 0;
  for (let marker = await readMarker(reader); marker !== END; ) {
    const body = await readSegment(reader);
    if (marker === SCAN) {
      const scan = { ...readScan(body, frame, tables), restartInterval, start: reader.position };
      const skipped = await skipScan(reader);
      demand(frame.scans.push({ ...scan, length: skipped.length }) < MAX_SCANS);
      marker = skipped.marker;
      continue;
    }
    if (FRAMES.includes(marker) && !frame.width) {
      const coding = { isProgressive: (marker & 3) === 2, isArithmetic: marker > 0xc8 };
      Object.assign(frame, readSize(body), coding);
    } else if (marker === HUFFMAN_TABLES || marker === CONDITIONING) {
      demand(frame.isArithmetic === (marker === CONDITIONING));
      for (let start = 0; start < body.length; ) {
        const counts = body.subarray(start + 1, start + 17);
        const end = start + (marker === CONDITIONING ? 2 : counts.reduce((a, b) => a + b, 17));
        tables.set(body[start], body.slice(start + 1, end));
        start = end;
      }
    } else if (marker === RESTARTS) restartInterval = (body[0] << 8) | body[1];
    else if (marker === QUANTIZERS || marker === JFIF || marker === ADOBE) {
      demand(!frame.scans.length && frame.kept.push({ marker, body: body.slice() }) < MAX_SCANS);
    } else demand(marker > JFIF);
    marker = await readMarker(reader);
  }
  checkProgression(frame);
  return frame;
}

function readSize(body: Uint8Array): Pick<Frame, 'width' | 'height' | 'components'> {
  const components = Array.from({ length: body[5] }, (_, c) => {
    const [id, factors, quantizer] = body.subarray(6 + 3 * c);
    // A lone channel's unit is one block, whatever it says.
    const [across, down] = body[5] === 1 ? [1, 1] : [factors >> 4, factors & 15];
    demand(across >= 1 && across <= 4 && down >= 1 && down <= 4);
    return { id, across, down, quantizer };
  });
  return { height: (body[1] << 8) | body[2], width: (body[3] << 8) | body[4], components };
}

function readScan(
  body: Uint8Array,
  { components, isProgressive }: Frame,
  tables: Map<number, Uint8Array>,
): Omit<Scan, 'restartInterval' | 'start' | 'length'> {
  const count = body[0];
  const [first, last, bits] = body.subarray(1 + 2 * count);
  const [lowestBit, isRefinement] = [bits & 15, bits > 15];
  demand(count >= 1 && count <= components.length && first <= last && last < 64);
  demand(isProgressive ? (first ? count === 1 : !last) : !first && last === 63 && !bits);
  demand(!isRefinement || bits >> 4 === lowestBit + 1);
  const parts = Array.from({ length: count }, (_, i) => {
    const [named, chosen] = body.subarray(1 + 2 * i);
    const channel = components.findIndex((component) => component.id === named);
    demand(channel >= 0);
    const [dc, ac] = [chosen >> 4, 16 + (chosen & 15)].map((id) => ({
      id,
      definition: tables.get(id),
    }));
    return { channel, dc, ac };
  });
  return { parts, first, last, lowestBit, isRefinement };
}

/** Every bit must come once, in order: libjpeg smooths an image that lacks some. */
function checkProgression({ components, scans }: Frame): void {
  const UNSEEN = -1;
  const known = new Int8Array(64 * components.length).fill(UNSEEN);
  for (const { parts, first, last, lowestBit, isRefinement } of scans) {
    for (const { channel } of parts) {
      const band = known.subarray(64 * channel + first, 64 * channel + last + 1);
      demand(band.every((bit) => bit === (isRefinement ? lowestBit + 1 : UNSEEN)));
      band.fill(lowestBit);
    }
  }
  demand(scans.length && known.every((bit) => bit === 0));
}
