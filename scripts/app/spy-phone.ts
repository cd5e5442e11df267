#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError, unknown } from '../../firmware/cartridge/input-error.js';
import manifest from '../../package.json' with { type: 'json' };
import { errorCode, reportError } from './cli/failure.js';
import {
  CONFIG_FLAG,
  DATA_FLAG,
  HOST_FLAG,
  INPUTS_FLAG,
  LANGUAGE_FLAG,
  VOICE_FLAG,
  repeated,
  withPlayingFlags,
  withSoundFlags,
  withWiringFlags,
} from './cli/flags.js';
import {
  withGameChoice,
  withHouseRulesFlag,
  withOwnFlags,
  withTableFlags,
} from './cli/game-flags.js';
import type { BoardFlags } from './commands/board.js';
import type { CaseFlags } from './commands/case.js';
import type { HeadlessFlags } from './commands/headless.js';
import type { PlayFlags } from './commands/play.js';
import type { PrintFlags } from './commands/print.js';
import type { ReplayFlags } from './commands/replay.js';
import type { SavesFlags } from './commands/saves.js';
import type { SetupFlags } from './commands/setup.js';
import type { SimulateFlags } from './commands/simulate.js';
import type { MakeFlags } from './commands/voice-make.js';
import type { VoiceFlags } from './commands/voice.js';
import type { WebFlags } from './commands/web.js';
import type { DeviceFlags } from './device/prepare.js';
import type { DoctorFlags } from './doctor/check.js';
import type { FlashFlags } from './commands/flash.js';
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

