import type { CodeProblem } from '../rules/code/code-rule.ts';
import { searchSymptoms } from '../rules/symptoms/search.ts';
import { CUDA_ERRORS } from '../sampler/cuda-error.ts';
import type { Program } from './read-program.ts';

const MESSAGES = [
  ...Object.values(CUDA_ERRORS).map(({ text }) => text),
  'texture is not a template',
  'does not name a type',
];
const QUOTED = new RegExp(MESSAGES.join('|'), 'i');
const CAUSES_SHOWN = 3;

/** A note on the first error text that the words around the code quote: its cause may be outside the code. */
export function quotedError({ prose }: Program): CodeProblem | undefined {
  const at = prose.find(({ text }) => QUOTED.test(text));
  const quoted = at && QUOTED.exec(at.text)?.[0];
  const causes = quoted ? searchSymptoms(quoted).slice(0, CAUSES_SHOWN) : [];
  if (!at || causes.length === 0) return undefined;
  return {
    severity: 'note',
    name: `"${quoted}"`,
    at,
    headline: 'the text quotes this error',
    why: `Its causes, likeliest first. ${causes.map(({ title, summary }, index) => `(${index + 1}) ${title}: ${summary}`).join(' ')}`,
    fix: { label: 'rule these out in turn' },
  };
}
