import { at } from '../../../firmware/common/lists.js';
import { Atlas } from '../../../firmware/games/trackdown/board/atlas.js';
import { CODES } from '../../../firmware/games/trackdown/board/codes.js';
import { notebook } from '../../../firmware/games/trackdown/rivals/notebook.js';
import { isClosed } from '../../../firmware/games/trackdown/rules/travel.js';
import {
  CARDS,
  type CovertAction,
  MODES,
  NEEDS_OPEN,
  actionsOf,
} from '../../../firmware/games/trackdown/terms.js';
import type { TrackdownView } from '../../../firmware/games/trackdown/view.js';
import { capitalised, moverMark } from '../agents.js';
import { INK, type Row, widthOf } from '../canvas.js';
import type { GameScreen } from '../game-screen.js';
import { drawMap } from './map.js';
import { MODE_COLOUR } from './style.js';

const COVERT: Readonly<Record<CovertAction, readonly [name: string, effect: string]>> = {
  search: ['Search', 'tells how far away the Mastermind is'],
  capture: ['Capture', "wins on the Mastermind's zone; wrong loses a turn"],
  point: ['Point', 'names a neighbour that is nearer the Mastermind'],
  bug: ['Bug', 'tells how far a rival is from the Mastermind'],
  jump: ['Global Jump', 'flies you to the other side of the world'],
  'another-turn': ['Another Turn', 'gives you one more turn after this one'],
  'close-roads': ['Close Roads', 'stops cars and motorcycles for a round'],
  'close-airports': ['Close Airports', 'stops jets for a round'],
  open: ['Open', 'ends every closure'],
  trap: ['Place Trap', 'the next rival to stop here loses a turn'],
};

const MODE_NAME = { car: 'car ', motorcycle: 'moto', helicopter: 'heli', jet: 'jet ' } as const;

function headline({ movers, current, board, phase }: TrackdownView, width: number): Row {
  const row = (withPlaces: 'all' | 'current' | 'none'): Row =>
    movers.flatMap(({ agent, zone, cards }) => {
      const playing = agent === current.agent;
      const shown = withPlaces === 'all' || (withPlaces === 'current' && playing);
      const where = shown ? ` in ${Atlas.of(board).zone(zone).name}` : '';
      const name =
        withPlaces !== 'all' && !playing && movers.length > 2 ? '' : ` ${capitalised(agent)}`;
      return [
        { text: playing ? (phase === 'over' ? '★' : '▶') : ' ', colour: INK.yellow, bold: true },
        moverMark(agent),
        {
          text: `${name}${where}, ${cards} card${cards === 1 ? '' : 's'} `.replace(/^,/, ''),
          bold: playing,
          colour: playing ? undefined : INK.grey,
        },
      ];
    });
  return [row('all'), row('current')].find((each) => widthOf(each) <= width) ?? row('none');
}

function travelCodes({ board, current, closures }: TrackdownView): Row[] {
  const atlas = Atlas.of(board);
  return MODES.map((mode) => {
    const to = atlas.destination(current.zone, mode);
    const lead = `${board.codes[mode]} ${MODE_NAME[mode]} `;
    if (to === undefined) return [{ text: `${lead}no path`, colour: 240 }];
    if (isClosed(closures, NEEDS_OPEN[mode]))
      return [
        { text: lead, colour: 240 },
        { text: 'CLOSED', colour: INK.red },
      ];
    const { name, number } = atlas.zone(to);
    return [
      { text: lead, colour: MODE_COLOUR[mode], bold: true },
      { text: name.endsWith(` ${number}`) ? name : `${number} ${name}` },
    ];
  });
}

function cardCodes({ board, current, dossier, cards }: TrackdownView): Row[] {
  const legend: Row[] = dossier ? [[{ text: 'P: mark possible zones', colour: INK.grey }]] : [];
  if (current.cards === 0) return legend;
  if (cards === 'printed') return [[{ text: 'Card codes: press ?', colour: INK.grey }]];
  if (!dossier) return [[{ text: 'Your cards: Space, then C', colour: INK.grey }]];
  return CARDS.flatMap((card): Row[] => {
    const copies = dossier.hand.filter((held) => held === card).length;
    return (copies ? actionsOf(card) : []).map((action) => [
      { text: `${board.codes[action]} `, colour: INK.pink, bold: true },
      { text: `${COVERT[action][0]}${copies > 1 ? ` ×${copies}` : ''}`, colour: INK.pink },
    ]);
  });
}

export const trackdownScreen: GameScreen<TrackdownView> = {
  title: 'Spy Trackdown',
  blurb: [
    'A Mastermind is hiding somewhere in the world.',
    'Follow secret clues, earn cards, and capture him first.',
    '',
    'Two to four agents share this keyboard.',
    'Answer the phone below: O is yes, X is no.',
  ],
  hasSecrets: true,
  keys: [
    ['Z', 'zoom'],
    ['P', 'mark possible zones'],
  ],
  shortcuts: [
    { key: 'c', label: 'cards', item: 'my-cards' },
    { key: 'n', label: 'notes', item: 'my-clues' },
  ],
  headline,
  drawTable(canvas, view, { zoom, flipped }) {
    const { dossier, revealed, movers, current } = view;
    if (revealed) {
      const seat = (movers.indexOf(current) + zoom) % movers.length;
      drawMap(canvas, view, { route: revealed.routes[seat] });
      return canvas.write(0, canvas.height - 1, [
        { text: ` ${capitalised(at(movers, seat).agent)}'s route. Z: the next `, inverse: true },
      ]);
    }
    // The first close-up is of the continent where the agent stands.
    const { continents } = view.board;
    const here = continents.findIndex(
      ({ id }) => id === Atlas.of(view.board).zone(view.current.zone).continent,
    );
    const step = zoom % (continents.length + 1);
    const continent =
      step === 0 ? undefined : at(continents, (here + step - 1) % continents.length);
    const possible =
      dossier && (dossier.help !== 'none') !== flipped ? notebook(view, dossier) : undefined;
    drawMap(canvas, view, { continent: continent?.id, possible });
    if (continent)
      canvas.write(0, 0, [{ text: ` ${continent.name.toUpperCase()} `, inverse: true }]);
  },
  choices: (view) =>
    view.phase === 'over'
      ? [
          [{ text: '★ the Mastermind', colour: INK.pink }],
          [{ text: '◆ a Covert Agent', colour: INK.pink }],
        ]
      : [
          ...travelCodes(view),
          [{ text: `${view.board.codes.skip} skip`, bold: true }],
          ...cardCodes(view),
        ],
  help: (view) => [
    [{ text: ' Spy Trackdown', bold: true, colour: INK.yellow }],
    [{ text: ' Type two codes a turn, then lift the phone for a secret clue. End a turn on' }],
    [{ text: ' a Covert Agent and leave the continent to earn cards.' }],
    [{ text: ' On the map: c car, m motorcycle, h helicopter, j jet, ! trap, B G S W agents.' }],
    [],
    ...Object.entries(COVERT).map(([action, [name, effect]]): Row => [
      { text: ` ${(view?.board.codes ?? CODES)[action as CovertAction]} `, bold: true },
      { text: name.padEnd(16) },
      { text: effect, colour: INK.grey },
    ]),
  ],
};
