import { isBlocked } from '../../draw/tiles.ts';
import { baseName } from '../../files/bytes/source.ts';
import type { ReadOptions } from '../../files/format.ts';
import type { Upload } from '../../files/read-upload.ts';
import { formatName } from '../../sampler/formats.ts';
import type { BlockSource } from '../../scene/data-source.ts';
import { SCENE_FILE_EXTENSION } from '../../scene/scene-file.ts';
import { recipeKey } from '../../scene/texels.ts';
import { showCode } from '../paste/paste-button.tsx';
import { openSceneFile } from '../saving/scene-files.ts';
import { notify } from '../state/notices.ts';
import { edit, getScene, replaceScene } from '../state/scene-store.ts';
import { useSummaries } from '../texels/summaries.ts';
import { storeBlock } from '../texels/texels.ts';
import { refuse, runLoad } from './decoding.ts';
import { placeUpload } from './place-upload.ts';
import { isCaptureFile, type NamedBlob, setUploads, type UploadRequest } from './upload-store.ts';

/** Loads texels, a scene file, captures or CUDA code. The scene changes in one step, at the end, or not at all. */
export function loadFiles(request: UploadRequest, options: ReadOptions = {}): Promise<void> {
  const { files } = request;
  const [first] = files;
  if (files.length === 1 && first.name.toLowerCase().endsWith(SCENE_FILE_EXTENSION)) {
    return openSceneFile(first.blob);
  }
  if (files.length === 1 && isCaptureFile(first.name)) return listCaptures(first);
  if (files.every(({ name }) => /\.(cu|cuh|cpp)$/i.test(name))) return checkCode(files);
  return runLoad({
    label: files.length > 1 ? `${files.length} files` : baseName(first.name),
    decode: async (decoder, onProgress) => await decoder.read(files, options, onProgress),
    async use(result) {
      if ('block' in result) return adopt(result, request);
      const question = { request, file: result.unexplained };
      if (result.mismatch) refuse(result.mismatch, question);
      else setUploads({ question });
    },
  });
}

async function checkCode(files: NamedBlob[]): Promise<void> {
  const { addFiles } = await import('../paste/code-actions.ts');
  await addFiles(files.map(({ blob, name }) => new File([blob], baseName(name))));
  showCode(true);
}

function listCaptures(file: NamedBlob): Promise<void> {
  return runLoad({
    label: file.name,
    decode: (decoder) => decoder.summarizeCaptures(file.blob),
    use: (summaries) => setUploads({ captures: { file, summaries } }),
  });
}

async function adopt(upload: Upload, { files, textureId }: UploadRequest): Promise<void> {
  const { block, name, scaling = null, spacing = null, lastAxis } = upload;
  const source = { ...(await storeBlock(block, name)), scaling, spacing };
  if (restoreMissing(source)) return notify(`The texels of "${name}" are back.`);
  const placed = placeUpload(getScene(), source, textureId);
  replaceScene(placed.scene);
  const notes = [...upload.notes, ...placed.notes];
  const report = { notes, reread: lastAxis && { files, lastAxis } };
  setUploads(({ reports }) => ({ reports: { ...reports, [source.hash]: report } }));
  notify([`Loaded ${name}: ${block.size.join(' × ')} ${formatName(block)}.`, ...notes].join(' '));
}

/** A link names a large upload without holding it; loading that file fills the gap. */
function restoreMissing({ hash }: BlockSource): boolean {
  const ids = getScene().textures.flatMap((texture) => {
    const summary = useSummaries.getState().get(recipeKey(texture));
    const isMissing = summary && isBlocked(summary);
    return isMissing && texture.source.kind === 'block' && texture.source.hash === hash
      ? [texture.id]
      : [];
  });
  edit(({ textures }) => {
    for (const texture of textures)
      if (ids.includes(texture.id)) texture.source = { ...texture.source };
  });
  return ids.length > 0;
}
