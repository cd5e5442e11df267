import { following } from '../../cartridge/cartridge.js';
import type { Hunter } from './cast.js';
import { Grid } from './grid.js';
import type { TableLines } from './lines.js';
import type { HunterPiece } from './rules/state.js';
import type { SpecterView } from './view.js';

type Change = Partial<SpecterView>;

const named = ({ options }: SpecterView, square: string): number =>
  Grid.of(options.map).named(square);

function changed({ hunters }: SpecterView, hunter: Hunter, change: Partial<HunterPiece>): Change {
  return {
    hunters: hunters.map((each) => (each.hunter === hunter ? { ...each, ...change } : each)),
  };
}

const marked = (_: unknown, __: SpecterView, { marker }: SpecterView): Change => ({ marker });

export const follow = following<TableLines, SpecterView>({
  round: ({ round }) => ({ round }),
  drove: (_, __, { vehicle, hunters, pet }) => ({ vehicle, hunters, pet }),
  moved: ({ hunter, square }, view) =>
    changed(view, hunter, { square: named(view, square), aboard: false }),
  aboard: ({ hunter }, view) => changed(view, hunter, { square: view.vehicle, aboard: true }),
  'pet-moved': (_, __, { pet }) => ({ pet }),
  stunned: ({ hunter }, view) => changed(view, hunter, { stunned: true }),
  'agent-visible': marked,
  'agent-glimpsed': marked,
  spotted: marked,
  'lost-sight': marked,
  'agent-is': ({ agent }) => ({ unmasked: agent }),
  attack: ({ hits }) => ({ hits }),
  'gear-used': (_, __, { hits }) => ({ hits }),
  'objective-done': ({ square }, view) => ({
    objectives: view.objectives.map((each) =>
      each.square === named(view, square) ? { ...each, done: true } : each,
    ),
  }),
  won: (_, __, after) => after,
});
