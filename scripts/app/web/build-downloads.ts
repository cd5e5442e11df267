import { entryOf } from '../../../firmware/cartridge/lists.js';
import { deskPhonePdf } from '../../../sim/paper/publish.js';
import { parseDesign } from '../../../sim/prop/case/design.js';
import { casePieces } from '../../../sim/prop/case/pieces.js';
import { stl } from '../../../sim/prop/case/stl.js';
import { CASE_BUILDS, PAPER_SIZES, deskPhoneFile } from '../../../sim/web/maker/box.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { loadFonts } from '../cli/fonts.js';

const PIECES = new Map(CASE_BUILDS.flatMap((build) => [...casePieces(parseDesign({ build }))]));

/** One of `printedFiles`: the desk phone's pages, or a piece of the case for the default parts. */
export async function makePrinted(name: string): Promise<Uint8Array> {
  for (const language of LANGUAGES) {
    const paper = PAPER_SIZES.find((each) => name === deskPhoneFile(language.code, each));
    if (!paper) continue;
    const paperWords = await language.paper();
    return deskPhonePdf({ fonts: loadFonts(), language: language.code, paperWords, paper });
  }
  return stl(entryOf(PIECES, name.replace('.stl', '')));
}
