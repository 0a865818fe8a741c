// Sweeps a stand-in tenant with the built command, kills it halfway, resumes, and checks that each agent is there once:
//   node bench/sweep/run.mjs [--agents 12000] [--environments 1000] <solution ZIP or folder...>
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { loadSource } from '../load-source.mjs';

const TARGET = { seconds: 600, mebibytes: 1024 };

const { values, positionals: solutions } = parseArgs({
  allowPositionals: true,
  options: { agents: { type: 'string', default: '12000' }, environments: { type: 'string', default: '1000' } },
});
const size = { agents: Number(values.agents), environments: Number(values.environments) };
const home = mkdtempSync(join(tmpdir(), 'checkride-sweep-'));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

async function startStandIns() {
  return (await loadSource('bench/sweep/tenant.ts')).startTenant(solutions, size);
}

function startSweep(tenant) {
  const review = ['review', '--all-environments', '--discovery-url', tenant.discoveryUrl, '--format', 'json'];
  const child = spawn(
    process.execPath,
    ['--import', './bench/sweep/report-usage.mjs', 'dist/checkride.cjs', ...review],
    {
      env: { ...process.env, ...tenant.env, CHECKRIDE_HOME: home },
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    },
  );
  const started = performance.now();
  const recordIds = [];
  let usage;
  createInterface(child.stdio[3]).on('line', (line) => (usage = JSON.parse(line)));
  createInterface(child.stdout).on('line', (line) => {
    const id = /^ {10}"recordId": "(.+)"/.exec(line)?.[1];
    // Copied, as a slice would keep the whole chunk of output alive.
    if (id) recordIds.push(Buffer.from(id).toString());
  });
  const finished = once(child, 'close').then(([code, signal]) => ({
    recordIds,
    ended: signal ?? `exit ${code}`,
    seconds: Math.round((performance.now() - started) / 1000),
    cpuSeconds: Math.round((usage.userCPUTime + usage.systemCPUTime) / 1e6),
    mebibytes: Math.round(usage.maxRSS / 1024),
  }));
  return { child, finished };
}

async function journalled() {
  const files = await readdir(join(home, 'sweeps'), { recursive: true }).catch(() => []);
  return files.filter((file) => file.endsWith('.gz')).length;
}

async function killedHalfway({ child, finished }) {
  while (child.exitCode === null && (await journalled()) < size.agents / 2) await sleep(size.agents / 5);
  child.kill('SIGKILL');
  return finished;
}

const tenant = await startStandIns();
const killed = await killedHalfway(startSweep(tenant));
const resumed = await startSweep(tenant).finished;
const reported = new Set(resumed.recordIds);
const lost = [...tenant.recordIds].filter((id) => !reported.has(id)).length;
const doubled = resumed.recordIds.length - reported.size;
const seconds = killed.seconds + resumed.seconds;
const mebibytes = Math.max(killed.mebibytes, resumed.mebibytes);

console.log(`${size.agents} agents (copies of ${tenant.originals}) in ${size.environments} environments`);
console.log(`${tenant.traffic.requests} Dataverse requests, ${tenant.traffic.throttled} throttled`);
console.table({ killed, resumed }, ['ended', 'seconds', 'cpuSeconds', 'mebibytes']);
console.log(`${lost} lost, ${doubled} doubled, ${seconds} s, ${mebibytes} MiB`);
const isSound = killed.ended === 'SIGKILL' && lost === 0 && doubled === 0;
process.exit(isSound && seconds < TARGET.seconds && mebibytes < TARGET.mebibytes ? 0 : 1);
