import { LANGUAGES } from '../../../voice-assets/languages.js';
import { writeOutput } from '../../app/cli/files.js';
import { launchChromium } from '../chromium.js';
import { casePicture, handsetPicture } from './case-picture.js';
import { KIT_PICTURES, kitPicture } from './kit-pictures.js';
import { browserPicture, tableScreenPicture } from './page-pictures.js';
import { sampleTurn } from './sample-turn.js';
import { terminalPicture } from './terminal-picture.js';
import { WIRING_DIAGRAMS } from './wiring-diagram.js';

for (const [build, diagram] of Object.entries(WIRING_DIAGRAMS))
  writeOutput(`docs/images/wiring-${build}.svg`, diagram());
writeOutput('docs/images/case.png', casePicture());
writeOutput('docs/images/handset.png', handsetPicture());
for (const [name, picture] of Object.entries(KIT_PICTURES))
  writeOutput(`docs/images/${name}.png`, await kitPicture(picture));
for (const language of LANGUAGES)
  writeOutput(`docs/sounds/turn-${language.code}.mp3`, await sampleTurn(language));

const browser = await launchChromium();
writeOutput('docs/images/terminal.png', await terminalPicture(browser));
writeOutput('docs/images/browser.png', await browserPicture(browser));
writeOutput('docs/images/table-screen.png', await tableScreenPicture(browser));
await browser.close();
