import type { SoundWords } from '../../sim/web/prop/sound-words.js';

export const sound: SoundWords = {
  whyMicrophone:
    'Please allow the microphone: the browser lists your speakers and earphones only then, and nothing is recorded.',
  refused:
    'Without the microphone the page cannot find an earpiece, so allow it from the icon beside the address. Nothing is recorded.',
  'no-microphone':
    "The browser found no microphone to ask about, so plug one in, or allow it in this site's settings.",
  'no-output': 'The browser finds no sound output, so plug in a speaker.',
  cannotChoose:
    'This browser cannot send secrets to an earpiece as Chrome and Edge can, so they go behind a cover on the screen.',
  opening: 'Trying the sound…',
  howToAnswer: 'Answer with O or X on the handset, or here.',
  onlyIfInside:
    'Say yes only if this speaker is inside the handset, because secrets will be whispered through it. The desk phone has an earphone, so for that say no.',
  yes: 'Yes (O)',
  no: 'No (X)',
  again: 'Look again',
  useCovers: 'Show secrets on the screen instead',
  asleep: 'The browser needs one tap before it will play sound.',
  wake: 'Turn the sound on',
  unlisted: 'To find your speakers again, the browser needs the microphone. Nothing is recorded.',
  allow: 'Allow it',
  playingOn: (output) => `Now playing on: ${output}`,
  lost: {
    loud: (output) => `The table's speaker is lost (${output}). Plug it in again.`,
    ear: (output) => `The earpiece is lost (${output}). Secrets wait until it is plugged in again.`,
  },
};
