import type { Command } from 'commander';
import type { ConfigOptions } from '../app/config/configure.js';
import type { JudgeOptions } from '../app/judge.js';
import type { Connection } from '../app/tenant/connection.js';
import { wholeNumber } from './parsers.js';

export interface JudgeFlags {
  judge?: string;
  judgeModel?: string;
  judgeApiKey?: string;
  judgePrompt?: string;
  judgeInput?: string;
  judgeTimeLimit?: number;
}

export function addJudgeOptions(command: Command): Command {
  return command
    .optionsGroup('Judge:')
    .option('--judge <url>', "a model server for a second opinion; it is sent the agent's text, without secrets")
    .option('--judge-model <name>', 'the model, or the Azure deployment')
    .option('--judge-api-key <key>', 'default: CHECKRIDE_JUDGE_API_KEY')
    .option('--judge-prompt <id>', 'run this AI Builder prompt, or kit, in the Dataverse environment at --judge')
    .option('--judge-input <name>', "the name of that prompt's text input")
    .option('--judge-time-limit <seconds>', 'for each agent (default: 120)', wholeNumber(1, 3600))
    .optionsGroup('Options:');
}

/** Without an address, the flags change the config file's judge. `connection` is called only for a prompt in Dataverse. */
export async function judgeOptions(
  flags: JudgeFlags,
  connection?: (environment: string) => Promise<Connection>,
): Promise<{ judge: JudgeOptions | undefined; judgeChanges?: ConfigOptions['judgeChanges'] }> {
  const { judge: url, judgeModel: model, judgePrompt: prompt, judgeInput: input } = flags;
  const given = { model, prompt, input, apiKey: flags.judgeApiKey, timeLimitSeconds: flags.judgeTimeLimit };
  if (url === undefined) {
    return {
      judge: undefined,
      judgeChanges: Object.values(given).some((value) => value !== undefined) ? given : undefined,
    };
  }
  return { judge: { url, ...given, ...(prompt === undefined ? {} : { connection: await connection?.(url) }) } };
}
