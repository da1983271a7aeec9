import { cutOff, damaged, type Reader } from '../../bytes/reader.ts';

export const JPEG = 'JPEG';

/** The markers of the frames that can be decoded. */
export const FRAMES = [0xc0, 0xc1, 0xc2, 0xc9, 0xca];

export async function readMarker(reader: Reader): Promise<number> {
  if ((await reader.take(1))[0] !== 0xff) throw damaged(JPEG, 'a marker is missing');
  return markerAfterFill(reader);
}

async function markerAfterFill(reader: Reader): Promise<number> {
  let marker = 0xff;
  while (marker === 0xff) [marker] = await reader.take(1);
  return marker;
}

/** What follows a marker. It is valid until the next read. */
export async function readSegment(reader: Reader): Promise<Uint8Array> {
  return reader.take((await reader.view(2)).getUint16(0) - 2);
}

/** Passes over a scan's data, restart markers and all. */
export async function skipScan(reader: Reader): Promise<{ length: number; marker: number }> {
  const start = reader.position;
  let endedWithFf = false;
  for await (const part of reader.rest()) {
    const afterFf = (from: number): number => part.indexOf(0xff, from) + 1 || part.length;
    for (let at = endedWithFf ? 0 : afterFf(0); at < part.length; at = afterFf(at)) {
      if (!part[at] || (part[at] & 0xf8) === 0xd0) continue;
      await reader.seek(reader.position - part.length + at);
      return { length: reader.position - 1 - start, marker: await markerAfterFill(reader) };
    }
    endedWithFf = part.at(-1) === 0xff;
  }
  throw cutOff(JPEG);
}
