import type { CodeArray, CodeTexture } from '../../rules/code/code-facts.ts';
import type { Place } from '../../rules/code/quantity.ts';
import type { Unit } from '../evaluate/scope.ts';
import { type Cell, type CType, Handle, type Value } from '../evaluate/values.ts';

export class ArrayHandle extends Handle {
  isMisused = false;

  constructor(
    readonly array: CodeArray,
    /** Holds a `Moment` once it is freed. */
    readonly freed: Cell,
    /** It was allocated in code that wasn't seen. */
    readonly isUnknown = false,
  ) {
    super();
  }
}

/** A texture object, or what a bind call attaches to a reference. */
export class TextureHandle extends Handle {
  /** The cell that tells when its array or memory is freed. */
  storageFreed?: Cell;
  /** Objects: a `Moment` once it is destroyed. */
  destroyed?: Cell;
  /** Objects: a `Launch` until the host waits for that. */
  busy?: Cell;
  /** References: the texture as it is fetched, for each set of modes that a launch found. */
  readonly versions = new Map<string, CodeTexture>();
  namedAtDepth = 0;
  isInLoop = false;
  /** Its entry point makes it on every call. */
  isUnconditional = false;
  isOverwritten = false;
  wasLaunched = false;
  /** On any path. */
  wasEverDestroyed = false;

  constructor(
    readonly texture: CodeTexture,
    readonly run: number,
  ) {
    super();
  }
}

export class Launch extends Handle {
  constructor(
    readonly at: Place,
    readonly stream: Value,
    /** How many functions deep it was made. */
    readonly depth: number,
    readonly run: number,
  ) {
    super();
  }
}

/** A kernel that was looked up by name in a module. */
export class ModuleFunction extends Handle {
  constructor(readonly name: string) {
    super();
  }
}

/** A `texture<>` variable, or the driver API's handle to a module's. */
export class Reference extends Handle {
  readonly bindings: TextureHandle[] = [];
  /** The fetches that found it unbound, and the launch if one was seen. */
  unbound?: CodeTexture;
  lookup?: { by: 'address' | 'name'; at: Place };

  constructor(
    readonly name: string,
    readonly at: Place,
    /** Holds its modes, as a `textureReference` does. */
    readonly cell: Cell,
    public origin: 'global' | 'extern' | 'local' | 'driver' | 'unknown',
    readonly unit?: Unit,
    readonly type?: CType,
  ) {
    super();
  }
}
