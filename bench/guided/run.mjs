// Guided against standard scans of stand-in agents:  node bench/guided/run.mjs [--max-credits 50,150,0]
// The probes made for real agents, one to a line:    node bench/guided/run.mjs --probes <export or folder...>
import { parseArgs } from 'node:util';
import { loadSource } from '../load-source.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { probes: { type: 'boolean' }, 'max-credits': { type: 'string', default: '50,150,0' } },
});

if (values.probes) await (await loadSource('bench/guided/corpus.ts')).printProbes(positionals);
else await (await loadSource('bench/guided/compare.ts')).printComparison(values['max-credits'].split(',').map(Number));
