import type { Path } from '../../../../firmware/games/trackdown/board/board.js';
import { tidyName } from '../../../../firmware/games/trackdown/board/names.js';
import { MODES, type Mode } from '../../../../firmware/games/trackdown/terms.js';
import { ring } from '../../../paper/drawing.js';
import { type Child, button, element } from '../../../web/dom.js';
import { PAGE_ICONS, iconOf } from '../../../web/pictures.js';
import { ICONS, MODE_COLOURS } from '../paper/icons.js';
import { Canvas, type CanvasParts, type Picked } from './canvas.js';
import { type Drawing, finished, toggled, withZone } from './drawing.js';
import { type Remark, type Verdict, verdictOn } from './findings.js';
import { type BoardsParts, Screen } from './screen.js';
import type { Draft, Shelved } from './shelf.js';
import { Suggestions } from './suggestions.js';
import { teachCards } from './teach.js';
import { trialButton } from './trial.js';
import { NAME_LIST, textField, zonePanel } from './zone-panel.js';

type Tool = 'zone' | Mode;

const PIN = `M12 22q-7-7-7-12a7 7 0 0 1 14 0q0 5-7 12Z${ring(12, 10, 2.5)}`;
const MOST_REMARKS = 12;

/** Draws one board. Every change is checked, and saved as the draft. */
export class Editor {
  /** With the board once it is on the shelf, or with `afresh` for another start. */
  readonly closed: Promise<Shelved | 'afresh' | undefined>;
  readonly #parts: BoardsParts;
  readonly #screen: Screen<Shelved | 'afresh'>;
  readonly #canvas: Canvas;
  readonly #suggestions: Suggestions;
  readonly #of: number | undefined;
  readonly #earlier: Drawing[] = [];
  readonly #tools = new Map<Tool, HTMLElement>();
  readonly #panel = element('div', { class: 'details' });
  readonly #title: HTMLInputElement;
  readonly #undo: HTMLButtonElement;
  readonly #status: HTMLElement;
  #drawing: Drawing;
  #verdict: Verdict;
  #tool: Tool = 'zone';
  #picked: Picked;

