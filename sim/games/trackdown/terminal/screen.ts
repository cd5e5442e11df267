import { at } from '../../../../firmware/cartridge/lists.js';
import { Atlas } from '../../../../firmware/games/trackdown/board/atlas.js';
import { CODES } from '../../../../firmware/games/trackdown/board/codes.js';
import { isMarkedFor, notebook } from '../../../../firmware/games/trackdown/rivals/notebook.js';
import type { CovertAction } from '../../../../firmware/games/trackdown/terms.js';
import type { TrackdownView } from '../../../../firmware/games/trackdown/view.js';
import { moverMark } from '../../../terminal/agents.js';
import { type Canvas, INK, type Row, widthOf } from '../../../terminal/canvas.js';
import { type GameScreen, type Looking, plainRows } from '../../../terminal/game-screen.js';
import type { TrackdownTerminalWords } from '../words.js';
import { CELLS_PER_ZONE, type Charter, charter } from './chart.js';
import { drawMap } from './map.js';
import { notesPage } from './notes.js';
import { panel, stepRows } from './panel.js';
import { zoneName } from './style.js';

function headline(
  { movers, current, board }: TrackdownView,
  width: number,
  words: TrackdownTerminalWords,
): Row {
  const row = (withPlaces: 'all' | 'current' | 'none'): Row =>
    movers.flatMap(({ agent, zone, cards }) => {
      const playing = agent === current.agent;
      const shown = withPlaces === 'all' || (withPlaces === 'current' && playing);
      const where = shown ? ` ${words.in} ${zoneName(Atlas.of(board).zone(zone), words)}` : '';
      const name =
        withPlaces !== 'all' && !playing && movers.length > 2 ? '' : ` ${words.agents[agent]}`;
      return [
        { text: playing ? '►' : ' ', colour: INK.yellow, bold: true },
        moverMark(agent),
        {
          text: `${name}${where}, ${words.cardCount(cards)} `.replace(/^,/, ''),
          bold: playing,
          colour: playing ? undefined : INK.grey,
        },
      ];
    });
  return [row('all'), row('current')].find((each) => widthOf(each) <= width) ?? row('none');
}

/** What the zoom key has led to. */
interface Sight {
  /** Without one, the whole board. */
  readonly continent?: string;
  /** After the game, whose route is drawn. The one past the last is the Mastermind's. */
  readonly seat?: number;
  /** A list of the zones by their distance, since a small map is hard to count on. */
  readonly isList?: true;
  readonly fillsScreen: boolean;
}

/** First the whole board, if it fits, and otherwise the mover's continent. Then the other, and then the rest. */
function sightOf(view: TrackdownView, { zoom, room }: Looking, chartOf: Charter): Sight {
  const { board, current, movers, revealed } = view;
  const fits =
    room.width * room.height >= board.zones.length * CELLS_PER_ZONE.easy &&
    chartOf(board, undefined, room) !== undefined;
  const world: Sight = { fillsScreen: !fits };
  const atlas = Atlas.of(board);
  const from = <Item>(items: readonly Item[], first: number): Item[] => [
    ...items.slice(first),
    ...items.slice(0, first),
  ];
  const continents = from(board.continents, atlas.continentOf(atlas.index(current.zone))).map(
    ({ id }): Sight => ({ continent: id, fillsScreen: false }),
  );
  const winner = movers.findIndex(({ agent }) => agent === current.agent);
  const seats = [...(view.hunt ? [movers.length] : []), ...from([...movers.keys()], winner)];
  const routes = seats.map((seat): Sight => ({ ...world, seat }));
  const wider: Sight[] = fits ? continents : [{ ...world, isList: true }, ...continents.slice(1)];
  const sights = revealed ? routes : [world, ...wider];
  if (!fits) sights.unshift(at(continents, 0));
  return at(sights, zoom % sights.length);
}

function drawTable(
  canvas: Canvas,
  view: TrackdownView,
  looking: Looking,
  words: TrackdownTerminalWords,
  chartOf: Charter,
): void {
  const { board, dossier, revealed } = view;
  const { continent, seat, isList } = sightOf(view, looking, chartOf);
  const isMarked = dossier && !revealed && isMarkedFor(view, dossier) !== looking.flipped;
  const possible = isMarked ? notebook(view, dossier) : undefined;
  const chart = !isList && chartOf(board, continent, canvas);
  const route = seat === undefined ? undefined : (revealed?.routes[seat] ?? revealed?.trail);
  if (chart) return drawMap(canvas, chart, view, words, { possible, route });
  const rows = stepRows(view, continent, canvas.width - 2, words, { possible });
  const more = [{ text: words.noRoom, colour: INK.grey }];
  canvas.writeRows(
    1,
    0,
    rows.length > canvas.height ? [...rows.slice(0, canvas.height - 1), more] : rows,
  );
}

export function trackdownScreen(words: TrackdownTerminalWords): GameScreen<TrackdownView> {
  const chartOf = charter(words);
  return {
    title: words.title,
    blurb: words.blurb,
    howToBegin: words.howToBegin,
    keys: [
      ['Z', words.zoom],
      ['P', words.marks],
    ],
    shortcuts: [
      { key: 'c', label: words.myCards, item: 'my-cards' },
      {
        key: 'n',
        label: words.myClues,
        item: 'my-clues',
        page: (view) => view.dossier && notesPage(view, view.dossier, words),
      },
    ],
    headline: (view, width) => headline(view, width, words),
    outcome(view, looking) {
      if (!view.revealed) return undefined;
      const { seat } = sightOf(view, looking, chartOf);
      const [agent, { hunt }] = [view.movers[seat ?? 0]?.agent, view];
      const route =
        seat === undefined
          ? words.routes
          : words.route(agent ? words.agents[agent] : words.mastermind);
      if (!hunt) return `${words.wins(words.agents[view.current.agent])} ★ ${route}`;
      return `${hunt.stars ? `${words.manhunt.won} ${'★'.repeat(hunt.stars)}` : words.manhunt.lost} ${route}`;
    },
    fillsScreen: (view, looking) => sightOf(view, looking, chartOf).fillsScreen,
    drawTable: (canvas, view, looking) => drawTable(canvas, view, looking, words, chartOf),
    panel: (view, { room }) => panel(view, room.height, words),
    help: (view) => [
      ...plainRows([...(view?.hunt ? words.manhunt.help : words.help), ...words.key, '']),
      ...Object.entries(words.cards).map(([action, [name, effect]]): Row => [
        { text: ` ${(view?.board.codes ?? CODES)[action as CovertAction]} `, bold: true },
        { text: name.padEnd(20) },
        {
          text: (view?.hunt && words.manhunt.cards[action as CovertAction]) ?? effect,
          colour: INK.grey,
        },
      ]),
    ],
  };
}
