import type { Command } from 'commander';
import { type ReviewOptions, review } from '../../app/review.js';
import type { Review, ReviewReport } from '../../review/record.js';
import { EXIT } from '../exit-codes.js';
import { addJudgeOptions, type JudgeFlags, judgeOptions } from '../judge-options.js';
import { progressBar, showReviewProgress } from '../progress.js';
import { addConfigOptions, type ConfigFlags, configOptions, reportAdoption } from '../review-config.js';
import { addFixOptions, type FixFlags, fixFirst } from '../review-fix.js';
import { addOutputOptions, emitReport, type OutputFlags, printSkipped } from '../review-output.js';
import {
  addTenantOptions,
  connector,
  publisher,
  readsTenant,
  reviewTenant,
  type TenantFlags,
  tallyLines,
} from '../review-tenant.js';
import { type SaveFlags, saveReviewsIfAsked } from '../save.js';

type ReviewFlags = SaveFlags &
  Omit<ReviewOptions, 'judge'> &
  JudgeFlags &
  ConfigFlags &
  FixFlags &
  OutputFlags &
  TenantFlags;

function exitCodeOf({ reviews, skipped }: ReviewReport): number {
  if (reviews.length === 0 || skipped.some(({ error }) => error)) return EXIT.couldNotRun;
  return reviews.every(({ gate }) => gate.passed) ? EXIT.passed : EXIT.failed;
}

/** Only `--save` draws a map, for the dashboard. A spread would unpack what a sweep keeps packed to save memory. */
function withoutMap(review: Review): Review {
  const { map: _, ...others } = Object.getOwnPropertyDescriptors(review);
  return Object.defineProperties({} as Review, others);
}

async function run(paths: string[], given: ReviewFlags): Promise<void> {
  const connection = connector(given);
  const flags = {
    ...given,
    ...configOptions(given),
    ...(await judgeOptions(given, connection)),
    withMap: given.save,
  };
  if (!(await fixFirst(paths, flags))) return;
  const bar = progressBar();
  const fromTenant = readsTenant(paths, flags);
  const publish = await publisher(flags, connection);
  const report = fromTenant
    ? await reviewTenant(await connection(), flags)
    : await review(paths, { ...flags, onProgress: showReviewProgress(bar) }).finally(bar.clear);
  process.exitCode = exitCodeOf(report);
  await emitReport({ ...report, reviews: report.reviews.map(withoutMap) }, flags);
  printSkipped(report.skipped);
  await reportAdoption(report, flags);
  await saveReviewsIfAsked(report, flags);
  if (report.sweep) process.stderr.write(tallyLines(report.sweep));
  if (publish && !(await publish(report))) process.exitCode = EXIT.couldNotRun;
}

export function register(program: Command): void {
  const command = program
    .command('review')
    .description('review the agents in files and folders, offline, or in a tenant')
    .argument('[path...]', 'exports, workspaces, packages, or folders to search for them')
    .option('--agent <name>', 'review only the agent with this display name or schema name')
    .option('--env <name>', 'fill the variables of an Agents Toolkit project from env/.env.<name> (default: dev)')
    .option('--save', 'store the reviews, for the dashboard and checkride history')
    .action(run);
  addOutputOptions(command);
  addConfigOptions(command)
    .option('--baseline <file>', 'fail only on a new finding or a lower score')
    .option('--save-baseline <file>', 'accept the present findings and scores in a baseline');
  addFixOptions(command);
  addJudgeOptions(command);
  addTenantOptions(command);
}
