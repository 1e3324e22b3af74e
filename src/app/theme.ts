import { DARK, LIGHT } from '../diagrams/drawing/theme.ts';
import type { Theme } from '../diagrams/drawing/theme.ts';
import { Store } from '../ui/store.ts';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

export const themeStore = new Store<{ theme: Theme }>({ theme: LIGHT });

export function setDark(dark: boolean): void {
  const theme = dark ? DARK : LIGHT;
  const { style } = document.documentElement;
  for (const [token, colour] of Object.entries<string>({ ...theme })) {
    style.setProperty(
      `--${token.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
      colour,
    );
  }
  style.colorScheme = dark ? 'dark' : 'light';
  themeStore.set({ theme });
}

setDark(prefersDark.matches);
prefersDark.addEventListener('change', ({ matches }) => setDark(matches));
