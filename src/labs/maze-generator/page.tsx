import type { Site } from '../../../machines/maze-generator/site.ts';
import type { LabPage } from '../../ui/lab-page.ts';
import { Stage } from './stage.tsx';
import { ThreePanel } from './three/panel.tsx';
import './page.css';

export const page: LabPage<null, Site> = {
  Stage,
  tabs: [{ id: '3d', title: '3D', Panel: ThreePanel }],
};
