import type { Quantity } from '../../rules/code/quantity.ts';
import type { Trace } from './trace.ts';

/** For the name of a device property or attribute, the rule that it bears on. */
const LIMITS: [RegExp, string][] = [
  [/max(imum_)?texture/i, 'size-limit'],
  [/texture_?pitch_?alignment/i, 'pitch-not-aligned'],
  [/texture_?alignment/i, 'misaligned-pointer'],
];

/** The names of a quantity's unknowns, and of those that went into them. */
export function namesIn({ terms }: Quantity, depth = 2): string[] {
  return terms
    .flatMap(({ unknowns }) => unknowns)
    .flatMap(({ name, operands = [] }) => [
      name,
      ...(depth > 0 ? operands.flatMap((operand) => namesIn(operand, depth - 1)) : []),
    ]);
}

/** A program that tests one of its GPU's limits may never make the call that would break it. */
export function noteLimitTests({ code }: Trace, names: readonly string[]): void {
  for (const [pattern, rule] of LIMITS)
    if (names.some((name) => pattern.test(name))) code.guardedRules.add(rule);
}
