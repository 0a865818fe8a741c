import { CATALOGUE } from '../../checks/catalogue.js';
import { UsageError } from '../../errors.js';
import type { JudgeOptions } from '../judge.js';
import type { ReviewerOptions } from '../reviewer.js';
import { readBaseline } from './baseline-file.js';
import { checkedOptions, readConfig, readPolicy } from './config-file.js';
import type { ConfigOptions } from './configure.js';
import { loadCustomChecks } from './custom-checks.js';
import { underPolicy } from './policy.js';

function changed(
  judge: JudgeOptions | undefined,
  changes: ConfigOptions['judgeChanges'] = {},
): JudgeOptions | undefined {
  if (judge)
    return { ...judge, ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) };
  if ((changes.model ?? changes.prompt ?? changes.input) === undefined) return undefined;
  throw new UsageError('Give the address of the judge with --judge <url>, or in the config file.');
}

/** The config file, then the options, then the policy. */
export async function mergeLayers(options: ConfigOptions, reviewed: readonly string[]): Promise<ReviewerOptions> {
  const catalogue = [...CATALOGUE, ...(await loadCustomChecks(options.customChecks ?? [], reviewed))];
  const config = options.config === undefined ? {} : await readConfig(options.config, catalogue);
  const given = checkedOptions(options, catalogue);
  const own = {
    ...config,
    ...given,
    judge: options.judge ?? changed(config.judge, options.judgeChanges),
    checks: { ...config.checks, ...given.checks },
    waivers: [...(config.waivers ?? []), ...(given.waivers ?? [])],
  };
  const accepted = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
  if (options.policy === undefined) return { ...own, catalogue, accepted };
  const { settings, overruled } = underPolicy(own, await readPolicy(options.policy, catalogue), catalogue);
  for (const message of overruled) options.onWarning?.(message);
  // A key loosens nothing, so it also serves the policy's judge.
  const judge = changed(settings.judge, { apiKey: options.judgeChanges?.apiKey });
  return { ...settings, judge, catalogue, accepted };
}