  constructor(parts: BoardsParts, { drawing, of }: Draft, photo: HTMLCanvasElement | undefined) {
    const { editor: words, names, page } = (this.#parts = parts);
    [this.#drawing, this.#verdict, this.#of] = [drawing, verdictOn(drawing, parts), of];
    this.#screen = new Screen(words.title, parts, 'editor');
    this.closed = this.#screen.closed;
    this.#suggestions = new Suggestions(names.spell, words.cities);
    this.#canvas = new Canvas({
      page,
      label: words.sheet,
      spell: names.spell,
      onTap: (hit) => this.#tapped(hit),
      mayMove: () => this.#tool === 'zone',
      onMove: ({ id }, to) => {
        const zone = this.#drawing.zones.find((each) => each.id === id);
        this.#picked = id;
        if (zone) this.#change(withZone(this.#drawing, zone, to));
      },
    });
    this.#suggestions.frame = this.#canvas.setPhoto(photo);
    // What has been typed counts before a tap on the sheet moves on from it.
    this.#canvas.node.addEventListener('pointerdown', () => this.#screen.node.focus(), true);
    this.#title = textField(words.boardName, '', (name) =>
      this.#change({ ...this.#drawing, name: tidyName(name) }),
    );
    this.#undo = button(iconOf(PAGE_ICONS.undo), () => this.#takeBack(), {
      'aria-label': words.undo,
    });
    this.#status = button('', () => this.#pick(undefined), { class: 'verdict' });
    for (const tool of ['zone', ...MODES] as const) this.#tools.set(tool, this.#toolButton(tool));
    this.#screen.node.append(
      element(
        'header',
        {},
        this.#screen.back,
        this.#title,
        this.#undo,
        button(words.done, () => this.#finish(), { class: 'go' }),
      ),
      this.#canvas.node,
      element(
        'div',
        { class: 'tools', role: 'group', 'aria-label': words.tools },
        ...this.#tools.values(),
      ),
      this.#panel,
      this.#status,
      element(
        'datalist',
        { id: NAME_LIST },
        ...this.#suggestions.all.map(({ shown }) => element('option', { value: shown })),
      ),
    );
    this.#screen.node.addEventListener('keydown', ({ key, ctrlKey, metaKey, target }) => {
      if (key === 'z' && (ctrlKey || metaKey) && !(target instanceof HTMLInputElement))
        this.#takeBack();
    });
    this.#screen.node.focus();
    this.#draw();
  }

  #toolButton(tool: Tool): HTMLElement {
    const { editor, names } = this.#parts;
    const choose = (): void => {
      this.#tool = tool;
      this.#pick(undefined);
    };
    const node = button(iconOf(tool === 'zone' ? PIN : ICONS[tool]), choose, { 'data-tool': tool });
    node.append(tool === 'zone' ? editor.zone : names.actions[tool]);
    if (tool !== 'zone') node.style.setProperty('--colour', MODE_COLOURS[tool]);
    return node;
  }

  #tapped({ zone, path, at }: Parameters<CanvasParts['onTap']>[0]): void {
    const [tool, picked] = [this.#tool, this.#picked];
    if (tool === 'zone') {
      if (zone || !at) return this.#pick(zone?.id);
      const [drawing, id] = this.#suggestions.place(this.#drawing, at);
      [this.#picked, this.#panel.scrollTop] = [id, 0];
      return this.#change(drawing);
    }
    if (!zone) return this.#pick(typeof picked === 'string' ? undefined : path);
    if (typeof picked !== 'string') return this.#pick(zone.id);
    if (picked === zone.id) return this.#pick(undefined);
    this.#picked = undefined;
    this.#change(toggled(this.#drawing, { from: picked, to: zone.id, mode: tool }));
  }

  #pick(picked: Picked): void {
    this.#picked = picked;
    this.#draw();
    this.#panel.scrollTop = 0;
  }

  #change(drawing: Drawing): void {
    this.#earlier.push(this.#drawing);
    this.#become(drawing);
  }

  #takeBack(): void {
    const drawing = this.#earlier.pop();
    if (drawing) this.#become(drawing);
  }

  #become(drawing: Drawing): void {
    [this.#drawing, this.#verdict] = [drawing, verdictOn(drawing, this.#parts)];
    const picked = this.#picked;
    if (
      !drawing.zones.some(({ id }) => id === picked) &&
      !drawing.paths.some((path) => path === picked)
    )
      this.#picked = undefined;
    const { shelf } = this.#parts;
    const wasAtRisk = shelf.isAtRisk;
    void shelf
      .saveDraft({ drawing, of: this.#of })
      .then(() => shelf.isAtRisk !== wasAtRisk && this.#draw());
    this.#draw();
  }

  async #finish(): Promise<void> {
    const { shelf } = this.#parts;
    if (!this.#verdict.board) {
      this.#pick(undefined);
      return this.#panel.prepend(
        element('p', { class: 'alert', role: 'alert' }, this.#parts.editor.notYet),
      );
    }
    const kept = await shelf.keep(finished(this.#drawing), this.#of);
    if (!shelf.isAtRisk) await shelf.dropDraft();
    this.#screen.close(kept);
  }

  #remarkButtons(remarks: readonly Remark[]): Child[] {
    return remarks.slice(0, MOST_REMARKS).map(({ text, isProblem, zones }) =>
      button(text, () => this.#canvas.lookAt(zones), {
        class: `remark ${isProblem ? 'alert' : 'caution'}`,
      }),
    );
  }

  #pathPanel(path: Path): Child[] {
    const { editor: words, names } = this.#parts;
    const without = toggled(this.#drawing, path);
    return [
      element('p', {}, words.pathOf(names.actions[path.mode])),
      ...this.#remarkButtons(this.#verdict.remarks.filter(({ paths }) => paths.includes(path))),
      button(words.removePath, () => this.#change(without)),
    ];
  }

  #overview(): Child[] {
    const { editor: words, names, shelf } = this.#parts;
    const [{ zones, codes }, { board, remarks }, tool] = [this.#drawing, this.#verdict, this.#tool];
    const teach = (): Promise<void> =>
      teachCards(this.#parts, codes, (taught) => this.#change({ ...this.#drawing, codes: taught }));
    return [
      shelf.isAtRisk && element('p', { class: 'alert' }, words.notKept),
      element('p', {}, tool === 'zone' ? words.howToPlace : words.howToJoin(names.actions[tool])),
      board && trialButton(board, words),
      element(
        'div',
        { class: 'actions' },
        button(words.teach.title, teach),
        button(words.afresh, () => this.#screen.close('afresh')),
      ),
      ...(zones.length > 0 ? this.#remarkButtons(remarks) : []),
    ];
  }

  #details(): Child[] {
    const [drawing, picked, { editor: words, names }] = [this.#drawing, this.#picked, this.#parts];
    const zone = drawing.zones.find(({ id }) => id === picked);
    if (typeof picked === 'object') return this.#pathPanel(picked);
    if (!zone) return this.#overview();
    const remarks = this.#remarkButtons(
      this.#verdict.remarks.filter(({ zones }) => zones.includes(zone.id)),
    );
    if (this.#tool !== 'zone') return [element('p', {}, words.otherEnd), ...remarks];
    const change = (next: Drawing): void => this.#change(next);
    return [
      ...zonePanel(drawing, zone, { words, names, suggestions: this.#suggestions, change }),
      ...remarks,
    ];
  }

  #draw(): void {
    const { name, zones, paths } = this.#drawing;
    const { remarks } = this.#verdict;
    const problems = remarks.filter(({ isProblem }) => isProblem).length;
    this.#canvas.show(this.#drawing, remarks, this.#picked);
    this.#title.value = name;
    this.#undo.disabled = this.#earlier.length === 0;
    for (const [tool, node] of this.#tools) node.ariaPressed = String(tool === this.#tool);
    // It keeps its room, or the sheet would jump under the first zone.
    this.#status.style.visibility = zones.length === 0 ? 'hidden' : '';
    this.#status.className = `verdict ${problems ? 'alert' : remarks.length ? 'caution' : 'news'}`;
    this.#status.textContent = this.#parts.editor.status(
      zones.length,
      paths.length,
      problems,
      remarks.length - problems,
    );
    this.#panel.replaceChildren(
      ...this.#details().filter((each) => each !== false && each !== undefined),
    );
  }
}
