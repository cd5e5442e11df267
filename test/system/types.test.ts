import { resolve } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';

const PRELUDE = `
  import type { Prompt } from '../firmware/cartridge/prompt.js';
  import type { PublicLine, SecretLine } from '../firmware/cartridge/line.js';
  import { specterOps } from '../firmware/games/specter-ops/cartridge.js';
  import type { State } from '../firmware/games/specter-ops/rules/state.js';
  import type { SpecterView } from '../firmware/games/specter-ops/view.js';
  import { Phone } from '../firmware/phone/phone.js';
  import type { Hal } from '../hal/ports/hal.js';
  import type { Utterance } from '../hal/ports/speaker.js';
  import { specterOpsManifest as manifest } from '../sim/games/specter-ops/manifest.js';
  import type { SpecterWords } from '../sim/games/specter-ops/words.js';
  import type { TrackdownPageWords, TrackdownPaperWords } from '../sim/games/trackdown/words.js';
  import { hosted } from '../sim/manifest/hosted-game.js';
  import type { GameScreen } from '../sim/terminal/game-screen.js';
  import type { TerminalWords } from '../sim/terminal/words.js';
  import type { TableMaker } from '../sim/web/web-game.js';
  import { PLACES } from '../voice-assets/es/games/trackdown/places.js';
  import { spanish } from '../voice-assets/es/index.js';

  declare function a<Thing>(): Thing;
  declare const secret: SecretLine, aloud: PublicLine;
  const atEar = { player: 'agent', lines: [aloud] };
  const words = spanish.games['specter-ops'];
`;

/** In each, «this compiles¦and this does not». The two differ in nothing else, so neither fails by accident. */
const CASES = {
  "a screen that needs the state, in a game's manifest": `const it: typeof manifest = { ...manifest, screen: async () => a<GameScreen<«SpecterView¦State»>>() };`,
  "a table that needs the state, in a game's manifest": `const it: typeof manifest = { ...manifest, table: async () => a<TableMaker<«SpecterView¦State»>>() };`,
  "one game's screen as a screen for any": `const it: GameScreen<«State¦unknown»> = a<GameScreen<State>>();`,
  'a language with no games, in the list': `hosted(manifest, [{ ...spanish, games: «spanish.games¦{}» }]);`,
  'a language with no games, in a phone': `new Phone({ hal: a<Hal>(), games: [specterOps()], languages: [{ ...spanish, games: «spanish.games¦{}» }] });`,
  "another game's words": `hosted(manifest, [{ ...spanish, games: { 'specter-ops': «words¦spanish.games.trackdown» } }]);`,
  'wording that takes the wrong arguments': `const it: SpecterWords['spoken'] = { ...words.spoken, round: ({ «round¦turn»: count }) => [String(count)] };`,

  'a spoken line left out': `const it: SpecterWords['spoken'] = a<Omit<SpecterWords['spoken'], «never¦'clear'»>>();`,
  'a word of the terminal left out': `const it: TerminalWords = a<Omit<TerminalWords, «never¦'quit'»>>();`,
  'a word of the page left out': `const it: TrackdownPageWords = a<Omit<TrackdownPageWords, «never¦'loadBoard'»>>();`,
  'a printed word left out': `const it: TrackdownPaperWords = a<Omit<TrackdownPaperWords, «never¦'notepad'»>>();`,
  'a city left out': `const it: typeof PLACES = a<Omit<typeof PLACES, «never¦'London'»>>();`,
  'a language with no printed words': `hosted(manifest, [a<Omit<typeof spanish, «never¦'paper'»>>()]);`,

  'a secret on the loud channel': `const it: Utterance = { ...a<Utterance>(), secret: true, channel: «'ear'¦'loud'» };`,
  'a secret in a loud question': `const it: Prompt<1> = { kind: 'yes-no', ask: [secret], yes: 1, no: 1, «atEar¦» };`,
  'a secret choice in a loud list': `const it: Prompt<1> = { kind: 'list', ask: [aloud], choices: [{ label: secret, answer: 1 }], «atEar¦» };`,
  'a secret choice in a loud code': `const it: Prompt<1> = { kind: 'code', ask: [], choices: [{ code: 'X', label: secret, answer: 1 }], unknownCode: aloud, «atEar¦» };`,
  'a secret in the call to pick up': `const it: Prompt<1> = { kind: 'message', call: { player: '', lines: [«aloud¦secret»] }, secrets: [], answer: 1 };`,
};

const sources = new Map(
  Object.entries(CASES).flatMap(([name, code], index) =>
    ['$1', '$2'].map((side) => [
      resolve(`test/case-${index}-${side[1]}.ts`).replaceAll('\\', '/'),
      { name, text: PRELUDE + code.replace(/«(.*)¦(.*)»/, side) },
    ]),
  ),
);
let program;

beforeAll(() => {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.',
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => sources.get(file)?.text ?? ts.sys.readFile(file);
  program = ts.createProgram([...sources.keys()], options, host);
}, 120_000);

it.each(Object.keys(CASES))('%s does not compile', (name) => {
  const [sound, broken] = [...sources]
    .filter(([, source]) => source.name === name)
    .map(([file]) =>
      program
        .getSemanticDiagnostics(program.getSourceFile(file))
        .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
    );
  expect(sound).toEqual([]);
  expect(broken).not.toEqual([]);
});
