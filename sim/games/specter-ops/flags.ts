import { type Flags, type GameFlag, listOf, wordIn } from '../../manifest/flags.js';

export const SPECTER_FLAGS: readonly GameFlag[] = [
  { name: 'quarry', value: 'who', help: 'the Agent is a rookie, agent, expert or human' },
  { name: 'map', value: 'name', help: 'full or short' },
  { name: 'hunters', value: 'list', help: 'two of hawk,echo,bolt,keeper', example: 'hawk,echo' },
  { name: 'vehicle', value: 'name', help: 'rhino or comet' },
];

export function readSpecterFlags({ quarry, map, hunters, vehicle }: Flags): object {
  return {
    quarry: wordIn(quarry),
    map: wordIn(map),
    hunters: hunters === undefined ? undefined : listOf(hunters).map(wordIn),
    vehicle: wordIn(vehicle),
  };
}
