import { withoutSecrets } from '../agent/secrets/masker.js';
import { VERSION } from '../package-info.js';
import type { Assessment } from './assess.js';
import { type BaselineEntry, markAgainst, scoreChange } from './baseline.js';
import { toCheckResult } from './check-result.js';
import { coverageRecord } from './coverage.js';
import { definitionHash, factsOf } from './facts.js';
import { countIssues } from './findings.js';
import { decideGate } from './gate.js';
import { sha256 } from './hash.js';
import { bestImprovements } from './improvements.js';
import { atLevel } from './levels.js';
import type { ChildAgentReview, Review } from './record.js';
import { computeScores, instructionScore } from './scores.js';
import type { ReviewSettings } from './settings.js';
import { withStockMarks } from './stock-wording.js';
import { summarise } from './summary.js';
import { expiryNotes, withWaivers } from './waivers.js';

function childReviews({ agent, children }: Assessment): ChildAgentReview[] {
  return children.map(({ child, verdicts }) => {
    const subject = { id: child.id, name: child.name.text };
    const checks = verdicts.map((verdict) => toCheckResult(verdict, agent, subject));
    return { ...subject, instructionScore: instructionScore(checks), checks };
  });
}

/**
 * Scores and gates what was decided, and makes the record that every report shows.
 * `baseline` is the agent's entries in the baseline, when one was given.
 */
export function buildReview(
  assessment: Assessment,
  settings: ReviewSettings,
  baseline?: readonly BaselineEntry[],
): Review {
  const agent = factsOf(assessment.agent);
  const subject = { id: agent.id ?? agent.name, name: agent.name };
  const results = assessment.verdicts
    .map((verdict) => atLevel(toCheckResult(verdict, assessment.agent, subject), settings.checks[verdict.check.id]))
    .map((check) => withWaivers(check, agent, settings.waivers));
  const checks = withStockMarks(baseline ? markAgainst(baseline, results) : results, agent.instructions);
  const gating = baseline?.length ? { ...settings, sinceBaseline: scoreChange(baseline, agent, checks) } : settings;
  const scores = computeScores(agent, checks);
  const gate = decideGate(agent, checks, scores, gating);
  const issues = countIssues(checks);
  const childAgents = childReviews(assessment);
  const review: Review = {
    agent,
    reviewedAt: new Date().toISOString(),
    toolVersion: VERSION,
    definitionHash: definitionHash(assessment.agent),
    settingsHash: sha256([JSON.stringify(settings)]),
    summary: summarise({ agent, scores, gate, checks, issues, childAgents }),
    scores,
    gate,
    issues,
    improvements: bestImprovements(agent, checks, gating),
    checks,
    childAgents,
    coverage: coverageRecord(assessment.agent),
    notes: [
      ...assessment.notes,
      ...expiryNotes(checks, agent, settings.waivers),
      ...(baseline?.length === 0 ? ['The agent is not in the baseline, so it is gated as a new one.'] : []),
    ],
  };
  return withoutSecrets(review, assessment.agent);
}
