import { following } from '../../cartridge/cartridge.js';
import type { Agent } from '../../cartridge/seating/agents.js';
import type { TableLines } from './lines.js';
import type { Mover } from './rules/state.js';
import type { TrackdownView } from './view.js';

function changed(
  { movers, current }: TrackdownView,
  agent: Agent,
  change: (mover: Mover) => Partial<Mover>,
): Pick<TrackdownView, 'movers' | 'current'> {
  const own = (mover: Mover): Mover =>
    mover.agent === agent ? { ...mover, ...change(mover) } : mover;
  return { movers: movers.map(own), current: own(current) };
}

const lostTurn = (view: TrackdownView, agent: Agent, by: number): Partial<TrackdownView> =>
  changed(view, agent, ({ lostTurns }) => ({ lostTurns: lostTurns + by }));

const onTheTrail = (
  _: unknown,
  __: unknown,
  { hunt, dossier, traps }: TrackdownView,
): Partial<TrackdownView> => ({ hunt, dossier, traps });

export const follow = following<TableLines, TrackdownView>({
  moved: ({ agent, zone }, view) => changed(view, agent, () => ({ zone })),
  closed: (_, __, { closures }) => ({ closures }),
  reopened: ({ what }, { closures }) => ({
    closures: closures.filter((closure) => closure.what !== what),
  }),
  'trap-set': (trap, { traps }) => ({
    traps: [...traps.filter(({ agent, zone }) => agent !== trap.agent || zone !== trap.zone), trap],
  }),
  'trap-sprung': ({ agent }, view, { traps }) => ({ traps, ...lostTurn(view, agent, 1) }),
  'capture-failed': ({ agent }, view, { signs }) =>
    view.hunt ? {} : { signs, ...lostTurn(view, agent, 1) },
  'mastermind-fled': onTheTrail,
  'mastermind-slipped': onTheTrail,
  'smoke-bomb': onTheTrail,
  'mastermind-stuck': onTheTrail,
  'mastermind-trapped': onTheTrail,
  'plot-clock': (_, __, { hunt }) => ({ hunt }),
  'turn-lost': ({ agent }, view) => lostTurn(view, agent, -1),
  'extra-turn-lost': ({ agent }, view) => lostTurn(view, agent, -1),
  reward: ({ agent }, view, { movers }) =>
    changed(view, agent, (own) => ({
      cards: (movers.find((mover) => mover.agent === agent) ?? own).cards,
    })),
  won: (_, __, after) => after,
  lost: (_, __, after) => after,
});
