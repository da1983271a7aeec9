export interface Theme {
  background: string;
  text: string;
  muted: string;
  line: string;
  /** The curves of channels x, y, z and w. */
  channels: readonly string[];
  /** The curve of a lone channel. */
  curve: string;
}

export const LIGHT: Theme = {
  background: '#ffffff',
  text: '#1a2233',
  muted: '#566079',
  line: '#d5dae5',
  channels: ['#c92a2a', '#1b7a35', '#1c5fd6', '#566079'],
  curve: '#2355d4',
};

export const DARK: Theme = {
  background: '#12161f',
  text: '#e6eaf3',
  muted: '#a0aac0',
  line: '#333b4d',
  channels: ['#ff8787', '#69db7c', '#74b0ff', '#a0aac0'],
  curve: '#8ab0ff',
};

/** Marks that lie over a picture are the same in both themes. */
export const PROBE_FILL = '#ffd400';
export const OVER_DARK = '#10131a';
export const OVER_LIGHT = '#ffffff';

/** Each channel's curve has its own dashes, so that colour isn't the only signal. */
export const CHANNEL_DASHES = [[], [7, 3], [2, 3], [8, 3, 2, 3]] as const;
