import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { secretWeapon } from '../../firmware/games/secret-weapon/cartridge.js';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { cli } from '../support/cli.js';
import { Table } from '../support/table.js';

/** After a change of wording or rules, `npx vitest run test/playthroughs --update` rewrites the transcripts. */
const GAMES = [
  [
    'trackdown-paper',
    'examples/trackdown-win.txt',
    'demo',
    trackdown({ agents: ['blackfire', 'goldhawk'] }),
  ],
  ['trackdown-dealt', 'test/playthroughs/trackdown-dealt.script', 'family', trackdown()],
  [
    'trackdown-manhunt',
    'examples/manhunt-win.txt',
    'demo',
    trackdown({ agents: ['blackfire', 'goldhawk'], cards: 'dealt', mode: 'manhunt', case: 1 }),
  ],
  [
    'secret-weapon',
    'examples/secret-weapon-win.txt',
    'demo',
    secretWeapon({ agents: ['blackfire', 'goldhawk'] }),
  ],
];

const spoken = (said) =>
  said
    .map(
      ({ channel, sound, text }) =>
        `    ${channel === 'ear' ? '(at the ear) ' : ''}${sound ? `[${sound}] ` : ''}${text}\n`,
    )
    .join('');

it.each(GAMES)('%s reads as it did', async (name, script, seed, game) => {
  const table = await Table.on({ games: [game], seed });
  let transcript = spoken(table.said);
  for (const line of readFileSync(script, 'utf8').trimEnd().split('\n')) {
    transcript += `${line}\n${spoken(await table.do(line))}`;
  }
  expect(table.said.at(-1).line).toBe('ask-play-again');
  await expect(transcript).toMatchFileSnapshot(`${name}.txt`);
});

it.each(['trackdown', 'manhunt', 'specter-ops', 'secret-weapon'])(
  'the example of %s wins by the command in its header',
  (game) => {
    const script = readFileSync(`examples/${game}-win.txt`, 'utf8');
    const [command] = /(?<=spy-phone )headless[^<\n]*/.exec(script);
    const { status, stdout } = cli([...command.trim().split(' '), '--strict'], script);
    expect(status).toBe(0);
    expect(stdout).toMatch(/"line":"won","args":{"(agent"|side":"hunters")/);
  },
);
