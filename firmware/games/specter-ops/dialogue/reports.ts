import type { Confidence } from '../../../cartridge/cartridge.js';
import type { PublicLine } from '../../../cartridge/line.js';
import { Grid } from '../grid.js';
import { aloud } from '../lines.js';
import type { SpecterView } from '../view.js';
import { sheetLines } from './secrets.js';

export function status({
  options,
  round,
  hunters,
  pet,
  vehicle,
  marker,
  objectives,
  hits,
  unmasked,
}: SpecterView): PublicLine[] {
  const name = (square: number): string => Grid.of(options.map).name(square);
  return [
    aloud('round', { round }),
    ...hunters.map(({ hunter, square, aboard }) =>
      aboard ? aloud('aboard', { hunter }) : aloud('status', { hunter, square: name(square) }),
    ),
    ...(pet && !pet.aboard ? [aloud('pet-moved', { square: name(pet.square) })] : []),
    ...hunters.filter(({ stunned }) => stunned).map(({ hunter }) => aloud('stunned', { hunter })),
    aloud('status-vehicle', { square: name(vehicle) }),
    ...(marker
      ? [
          marker.visible
            ? aloud('agent-visible', { square: name(marker.square) })
            : aloud('status-sighting', { square: name(marker.square), round: marker.round }),
        ]
      : []),
    ...(unmasked ? [aloud('agent-is', { agent: unmasked })] : []),
    aloud('status-objectives', {
      squares: objectives.filter(({ done }) => !done).map(({ square }) => name(square)),
    }),
    aloud('status-damage', { hits }),
    aloud('limits', { rounds: options.map.rounds, exits: options.map.exits }),
  ];
}

export function confidences({ options, dossier }: SpecterView): Confidence[] {
  if (!dossier || options.quarry !== 'human' || dossier.step === 'identity') return [];
  const secrets = sheetLines(Grid.of(options.map), dossier);
  return [{ id: 'my-sheet', label: aloud('my-sheet'), secrets }];
}
