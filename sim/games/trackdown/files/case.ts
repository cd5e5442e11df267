import { type Case, checkCase } from '../../../../firmware/games/trackdown/manhunt/casebook.js';
import { readText } from '../../../files/text.js';
import { parseYaml } from '../../../files/yaml.js';

/** YAML, of which JSON is a part. */
export function readCase(bytes: Uint8Array): Case {
  return checkCase(parseYaml(readText(bytes)));
}
