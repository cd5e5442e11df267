const NEEDED_FOR: Readonly<Record<string, string>> = {
  'node-web-audio-api': 'Sound',
  pdfkit: 'Printing',
  serialport: 'A serial port',
};

export const REMEDY = "install Spy Phone again with npm's --include=optional.";

/** What to install, if this is Node's complaint that one of our optional packages is not there. */
export function missingPackage(reason: string): string | undefined {
  const name = /^Cannot find (?:package|module) '([^']+)'/.exec(reason)?.[1] ?? '';
  if (!Object.hasOwn(NEEDED_FOR, name)) return undefined;
  return `${NEEDED_FOR[name]} needs the optional package ${name}, so ${REMEDY}`;
}
