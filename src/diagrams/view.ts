import { InputError } from '../../machines/kit/input-error.ts';
import type { Square } from '../../machines/kit/square.ts';
import type { Watch } from '../../machines/playback/track.ts';
import type { Moment, Timeline } from '../timeline/timeline.ts';
import type { ClassModel } from './class/model.ts';
import type { Figure } from './drawing/figure.ts';
import type { Size } from './drawing/shape.ts';
import type { Theme } from './drawing/theme.ts';
import { printedSequence } from './sequence/figure.ts';
import type { Folding } from './sequence/figure.ts';
import { sequenceFigure } from './sequence/screen.ts';
import { chartOf } from './statechart/model.ts';

/** All that a figure may depend on. */
export interface Scene<Context = unknown> {
  readonly timeline: Timeline<Context>;
  readonly moment: Moment<Context>;
  readonly theme: Theme;
  /** `screen` is a window that pans and zooms; `print` is one whole picture. */
  readonly medium: 'screen' | 'print';
  /**
   * On a screen, the panel's size in the figure's units, at the least scale at which text of
   * `SMALL_FONT_SIZE` can be read: 14 px, or 18 px in Present. A figure no larger is seen whole.
   */
  readonly room?: Size;
  readonly folding: Folding;
  /** The squares that have a breakpoint. */
  readonly flagged: readonly Square[];
  readonly watches?: readonly Watch[];
  /** Set in print where other steps are shown in the same place, as in an animation. */
  readonly isInSeries?: boolean;
}

/** A step as one whole picture, with finished calls folded and no breakpoints. */
export function printScene(timeline: Timeline, moment: Moment, theme: Theme): Scene {
  return { timeline, moment, theme, medium: 'print', folding: { folded: true }, flagged: [] };
}

export interface Painter<Context = unknown> {
  figure(scene: Scene<Context>): Figure;
  /**
   * The step for paper, in as few figures as hold all of it. Each fits `room`, which is in the
   * figure's own units, has no text under FONT_SIZE, and says in its title which part it is.
   */
  pages?(scene: Scene<Context>, room: Size): Promise<Figure[]>;
}

/** A way to look at any step of a run. The page and `export --view` share these. */
export interface View<Context = unknown> {
  readonly id: string;
  readonly title: string;
  /** Does once the work that every step's figure shares, such as laying out a graph. */
  prepare(timeline: Timeline<Context>): Painter<Context> | Promise<Painter<Context>>;
}

/** What there is to draw of a run. */
export interface Drawn<Context = unknown> {
  readonly board?: View<Context>;
  /** Figures of its own, beside the diagrams that every run has. */
  readonly views?: readonly View<Context>[];
  /** `false` where there is no statechart to draw. */
  readonly hasMachine?: boolean;
  classes(): Promise<ClassModel>;
}

/** The board comes first; where there is none, the run's own figures do. */
export function viewsOf(drawn: Drawn, classes = () => drawn.classes()): View[] {
  const { board, views = [], hasMachine = true } = drawn;
  const diagrams = diagramViews(classes).filter(({ id }) => hasMachine || id !== 'statechart');
  return board ? [board, ...diagrams, ...views] : [...views, ...diagrams];
}

/** All but the first load when they are opened. */
function diagramViews(classes: () => Promise<ClassModel>): View[] {
  return [
    {
      id: 'sequence',
      title: 'Sequence',
      prepare: () => ({
        figure: ({ timeline, moment: { step }, theme, medium, room, folding }) =>
          medium === 'screen' && room
            ? sequenceFigure(timeline, { step, theme, folding, room })
            : printedSequence(timeline, step, theme, folding),
      }),
    },
    {
      id: 'class',
      title: 'Classes',
      prepare: async () => (await import('./class/painter.ts')).classPainter(await classes()),
    },
    {
      id: 'statechart',
      title: 'Statechart',
      async prepare({ program }) {
        if (!program.machine)
          throw new InputError('this run has no machine', 'choose another view');
        const { chartPainter } = await import('./statechart/painter.ts');
        return chartPainter(chartOf(program.machine), (moment) => moment.chart());
      },
    },
    {
      id: 'calls',
      title: 'Call tree',
      async prepare() {
        const { callsFigure } = await import('./calls/figure.ts');
        return {
          figure: ({ timeline, moment, theme, medium, room }) =>
            callsFigure(timeline, moment.step, theme, medium === 'screen' ? room : undefined),
        };
      },
    },
    {
      id: 'depth',
      title: 'Depth',
      async prepare() {
        const { depthFigure } = await import('./depth/figure.ts');
        return {
          figure: ({ timeline, moment, theme, medium, room }) =>
            depthFigure(
              timeline,
              moment.step,
              theme,
              medium === 'screen' ? room : undefined,
              moment.isVeiled,
            ),
        };
      },
    },
  ];
}
