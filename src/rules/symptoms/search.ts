import { buildScene } from '../../scene/build-scene.ts';
import type { Scene } from '../../scene/scene.ts';
import { RULES } from '../all-rules.ts';
import { CODE_RULES } from '../code/all-rules.ts';
import { findingsOf } from '../findings.ts';
import type { RuleInfo, SceneExample } from '../rule.ts';
import { exampleScene } from '../show-finding.ts';
import { plainWords, recognize } from './recognize.ts';
import { SURPRISES } from './surprises.ts';

/** The example of a cause that only code can show is source text. */
export type Cause = RuleInfo & { example: SceneExample | string };

const CAUSES: readonly Cause[] = [...SURPRISES, ...RULES, ...CODE_RULES];

/** Of a long log, the start and the end are read: that is where errors are. */
const END_LENGTH = 50_000;

/** Words that say nothing about which cause it is. */
const COMMON =
  /^(cuda|error|invalid|texture|textures|with|that|from|this|have|what|when|than|only|does|every|other|kernel|value|values|read|reads|reference)$/;

/** How much a cause gains if the text names the call that it makes fail. */
const CALL_BONUS = 5;

export function causeScene({ id, example }: Cause): Scene {
  if (typeof example !== 'string') return exampleScene({ id, example });
  return buildScene([], { code: { files: [{ name: `${id}.cu`, text: example }], isShown: true } });
}

function failingCall({ id, example }: Cause): string | undefined {
  if (typeof example === 'string')
    return example.includes('cudaMemcpy') ? 'cuda memcpy' : undefined;
  const effect = findingsOf(exampleScene({ id, example }))[0]?.effect;
  return effect?.kind === 'fails' ? plainWords(effect.where) : undefined;
}

/** The causes of a pasted error or a complaint, likeliest first. */
export function searchSymptoms(query: string): Cause[] {
  const isLong = query.length > 2 * END_LENGTH;
  const text = plainWords(
    isLong ? `${query.slice(0, END_LENGTH)} ${query.slice(-END_LENGTH)}` : query,
  );
  const symptoms = recognize(text);
  const terms = new Set(text.split(' ').filter((word) => word.length > 3 && !COMMON.test(word)));
  const scoreOf = (cause: Cause): number => {
    const likelihood = symptoms.reduce((sum, symptom) => sum + (cause.symptoms[symptom] ?? 0), 0);
    const shared = new Set(
      plainWords(`${cause.id} ${cause.title}`)
        .split(' ')
        .filter((word) => terms.has(word)),
    ).size;
    if (!symptoms.length) return shared;
    if (!likelihood) return 0;
    const call = failingCall(cause);
    return likelihood + shared / 4 + (call && text.includes(call) ? CALL_BONUS : 0);
  };
  return CAUSES.map((cause) => ({ cause, score: scoreOf(cause) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ cause }) => cause);
}