// Each command loads on demand, so that `headless` starts without the screen or the hardware.
withSoundFlags(withPlayingFlags(program.command('play', { isDefault: true })))
  .description('play in this terminal (the default)')
  .argument('[game]', 'the same as --game')
  .action(async (game: string | undefined, flags: PlayFlags) => {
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

withPlayingFlags(program.command('headless'))
  .description('read presses from stdin, and print what the phone says as JSON lines')
  .option('--reveal', 'print where everything is hidden')
  .option('--expect <line>', 'exit 1 unless this line was said (repeatable)', repeated)
  .option('--strict', 'exit 1 at the first refusal')
  .option('--audio <file>', 'write what it sounded like, as WAV')
  .option(...VOICE_FLAG)
  .option('--from <file>', 'start as this saved game did, with its seed, board and options')
  .action(async (flags: HeadlessFlags) => (await import('./commands/headless.js')).headless(flags));

withSoundFlags(withWiringFlags(withPlayingFlags(program.command('device'))))
  .description('run the built phone')
  .option('--web', 'show the live table on a tablet or television')
  .option('--web-port <number>', "that page's port; 0 picks a free one (default: 8008)")
  .option(...HOST_FLAG)
  .option('--idle-off <minutes>', 'say goodbye and stop after this long with no press')
  .action(async (flags: DeviceFlags) => (await import('./commands/device.js')).device(flags));

withSoundFlags(withWiringFlags(program.command('doctor')))
  .option(...CONFIG_FLAG)
  .option(...DATA_FLAG)
  .description('check the computer, the board, the wiring, the sound and the saves')
  .option('--json', 'run only the checks that need no hands, and print them as JSON')
  .action(async (flags: DoctorFlags) => (await import('./commands/doctor.js')).doctor(flags));

program
  .command('flash')
  .description('put StandardFirmata on an Arduino Uno or Nano')
  .option('--port <path>', "the board's serial port (default: find it)")
  .option('--hex <file>', 'a compiled sketch to write instead; this needs no network')
  .option('--yes', 'do not ask first')
  .action(async (flags: FlashFlags) => (await import('./commands/flash.js')).flash(flags));

program
  .command('setup')
  .description('make this Linux computer boot into the game')
  .option(...INPUTS_FLAG)
  .option('--pins <list>', "pins for the service, such as battery=26 for a cordless Pi's battery")
  .option(...CONFIG_FLAG)
  .option('--dry-run', 'show each change, and make none')
  .option('--undo', 'take out what setup put in')
  .option('--yes', 'make every change without asking')
  .option('--root <folder>', "work on a copy of a system's files, in place of this one")
  .action(async (flags: SetupFlags) => (await import('./commands/setup.js')).setup(flags));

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
  .action(async (flags: CaseFlags) => (await import('./commands/case.js')).writeCase(flags));

program
  .command('board')
  .description('check a board')
  .argument('[file]', 'the board to check (default: the built-in world)')
  .option('--json', 'print its normal form')
  .option('--new <file>', 'write a starter board to edit (.csv, .tsv, .json or .yaml)')
  .action(async (file: string | undefined, flags: BoardFlags) =>
    (await import('./commands/board.js')).board(file, flags),
  );

program
  .command('web')
  .description('serve the phone as a web page, for a mobile, tablet or laptop')
  .option('--port <number>', 'the port; 0 picks a free one', '8007')
  .option(...HOST_FLAG)
  .option('--out <folder>', 'write it as a static site instead')
  .action(async (flags: WebFlags) => (await import('./commands/web.js')).web(flags));

withHouseRulesFlag(withOwnFlags(withGameChoice(program.command('print')), 'print'))
  .description('write the game as a PDF to print, cut and play')
  .requiredOption('--out <file>', 'a .pdf for the kit, or an .svg for the board alone')
  .option('--paper <size>', 'a4 (default) or letter')
  .option('--ink-saver', 'black and white, with no large areas of ink')
  .option('--only <parts>', 'such as rules,board,pieces; or poster, which the whole kit leaves out')
  .option(...LANGUAGE_FLAG)
  .option(...DATA_FLAG)
  .option(...CONFIG_FLAG)
  .action(async (flags: PrintFlags) => (await import('./commands/print.js')).print(flags));

withTableFlags(program.command('simulate'), 'simulate')
  .description('play many games among computer rivals, and print statistics')
  .option('--games <number>', 'how many', '1000')
  .option(
    '--level <level>',
    'how well the phone plays where no other flag says: rookie, agent or expert',
  )
  .option('--jobs <number>', 'how many cores to use (default: all)')
  .option('--json', 'print JSON')
  .action(async (flags: SimulateFlags) => (await import('./commands/simulate.js')).simulate(flags));

program
  .command('saves')
  .description('list, export, import or delete saved games')
  .option(...DATA_FLAG)
  .option(...CONFIG_FLAG)
  .option('--all', 'list the oldest finished games too')
  .option('--json', 'list them all as JSON')
  .option('--export <game>', 'write one to a file for another phone; give its name, as listed')
  .option('--out <file>', 'where to export it')
  .option('--import <file>', 'add a game that was saved elsewhere')
  .option('--delete <game...>', 'delete these for good')
  .option('--yes', 'delete, or import what is left of a damaged file, without asking')
  .action(async (flags: SavesFlags) => (await import('./commands/saves.js')).saves(flags));

program
  .command('replay')
  .description('print a saved game as a transcript')
  .argument('<file>', 'the saved game')
  .option('--script', 'print it as headless input instead')
  .option(...LANGUAGE_FLAG)
  .action(async (file: string, flags: ReplayFlags) =>
    (await import('./commands/replay.js')).replay(file, flags),
  );

const voice = program.command('voice').description('record a voice of your own');
const voiceCommand = (name: string): Command =>
  withOwnFlags(voice.command(name).option(...LANGUAGE_FLAG), 'voice');
const scriptCommand = (name: string): Command =>
  voiceCommand(name)
    .option('--game <name>', 'only what is said in this game')
    .option('--most-heard', 'only the 40 phrases that are heard most in a game');
scriptCommand('script')
  .description('print every phrase to record, with its file name')
  .action(async (flags: VoiceFlags) => (await import('./commands/voice.js')).printScript(flags));
scriptCommand('check')
  .description('name the recordings that are missing or unusable')
  .argument('<folder>', 'your recordings')
  .action(async (folder: string, flags: VoiceFlags) =>
    (await import('./commands/voice.js')).checkPack(folder, flags),
  );
voiceCommand('make')
  .description(
    "record your own board's names in the phone's voice (the first run fetches about 1 GB)",
  )
  .argument('[folder]', 'where to put them (default: BOARD-voice)')
  .action(async (folder: string | undefined, flags: MakeFlags) =>
    (await import('./commands/voice-make.js')).makePack(folder, flags),
  );

program.helpCommand(true).configureHelp({ showGlobalOptions: true });

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode =
    error instanceof CommanderError ? (error.exitCode === 0 ? 0 : 2) : reportError(error);
}
