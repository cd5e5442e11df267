import { join } from 'node:path';
import { type CaseChoices, parseDesign, typedSizes } from '../../../sim/prop/case/design.js';
import { checkFit } from '../../../sim/prop/case/check-fit.js';
import { casePieces } from '../../../sim/prop/case/pieces.js';
import { stl } from '../../../sim/prop/case/stl.js';
import { writeOutput } from '../cli/files.js';

export interface CaseFlags extends CaseChoices {
  readonly out: string;
}

export function writeCase(flags: CaseFlags): void {
  const design = parseDesign(flags);
  checkFit(design);
  for (const [name, piece] of casePieces(design))
    writeOutput(join(flags.out, `${name}.stl`), stl(piece));
  console.log(
    `It has a ${design.dockSwitch} switch, ${design.tolerance} mm of tolerance, and room for these parts. Change one with --size.`,
  );
  for (const size of typedSizes(design)) console.log(`  ${size}`);
  console.log(
    'This design has never been printed. Measure your parts, and print fit-test.stl first.',
  );
}
