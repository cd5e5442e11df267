import { type ChipOrder, obey, runChip } from './running-chip.js';

runChip((news) => postMessage(news));
onmessage = ({ data }: MessageEvent<ChipOrder>) => obey(data);
