import type { FunctionDefinition, RecordDefinition } from './evaluate/scope.ts';
import type { Cell } from './evaluate/values.ts';

const SETS_UP =
  /^(cuda(CreateTextureObject|BindTexture\w*|Malloc\w*Array)|cuTex(ObjectCreate|Ref\w+)|cuArray\w*Create|cuModuleGetTexRef|filterMode|addressMode|normalized)$/;
const FETCHES = /^(tex([123]D|Cubemap)\w*|cuLaunch\w*)$/;
const OTHER_USE =
  /^(cuda\w*(Texture|Array|Memcpy3D)\w*|cu(Tex|Array|Memcpy[23]D|ModuleLoad)\w*|texture|textureReference)$/;

interface CallGraph {
  /** Whether a function's name leads to any texture call. */
  matters(name: string): boolean;
  /** The functions that matter, in an order in which a program might call them. */
  entries: FunctionDefinition[];
}

/** Works from names alone, so it may see a call where there is none, but misses none. */
export function callGraph(
  functions: ReadonlyMap<string, FunctionDefinition[]>,
  records: readonly RecordDefinition[],
  globals: readonly Cell[],
): CallGraph {
  const defined = [...functions.values()].flat().filter(({ body }) => body);
  const users = new Map<string, Set<string>>();
  // A constructor, which goes by its class's name, also constructs the members.
  const members = records.flatMap(({ name, fields }) =>
    [...fields.values()].map(({ declaration }) => ({ name, node: declaration })),
  );
  for (const { name, node } of [...defined, ...members]) {
    for (const word of new Set(node.text.match(/[A-Za-z_]\w*/g))) {
      if (word !== name) users.set(word, (users.get(word) ?? new Set()).add(name));
    }
  }
  // A function may name a handle, and none of CUDA's words.
  const fields = records.flatMap((record) =>
    [...record.fields].map(([name, { declaration }]) => [name, declaration.child('type')?.text]),
  );
  for (const [name, type = ''] of [
    ...fields,
    ...globals.map((cell) => [cell.name, cell.type?.name]),
  ]) {
    if (name && /^(cudaArray|cudaTextureObject_t)/.test(type))
      users.set(type, (users.get(type) ?? new Set()).add(name));
  }
  const leadingTo = (pattern: RegExp): Set<string> => {
    const found = new Set([...users.keys()].filter((word) => pattern.test(word)));
    for (const word of found) for (const user of users.get(word) ?? []) found.add(user);
    return found;
  };
  const [setUp, fetching, other] = [SETS_UP, FETCHES, OTHER_USE].map(leadingTo);
  const matters = (name: string) => setUp.has(name) || fetching.has(name) || other.has(name);

  function stage({ name, isKernel, isDeviceOnly, owner }: FunctionDefinition): number {
    if (name === 'main') return 0;
    if (isDeviceOnly) return isKernel ? 20 : users.has(name) ? 22 : 21;
    const isCalled = [...(users.get(name) ?? [])].some(
      (user) => user !== `~${name}` && name !== owner,
    );
    const step = setUp.has(name) ? (fetching.has(name) ? 2 : 1) : fetching.has(name) ? 3 : 4;
    return (isCalled || name === owner ? 10 : 0) + (name.startsWith('~') ? 15 : step);
  }
  const staged = defined
    .filter(({ name }) => matters(name))
    .map((each) => ({ each, stage: stage(each) }));
  return { matters, entries: staged.sort((a, b) => a.stage - b.stage).map(({ each }) => each) };
}
