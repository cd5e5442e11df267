import { type Case, checkCase } from '../../../../firmware/games/trackdown/manhunt/casebook.js';
import { readText } from '../../../files/text.js';
import { parseYaml } from '../../../files/yaml.js';

/** A line of story with a colon or a "#1" in it, which YAML would refuse or cut short. */
const LOOSE_STORY =
  /^((?:title|villain|plot|threat|ending):[ \t]+)(?![\s|>"'])(.*(?::\s| #\S).*)$/gim;

/** YAML, of which JSON is a part. */
export function readCase(bytes: Uint8Array): Case {
  const text = readText(bytes).replace(
    LOOSE_STORY,
    (_, key: string, words: string) => key + JSON.stringify(words),
  );
  return checkCase(parseYaml(text));
}
