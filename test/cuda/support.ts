import { checkCode } from '../../src/cuda/report.ts';

/** `source` is one file's text, or the texts by name. */
export function codeOf(source, cuda = null, arch = null) {
  const texts = typeof source === 'string' ? { 'main.cu': source } : source;
  return { files: Object.entries(texts).map(([name, text]) => ({ name, text })), cuda, arch };
}

export const findingsIn = async (...args) => (await checkCode(codeOf(...args))).findings;

/** The errors and warnings. */
export const problemsIn = async (...args) =>
  (await findingsIn(...args)).filter(({ severity }) => severity !== 'note');

export const summary = (findings) => findings.map(({ rule, line }) => `${rule}:${line}`);
