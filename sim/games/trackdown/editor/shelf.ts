import * as v from 'valibot';
import { isSame } from '../../../../firmware/cartridge/lists.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { UNNAMED } from '../../../../firmware/games/trackdown/board/names.js';
import { boardFrom } from '../../../../firmware/games/trackdown/board/normal-form.js';
import { ACTIONS, MODES } from '../../../../firmware/games/trackdown/terms.js';
import type { FormParts } from '../../../web/form.js';
import type { Drawing } from './drawing.js';

const [BOARDS, DRAFT, PHOTO] = ['boards.json', 'board-draft.json', 'board-draft-photo'];

const StoredBoards = v.object({
  version: v.literal(1),
  boards: v.array(v.object({ id: v.number(), board: v.unknown() })),
});

const [text, number] = [v.string(), v.number()];
const StoredDraft = v.object({
  version: v.literal(1),
  of: v.optional(number),
  drawing: v.object({
    name: text,
    continents: v.array(v.object({ id: text, name: text, opposite: v.optional(text) })),
    zones: v.array(
      v.object({ id: text, continent: text, number, name: text, x: number, y: number }),
    ),
    paths: v.array(v.object({ from: text, to: text, mode: v.picklist(MODES) })),
    codes: v.record(v.picklist(ACTIONS), text),
  }),
});

export interface Shelved {
  readonly id: number;
  readonly board: Board;
}

export interface FromFile {
  readonly board?: Board;
  /** Empty, for a board that came from the shelf. */
  readonly file?: string;
}

export interface Draft {
  readonly drawing: Drawing;
  /** The board on the shelf that it will replace. */
  readonly of?: number;
}

function parsed<Schema extends v.GenericSchema>(
  schema: Schema,
  json: string,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  return result.success ? result.output : undefined;
}

/** The boards that this browser keeps, and the one that is being drawn. */
export class Shelf {
  readonly #storage: FormParts['storage'];
  /** As stored, so that one which cannot be read is not lost. */
  #entries: v.InferOutput<typeof StoredBoards>['boards'] = [];
  /** The stored list is damaged or is a newer release's, so it is never written over. */
  #isForeign = false;

  private constructor(storage: FormParts['storage']) {
    this.#storage = storage;
  }

  static async open(storage: FormParts['storage']): Promise<Shelf> {
    const shelf = new Shelf(storage);
    const json = await storage.read(BOARDS);
    const stored = json === undefined ? { boards: [] } : parsed(StoredBoards, json);
    [shelf.#entries, shelf.#isForeign] = [stored?.boards ?? [], !stored];
    return shelf;
  }

  /** Newest first. */
  get boards(): Shelved[] {
    return this.#entries.toReversed().flatMap((entry) => {
      try {
        return { id: entry.id, board: (entry.board = boardFrom(entry.board)) };
      } catch {
        return [];
      }
    });
  }

  /** Whether changes will be gone with the page. */
  get isAtRisk(): boolean {
    return (
      this.#isForeign || this.#storage.unsaved.some((name) => name === BOARDS || name === DRAFT)
    );
  }

  /** In place of the board with this id, if there is one. A board that is here already is not added twice. */
  async keep(board: Board, replacing?: number): Promise<Shelved> {
    const twin = this.boards.find((each) => isSame(each.board, board));
    if (twin && replacing === undefined) return twin;
    const id = replacing ?? 1 + Math.max(0, ...this.#entries.map((each) => each.id));
    await this.#store([...this.#entries.filter((each) => each.id !== id), { id, board }]);
    return { id, board };
  }

  /** A spreadsheet has no title, so its file's name stands for one. */
  async keepFile({ board, file }: FromFile): Promise<void> {
    if (!board || file === '') return;
    const name =
      file && board.name === UNNAMED ? file.replace(/\.\w+$/, '').slice(0, 80) : board.name;
    await this.keep(boardFrom({ ...board, name }));
  }

  /** A draft of it goes on as a new board, since its id will be given to another. */
  async remove(id: number): Promise<void> {
    const draft = await this.draft();
    if (draft?.of === id) await this.saveDraft({ drawing: draft.drawing });
    await this.#store(this.#entries.filter((each) => each.id !== id));
  }

  async draft(): Promise<Draft | undefined> {
    return parsed(StoredDraft, (await this.#storage.read(DRAFT)) ?? '');
  }

  saveDraft(draft: Draft): Promise<void> {
    return this.#write(DRAFT, JSON.stringify({ ...draft, version: 1 }));
  }

  /** The draft's photograph, as a JPEG in base 64. */
  photo(): Promise<string | undefined> {
    return this.#storage.read(PHOTO);
  }

  savePhoto(photo: string): Promise<void> {
    return this.#write(PHOTO, photo);
  }

  async dropDraft(): Promise<void> {
    for (const name of [DRAFT, PHOTO]) await this.#storage.remove(name).catch(() => {});
  }

  /** What cannot be saved is held in memory, and `isAtRisk` says so. */
  #write(name: string, text: string): Promise<void> {
    return this.#storage.write(name, text).catch(() => {});
  }

  async #store(boards: v.InferOutput<typeof StoredBoards>['boards']): Promise<void> {
    this.#entries = boards;
    if (!this.#isForeign) await this.#write(BOARDS, JSON.stringify({ version: 1, boards }));
  }
}
