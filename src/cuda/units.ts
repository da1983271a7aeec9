import type { Unit } from './evaluate/scope.ts';
import type { Parse } from './parser.ts';
import { buildSwitches } from './source/build-switches.ts';
import { includedFile, preprocess, type TokenFile } from './source/preprocess.ts';
import { copyTree, type Syntax } from './source/syntax.ts';

const isHeader = ({ name }: TokenFile): boolean => /\.(h|hh|hpp|hxx|cuh|inl|inc)$/i.test(name);

/** A `.cpp` file goes to the host compiler, unless it holds what only nvcc can build. */
function isHostOnly({ name, lines }: TokenFile): boolean {
  const hasDeviceCode = lines.some((line) =>
    line.some(
      ({ text }, index) =>
        /^__(global|device)__$/.test(text) ||
        (text === '<' && line[index + 1]?.text === '<' && line[index + 2]?.text === '<'),
    ),
  );
  return /\.(c|cc|cpp|cxx)$/i.test(name) && !hasDeviceCode;
}

/** The program's translation units: each file that no other one includes, with its headers. */
export function readUnits(parse: Parse, files: readonly TokenFile[], cuda = 13, arch = 90): Unit[] {
  const included = new Set(
    files.flatMap((file) => file.lines.map((line) => includedFile(line, file, files))),
  );
  const version = Math.floor(cuda) * 1000 + Math.round((cuda % 1) * 10) * 10;
  const { defined, isHostPass } = buildSwitches(files);
  const common = [
    '__cplusplus 201703',
    `CUDART_VERSION ${version}`,
    `CUDA_VERSION ${version}`,
    ...defined.map((name) => `${name} 1`),
  ];
  const nvcc = [
    '__CUDACC__ 1',
    '__NVCC__ 1',
    ...(isHostPass ? [] : [`__CUDA_ARCH__ ${arch * 10}`]),
    `__CUDACC_VER_MAJOR__ ${Math.floor(cuda)}`,
  ];
  const spent = { tokens: 0, read: 0 };
  const parsed = new Map<string, Syntax>();
  const covered = new Set<string>();
  const units: Unit[] = [];
  const rank = (file: TokenFile) => Number(included.has(file)) * 2 + Number(isHeader(file));
  for (const file of files.toSorted((a, b) => rank(a) - rank(b))) {
    if (covered.has(file.name)) continue;
    const hostOnly = isHostOnly(file);
    const trees = preprocess(file, files, hostOnly ? common : [...common, ...nvcc], spent).map(
      (source) => {
        const key = `${source.file}\n${source.text}`;
        const tree = parsed.get(key) ?? parse(source.text, (root) => copyTree(root, source));
        parsed.set(key, tree);
        covered.add(source.file);
        return tree;
      },
    );
    units.push({ name: file.name, isHostOnly: hostOnly, trees });
  }
  return units;
}
