import { reportProblem } from '../state/notices.ts';
import { pickFiles } from '../widgets/hand-over.ts';
import { named, type UploadRequest } from './upload-store.ts';

export function startUpload(request: UploadRequest): void {
  if (request.files.length === 0) return;
  import('./load-files.ts').then(({ loadFiles }) => loadFiles(request)).catch(reportProblem);
}

export async function pickUpload(textureId?: number): Promise<void> {
  startUpload({ files: named(await pickFiles({ multiple: true })), textureId });
}
