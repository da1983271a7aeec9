import type { Api } from '../../scene/binding.ts';
import type { Scene } from '../../scene/scene.ts';

const files = (): Promise<typeof import('./export-files.ts')> => import('./export-files.ts');

/** The texel worker's methods for exports. Their code loads on first use. */
export const exportApi = {
  exportFigure: async (scene: Scene, format: 'png' | 'svg') =>
    (await files()).figureFile(scene, format),
  exportValues: async (scene: Scene, format: 'csv' | 'npy') =>
    (await files()).valuesFile(scene, format),
  exportProgram: async (scene: Scene, api?: Api) => (await files()).programFile(scene, api),
  exportAnswer: async (scene: Scene, baseUrl: string) => (await files()).answerText(scene, baseUrl),
};
