import { useSyncExternalStore } from 'react';
import { DARK, LIGHT } from '../diagrams/drawing/theme.ts';
import type { Theme } from '../diagrams/drawing/theme.ts';
import { settingIn } from '../workspace/storage/shelves.ts';
import { workspace, workspaceActor } from './workspace.ts';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function currentTheme(): Theme {
  const chosen = settingIn(workspace().shelves, 'theme');
  return (chosen ? chosen === 'dark' : prefersDark.matches) ? DARK : LIGHT;
}

function watch(listener: () => void): () => void {
  const watching = workspaceActor.subscribe(listener);
  prefersDark.addEventListener('change', listener);
  return () => {
    watching.unsubscribe();
    prefersDark.removeEventListener('change', listener);
  };
}

export function useTheme(): Theme {
  return useSyncExternalStore(watch, currentTheme);
}

/** Keeps the style sheets told of the theme and the mode. */
export function followLook(): void {
  const { style, dataset } = document.documentElement;
  let worn: Theme | undefined;
  const dress = (): void => {
    const [theme, mode] = [currentTheme(), workspace().mode.name];
    if (dataset.mode !== mode) dataset.mode = mode;
    if (theme === worn) return;
    worn = theme;
    for (const [token, colour] of Object.entries<string>({ ...theme })) {
      const name = token.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
      style.setProperty(`--${name}`, colour);
    }
    style.colorScheme = theme === DARK ? 'dark' : 'light';
  };
  watch(dress);
  dress();
}
