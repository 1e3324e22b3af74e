import type { Locator, Page } from '@playwright/test';

const figuresIn = (page: Page, name: string) =>
  page.locator(`section[aria-label=${name}] .figure > svg`);
export const diagramOf = (page: Page) => figuresIn(page, 'Diagram');
export const boardsOf = (page: Page) => figuresIn(page, 'Board');

/** What the eye gets of a figure, measured in the page's own pixels. */
export interface Sight {
  /** The text that is at least partly in the panel. The map beside a state and its ways out may scroll. */
  words: { text: string; size: number; isWhole: boolean; isOnMap: boolean }[];
  /** The figure's own account of itself. */
  label: string;
  /** How many shapes are at least partly in the panel. */
  shapes: number;
  /** Each text that an arrow runs through. */
  struck: string[];
  /** Each two texts that lie on each other. */
  piled: string[];
  /** The current message or call: its text, and whether all of it is in the panel, clear of the idle lane. */
  current: { text: string; isWhole: boolean }[];
}

/** The script is text, as a loader's helpers do not exist in the page. */
const LOOK = `(svg) => {
  const all = (selector) => [...svg.querySelectorAll(selector)];
  const panel = svg.getBoundingClientRect();
  const heads = svg.querySelector('.lifelines > rect')?.getBoundingClientRect();
  const idleEdge = svg.querySelector('.idle')?.getBoundingClientRect().right ?? -Infinity;
  const topFor = (element) => (heads && !element.closest('.lifelines') ? heads.bottom : panel.top);
  const isSeen = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return right > panel.left && left < panel.right && bottom > topFor(element) && top < panel.bottom;
  };
  const isWhole = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left >= panel.left - 1 && right <= panel.right + 1 && top >= topFor(element) - 1 && bottom <= panel.bottom + 1;
  };
  // A line's box is taller than its letters.
  const inkOf = (text) => {
    const { left, right, top, bottom, height } = text.getBoundingClientRect();
    return { left: left + 1, right: right - 1, top: top + height / 5, bottom: bottom - height / 5 };
  };
  const texts = all('text').filter((text) => text.textContent.trim() && isSeen(text));
  const inks = texts.map((text) => ({ text: text.textContent, ink: inkOf(text), isHead: !!text.closest('.lifelines') }));
  const points = all('.arrow > path').filter(isSeen).flatMap((path) => {
    const corners = [...path.getAttribute('d').matchAll(/(-?[\\d.]+) (-?[\\d.]+)/g)].map(([, x, y]) => new DOMPoint(+x, +y).matrixTransform(path.getScreenCTM()));
    return corners.slice(1).flatMap((to, index) => {
      const from = corners[index];
      const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 2) || 1;
      return Array.from({ length: count + 1 }, (_, at) => ({ x: from.x + ((to.x - from.x) * at) / count, y: from.y + ((to.y - from.y) * at) / count }));
    });
  });
  const holds = (ink, { x, y }) => x > ink.left && x < ink.right && y > ink.top && y < ink.bottom;
  const meet = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  return {
    words: texts.map((text) => ({
      text: text.textContent,
      size: parseFloat(getComputedStyle(text).fontSize) * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b),
      isWhole: isWhole(text),
      isOnMap: !!svg.querySelector('.ways-out') && !text.closest('.ways-out'),
    })),
    label: svg.ariaLabel,
    shapes: all('rect, path, circle').filter(isSeen).length,
    struck: inks.filter(({ ink, isHead }) => !isHead && points.some((point) => holds(ink, point))).map(({ text }) => text),
    piled: inks.flatMap((one, index) => inks.slice(0, index).filter((other) => one.isHead === other.isHead && meet(one.ink, other.ink)).map((other) => one.text + ' on ' + other.text)),
    current: all('.current').map((part) => ({
      text: [...part.querySelectorAll('text')].map((text) => text.textContent).join(' '),
      isWhole: [...part.querySelectorAll('text, .arrow')].every(isWhole) && [...part.querySelectorAll('.arrow')].every((arrow) => arrow.getBoundingClientRect().left > idleEdge),
    })),
  };
}`;

export function sightOf(figure: Locator): Promise<Sight> {
  return figure.evaluate((svg, look) => (0, eval)(look)(svg), LOOK);
}
