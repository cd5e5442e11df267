import { at } from '../../../common/lists.js';
import type { Writable } from '../../../common/writable.js';
import { type Line, aside, withSound } from '../../../phone/speech/line.js';
import { Grid } from '../grid.js';
import { aloud } from '../lines.js';
import type { Options } from '../options.js';
import type { HunterFigure, Sheet, State } from './state.js';

/** One action being worked out: a copy of the state to change, and the events so far. */
export class Play {
  readonly options: Options;
  readonly grid: Grid;
  readonly state: Writable<State>;
  readonly events: Line[] = [];

  constructor(options: Options, state: State) {
    this.options = options;
    this.grid = Grid.of(options.map);
    this.state = { ...state };
  }

  get hunter(): HunterFigure {
    return at(this.state.hunters, this.state.active);
  }

  say(line: Line): void {
    this.events.push(line);
  }

  write(changes: Partial<Sheet>): void {
    this.state.sheet = { ...this.state.sheet, ...changes };
  }

  change(changes: Partial<HunterFigure>, index: number = this.state.active): void {
    this.state.hunters = this.state.hunters.with(index, {
      ...at(this.state.hunters, index),
      ...changes,
    });
  }

  /** Places the marker. The first sighting also tells which agent this is. */
  mark(square: number, visible: boolean): void {
    const { state } = this;
    state.marker = { square, visible, round: state.round };
    if (!state.unmasked)
      this.say(aloud('agent-is', { agent: (state.unmasked = state.sheet.agent) }));
  }

  end(how: 'captured' | 'time' | 'escaped'): void {
    const side = how === 'escaped' ? 'agent' : 'hunters';
    this.state.phase = 'over';
    this.state.winner = side;
    this.say(
      withSound(
        side === 'agent' && this.options.quarry !== 'human' ? 'failure' : 'victory',
        aloud('won', { side, how }),
      ),
    );
    this.say(
      aside(
        aloud('route', { squares: this.state.sheet.route.map((square) => this.grid.name(square)) }),
      ),
    );
  }
}
