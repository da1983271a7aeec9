import { create } from 'zustand';
import type { LastAxis } from '../../files/format.ts';
import type { CaptureSummary } from './captures.ts';

/** Files to load. They fill the texture with this id, or else make a new one. */
export interface UploadRequest {
  files: NamedBlob[];
  textureId?: number;
}

/** The name keeps the folders of a dropped tree, which a `File` sent to a worker would lose. */
export interface NamedBlob {
  name: string;
  blob: Blob;
}

export interface RawQuestion {
  request: UploadRequest;
  file: { name: string; size: number };
}

interface LoadReport {
  notes: string[];
  /** For an array that can be read again the other way. */
  reread?: { files: NamedBlob[]; lastAxis: LastAxis };
}

interface UploadState {
  /** `cancel` is null once the texels are being stored. */
  loading: { label: string; progress: number; cancel: (() => void) | null } | null;
  /** The last load's refusal, and what to ask if a layout could mend it. */
  refusal: { message: string; question?: RawQuestion } | null;
  question: RawQuestion | null;
  captures: { file: NamedBlob; summaries: CaptureSummary[] } | null;
  /** What was done on loading, by the hash of the texels. */
  reports: Record<string, LoadReport>;
}

export const useUploads = create<UploadState>(() => ({
  loading: null,
  refusal: null,
  question: null,
  captures: null,
  reports: {},
}));

export const setUploads = useUploads.setState;

export const named = (files: Iterable<File>): NamedBlob[] =>
  Array.from(files, (blob) => ({ name: blob.name, blob }));

export const isCaptureFile = (name: string): boolean => /\.(jsonl|ndjson)(\.gz)?$/i.test(name);
