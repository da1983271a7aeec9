import type { Platform } from '../../scene/binding.ts';
import { type CodeFile, fileText, type Lines, paragraphs } from './lines.ts';

function checkMacro(name: string, type: string, success: string, report: string): Lines {
  const lines = [
    `#define ${name}(call)`,
    '  do {',
    `    ${type} status_ = (call);`,
    `    if (status_ != ${success}) {`,
    `      fprintf(stderr, ${report});`,
    '      exit(1);',
    '    }',
  ];
  return [lines.map((line) => `${line} \\`), '  } while (0)'];
}

export const halfInclude = (text: string): Lines =>
  /\b__half\b/.test(text) && '#include <cuda_fp16.h>';

/** The includes and macros that a file's code needs. */
export function prelude(file: CodeFile): string[] {
  const text = fileText(file);
  const [runtime, driver] = ['CHECK(', 'CHECK_DRIVER('].map((call) => text.includes(call));
  return paragraphs(
    runtime && [
      '#include <cstdio>',
      '#include <cstdlib>',
      driver && '#include <cuda.h>',
      halfInclude(text),
      '#include <cuda_runtime.h>',
    ],
    runtime &&
      checkMacro(
        'CHECK',
        'cudaError_t',
        'cudaSuccess',
        '"%s: %s\\n", #call, cudaGetErrorString(status_)',
      ),
    driver &&
      checkMacro(
        'CHECK_DRIVER',
        'CUresult',
        'CUDA_SUCCESS',
        '"%s: error %d\\n", #call, (int)status_',
      ),
  );
}

interface Build {
  platform: Platform;
  rdc: boolean;
  /** The playground's kernels round each operation. */
  isUnfused: boolean;
}

/** The commands that compile these files, as comments. */
export function buildComment(
  files: readonly CodeFile[],
  { platform, rdc, isUnfused }: Build,
): string[] {
  const names = files.map(({ name }) => name).filter((name) => !name.endsWith('.cuh'));
  const modules = names.filter((name) => name.endsWith('_module.cu'));
  const nvcc = `nvcc -arch=${platform.builtFor ?? platform.arch}`;
  const flags = `${rdc ? ' -rdc=true' : ''}${isUnfused ? ' -fmad=false' : ''}`;
  const compiled = names.filter((name) => !modules.includes(name)).join(' ');
  return [
    `// CUDA ${platform.cuda}: ${nvcc}${flags} -c ${compiled}`,
    ...modules.map((name) => `// ${nvcc} -ptx ${name}, and link the program with -lcuda`),
  ];
}
