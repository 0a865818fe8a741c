import type { CustomCheck } from '../../checks/custom.js';
import type { JudgeOptions } from '../judge.js';
import type { ReviewerOptions } from '../reviewer.js';

/** Options given here win over the config file's, and the policy wins over both. */
export interface ConfigOptions extends Omit<ReviewerOptions, 'catalogue' | 'accepted'> {
  /** The path of a config file. */
  config?: string;
  /** The path of a policy file. */
  policy?: string;
  /** The path of a baseline. */
  baseline?: string;
  /** Checks, or paths of modules whose default export is a list of them. A module may not lie in a reviewed folder. */
  customChecks?: readonly (CustomCheck | string)[];
  /** Changes to the config file's judge, which `judge` replaces as a whole. */
  judgeChanges?: Omit<JudgeOptions, 'url'>;
}

/** Reads the files that the options name. `reviewed` is the paths under review. */
export async function configure<Options extends ConfigOptions>(
  options: Options,
  reviewed: readonly string[] = [],
): Promise<Options & ReviewerOptions> {
  const { config, policy, baseline, customChecks, checks, waivers, judgeChanges } = options;
  const isPlain = [config, policy, baseline, customChecks, checks, waivers, judgeChanges].every(
    (value) => value === undefined,
  );
  if (isPlain) return options;
  return { ...options, ...(await (await import('./layers.js')).mergeLayers(options, reviewed)) };
}

/** The JSON Schemas of the config file and the policy file. */
export async function configSchemas(): Promise<Record<'config' | 'policy', object>> {
  return (await import('./schema.js')).jsonSchemas();
}
