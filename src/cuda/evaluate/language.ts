import { EXPRESSIONS, otherExpression } from './expressions.ts';
import { invoke } from './functions.ts';
import { destroy, LIFETIMES } from './lifetimes.ts';
import type { Language } from './machine.ts';
import { STATEMENTS } from './statements.ts';

/** Ties the parts of the evaluator together, which call one another through the machine. */
export const CUDA_CPP: Language = {
  evaluate: (m, node, scope) => (EXPRESSIONS[node.type] ?? otherExpression)(m, node, scope),
  execute(m, node, scope) {
    const execute = STATEMENTS[node.type];
    if (!execute) {
      m.evaluate(node, scope);
      return 'next';
    }
    const before = m.temporaries.length;
    const flow = execute(m, node, scope);
    // What a kernel's parameters make of the host's temporaries is left to the host's statement.
    if (!m.isOnDevice)
      for (const cell of m.temporaries.splice(before)) destroy(m, cell, node, scope);
    return flow;
  },
  invoke: (m, callee, call) => invoke(m, callee, call, LIFETIMES),
};
