import { EXPRESSIONS, otherExpression } from './expressions.ts';
import { invoke } from './functions.ts';
import type { Language } from './machine.ts';
import { LIFETIMES } from './objects.ts';
import { STATEMENTS } from './statements.ts';

/** Ties the parts of the evaluator together, which call one another through the machine. */
export const CUDA_CPP: Language = {
  evaluate: (m, node, scope) => (EXPRESSIONS[node.type] ?? otherExpression)(m, node, scope),
  execute(m, node, scope) {
    const execute = STATEMENTS[node.type];
    if (execute) return execute(m, node, scope);
    m.evaluate(node, scope);
    return 'next';
  },
  invoke: (m, callee, call) => invoke(m, callee, call, LIFETIMES),
};
