/** A number that the code doesn't fix: a parameter, a thread index, a result that wasn't followed. */
export interface Unknown {
  id: number;
  name: string;
  isWhole?: boolean;
  /** It differs from thread to thread. */
  perThread?: boolean;
  /** It is `threadIdx`, `blockIdx`, `blockDim` or `gridDim`. */
  isBuiltIn?: boolean;
  /** The operation that it is the result of: `1/` for a reciprocal, `/` for an integer quotient. */
  operator?: string;
  operands?: readonly Quantity[];
}

export interface Term {
  factor: number;
  /** In the order of their ids. */
  unknowns: readonly Unknown[];
}

/** A polynomial in unknowns, so that `w * 4` and `w` can be compared without knowing `w`. */
export interface Quantity {
  kind: 'number';
  terms: readonly Term[];
  isFloat?: boolean;
  /** A `sizeof` went into it. */
  isBytes?: boolean;
  /** Where a constant was written. */
  at?: Place;
}

export interface Place {
  file: string;
  line: number;
}

export function constant(factor: number): Quantity {
  return { kind: 'number', terms: factor === 0 ? [] : [{ factor, unknowns: [] }] };
}

export function variable(unknown: Unknown): Quantity {
  return { kind: 'number', terms: [{ factor: 1, unknowns: [unknown] }] };
}

export function constantOf(quantity?: Quantity): number | undefined {
  if (!quantity || quantity.terms.length > 1) return undefined;
  const [term] = quantity.terms;
  if (!term) return 0;
  return term.unknowns.length === 0 ? term.factor : undefined;
}

export function constantPart({ terms }: Quantity): number {
  return terms.find(({ unknowns }) => unknowns.length === 0)?.factor ?? 0;
}

/** The unknown that a quantity is, if it is nothing more. */
export function soleUnknown({ terms }: Quantity): Unknown | undefined {
  const isSole = terms.length === 1 && terms[0].factor === 1 && terms[0].unknowns.length === 1;
  return isSole ? terms[0].unknowns[0] : undefined;
}

const termKey = ({ unknowns }: Term): string => unknowns.map(({ id }) => id).join('*');

/** Equal for equal quantities. A constant's is its digits. */
export function keyOf(quantity: Quantity): string {
  const known = constantOf(quantity);
  if (known !== undefined) return String(known);
  return quantity.terms.map((term) => `${term.factor}:${termKey(term)}`).join('+');
}

function compareTerms({ unknowns: a }: Term, { unknowns: b }: Term): number {
  if (a.length !== b.length) return a.length - b.length;
  for (let index = 0; index < a.length; index++) {
    if (a[index].id !== b[index].id) return a[index].id - b[index].id;
  }
  return 0;
}

function collect(terms: readonly Term[], a: Quantity, b: Quantity): Quantity {
  const sorted: Term[] = [];
  for (const term of terms.length > 1 ? terms.toSorted(compareTerms) : terms) {
    const last = sorted.at(-1);
    if (!last || compareTerms(last, term) !== 0) sorted.push(term);
    else sorted[sorted.length - 1] = { factor: last.factor + term.factor, unknowns: term.unknowns };
  }
  return {
    kind: 'number',
    terms: sorted.filter(({ factor }) => factor !== 0),
    isFloat: a.isFloat || b.isFloat,
    isBytes: a.isBytes || b.isBytes,
  };
}

export function add(a: Quantity, b: Quantity): Quantity {
  return collect([...a.terms, ...b.terms], a, b);
}

export function multiply(a: Quantity, b: Quantity): Quantity {
  const terms: Term[] = [];
  for (const left of a.terms) {
    for (const right of b.terms) {
      const unknowns =
        right.unknowns.length === 0
          ? left.unknowns
          : left.unknowns.concat(right.unknowns).sort((x, y) => x.id - y.id);
      terms.push({ factor: left.factor * right.factor, unknowns });
    }
  }
  return collect(terms, a, b);
}

export const scale = (a: Quantity, factor: number): Quantity => multiply(a, constant(factor));
export const subtract = (a: Quantity, b: Quantity): Quantity => add(a, scale(b, -1));

/** `a / b`, if that is the same whatever the unknowns are. */
export function ratio(a?: Quantity, b?: Quantity): number | undefined {
  if (!a || !b?.terms.length || a.terms.length !== b.terms.length) return undefined;
  const first = a.terms[0].factor / b.terms[0].factor;
  const isProportional = a.terms.every(
    (term, index) =>
      compareTerms(term, b.terms[index]) === 0 && term.factor / b.terms[index].factor === first,
  );
  return isProportional ? first : undefined;
}

export const isThreadTerm = ({ unknowns }: Term): boolean => unknowns.some((u) => u.perThread);
export const isPerThread = ({ terms }: Quantity): boolean => terms.some(isThreadTerm);

export function isWhole({ terms }: Quantity): boolean {
  return terms.every((t) => Number.isInteger(t.factor) && t.unknowns.every((u) => u.isWhole));
}

/** As in `4 × w`. */
export function quantityText({ terms }: Quantity): string {
  const parts = terms.map(({ factor, unknowns }) => {
    const names = unknowns.map(({ name }) => name);
    return (factor === 1 && names.length > 0 ? names : [factor, ...names]).join(' × ');
  });
  return parts.reverse().join(' + ').replaceAll('+ -', '- ') || '0';
}
