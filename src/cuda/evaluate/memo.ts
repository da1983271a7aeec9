import type { Syntax } from '../source/syntax.ts';

/** Works something out once for each node, however often the node is run. */
export function perNode<T>(read: (node: Syntax) => T): (node: Syntax) => T {
  const known = new WeakMap<Syntax, T>();
  return (node) => {
    let value = known.get(node);
    if (value === undefined) {
      value = read(node);
      known.set(node, value);
    }
    return value;
  };
}
