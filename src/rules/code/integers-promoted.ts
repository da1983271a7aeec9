import { canNormalize, formatName } from '../../sampler/formats.ts';
import { texelFormat } from '../derived-facts.ts';
import type { CodeProblem, CodeRule } from './code-rule.ts';

export const integersPromoted: CodeRule = {
  id: 'integers-promoted',
  title: 'The driver API without CU_TRSF_READ_AS_INTEGER',
  summary:
    "The driver API turns 8- and 16-bit integers into normalized floats unless it is told not to: the opposite of the runtime's default.",
  evidence: 'docs',
  symptoms: { garbage: 5 },
  example: `texture<unsigned char, 2, cudaReadModeElementType> labels;
void bind(CUmodule module, CUarray array) {
  CUtexref ref;
  cuModuleGetTexRef(&ref, module, "labels");
  cuTexRefSetFlags(ref, 0);
  cuTexRefSetArray(ref, array, CU_TRSA_OVERRIDE_FORMAT);
}`,
  mend: ['(ref, 0)', '(ref, CU_TRSF_READ_AS_INTEGER)'],
  check: ({ textures }) =>
    textures.flatMap(({ facts, promotesIntegers }): CodeProblem[] => {
      const format = texelFormat(facts);
      const wantsIntegers =
        facts.api === 'reference'
          ? facts.readMode === 'elementType'
          : facts.fetches.some(({ returns }) => returns && returns.type !== 'float32');
      if (!promotesIntegers || !format || !canNormalize(format.type) || !wantsIntegers) return [];
      return [
        {
          severity: 'error',
          name: facts.name,
          at: promotesIntegers,
          headline: 'its integers arrive as normalized floats',
          why: `Without \`CU_TRSF_READ_AS_INTEGER\`, the driver API promotes \`${formatName(format)}\` texels to floats, and the kernel takes their bits for integers.`,
          fix: { label: 'add CU_TRSF_READ_AS_INTEGER to the flags' },
        },
      ];
    }),
};
