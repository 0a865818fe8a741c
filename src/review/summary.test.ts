import { expect, test } from 'vitest';
import { reviewOf } from '../../test/support/agents.js';

const SWEDISH =
  'Du är en assistent och du ska bara svara på frågor om semester. Var alltid vänlig när du inte kan svara.';
const parent = (text) => ({ 'agent.mcs.yml': `kind: GptComponentMetadata\ninstructions: ${text}` });
const child = (name, text) => ({
  [`agents/${name}/agent.mcs.yml`]: JSON.stringify({
    'mcs.metadata': { componentName: name },
    kind: 'AgentDialog',
    settings: { instructions: text },
  }),
});

test('the summary says why instructions were not assessed, and what to do', async () => {
  expect((await reviewOf(parent(SWEDISH))).summary).toMatch(/could not be assessed\. .*language.*--judge/);
});

test('the summary names the child agent with the weakest instructions', async () => {
  const { summary, childAgents } = await reviewOf({
    ...parent('Answer questions about orders.'),
    ...child('Billing', 'Only answer questions about invoices. Never invent an amount.'),
    ...child('Returns', 'You help with the returns.'),
  });
  const { instructionScore } = childAgents.find(({ name }) => name === 'Returns');
  expect(summary).toContain(`Its weakest child agent, "Returns", scores ${instructionScore} on instructions`);
});

test('a check that a child agent leaves unassessed names it', async () => {
  const { checks } = await reviewOf({ ...parent('Answer questions about orders.'), ...child('Semester', SWEDISH) });
  expect(checks.find(({ id }) => id === 'unsafe-instruction').reason).toContain('of the child agent "Semester"');
});
