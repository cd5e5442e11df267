import type { CreditWords } from '../../sim/manifest/language.js';

export const credits: CreditWords = {
  title: 'Créditos',
  paragraphs: [
    'Spy Phone es software libre con licencia MIT. Es una obra no oficial de aficionados: los creadores de Spy Trackdown, Specter Ops y Secret Weapon no la han hecho ni la respaldan.',
    'Las voces están sintetizadas con Kokoro, de hexgrad (Apache 2.0). Las inglesas son af_heart y bm_george, y las españolas son em_alex y em_santa.',
    'La letra es Fira Sans Condensed (SIL Open Font License). Las costas son de Natural Earth (dominio público).',
    'El programa del Arduino es StandardFirmata (GNU LGPL). Es un archivo aparte, StandardFirmata.hex.',
    'La lista de abajo incluye también todas las bibliotecas que usa este sitio. Abre un nombre para leer su licencia, en inglés.',
  ],
};
