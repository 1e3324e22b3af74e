import { gzipSync, strFromU8, strToU8 } from 'fflate';
import { withCommas } from '../../../machines/kit/words.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import { PRINT } from '../../diagrams/drawing/theme.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { writeRunFile } from '../../timeline/run-file.ts';
import { framerOf, spacedSteps } from '../figures.ts';
import { mainViewOf } from '../subject.ts';
import type { Host, Subject } from '../subject.ts';
import { escapeXml, svgOf } from '../svg.ts';
import { htmlTable } from './html-table.ts';
import { codeAt } from './listing-blocks.ts';
import { missingFigure } from './missing-figure.ts';
import { indentOf, isTurnedAt, leadsOn, MARKER_ROOM, spansOf, tagged } from './model.ts';
import type { ParagraphBlock, Report } from './model.ts';
import { inksOf } from './paper.ts';
import script from './player.js?raw';
import style from './report.css?raw';

/** The most text that all of a report's players hold between them, before it is compressed. */
const PLAYERS_LENGTH = 60_000_000;
const MOST_FRAMES = 3000;
/** Between all the players. A memory picture takes far longer to lay out than a board. */
const MEMORY_FRAMES = 400;
const PLAYER_LINES = 11;

const base64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));

function spansHtml(block: ParagraphBlock): string {
  const marked = spansOf(block).map(({ text, style }) => tagged(style, escapeXml(text)));
  return marked.join('');
}

/** One file that needs no network: its figures are inline, and its players hold their steps ready drawn. */
export async function htmlReport(
  { title, author, theme, blocks }: Report,
  host: Host,
): Promise<string> {
  const players = blocks.filter(({ kind }) => kind === 'player').length;
  const parts: string[] = [];
  for (const [index, block] of blocks.entries()) {
    await host.pause(index / blocks.length);
    const look = isTurnedAt(blocks, index)
      ? ' class="turned"'
      : leadsOn(blocks, index)
        ? ' class="leads"'
        : '';
    if (block.kind === 'heading')
      parts.push(`<h${block.level + 1}${look}>${escapeXml(block.text)}</h${block.level + 1}>`);
    if (block.kind === 'paragraph' && block.item) {
      const marker = `<span style="width:${MARKER_ROOM}pt">${escapeXml(block.item.marker)} </span>`;
      const indent = `margin-left:${indentOf(block.item)}pt`;
      parts.push(`<p class="item" style="${indent}">${marker}${spansHtml(block)}</p>`);
    } else if (block.kind === 'paragraph') parts.push(`<p${look}>${spansHtml(block)}</p>`);
    if (block.kind === 'code') parts.push(`<pre>${escapeXml(block.text)}</pre>`);
    if (block.kind === 'figure') {
      const width = (block.figure.width * block.scale).toFixed(1);
      const picture = `<div style="min-width:${width}pt">${svgOf(block.figure, theme)}</div>`;
      const caption = `<figcaption>${escapeXml(block.caption)}</figcaption>`;
      parts.push(`<figure${look}><div class="wide">${picture}</div>${caption}</figure>`);
    }
    if (block.kind === 'player')
      parts.push(
        await player(block.subject, theme, players, host).catch(
          async (error: unknown) =>
            `<p>${escapeXml(await missingFigure(block.subject, 'step-through', error, host))}</p>`,
        ),
      );
    if (block.kind === 'table') parts.push(htmlTable(block));
  }
  const { failure, failedRow } = inksOf(theme);
  const inks = `.failed > td { border-block: 2px solid ${failure}; background: ${failedRow} }
.failed > td:last-child:not([colspan]), mark { background: ${failure} }`;
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeXml(title)}</title><style>${style}${inks}</style></head>
<body><main><h1>${escapeXml(title)}</h1>${author ? `<p class="author">${escapeXml(author)}</p>` : ''}
${parts.join('\n')}
</main>${players > 0 ? `<script type="module">${script}</script>` : ''}</body>
</html>
`;
}

async function player(
  subject: Subject,
  theme: Theme,
  players: number,
  host: Host,
): Promise<string> {
  const { lab, run, timeline } = subject;
  const file = base64(strToU8(writeRunFile(lab, run, timeline)));
  const framers = await Promise.all(
    [mainViewOf(subject), 'sequence'].map((view) =>
      framerOf(subject, { view, theme: theme === PRINT ? 'print' : undefined }),
    ),
  );
  const frameAt = (step: number): string[] => {
    const frames = framers.map((framer) => framer(step));
    const code = timeline.program.recorded?.code && codeAt(timeline, step, PLAYER_LINES);
    const figures = frames.map(({ figure }) => svgOf(figure, theme)).join('');
    return [frames[0]?.caption ?? '', (code ? `<pre>${escapeXml(code)}</pre>` : '') + figures];
  };
  const fitting = PLAYERS_LENGTH / players / frameAt(timeline.last).join().length;
  const allowed = subject.parts.board ? MOST_FRAMES : MEMORY_FRAMES / players;
  const most = Math.max(2, Math.floor(Math.min(allowed, fitting)));
  const steps = spacedSteps(0, timeline.last, most);
  const frames: string[][] = [];
  for (const step of steps) {
    await host.pause();
    frames.push(frameAt(step));
  }
  const share =
    steps.length > timeline.last
      ? ''
      : ` (one step in ${withCommas(steps[1] ?? 1)}; open the run in Chalkstep for all)`;
  const packed = base64(gzipSync(strToU8(JSON.stringify(frames)), { mtime: 0 }));
  const name = `${escapeXml(stemOf(run.title))}.run.json`;
  const controls = [
    '<button type="button" data-by="-1">Back</button>',
    '<button type="button" data-by="1">Step</button>',
    `<input type="range" aria-label="Timeline" min="0" max="${steps.length - 1}" value="0">`,
    `<a download="${name}" href="data:application/json;base64,${file}">Save the run</a>`,
  ];
  return `<details class="player" data-frames="${packed}"><summary>Step through this run${share}</summary>
<p>${controls.join(' ')}</p>
<p role="status"></p><div></div></details>`;
}
