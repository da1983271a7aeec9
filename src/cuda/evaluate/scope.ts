import type { Syntax } from '../source/syntax.ts';
import type { Cell, CType } from './values.ts';

/** A translation unit: a file with its headers. */
export interface Unit {
  name: string;
  isHostOnly: boolean;
  trees: Syntax[];
}

export interface FunctionDefinition {
  name: string;
  /** The class or namespace that it belongs to. */
  owner?: string;
  node: Syntax;
  parameters: Syntax[];
  /** A prototype has none. */
  body?: Syntax;
  templateParameters: Syntax[];
  /** The `<float>` of an explicit specialization. */
  specialization?: Syntax;
  scope: Scope;
  isKernel: boolean;
  isDeviceOnly: boolean;
  isMethod: boolean;
}

export interface RecordDefinition {
  name: string;
  node: Syntax;
  scope: Scope;
  templateParameters: Syntax[];
  fields: Map<string, { declaration: Syntax; declarator: Syntax; initial?: Syntax }>;
  specializations: RecordDefinition[];
  /** Its typedefs, constants and template arguments, for each list of template arguments. */
  instances: Map<string, Scope>;
}

/** A `using` with template parameters. */
interface AliasTemplate {
  templateParameters: Syntax[];
  type: Syntax;
}

export class Scope {
  readonly names = new Map<string, Cell | CType | AliasTemplate>();
  namespaces?: Map<string, Scope>;
  /** What happens when the scope ends: destructors, and the release of locks. */
  readonly cleanups: (() => void)[] = [];
  /** A unit or a namespace. */
  isFileLevel = false;
  /** In a variadic function: its last arguments. */
  pack?: Cell[];
  /** In a method: `*this`. */
  self?: Cell;
  /** In a method or a namespace: the name of the class or namespace. */
  owner?: string;

  constructor(
    readonly unit: Unit,
    readonly parent?: Scope,
  ) {}

  inner(): Scope {
    return new Scope(this.unit, this);
  }

  /** The first answer from this scope outwards. */
  search<T>(ask: (scope: Scope) => T | undefined): T | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const found = ask(scope);
      if (found) return found;
    }
    return undefined;
  }

  /** Looks in the namespaces too, which stands in for `using namespace`. */
  find(name: string, qualifier?: string): Cell | CType | AliasTemplate | undefined {
    const nested = (scope: Scope): ReturnType<Scope['find']> => {
      for (const [key, inner] of scope.namespaces ?? []) {
        const found = ((qualifier ?? key) === key && inner.names.get(name)) || nested(inner);
        if (found) return found;
      }
      return undefined;
    };
    if (qualifier) return this.search(nested);
    return this.search((scope) => scope.names.get(name)) ?? this.search(nested);
  }
}

export const isCell = (entry?: object): entry is Cell => !!entry && 'born' in entry;
