// Reads the port away from the page, so that each byte has the time at which it came, however busy the page is.
import { WebSerialCable } from './cable.js';

export type PortOrder =
  | { readonly do: 'open'; readonly place: number; readonly baudRate: number }
  | { readonly do: 'write'; readonly bytes: Uint8Array }
  | { readonly do: 'signal'; readonly on: boolean }
  | { readonly do: 'hang-up' };

export type PortNews =
  | { readonly is: 'open' | 'out-of-reach' | 'closed' }
  | { readonly is: 'refused'; readonly message: string }
  /** `at` is by the worker's own clock. */
  | { readonly is: 'data'; readonly bytes: Uint8Array; readonly at: number };

const tell = (news: PortNews): void => postMessage(news);
let cable: WebSerialCable | undefined;

async function open(place: number, baudRate: number): Promise<void> {
  const port = 'serial' in navigator && (await navigator.serial.getPorts())[place];
  if (!port) return tell({ is: 'out-of-reach' });
  await port.open({ baudRate });
  cable = new WebSerialCable(port)
    .on('data', (bytes: Uint8Array) => tell({ is: 'data', bytes, at: performance.now() }))
    .on('close', () => tell({ is: 'closed' }));
  tell({ is: 'open' });
}

onmessage = ({ data: order }: MessageEvent<PortOrder>) => {
  if (order.do === 'open')
    open(order.place, order.baudRate).catch(({ message }: Error) =>
      tell({ is: 'refused', message }),
    );
  else if (order.do === 'write') cable?.write(order.bytes);
  else if (order.do === 'signal') cable?.signal(order.on);
  else cable?.hangUp();
};
