import { obey, runChip } from './running-chip.js';

runChip((news) => {
  const stamped = news.is === 'done' ? { ...news, at: process.hrtime.bigint() } : news;
  process.send?.(stamped, undefined, {}, () => {});
});
process.on('message', obey).on('disconnect', () => process.exit());
