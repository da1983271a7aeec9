import type { Api } from '../../scene/binding.ts';
import { linkProblem } from '../../scene/link-problem.ts';
import type { Scene } from '../../scene/scene.ts';
import { BASE_URL, LOCAL_LINK_NOTE } from '../sharing/share-link.ts';
import { notify, reportProblem } from '../state/notices.ts';
import { getShownScene } from '../state/shown-scene.ts';
import { texels } from '../texels/texels.ts';
import { copyText, download } from '../widgets/hand-over.ts';

function save(made: Promise<File>, advice = ''): void {
  made.then((file) => {
    download(file, file.name);
    notify(`Saved ${file.name}. ${advice}`.trim());
  }, reportProblem);
}

export const saveFigure = (format: 'png' | 'svg'): void =>
  save(texels.exportFigure(getShownScene(), format));

export const saveValues = (format: 'csv' | 'npy'): void =>
  save(texels.exportValues(getShownScene(), format));

export const saveProgram = (api?: Api): void =>
  save(texels.exportProgram(getShownScene(), api), 'Build the program with: nvcc texelscope.cu');

export async function copyFigure(): Promise<void> {
  const png = texels.exportFigure(getShownScene(), 'png');
  try {
    // The item is made during the click, as some browsers demand, and filled later.
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    notify('The figure is on the clipboard.');
  } catch {
    const refusal = "The browser doesn't allow this page to copy the figure. Save it as PNG.";
    await png.then(() => reportProblem(refusal), reportProblem);
  }
}

export function copyAnswer(scene: Scene): void {
  const note = linkProblem(scene) ? 'It has no link: attach a scene file.' : LOCAL_LINK_NOTE;
  texels
    .exportAnswer(scene, BASE_URL)
    .then((text) => copyText(text, 'The answer', note), reportProblem);
}
