import type { TokenFile } from './preprocess.ts';

const TEXTURE_WORD =
  /^(tex[123]D\w*|cuda(BindTexture\w*|(Create|Destroy)TextureObject)|cuTexObjectCreate)$/;
const SIMPLE_TEST =
  /^(?:ifdef|(ifndef)|if (! )?(?:defined )?(?:\( )?) ?([A-Z]\w*|__CUDA_ARCH__)(?: \))?$/;

/**
 * Macros that no file defines, and without which there would be no texture code in their branches.
 * The build is taken to define them, as with `-DUSE_TEXTURES`. Of nvcc's two passes, the host's is read
 * if only that one has texture code behind `__CUDA_ARCH__`.
 */
export function buildSwitches(files: readonly TokenFile[]): {
  defined: string[];
  isHostPass: boolean;
} {
  const wanted = new Set<string>();
  const refused = new Set<string>();
  for (const { lines } of files) {
    const open: { name?: string; needsIt: boolean }[] = [];
    for (const line of lines) {
      const directive = line[0].text === '#' ? (line[1]?.text ?? '') : '';
      const innermost = open.at(-1);
      if (directive.startsWith('if')) {
        const [, ifndef, not, name] =
          SIMPLE_TEST.exec(
            line
              .slice(1)
              .map(({ text }) => text)
              .join(' '),
          ) ?? [];
        open.push({ name, needsIt: !ifndef && !not });
      } else if (directive.startsWith('el') && innermost) innermost.needsIt = !innermost.needsIt;
      else if (directive === 'endif') open.pop();
      else if (/^(define|undef)$/.test(directive)) refused.add(line[2]?.text);
      else if (innermost && line.some(({ text }) => TEXTURE_WORD.test(text))) {
        for (const { name, needsIt } of open.slice(-8))
          if (name) (needsIt ? wanted : refused).add(name);
      }
    }
  }
  return {
    defined: [...wanted].filter((name) => !refused.has(name) && !/HIP|OPENCL|^__/.test(name)),
    isHostPass: refused.has('__CUDA_ARCH__') && !wanted.has('__CUDA_ARCH__'),
  };
}
