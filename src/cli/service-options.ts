import type { Command } from 'commander';
import type { ConfigOptions } from '../app/config/configure.js';
import type { ServiceOptions } from '../app/dashboard/services.js';
import { CheckrideError, UsageError } from '../errors.js';
import { addJudgeOptions, type JudgeFlags, judgeOptions } from './judge-options.js';
import { addConfigOptions, configOptions } from './review-config.js';
import { addSignInOptions, connectOptions, notify, type SignInFlags } from './sign-in-options.js';

export interface ServiceFlags extends SignInFlags, JudgeFlags, Omit<ConfigOptions, 'judge'> {
  publishToDataverse?: string;
  concurrency?: number;
  environment?: string;
  governanceGroup?: string;
}

/** What `serve` and `worker` share: how reviews are done, and how the tenant is reached. */
export function addServiceOptions(command: Command): void {
  addJudgeOptions(addConfigOptions(command))
    .optionsGroup('Tenant options:')
    .option('--graph-url <url>', 'another base for Microsoft Graph')
    .option('--publish-to-dataverse <url>', "add each review, with its PDF, to the Copilot Agent Kit's table there");
  addSignInOptions(command);
}

export async function serviceOptions(flags: ServiceFlags): Promise<ServiceOptions> {
  const { providerSettings } = await import('../app/dashboard/identity-provider.js');
  const { databaseUrl, openStore } = await import('../store/open.js');
  const { environmentUrl } = await import('../tenant/environments.js');
  const provider = providerSettings();
  if (provider && !databaseUrl())
    throw new CheckrideError('A team needs a PostgreSQL server. Set CHECKRIDE_DATABASE_URL.');
  if (flags.governanceGroup && !provider) {
    throw new UsageError('--governance-group needs OpenID Connect sign-in. docs/serving.md shows how to set it up.');
  }
  return {
    openStore: () => openStore(notify),
    provider: provider && { ...provider, governanceGroup: flags.governanceGroup },
    signIn: connectOptions(flags),
    environment: flags.environment && environmentUrl(flags.environment),
    settings: { ...flags, ...configOptions(flags), ...(await judgeOptions(flags)) },
    publishTo: flags.publishToDataverse && environmentUrl(flags.publishToDataverse),
    concurrency: flags.concurrency,
    notify,
  };
}

/** Resolves on Ctrl+C, a closed terminal or a request to terminate. A second one ends the process at once. */
export function stopRequested(): Promise<void> {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    };
    for (const signal of signals) process.on(signal, stop);
  });
}
