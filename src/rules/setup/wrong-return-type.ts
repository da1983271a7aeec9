import { type ResultType, resultType } from '../../sampler/descriptor.ts';
import { formatName, type TexelType, TYPE_INFO } from '../../sampler/formats.ts';
import { bitsFromFloat, valuesOf } from '../../sampler/words.ts';
import { valueText } from '../../scene/number-text.ts';
import { descriptorsDiffer, texelFormat } from '../derived-facts.ts';
import type { Problem, Rule } from '../rule.ts';

export const wrongReturnType: Rule = {
  id: 'wrong-return-type',
  title: 'A fetch with the wrong return type',
  summary:
    'The `T` of `tex2D<T>` converts nothing: the 32-bit result is reinterpreted, then narrowed. An integer 5 fetched as `float` reads 7e-45, and a normalized 5/255 fetched as `uchar` reads 161.',
  evidence: 'measured',
  symptoms: { garbage: 10, zeros: 7, differsFromCpu: 3 },
  example: {
    type: 'uint8',
    size: [16],
    pattern: 'index',
    binding: { returns: { type: 'float32', channels: 1 } },
  },
  check(facts) {
    const format = texelFormat(facts);
    if (!format || facts.readMode === undefined || descriptorsDiffer(facts)) return;
    const type = resultType({ ...format, readMode: facts.readMode ?? 'elementType' });
    const [held, right] = [TYPE_INFO[type], formatName({ ...format, type })];
    return facts.fetches.flatMap(({ returns }, fetchIndex): Problem[] => {
      if (!returns) return [];
      const asked = TYPE_INFO[returns.type];
      const isReinterpreted = (asked.kind === 'float') !== (held.kind === 'float');
      if (
        !isReinterpreted &&
        (held.kind === 'float' || (asked.min <= held.min && asked.max >= held.max))
      )
        return [];
      return [
        {
          severity: isReinterpreted ? 'error' : 'warning',
          topic: 'returns',
          fetchIndex,
          headline: `${held.stem} bits are read as ${asked.stem}`,
          why: `The texture returns \`${right}\`, and the fetch asks for \`${formatName(returns)}\`. Nothing is converted, so ${instance(format.type, type, returns.type)}.`,
          fix: { label: `fetch it as ${right}`, binding: { returns: null } },
          probe: [Math.min(5, (facts.size?.[0] ?? 6) - 1) + 0.5],
        },
      ];
    });
  },
};

/** What one value becomes: 5 if that shows the fault, or else one at the end of the range. */
function instance(stored: TexelType, held: ResultType, asked: TexelType): string {
  const [from, to] = [TYPE_INFO[held], TYPE_INFO[asked]];
  const isNormalized = from.kind === 'float' && TYPE_INFO[stored].kind !== 'float';
  const extreme = from.max > to.max ? from.max : from.min;
  const value = from.kind === 'float' || to.kind === 'float' ? 5 : extreme;
  const scale = isNormalized ? TYPE_INFO[stored].max : 1;
  const word = from.kind === 'float' ? bitsFromFloat(value / scale) : value;
  const type = resultType({ type: asked, readMode: 'elementType' });
  const [read] = Array.from(valuesOf(Uint32Array.of(word), type));
  return `${isNormalized ? `5/${scale}` : value} reads ${valueText(read, type)}`;
}
