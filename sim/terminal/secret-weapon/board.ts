import { range } from '../../../firmware/common/lists.js';
import {
  type Kind,
  TRACK,
  attackSquareOf,
  cornerOf,
  kindOf,
  ownerOf,
} from '../../../firmware/games/secret-weapon/board.js';
import { cardOf, cardsIn } from '../../../firmware/games/secret-weapon/rules/table.js';
import { SECTIONS, type Section } from '../../../firmware/games/secret-weapon/terms.js';
import type { WeaponView } from '../../../firmware/games/secret-weapon/view.js';
import { AGENTS } from '../../../firmware/seating/agents.js';
import { type Point, between } from '../../../print/geometry.js';
import { EDGE, cellOf } from '../../../print/secret-weapon/layout.js';
import { AGENT_COLOUR, capitalised, moverMark } from '../agents.js';
import { Canvas, INK, type Row, type Span, widthOf } from '../canvas.js';

const SPECIALS = {
  attack: { names: ['ATK', 'Attack'], colour: 209 },
  'mass-attack': { names: ['MAS', 'Mass Attack'], colour: INK.red },
  'break-through': { names: ['BRK', 'Break Thru'], colour: INK.green },
} as const;

function nameOf(kind: Kind, square: number, size: 0 | 1): Span {
  if (typeof kind === 'number')
    return { text: size ? `Code ${kind}` : `[${kind}]`, colour: INK.blue };
  if (kind === 'lab')
    return { text: size ? 'Raid' : 'LAB', colour: AGENT_COLOUR[ownerOf(square)], bold: true };
  return { text: SPECIALS[kind].names[size], colour: SPECIALS[kind].colour, bold: true };
}

/** Sections 3 to 11, each in its own column, with a dot for one that is not there. */
export function sectionRow(isThere: (section: Section) => boolean, colour: number): Row {
  return SECTIONS.map((section) =>
    isThere(section)
      ? { text: ` ${section}`, colour, bold: true }
      : { text: '·'.padStart(`${section}`.length + 1), colour: 240 },
  );
}

/** The board, with each square `wide` cells across and one or two tall. */
export function drawBoard(view: WeaponView, wide: number, tall: 1 | 2): Canvas {
  const { options, seats, phase } = view;
  const canvas = new Canvas(EDGE * wide, EDGE * tall);
  const centred = ({ x, y }: Point, row: Row): void =>
    canvas.write(Math.round(x - widthOf(row) / 2), Math.floor(y), row);
  const middleOf = (square: number): Point => ({
    x: (cellOf(square).x + 0.5) * wide,
    y: (cellOf(square).y + 0.5) * tall,
  });
  const vault = { x: canvas.width / 2, y: canvas.height / 2 };

  for (const agent of AGENTS) {
    const { x, y } = between(middleOf(cornerOf(agent)), vault, 0.46);
    const colour = AGENT_COLOUR[agent];
    centred({ x, y: y - 0.5 }, [{ text: `${capitalised(agent)}'s lab`, colour }]);
    centred(
      { x, y: y + 0.5 },
      sectionRow((section) => cardOf(view, agent, section)?.place === 'lab', colour),
    );
    for (const step of range(options.board.lane - 1))
      centred(between(vault, middleOf(attackSquareOf(agent)), (step + 1) / options.board.lane), [
        { text: '∘', colour: SPECIALS.attack.colour },
      ]);
  }
  const held = cardsIn(view, 'vault').map(({ section }) => section);
  const copies = (section: number): number => held.filter((each) => each === section).length;
  const contents = [...new Set(held)].map((section) =>
    copies(section) > 1 ? `${section}×${copies(section)}` : section,
  );
  centred(vault, [
    {
      text: ` VAULT: ${contents.join(' ') || 'empty'} `,
      colour: INK.white,
      ground: 25,
      bold: true,
    },
  ]);
  if (phase.is === 'attack')
    centred({ ...vault, y: vault.y + 1 }, [
      moverMark(phase.attacker),
      { text: ` ${phase.toGo} to go` },
    ]);

  for (const square of range(TRACK).map((index) => index + 1)) {
    const [x, y] = [cellOf(square).x * wide, cellOf(square).y * tall];
    const pieces = seats
      .filter((seat) => seat.square === square)
      .map(({ agent }) => moverMark(agent));
    for (const row of range(tall))
      canvas.write(x, y + row, [{ text: ' '.repeat(wide), ground: square % 2 ? 236 : 234 }]);
    canvas.write(x, y, [{ text: `${square}`.padStart(2), colour: 250 }]);
    const name = nameOf(kindOf(options.board, square), square, wide > 10 && tall > 1 ? 1 : 0);
    canvas.write(tall > 1 ? x : x + Math.min(3, wide - 3), y + tall - 1, [name], wide);
    canvas.write(x + (tall > 1 ? 3 : wide - pieces.length), y, pieces);
  }
  return canvas;
}
