import type { GameFlag } from '../../manifest/flags.js';
import { SEAT_FLAGS } from '../../manifest/seat-flags.js';

export const FLAGS: readonly GameFlag[] = [
  ...SEAT_FLAGS,
  {
    name: 'hints',
    value: 'list',
    help: 'help for young agents, such as goldhawk:full (none, notebook, full)',
  },
  {
    name: 'board',
    value: 'file',
    help: 'world (default), islands, or a board file of your own',
    uses: ['play', 'simulate', 'print', 'voice'],
  },
  {
    name: 'cards',
    value: 'kind',
    help: 'printed (paper cards) or dealt (the phone keeps the hands)',
  },
  {
    name: 'scenario',
    value: 'file',
    help: 'JSON that fixes the start, the hiding places or the hands',
  },
  {
    name: 'mode',
    value: 'kind',
    help: 'race (default), or manhunt: one team against a Mastermind who runs',
  },
  { name: 'difficulty', value: 'level', help: 'of a manhunt: easy, normal (default) or hard' },
  {
    name: 'case',
    value: 'file',
    help: 'a manhunt with a story: 1 to 8, next, today, a date, or a case file of your own',
    uses: ['play', 'simulate', 'voice'],
  },
];
