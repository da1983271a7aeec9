import { create } from 'zustand';
import { DARK, LIGHT, type Theme } from '../../draw/theme.ts';

const KEY = 'texelscope.theme';
const system = matchMedia('(prefers-color-scheme: dark)');

function savedChoice(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const themeStore = create<{ isDark: boolean }>(() => ({ isDark: false }));

function apply(isDark: boolean): void {
  document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
  themeStore.setState({ isDark });
}

export function followTheme(): void {
  const update = (): void => apply(savedChoice() ? savedChoice() === 'dark' : system.matches);
  system.addEventListener('change', update);
  update();
}

export function toggleTheme(): void {
  const isDark = !themeStore.getState().isDark;
  apply(isDark);
  try {
    if (isDark === system.matches) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, isDark ? 'dark' : 'light');
  } catch {
    // With storage blocked, the choice lasts for this visit.
  }
}

export const useTheme = (): Theme => themeStore(({ isDark }) => (isDark ? DARK : LIGHT));
