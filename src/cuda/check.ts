import { CODE_RULES } from '../rules/code/all-rules.ts';
import type { CodeTexture } from '../rules/code/code-facts.ts';
import type { CodeProblem } from '../rules/code/code-rule.ts';
import type { Place } from '../rules/code/quantity.ts';
import { checkSetup } from '../rules/findings.ts';
import { type Finding, SEVERITIES } from '../rules/rule.ts';
import { quotedError } from './error-texts.ts';
import type { Program } from './read-program.ts';

export type CodeFinding = Omit<Finding, 'topic'> & Place;
type Located = CodeProblem & Pick<Finding, 'rule' | 'evidence'>;

function placeOf({ places, fetches, at }: CodeTexture, { topic, fetchIndex }: Finding): Place {
  const fetch = fetches[fetchIndex ?? -1]?.at;
  if (/^(fetch|returns|component)$/.test(topic)) return fetch ?? at;
  if (topic.startsWith('addressMode') && fetches.some(({ expectsBlend }) => expectsBlend))
    return places.filterMode ?? at;
  // A reference that is fetched in another unit is mended by moving its bind.
  return topic === 'copy' ? at : (places[topic] ?? at);
}

/** The runtime refuses these setups; programs that use the driver API ship with them. */
const DRIVER_DIFFERS: Record<string, Partial<Finding>> = {
  'linear-filter-on-integers': { severity: 'warning', effect: undefined, evidence: 'unmeasured' },
};

/** Undefined by the docs, but it worked when it was tried, and NVIDIA's own samples do it. */
const COMMON_PRACTICE: Partial<Finding> = { severity: 'note' };

/** Whether the program itself tests for the limit that a finding is about. A width of 0 is no limit. */
function isGuarded({ guardedRules }: Program, { facts }: CodeTexture, { rule }: Finding): boolean {
  return guardedRules.has(rule) && facts.size?.[0] !== 0;
}

function setupFindings(program: Program, texture: CodeTexture): Located[] {
  return checkSetup(texture.facts)
    .filter(({ rule }) => rule !== 'reference-removed' || texture.isDeclared)
    .filter(
      ({ rule }) =>
        rule !== 'wrong-return-type' ||
        !texture.promotesIntegers ||
        texture.facts.readMode !== 'normalizedFloat' ||
        texture.facts.fetches.every(({ returns }) => returns?.type === 'float32'),
    )
    .map((finding) => ({
      ...finding,
      ...(texture.isFromDriver && DRIVER_DIFFERS[finding.rule]),
      ...(texture.isDroppedInOrder && finding.rule === 'released-too-early' && COMMON_PRACTICE),
      ...(isGuarded(program, texture, finding) && {
        severity: 'note' as const,
        why: `${finding.why} The program tests this limit, and may never get here.`,
      }),
      at: placeOf(texture, finding),
    }));
}

function unreadNotes({ unread }: Program): Located[] {
  return unread.map(({ call, why, ...at }) => ({
    rule: 'not-understood',
    severity: 'note',
    evidence: 'unmeasured',
    name: call,
    at,
    headline: "this call wasn't checked",
    why: `The checker couldn't follow it: ${why}.`,
    fix: { label: 'add the code that is missing, or check it by hand' },
  }));
}

/** Runs every rule over a program. A rule speaks once on a line, and findings come in the files' order. */
export function checkProgram(program: Program): CodeFinding[] {
  const all = [
    ...program.textures.flatMap((texture) => setupFindings(program, texture)),
    ...CODE_RULES.flatMap(({ id, evidence, check }) =>
      check(program).map((problem) => ({ rule: id, evidence, ...problem })),
    ),
    ...unreadNotes(program),
    ...[quotedError(program) ?? []]
      .flat()
      .map((problem): Located => ({ rule: 'quoted-error', evidence: 'unmeasured', ...problem })),
  ].sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const kept = new Map<string, CodeFinding>();
  for (const {
    at: { file, line },
    ...finding
  } of all) {
    const isGeneral = finding.rule === 'reference-removed' && finding.severity === 'note';
    const key = isGeneral ? finding.rule : `${finding.rule} ${file}:${line}`;
    if (!kept.has(key)) kept.set(key, { ...finding, file, line });
  }
  const order = new Map(program.fileNames.map((name, index) => [name, index]));
  return [...kept.values()].sort(
    (a, b) => (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0) || a.line - b.line,
  );
}
