import { create } from 'zustand';

export interface Notice {
  text: string;
  /** A problem stays until it is dismissed. */
  isProblem: boolean;
}

const SHOWN_MS = 4000;
const MS_PER_LETTER = 50;
const MOST_SHOWN = 3;

export const useNotices = create<{ notices: Notice[]; openDialogs: number }>(() => ({
  notices: [],
  openDialogs: 0,
}));

export function countDialogs(change: 1 | -1): void {
  useNotices.setState(({ openDialogs }) => ({ openDialogs: openDialogs + change }));
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

function show(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN),
  }));
}

export function notify(text: string): void {
  const notice = { text, isProblem: false };
  show(notice);
  setTimeout(() => dismiss(notice), SHOWN_MS + MS_PER_LETTER * text.length);
}

export function reportProblem(problem: unknown): void {
  show({ text: problem instanceof Error ? problem.message : String(problem), isProblem: true });
}
