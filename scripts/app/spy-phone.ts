import { Command, CommanderError } from 'commander';
import { InputError, unknown } from '../../firmware/cartridge/input-error.js';
import manifest from '../../package.json' with { type: 'json' };
import { errorCode, reportError } from './cli/failure.js';
import { SOUND, type SettingFlags, WIRING, repeated, withSettingFlags } from './cli/flags.js';
import {
  withGameChoice,
  withHouseRulesFlag,
  withOwnFlags,
  withTableFlags,
} from './cli/game-flags.js';
import { GAMES } from './games.js';

// A reader that has had enough, such as `head`, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1));
}

const program = new Command('spy-phone')
  .description('A talking spy phone that runs family deduction games.')
  .version(manifest.version)
  .exitOverride()
  .showHelpAfterError('Add --help to see what this command takes.')
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'spy-phone:')) });

const CONFIG_FLAG = [
  '--config <file>',
  'the config file (default: config.yaml in your config folder)',
] as const;

function playingCommand(name: string, isDefault: boolean = false): Command {
  const command = withTableFlags(program.command(name, { isDefault }), 'play');
  return withSettingFlags(command, 'lang', 'data').option(...CONFIG_FLAG);
}

/** A command loads only when it is run, so that `headless` starts without the screen or the hardware. */
function onDemand<Given extends unknown[]>(load: () => Promise<(...given: Given) => unknown>) {
  return async (...given: Given): Promise<void> => {
    const command = await load();
    await command(...given);
  };
}

withSettingFlags(playingCommand('play', true), ...SOUND)
  .description('play in this terminal (the default)')
  .argument('[game]', 'the same as --game')
  .action(async (game: string | undefined, flags: SettingFlags) => {
    const [games, commands] = [
      GAMES.map(({ id }) => id),
      program.commands.map((each) => each.name()),
    ];
    if (game !== undefined && !games.includes(game.toLowerCase()))
      throw new InputError(unknown('command', game, [...commands, ...games]));
    if (game !== undefined && flags.game !== undefined)
      throw new InputError('name the game once: leave out --game.');
    await (await import('./commands/play.js')).play({ ...flags, ...(game && { game }) });
  });

const HEADLESS_WORDS = `
Words: x, o, a run such as xoxo, enter, x+o, lift, dock, down B, up B, wait MS,
and menu ID, as in "menu undo" or "menu language menu es".`;

withSettingFlags(playingCommand('headless'), 'voice')
  .description('read presses from stdin, and print what the phone says as JSON lines')
  .option('--reveal', 'print where everything is hidden')
  .option('--expect <line>', 'exit 1 unless this line was said (repeatable)', repeated)
  .option('--strict', 'exit 1 at the first refusal')
  .option('--audio <file>', 'write what it sounded like, as WAV')
  .option('--from <file>', 'start as this saved game did, with its seed, board and options')
  .addHelpText('after', HEADLESS_WORDS)
  .action(onDemand(async () => (await import('./commands/headless.js')).headless));

withSettingFlags(playingCommand('device'), ...WIRING, ...SOUND, 'web', 'webPort', 'host', 'idleOff')
  .description('run the built phone')
  .action(onDemand(async () => (await import('./commands/device.js')).device));

withSettingFlags(program.command('doctor'), ...WIRING, ...SOUND, 'data')
  .option(...CONFIG_FLAG)
  .description('check the computer, the board, the wiring, the sound and the saves')
  .option('--json', 'run only the checks that need no hands, and print them as JSON')
  .action(onDemand(async () => (await import('./commands/doctor.js')).doctor));

program
  .command('flash')
  .description('put StandardFirmata on an Arduino Uno or Nano')
  .option('--port <path>', "the board's serial port (default: find it)")
  .option('--hex <file>', 'a compiled sketch to write instead')
  .option('--yes', 'do not ask first')
  .action(onDemand(async () => (await import('./commands/flash.js')).flash));

withSettingFlags(program.command('setup'), 'inputs')
  .description('make this Linux computer boot into the game')
  .option('--pins <list>', "pins for the service, such as battery=26 for a cordless Pi's battery")
  .option(...CONFIG_FLAG)
  .option('--dry-run', 'show each change, and make none')
  .option('--undo', 'take out what setup put in')
  .option('--yes', 'make every change without asking')
  .option('--root <folder>', "work on a copy of a system's files, in place of this one")
  .action(onDemand(async () => (await import('./commands/setup.js')).setup));

