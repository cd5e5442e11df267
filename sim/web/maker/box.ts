// What the maker's page offers, apart from its words.

/** Estimates, in US dollars. The build guide has the same table. */
export const DESK_PRICES = {
  nano: 5,
  buttons: 2,
  dock: 1,
  light: 1,
  adapter: 4,
  earphone: 2,
  supplies: 4,
  tools: 18,
};

export const PAPER_SIZES = ['a4', 'letter'] as const;
export const CASE_BUILDS = ['usb', 'pi'] as const;

export const deskPhoneFile = (language: string, paper: string): string =>
  `desk-phone-${language}-${paper}.pdf`;

/** In the order to print them. The two builds share the first and the last. */
export const caseFiles = (build: string): string[] =>
  ['fit-test', `${build}-shell`, `${build}-lid`, `${build}-dock`, 'antenna'].map(
    (piece) => `${piece}.stl`,
  );

export const printedFiles = (languages: readonly { readonly code: string }[]): string[] => [
  ...languages.flatMap(({ code }) => PAPER_SIZES.map((paper) => deskPhoneFile(code, paper))),
  ...new Set(CASE_BUILDS.flatMap(caseFiles)),
];

/** `address` is where the Pi finds the package, which it saves as `file`. */
export const piLines = (address: string, file: string): string[] => [
  'sudo apt update',
  'sudo apt install --no-install-recommends curl nodejs npm gpiod libasound2t64',
  `curl -fLO ${address}`,
  `sudo npm install -g --ignore-scripts ./${file}`,
  'spy-phone setup --inputs gpio --pins battery=26',
  'sudo reboot',
];
