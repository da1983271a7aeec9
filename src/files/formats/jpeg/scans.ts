import { viewOf } from '../../bytes/views.ts';

/** A file that fails this is damaged or odd, and is left for libjpeg to judge. */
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

/** The next 16 bits give 256 × length + symbol. */
export type HuffmanTable = Uint16Array;

/** One pass over the image, for some of the bits of some of the coefficients. */
export interface Scan {
  parts: { channel: number; dc: HuffmanTable; ac: HuffmanTable }[];
  first: number;
  last: number;
  lowestBit: number;
  isRefinement: boolean;
  restartInterval: number;
  data: Uint8Array;
}

export interface Frame {
  width: number;
  height: number;
  isProgressive: boolean;
  components: Component[];
  /** The segments that say what coefficients mean: quantizers and colour space. */
  kept: Uint8Array[];
  scans: Scan[];
}

const HUFFMAN_FRAMES = [0xc0, 0xc1, 0xc2];
export const PROGRESSIVE = 0xc2;
const [TABLES, END, SCAN] = [0xc4, 0xd9, 0xda];
const [QUANTIZERS, RESTARTS, JFIF, ADOBE] = [0xdb, 0xdd, 0xe0, 0xee];
const MAX_SCANS = 100;

export function readFrame(bytes: Uint8Array): Frame {
  const frame: Frame = {
    width: 0,
    height: 0,
    isProgressive: false,
    components: [],
    kept: [],
    scans: [],
  };
  const tables = new Map<number, Uint8Array>();
  let restartInterval = 0;
  for (let at = 2; bytes[at + 1] !== END; ) {
    demand(bytes[at] === 0xff && at + 4 < bytes.length);
    const marker = bytes[at + 1];
    const segment = bytes.subarray(at, at + 2 + viewOf(bytes).getUint16(at + 2));
    const body = segment.subarray(4);
    at += segment.length;
    if (HUFFMAN_FRAMES.includes(marker) && !frame.width) {
      Object.assign(frame, readSize(body), { isProgressive: marker === PROGRESSIVE });
    } else if (marker === TABLES) {
      for (let start = 0; start < body.length; ) {
        const end = body.subarray(start + 1, start + 17).reduce((a, b) => a + b, start + 17);
        tables.set(body[start], body.subarray(start + 1, end));
        start = end;
      }
    } else if (marker === RESTARTS) restartInterval = (body[0] << 8) | body[1];
    else if (marker === SCAN) {
      const data = bytes.subarray(at, endOfScan(bytes, at));
      at += data.length;
      demand(
        frame.scans.push({ ...readScan(body, frame, tables), restartInterval, data }) < MAX_SCANS,
      );
    } else if (marker === QUANTIZERS || marker === JFIF || marker === ADOBE) {
      demand(!frame.scans.length && frame.kept.push(segment) < MAX_SCANS);
    } else demand(marker > JFIF && marker < 0xff);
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

function endOfScan(bytes: Uint8Array, start: number): number {
  for (let at = start; ; at += 2) {
    at = bytes.indexOf(0xff, at);
    demand(at >= 0);
    if (bytes[at + 1] && (bytes[at + 1] & 0xf8) !== 0xd0) return at;
  }
}

function readScan(
  body: Uint8Array,
  { components, isProgressive }: Frame,
  tables: Map<number, Uint8Array>,
): Omit<Scan, 'restartInterval' | 'data'> {
  const count = body[0];
  const [first, last, bits] = body.subarray(1 + 2 * count);
  const [lowestBit, isRefinement] = [bits & 15, bits > 15];
  demand(count >= 1 && count <= components.length && first <= last && last < 64);
  demand(isProgressive ? (first ? count === 1 : !last) : !first && last === 63 && !bits);
  demand(!isRefinement || bits >> 4 === lowestBit + 1);
  const parts = Array.from({ length: count }, (_, i) => {
    const [id, chosen] = body.subarray(1 + 2 * i);
    const channel = components.findIndex((component) => component.id === id);
    demand(channel >= 0);
    const [dc, ac] = [chosen >> 4, 16 + (chosen & 15)].map((at) => huffmanTable(tables.get(at)));
    return { channel, dc, ac };
  });
  return { parts, first, last, lowestBit, isRefinement };
}

/** From the number of codes of each length, and then their symbols. A missing table has no codes. */
function huffmanTable(definition: Uint8Array = new Uint8Array(16)): HuffmanTable {
  const table = new Uint16Array(2 ** 16);
  for (let length = 1, at = 16, start = 0; length <= 16; length++) {
    for (let i = 0; i < definition[length - 1]; i++) {
      const end = start + ((2 ** 16) >> length);
      table.fill(256 * length + definition[at++], start, end);
      start = end;
    }
  }
  return table;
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