program
  .command('case')
  .description('write STL files for the case and the dock')
  .requiredOption('--out <folder>', 'where to write them')
  .option('--build <name>', 'usb (a handset on one cable) or pi (self-contained)', 'usb')
  .option('--switch <kind>', 'the dock switch: lever, or reed with a magnet (default: lever)')
  .option(
    '--size <part=mm>',
    'a part as you measured it, such as speaker=40x6; repeatable. Each run lists the parts',
    repeated,
  )
  .option('--tolerance <mm>', 'the gap on each side of a part (default: 0.2)')
  .action(onDemand(async () => (await import('./commands/case.js')).writeCase));

program
  .command('board')
  .description('check a board')
  .argument('[file]', 'the board to check (default: the built-in world)')
  .option('--json', 'print its normal form')
  .option('--new <file>', 'write a starter board to edit (.csv, .tsv, .json or .yaml)')
  .action(onDemand(async () => (await import('./commands/board.js')).board));

withSettingFlags(program.command('web'), 'host')
  .description('serve the phone as a web page, for a mobile, tablet or laptop')
  .option('--port <number>', 'the port; 0 picks a free one', '8007')
  .option('--out <folder>', 'write it as a static site instead')
  .action(onDemand(async () => (await import('./commands/web.js')).web));

const printCommand = withOwnFlags(withGameChoice(program.command('print')), 'print');
withSettingFlags(withHouseRulesFlag(printCommand), 'lang', 'data')
  .description('write the game as a PDF to print, cut and play')
  .requiredOption('--out <file>', 'a .pdf for the kit, or an .svg for the board alone')
  .option('--paper <size>', 'a4 (default) or letter')
  .option('--ink-saver', 'black and white, with no large areas of ink')
  .option(
    '--only <parts>',
    'such as rules,board,pieces; or poster or desk-phone, which the kit leaves out',
  )
  .option(...CONFIG_FLAG)
  .action(onDemand(async () => (await import('./commands/print.js')).print));

withTableFlags(program.command('simulate'), 'simulate')
  .description('play many games among computer rivals, and print statistics')
  .option('--games <number>', 'how many', '1000')
  .option(
    '--level <level>',
    'how well the phone plays where no other flag says: rookie, agent or expert',
  )
  .option('--jobs <number>', 'how many cores to use (default: all)')
  .option('--json', 'print JSON')
  .action(onDemand(async () => (await import('./commands/simulate.js')).simulate));

withSettingFlags(program.command('saves'), 'data')
  .description('list, export, import or delete saved games')
  .option(...CONFIG_FLAG)
  .option('--all', 'list the oldest finished games too')
  .option('--json', 'list them all as JSON')
  .option('--export <game>', 'write one to a file for another phone; give its name, as listed')
  .option('--out <file>', 'where to export it')
  .option('--import <file>', 'add a game that was saved elsewhere')
  .option('--delete <game...>', 'delete these for good')
  .option('--yes', 'delete, or import what is left of a damaged file, without asking')
  .action(onDemand(async () => (await import('./commands/saves.js')).saves));

withSettingFlags(program.command('replay'), 'lang')
  .description('print a saved game as a transcript')
  .argument('<file>', 'the saved game')
  .option('--script', 'print it as headless input instead')
  .action(onDemand(async () => (await import('./commands/replay.js')).replay));

const voice = program.command('voice').description('record a voice of your own');
const voiceCommand = (name: string): Command =>
  withOwnFlags(withSettingFlags(voice.command(name), 'lang'), 'voice');
const scriptCommand = (name: string): Command =>
  voiceCommand(name)
    .option('--game <name>', 'only what is said in this game')
    .option('--most-heard', 'only the 40 phrases that are heard most in a game');
scriptCommand('script')
  .description('print every phrase to record, with its file name')
  .action(onDemand(async () => (await import('./commands/voice.js')).printScript));
scriptCommand('check')
  .description('name the recordings that are missing or unusable')
  .argument('<folder>', 'your recordings')
  .action(onDemand(async () => (await import('./commands/voice.js')).checkPack));
voiceCommand('make')
  .description(
    "record your own board's names, or your own case, in the phone's voice (the first run fetches about 1 GB)",
  )
  .argument('[folder]', 'where to put them (default: BOARD-voice)')
  .action(onDemand(async () => (await import('./commands/voice-make.js')).makePack));

program.helpCommand(true).configureHelp({ showGlobalOptions: true });

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode =
    error instanceof CommanderError ? (error.exitCode === 0 ? 0 : 2) : reportError(error);
}
