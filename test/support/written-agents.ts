import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { type Files, reviewOf, withSettings } from './agents.js';

interface Labelled {
  name: string;
  description?: string;
  /** The ids of the checks that should report it. */
  unclear?: string[];
}

interface WrittenTopic extends Labelled {
  inputs?: Labelled[];
  outputs?: Labelled[];
}

interface WrittenTool extends Labelled {
  kind: keyof typeof ACTION_KINDS;
  connector?: string;
  operationId?: string;
  displayName?: string;
}

interface WrittenAgent {
  agent: string;
  instructions?: string;
  topics?: WrittenTopic[];
  tools?: WrittenTool[];
}

export interface Verdict {
  check: string;
  outcome: 'found' | 'missed' | 'false';
  agent: string;
  item: Labelled;
  message?: string;
}

const WORDING_CHECKS = [11, 12, 13, 14, 15, 16, 17, 18].map((number) => `pat-0${number}`);

const ACTION_KINDS = {
  connector: 'InvokeConnectorTaskAction',
  mcp: 'InvokeExternalAgentTaskAction',
  flow: 'InvokeFlowTaskAction',
  prompt: 'InvokeAIBuilderModelTaskAction',
};

function recordOf(variables: Labelled[] = []) {
  return { properties: Object.fromEntries(variables.map(({ name, description }) => [name, { description }])) };
}

function actionOf({ kind, connector, operationId }: WrittenTool) {
  const operation =
    kind === 'mcp' ? { operationDetails: { kind: 'ModelContextProtocolMetadata', operationId } } : { operationId };
  return { kind: ACTION_KINDS[kind], connectorId: connector, ...operation };
}

function filesOf({ instructions, topics = [], tools = [] }: WrittenAgent): Files {
  const component = ({ name, description }: Labelled, keys: object) =>
    JSON.stringify({ 'mcs.metadata': { componentName: name }, modelDescription: description, ...keys }, null, 1);
  return withSettings(
    Object.fromEntries([
      ['agent.mcs.yml', JSON.stringify({ kind: 'GptComponentMetadata', instructions })],
      ...topics.map((topic, index) => [
        `topics/${index}.mcs.yml`,
        component(topic, {
          kind: 'AdaptiveDialog',
          beginDialog: { kind: 'OnRecognizedIntent' },
          inputType: recordOf(topic.inputs),
          outputType: recordOf(topic.outputs),
        }),
      ]),
      ...tools.map((tool, index) => [
        `actions/${index}.mcs.yml`,
        component(tool, {
          kind: 'TaskDialog',
          modelDisplayName: tool.displayName,
          action: actionOf(tool),
        }),
      ]),
    ]),
  );
}

/** What one check judges, with the file and variable that its findings name. */
function itemsOf({ topics = [], tools = [] }: WrittenAgent, check: string) {
  if (check === 'pat-018')
    return tools.map((item, index) => ({ item, file: `actions/${index}.mcs.yml`, variable: null }));
  const direction = { 'pat-013': 'inputs', 'pat-014': 'inputs', 'pat-015': 'outputs', 'pat-016': 'outputs' }[check];
  return topics.flatMap((topic, index) => {
    const file = `topics/${index}.mcs.yml`;
    if (!direction) return [{ item: topic, file, variable: null }];
    return (topic[direction] ?? []).map((item) => ({ item, file, variable: item.name }));
  });
}

async function verdictsOn(agent: WrittenAgent): Promise<Verdict[]> {
  const { checks } = await reviewOf(filesOf(agent));
  return WORDING_CHECKS.flatMap((check) =>
    itemsOf(agent, check).flatMap(({ item, file, variable }) => {
      const finding = checks
        .find(({ id }) => id === check)
        ?.findings.find((each) => each.location?.file === file && each.variable === variable);
      const isLabelled = item.unclear?.includes(check) ?? false;
      if (!finding && !isLabelled) return [];
      const reported = isLabelled ? 'found' : 'false';
      return { check, outcome: finding ? reported : 'missed', agent: agent.agent, item, message: finding?.message };
    }),
  );
}

/** Reviews the agents of a YAML file, and compares the findings on names and descriptions with its labels. */
export async function compareWithLabels(path: string | URL): Promise<Verdict[]> {
  const agents = load(readFileSync(path, 'utf8')) as WrittenAgent[];
  return (await Promise.all(agents.map(verdictsOn))).flat();
}
