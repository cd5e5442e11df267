import type { CreditWords } from '../../sim/manifest/language.js';

export const credits: CreditWords = {
  title: 'Credits',
  paragraphs: [
    'Spy Phone is free software under the MIT licence. It is an unofficial fan work, not made or endorsed by the makers of Spy Trackdown, Specter Ops or Secret Weapon.',
    'The voices are synthesised with Kokoro by hexgrad (Apache 2.0). The English ones are af_heart and bm_george, and the Spanish ones are em_alex and em_santa.',
    'The font is Fira Sans Condensed (SIL Open Font License). The coastlines are from Natural Earth (public domain).',
    'The sketch for the Arduino is StandardFirmata (GNU LGPL). It is a separate file, StandardFirmata.hex.',
    'The list below also has every library that this site uses. Open a name to read its licence.',
  ],
};
