import { fetchName } from '../../../draw/walkthrough.ts';
import { dataLength } from '../../../sampler/create-texture.ts';
import { isApproximate } from '../../../sampler/fetches.ts';
import { TYPE_INFO } from '../../../sampler/formats.ts';
import { bitsText } from '../../../scene/number-text.ts';
import { argumentNames } from '../../../scene/positions.ts';
import type { Reading } from '../../../scene/reading.ts';
import { resourceShape } from '../../../scene/resource-shape.ts';
import { boundTexture, type TexelsOf } from '../../texels-of.ts';
import { cType } from '../c-types.ts';
import { floatLiteral, type Lines, listed } from '../lines.ts';
import { type Plan, shapeText } from '../plan.ts';
import { coordinateType, hostName } from '../sample.ts';
import { captureStart } from './capture.ts';
import { provedFetches } from './fetches.ts';
import { type DataFile, texelData, uploadedTexels } from './texel-data.ts';
import type { Verdict } from './verdict.ts';

/** One texture's part of the program. */
export interface Check {
  /** Its texels and expected values. */
  data: Lines;
  /** Its line in `main`. */
  statement: Lines;
  file?: DataFile;
}

const cString = (text: string): string => JSON.stringify(text.replaceAll('×', 'x'));

function titleOf(plan: Plan, note = ''): string {
  const { written, stem } = plan;
  const component = written.fetch === 'tex2Dgather' ? [written.component] : [];
  const args = [stem, ...argumentNames(written), ...component].join(', ');
  return cString(`${fetchName(written)}(${args}): ${shapeText(plan)}${note}`);
}

async function comparison(plan: Plan, reading: Reading, texelsOf: TexelsOf): Promise<Check> {
  const { stem, texture, written, shift } = plan;
  const own = await texelsOf(texture);
  const bound = boundTexture(reading, own);
  const copied = uploadedTexels(texture, own);
  const type = coordinateType(plan);
  const fetches = provedFetches(plan, reading, bound);
  const calls = fetches.map(({ args }) => args);
  const rows = fetches.map(({ args, words }) => {
    const expected = Array.from(words, bitsText);
    const at = args.map(type === 'int' ? String : floatLiteral).join(', ');
    return `  {${args.length > 1 ? `{${at}}` : at}, {${expected.join(', ')}}},`;
  });
  const { lines, bytes, file } = texelData(plan, copied);
  const start = shift > 0 ? null : captureStart(stem, reading, bound, copied, calls);
  const capture = start === null ? '{}' : `{${cString(start)}, ${bound.data.byteLength}}`;
  const note = isApproximate(reading.setup, reading.call) ? ' (approximate in the last bits)' : '';
  return {
    file,
    data: [
      lines,
      `const Fetch<${type}> ${stem}_fetches[] = {`,
      rows,
      '};',
      `const Capture ${stem}_capture = ${capture};`,
    ],
    statement: listed(
      `compare<${cType({ ...written.returns, channels: 1 })}>(`,
      [titleOf(plan, note), hostName(plan), bytes, `${stem}_fetches`, `${stem}_capture`],
      ');',
    ),
  };
}

export async function checkOf(plan: Plan, verdict: Verdict, texelsOf: TexelsOf): Promise<Check> {
  if (verdict.kind === 'compare') return comparison(plan, verdict.reading, texelsOf);
  if (verdict.kind === 'skip') {
    return { data: [], statement: listed('skip(', [titleOf(plan), cString(verdict.why)], ');') };
  }
  const bytes = dataLength(resourceShape(plan.texture)) * TYPE_INFO[plan.texture.type].bytes;
  const args = [titleOf(plan), hostName(plan), String(bytes), verdict.error];
  return { data: [], statement: listed('expectError(', args, ');') };
}
