import type { BoardDraft, DraftCode, DraftContinent, DraftPath, DraftZone } from './board.js';

/** A part of a board that a problem or a warning is about. */
type Subject =
  | { readonly kind: 'continent' | 'zone'; readonly id: string }
  | { readonly kind: 'path'; readonly from: string; readonly to: string; readonly mode: string }
  | { readonly kind: 'code'; readonly action: string }
  | { readonly kind: 'name' };

/** A whole draft stands for the board's name. */
export type DraftPart = DraftContinent | DraftZone | DraftPath | DraftCode | BoardDraft;

export interface Concern {
  readonly about: readonly Subject[];
  readonly where: string | undefined;
}

const MOST_PLACES = 6;

function subjectOf(part: DraftPart): Subject {
  if ('id' in part) return { kind: 'number' in part ? 'zone' : 'continent', id: part.id };
  if ('mode' in part) return { kind: 'path', from: part.from, to: part.to, mode: part.mode };
  return 'action' in part ? { kind: 'code', action: part.action } : { kind: 'name' };
}

/** What a fault is about, and so where it stands in its file. `related` parts are involved, but not at fault. */
export function about(parts: readonly DraftPart[], related: readonly DraftPart[] = []): Concern {
  const places = new Set(parts.flatMap(({ where }) => where ?? []));
  return {
    about: [...parts, ...related].map(subjectOf),
    where: [...places].slice(0, MOST_PLACES).join(', ') || undefined,
  };
}
