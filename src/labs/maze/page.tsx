import { lazy } from 'react';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import type { LabPage } from '../../ui/lab-page.ts';
import type { MazeContext } from './program.ts';

const PaintTab = lazy(async () => ({ default: (await import('./paint-tab.tsx')).PaintTab }));

export const page: LabPage<MazeLayout, MazeContext> = {
  panels: ['code', 'stack'],
  tabs: [{ id: 'paint', title: 'Paint', Panel: (props) => <PaintTab {...props} /> }],
};
