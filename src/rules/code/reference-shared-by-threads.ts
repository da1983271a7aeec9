import type { CodeProblem, CodeRule } from './code-rule.ts';

export const referenceSharedByThreads: CodeRule = {
  id: 'reference-shared-by-threads',
  title: 'One reference bound by several host threads',
  summary:
    "A reference is a global variable. When two threads bind it, either one's kernel may read the other's data.",
  evidence: 'reported',
  symptoms: { flaky: 9 },
  example: `texture<float, 1> source;
std::mutex gate;
void smooth(float* data) {
  cudaBindTexture(0, source, data);
  blur<<<64, 64>>>();
  cudaDeviceSynchronize();
}
void both(float* left, float* right) {
  std::thread a(smooth, left), b(smooth, right);
  a.join();
  b.join();
}`,
  mend: ['  cudaBind', '  std::lock_guard<std::mutex> hold(gate);\n  cudaBind'],
  check: ({ threadBinds }) => {
    const firstThreads = new Map<string, number>();
    return threadBinds.flatMap(({ name, at, thread, group }): CodeProblem[] => {
      const first = firstThreads.get(`${group} ${name}`) ?? thread;
      firstThreads.set(`${group} ${name}`, first);
      if (first === thread) return [];
      return [
        {
          severity: 'warning',
          name,
          at,
          headline: 'several host threads bind it at once',
          why: "A reference is one global variable, and no lock is held here. One thread's bind can come between another's bind and its launch.",
          effect: { kind: 'undefined' },
          fix: {
            label: 'give each thread a texture object, or hold a lock from the bind to the launch',
          },
        },
      ];
    });
  },
};
