import { range } from '../../../../firmware/cartridge/lists.js';
import { AGENTS, type Agent } from '../../../../firmware/cartridge/seating/agents.js';
import { DICE_CARDS, SECTIONS } from '../../../../firmware/games/secret-weapon/terms.js';
import { AGENT_COLOURS, inkOn } from '../../../paper/agents.js';
import {
  BLACK,
  CUT,
  FOLD,
  type Shape,
  WHITE,
  boldCentred,
  group,
  horizontal,
  rect,
  vertical,
} from '../../../paper/drawing.js';
import {
  type Page,
  type PrintJob,
  type ArtTools,
  printableArea,
  sheet,
} from '../../../paper/kit.js';
import { partHeading } from '../../../paper/rules-page.js';
import type { WeaponPaperWords } from '../words.js';
import { TILE, numberSide, pictureSide, robot, slotOf } from './blueprint.js';
import { dieFace } from './icons.js';

const PLAN = 3 * TILE;
const PAIRS = [AGENTS.slice(0, 2), AGENTS.slice(2)];

/** Both sides are printed on one, and folded, so they match whichever way a printer turns a sheet. */
function sectionStrip(agent: Agent, job: PrintJob<WeaponPaperWords>): Shape[] {
  const outline = (stroke: string): Shape =>
    rect({ x: 0, y: 0, width: TILE, height: TILE }, { stroke, width: 0.3 });
  const { inkSaver } = job;
  return [
    ...SECTIONS.flatMap((section) => {
      const { x, y } = slotOf(section);
      const data = { card: `${agent} ${section}` };
      return [
        group({ x, y, data }, [...pictureSide(section, job), outline(inkSaver ? BLACK : WHITE)]),
        group({ x: 2 * PLAN - TILE - x, y, data }, [
          ...numberSide(section, agent, job),
          outline(inkOn(agent, inkSaver)),
        ]),
      ];
    }),
    vertical(PLAN, [0, PLAN], { stroke: WHITE, width: 0.8 }),
    vertical(PLAN, [0, PLAN], { ...FOLD, stroke: BLACK }),
  ];
}

export function sectionPages(job: PrintJob<WeaponPaperWords>): Page[] {
  const { x, y, width } = printableArea(job);
  const [title, how] = job.words.parts.sections;
  const [left, room] = [x + 2 * PLAN + 8, width - 2 * PLAN - 8];
  return PAIRS.map((agents) =>
    sheet(job, [
      ...agents.map((agent, row) =>
        group({ x: x + 0.2, y: y + 0.2 + row * (PLAN + 5) }, sectionStrip(agent, job)),
      ),
      job.type.line(title, { x: left, y: y + 6 }, { size: 9, bold: true }, room),
      ...job.type.paragraph(how, { x: left, y: y + 18 }, { size: 4.8 }, room)[0],
    ]),
  );
}

/** The nine empty places of a Decoding Card. */
function slots({ type }: ArtTools<WeaponPaperWords>): Shape[] {
  return [
    robot('#c4cedd'),
    ...SECTIONS.flatMap((section) => {
      const { x, y } = slotOf(section);
      return [
        rect({ x, y, width: TILE, height: TILE }, { stroke: '#7b8594', width: 0.3 }),
        type.line(
          `${section}`,
          { x: x + TILE / 2, y: y + TILE / 2 },
          { size: 13, anchor: 'middle', colour: '#5b6574' },
        ),
      ];
    }),
  ];
}

function decodingCard(agent: Agent, job: PrintJob<WeaponPaperWords>): Shape[] {
  const { type, words, inkSaver } = job;
  const [width, height] = [118, 150];
  const style = { bold: true, anchor: 'middle', colour: inkOn(agent, inkSaver) } as const;
  return [
    rect({ x: 0, y: 0, width, height }, CUT, 4),
    rect(
      { x: 4, y: 4, width: width - 8, height: 24 },
      { ...CUT, fill: inkSaver ? WHITE : AGENT_COLOURS[agent] },
      3,
    ),
    type.line(words.agents[agent], { x: width / 2, y: 13 }, { ...style, size: 11 }),
    type.line(words.decodingCard, { x: width / 2, y: 23 }, { ...style, size: 5 }),
    group({ x: (width - PLAN) / 2, y: 34 }, slots(job)),
    ...type.paragraph(
      words.decodingHint,
      { x: width / 2, y: 133 },
      { size: 4.8, anchor: 'middle' },
      width - 16,
    )[0],
  ];
}

export function decodingPages(job: PrintJob<WeaponPaperWords>): Page[] {
  const { x, y } = printableArea(job);
  return PAIRS.map((agents) =>
    sheet(job, [
      ...partHeading(job.words.parts.decoding, job),
      ...agents.map((agent, column) =>
        group({ x: x + 1 + column * 126, y: y + 28 }, decodingCard(agent, job)),
      ),
    ]),
  );
}

const DICE_CARD = { width: 30, height: 38 };

/** Its back is above its face, and upside down, to be folded over. */
function diceCard(agent: Agent, { type, words, inkSaver }: PrintJob<WeaponPaperWords>): Shape[] {
  const { width, height } = DICE_CARD;
  const style = boldCentred(4.4, inkOn(agent, inkSaver));
  return [
    rect({ x: -width / 2, y: 0, width, height }, { fill: inkSaver ? WHITE : AGENT_COLOURS[agent] }),
    // It stands for any number, so it shows none.
    ...dieFace(0, { x: 0, y: 14 }, 17),
    type.line('?', { x: 0, y: 14 }, boldCentred(14)),
    type.line(words.diceCard, { x: 0, y: 28 }, style, width - 3),
    type.line(words.agents[agent], { x: 0, y: 33.5 }, { ...style, size: 3.4, bold: false }),
    group({ turn: 180 }, [
      type.line(
        words.used,
        { x: 0, y: height / 2 },
        { ...style, size: 7, colour: '#5b6574' },
        width - 4,
      ),
    ]),
    rect({ x: -width / 2, y: -height, width, height: 2 * height }, CUT),
    ...[-width / 2, width / 2].map((x) =>
      vertical(x, [0, height], { ...CUT, stroke: style.colour }),
    ),
    horizontal(0, [-width / 2, width / 2], FOLD),
  ];
}

export function diceCardPage(job: PrintJob<WeaponPaperWords>): Page {
  const { x, y } = printableArea(job);
  const { width, height } = DICE_CARD;
  return sheet(job, [
    ...partHeading(job.words.parts['dice-cards'], job),
    ...AGENTS.flatMap((agent, index) =>
      range(DICE_CARDS).map((card) =>
        group(
          {
            x: x + 1 + (index % 2) * 126 + (card + 0.5) * width,
            y: y + 26 + height + Math.floor(index / 2) * (2 * height + 6),
          },
          diceCard(agent, job),
        ),
      ),
    ),
  ]);
}
