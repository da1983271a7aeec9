import { formatName } from '../../sampler/formats.ts';
import { formatOf } from '../../scene/channel-desc.ts';
import { noSuchFetch } from '../failures.ts';
import type { CodeProblem, CodeRule } from './code-rule.ts';

export const fetchTypeUnsupported: CodeRule = {
  id: 'fetch-type-unsupported',
  title: 'A fetch of a type that has no overload',
  summary:
    'A fetch returns 1, 2 or 4 channels of `float` or of an integer of up to 32 bits. Halves arrive as floats.',
  evidence: 'docs',
  symptoms: { noMatchingFetch: 9 },
  example: `__global__ void k(cudaTextureObject_t tex, half2* out) {
  *out = tex2D<half2>(tex, 0.5f, 0.5f);
}`,
  mend: ['tex2D<half2>(tex, 0.5f, 0.5f)', '__float22half2_rn(tex2D<float2>(tex, 0.5f, 0.5f))'],
  check: ({ typedFetches }) =>
    typedFetches.flatMap(({ name, at, fetch, type, desc }): CodeProblem[] => {
      const format = desc && formatOf(desc);
      if (!desc || (format && format.type !== 'float16')) return [];
      const otherwise =
        desc.bits[0] === 64
          ? 'fetch int2, and put the halves together'
          : 'fetch 1, 2 or 4 channels of a built-in type';
      return [
        {
          severity: 'error',
          name,
          at,
          headline: `${fetch} can't return ${type}`,
          why: `A fetch returns 1, 2 or 4 channels of \`float\` or of an integer of up to 32 bits.${format ? ' The texture unit widens halves to floats.' : ''}`,
          effect: noSuchFetch(fetch),
          fix: {
            label: format
              ? `fetch ${formatName({ ...format, type: 'float32' })}, and convert it`
              : otherwise,
          },
        },
      ];
    }),
};
