export type Child = Node | string | false | undefined;

/** Builds an element. Strings become text nodes, so nothing that a user typed can become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string | undefined>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) node.setAttribute(name, value);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

export function button(
  label: Child,
  action: () => unknown,
  attributes: Readonly<Record<string, string | undefined>> = {},
): HTMLButtonElement {
  const node = element('button', { type: 'button', ...attributes }, label);
  node.addEventListener('click', () => void action());
  return node;
}

/** It shows that it is at work, and takes no second tap until it has finished. */
export function slowButton(label: Child, action: () => Promise<unknown>): HTMLButtonElement {
  const node: HTMLButtonElement = button(label, async () => {
    if (node.ariaBusy) return;
    node.ariaBusy = 'true';
    await action().finally(() => (node.ariaBusy = null));
  });
  return node;
}

export function choice<Value extends string>(
  label: string,
  options: readonly (readonly [Value, string])[],
  value: Value,
  onChange: (value: Value) => void,
): HTMLElement {
  const select = element(
    'select',
    { 'aria-label': label },
    ...options.map(([each, text]) => element('option', { value: each }, text)),
  );
  select.value = value;
  select.addEventListener('change', () => onChange(select.value as Value));
  return element('label', { class: 'field' }, element('span', {}, label), select);
}

export function tick(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): HTMLElement {
  const box = element('input', { type: 'checkbox' });
  box.checked = checked;
  box.addEventListener('change', () => onChange(box.checked));
  return element('label', { class: 'tick' }, box, label);
}

/** Hands over the chosen file's bytes: one more than `limit` at most, so a huge one is refused at once. */
export function filePicker(
  label: string,
  limit: number,
  onFile: (bytes: Uint8Array, name: string) => unknown,
  accept?: string,
): HTMLElement {
  const input = element('input', { type: 'file', accept });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    void file
      ?.slice(0, limit + 1)
      .arrayBuffer()
      .then((bytes) => onFile(new Uint8Array(bytes), file.name));
    input.value = '';
  });
  return element('label', { class: 'file' }, label, input);
}

/** Asks before doing what cannot be taken back. The focus starts on `no`. */
export function confirmed(lines: readonly string[], yes: string, no: string): Promise<boolean> {
  const dialog: HTMLDialogElement = element(
    'dialog',
    { 'aria-label': lines[0] },
    ...lines.map((line) => element('p', {}, line)),
    element(
      'div',
      { class: 'actions' },
      button(no, () => dialog.close()),
      button(yes, () => dialog.close('yes')),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    }),
  );
}

/** One of the site's files. A link that downloads would go round the offline copy. */
export async function siteFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** For a screen that is fetched on demand. Resolves once they apply. */
export async function loadStyles(...files: string[]): Promise<void> {
  const load = (href: string): Promise<unknown> =>
    new Promise((onload, onerror) =>
      // Forced colours come last, to overrule the rest.
      document
        .querySelector('link[href="forced-colours.css"]')
        ?.before(Object.assign(element('link', { rel: 'stylesheet', href }), { onload, onerror })),
    );
  const loaded = [...document.styleSheets].map(({ href }) => href?.split('/').at(-1));
  await Promise.all(files.filter((file) => !loaded.includes(file)).map(load));
}

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Replaces a node's children only when `key` changes, so focus and screen readers are left in peace. */
export function refresh(node: HTMLElement, key: unknown, children: () => Child[]): void {
  const text = JSON.stringify(key);
  if (shown.get(node) === text) return;
  shown.set(node, text);
  node.replaceChildren(...children().filter((child) => child !== false && child !== undefined));
}

const shown = new WeakMap<HTMLElement, string>();

/** For a form that is drawn afresh: the control in the same place gets the focus back. */
export function keepingFocus(draw: () => void): void {
  const controls = (): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>('select, input, button'),
  ];
  const focused = controls().findIndex((control) => control === document.activeElement);
  draw();
  controls()[focused]?.focus({ preventScroll: true });
}
