import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '../../../firmware/cartridge/input-error.js';
import type { OutputNames } from '../../../hal/sound-card/choose.js';
import { configTemplate, withSettings } from '../../../sim/files/config.js';
import { decodeText, readText } from '../../../sim/files/text.js';
import { Failure } from './failure.js';
import { fileTrouble } from './files.js';
import { houseRuleLists } from './game-flags.js';

export function saveSettings(file: string, settings: Readonly<Record<string, unknown>>): void {
  try {
    const bytes = existsSync(file) ? readFileSync(file) : new Uint8Array();
    const before = decodeText(bytes).trim() ? readText(bytes) : configTemplate(houseRuleLists());
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.new`, withSettings(before, settings), { flush: true });
    renameSync(`${file}.new`, file);
  } catch (error) {
    throw new Failure(fileTrouble(file, error));
  }
  console.log(`Saved in ${printable(file)}.`);
}

export function saveOutputs(file: string, { loud, ear }: OutputNames): void {
  saveSettings(file, { ...(loud && { 'audio-device': loud }), ...(ear && { 'ear-device': ear }) });
}
