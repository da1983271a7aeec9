import type { Problem, RuleInfo } from '../rule.ts';
import type { CodeFacts, Named } from './code-facts.ts';

/** `at` is the line where a person would make the fix. */
export type CodeProblem = Omit<Problem, 'topic'> & Named;

export interface CodeRule extends RuleInfo {
  /** A program that raises the rule. */
  example: string;
  /** Replacing the first text of the example by the second clears it. */
  mend: readonly [from: string, to: string];
  check(code: CodeFacts): CodeProblem[];
}
