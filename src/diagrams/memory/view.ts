import type { Traced } from '../../trace/trace-source.ts';
import type { View } from '../view.ts';

export const memoryView: View<Traced> = {
  id: 'memory',
  title: 'Memory',
  prepare: async (timeline) => (await import('./painter.ts')).memoryPainter(timeline),
};
