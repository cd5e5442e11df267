import type { Command } from 'commander';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { withTableFlags } from './game-flags.js';

/** The flags that every way of playing shares, as they were typed. Each game's own come beside them. */
export interface PlayingFlags {
  readonly game?: string;
  readonly seed?: string;
  readonly houseRules?: string;
  readonly lang?: string;
  readonly data?: string;
  readonly config?: string;
}

export const DATA_FLAG = ['--data <folder>', 'where games and settings are kept'] as const;
export const CONFIG_FLAG = [
  '--config <file>',
  'the config file (default: config.yaml in your config folder)',
] as const;
export const LANGUAGE_FLAG = [
  '--lang <code>',
  `the language: ${LANGUAGES.map(({ code }) => code).join(' or ')}`,
] as const;
export const HOST_FLAG = [
  '--host <address>',
  'where to listen, such as 0.0.0.0 for your home network (default: localhost)',
] as const;
export const INPUTS_FLAG = [
  '--inputs <kind>',
  "where the buttons are: firmata (an Arduino, the default) or gpio (a Raspberry Pi's own header)",
] as const;
export const VOICE_FLAG = ['--voice <folder>', 'your own recordings'] as const;

export function withPlayingFlags(command: Command): Command {
  return withTableFlags(command, 'play')
    .option(...LANGUAGE_FLAG)
    .option(...DATA_FLAG)
    .option(...CONFIG_FLAG);
}

export interface WiringFlags {
  readonly inputs?: string;
  readonly port?: string;
  readonly pins?: string;
  readonly active?: string;
  readonly dock?: string;
  readonly emulate?: boolean;
  readonly backend?: string;
  readonly plugin?: readonly string[];
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function withWiringFlags(command: Command): Command {
  return command
    .option(...INPUTS_FLAG)
    .option('--port <path>', "the board's serial port, or tcp://HOST:PORT (default: find it)")
    .option('--emulate', 'use an emulated Arduino, worked from the keyboard')
    .option(
      '--pins <list>',
      'default: x=2,o=3,enter=4,dock=5,light=13; with gpio: 17, 27, 22, 23 and 24',
    )
    .option('--active <level>', "a pressed button's level: low (default) or high")
    .option('--dock <switch>', 'normally-open (default), normally-closed or none')
    .option(
      '--backend <module>',
      'a JavaScript module with your own inputs, in place of an Arduino',
    )
    .option(
      '--plugin <module>',
      'a JavaScript module with parts of your own (repeatable)',
      repeated,
    );
}

export interface SoundFlags {
  readonly mute?: boolean;
  readonly audioDevice?: string;
  readonly earDevice?: string;
  readonly voice?: string;
}

export function withSoundFlags(command: Command): Command {
  return command
    .option('--mute', 'captions only')
    .option(
      '--audio-device <name>',
      'the sound output, or part of its name, as the doctor lists it',
    )
    .option(
      '--ear-device <name>',
      'a second output, such as an earphone, that alone plays secrets, or none',
    )
    .option(...VOICE_FLAG);
}
