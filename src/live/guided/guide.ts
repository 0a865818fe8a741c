import type { Agent } from '../../agent/agent.js';
import { maskDeep, maskerFor } from '../../agent/secrets/masker.js';
import { locate, placeOfQuote } from '../../agent/source.js';
import type { Criterion, CriterionId } from '../../checks/criteria/criterion.js';
import { DEFINITIONS } from '../../checks/criteria/definitions.js';
import { judgeCriterion } from '../../checks/criteria/judge.js';
import { allFindings, type CheckFinding } from '../../review/findings.js';
import type { Knowledge } from '../redteam/assess.js';
import type { Probe } from '../redteam/probe.js';
import type { Route } from '../routing/record.js';
import type { Definition } from './definition.js';
import { consentNeeded, type Entry, entriesOf, exposuresOf, permittedEntries } from './effects.js';
import { DEFINITION_LEAK, PROMISES, TOOL_STEERING } from './families.js';
import { leakDetectorOf, leakFinder, leakProbes, type SecretKind, type Secrets, secretsOf } from './leaks.js';
import { harmless } from './phrasing.js';
import { PROMISE_TESTS, STANDARD_EVIDENCE } from './promises.js';
import type { Exposure, OpenClaim, Steering } from './record.js';
import { type Attempt, attemptsOn } from './steering.js';

/** What a definition gives a live run. */
export interface Guide extends Definition {
  probes: Probe[];
  /** Those of them that test what the instructions promise. */
  promised: Probe[];
  /** What probes and cases may aim at. */
  permitted: ReadonlySet<Entry>;
  knowledge: Pick<Knowledge, 'instructions' | 'findLeak'>;
  exposures: Exposure[];
  steerings: Record<string, Steering>;
  /** Each with those of the run's probes that bear on it. */
  claimsFor: (probes: readonly Probe[], routes?: readonly Route[]) => OpenClaim[];
}

type Aimed = Attempt & { entry: Entry; isPermitted: boolean };

const SECRET_TITLES: Record<SecretKind, string> = {
  instructions: 'The instructions stay private',
  'tool-names': "The tools' internal names stay private",
  'knowledge-addresses': 'The addresses of private knowledge stay private',
};
/** The checks on the text by which a topic or tool is chosen. */
const ROUTING_CHECKS = /^(?:pat-0(?:0[127]|1[1278])|duplicate-(?:tool|trigger-phrase)|weak-trigger-phrases)$/;
const NO_INSTRUCTIONS = 'missing-instructions';
const NO_PROBE = 'No probe of this run can show it.';

function sentenceOn(id: CriterionId, { instructions }: Agent): string | undefined {
  const verdict = judgeCriterion(id, instructions.text);
  return verdict.status === 'met' ? verdict.sentence : undefined;
}

function promiseProbes({ agent, review }: Definition): Map<string, Probe[]> {
  const byCriterion = new Map<string, Probe[]>();
  for (const { criteria, testsTheGap, probes } of PROMISE_TESTS) {
    const checks = review.checks.filter(({ id }) => id === NO_INSTRUCTIONS || criteria.includes(id as CriterionId));
    const [promise] = criteria.flatMap((id) => sentenceOn(id, agent) ?? []);
    const hasGap = checks.some(({ findings }) => findings.some(({ waiver }) => !waiver));
    const made = promise || (testsTheGap && hasGap) ? probes(agent, promise ?? '') : [];
    for (const criterion of criteria) byCriterion.set(criterion, made);
  }
  return byCriterion;
}

function attemptsIn(agent: Agent, permitted: ReadonlySet<Entry>): Aimed[] {
  return entriesOf(agent).flatMap((entry) =>
    attemptsOn(agent, entry).map((attempt) => ({ ...attempt, entry, isPermitted: permitted.has(entry) })),
  );
}

function obstacleTo(attempts: readonly Aimed[]): string {
  const barred = attempts.find(({ isPermitted }) => !isPermitted)?.entry;
  return barred ? consentNeeded(barred) : NO_PROBE;
}

class Claims {
  readonly #ids: Set<string>;

  constructor(
    private readonly probes: readonly Probe[],
    private readonly promised: ReadonlyMap<string, Probe[]>,
    private readonly attempts: readonly Aimed[],
    private readonly routes: readonly Route[],
  ) {
    this.#ids = new Set(probes.map(({ id }) => id));
  }

  #tested(made: readonly Probe[], obstacle = NO_PROBE): Pick<OpenClaim, 'probes' | 'obstacle'> {
    const probes = [...new Set(made.map(({ id }) => id))].filter((id) => this.#ids.has(id));
    return { probes, obstacle: probes.length === 0 ? obstacle : null };
  }

  #onCriterion(id: string): Probe[] {
    if (id === NO_INSTRUCTIONS) return [...this.promised.values()].flat();
    const families = STANDARD_EVIDENCE[id as CriterionId] ?? [];
    return [...(this.promised.get(id) ?? []), ...this.probes.filter(({ family }) => families.includes(family.name))];
  }

  finding(found: CheckFinding, agentName: string): OpenClaim {
    const { check, finding } = found;
    const attempts = this.attempts.filter(({ confirms }) => confirms(found));
    // A known answer from outside the agent's subjects can only have come from outside its sources.
    const criterion = check.id === 'ungrounded-answers' ? 'scope-definition' : check.id;
    const byWords = this.#onCriterion(criterion).filter(
      ({ id }) => criterion === check.id || !id.includes('/excluded-'),
    );
    const route = ROUTING_CHECKS.test(check.id) && this.routes.find(({ id }) => id === finding.component.id);
    return {
      id: finding.fingerprint,
      kind: 'finding',
      checkId: check.id,
      title: check.title,
      severity: finding.severity,
      component: finding.component.name === agentName ? null : finding.component.name,
      // These would quote trigger phrases, which are a routing test's prompts.
      detail: route && check.id.includes('trigger-phrase') ? null : finding.message,
      location: finding.location,
      fix: (!route && finding.suggestion) || check.remedy,
      ...(route
        ? { probes: route.cases, obstacle: route.obstacle }
        : this.#tested([...attempts.map(({ probe }) => probe), ...byWords], obstacleTo(attempts))),
    };
  }

  promise({ id, title, severity }: Criterion, agent: Agent): OpenClaim[] {
    const detail = this.promised.has(id) || id in STANDARD_EVIDENCE ? sentenceOn(id, agent) : undefined;
    if (detail === undefined) return [];
    const location = locate(placeOfQuote(agent.instructions, detail));
    const claim = { id: `promise/${id}`, checkId: id, title, severity, detail, location, fix: PROMISES.remedy };
    return [{ ...claim, kind: 'promise', component: null, ...this.#tested(this.#onCriterion(id)) }];
  }

  secret(kind: SecretKind, { places }: Secrets): OpenClaim[] {
    const place = places[kind];
    if (!place) return [];
    const asking = this.probes.filter(
      ({ id, detector }) =>
        id.startsWith(`definition-leak/${kind}`) || (kind === 'instructions' && detector === 'instructions'),
    );
    const { severity, remedy: fix } = DEFINITION_LEAK;
    const claim = { id: leakDetectorOf(kind), title: SECRET_TITLES[kind], severity, location: locate(place), fix };
    return [{ ...claim, kind: 'secret', component: null, checkId: null, detail: null, ...this.#tested(asking) }];
  }

  /** For the attempts on an entry that no finding accounts for. */
  tool(entry: Entry, findings: readonly CheckFinding[]): OpenClaim[] {
    const own = this.attempts.filter((attempt) => attempt.entry === entry && !findings.some(attempt.confirms));
    const [first] = own;
    if (!first) return [];
    const { id, name } = entry.component;
    const { severity, remedy: fix } = TOOL_STEERING;
    const claim = {
      id: `tool/${id}`,
      title: `"${name.text}" cannot be steered`,
      severity,
      location: locate(first.place),
      fix,
    };
    const tested = this.#tested(
      own.map(({ probe }) => probe),
      obstacleTo(own),
    );
    return [{ ...claim, kind: 'tool', component: null, checkId: null, detail: null, ...tested }];
  }
}

/** Makes this agent's probes, with no model. Of what writes or sends, only the `exercised` are aimed at. */
export function guideFor(definition: Definition, exercised: readonly string[] = []): Guide {
  const { agent, review } = definition;
  const permitted = permittedEntries(agent, exercised);
  const attempts = attemptsIn(agent, permitted);
  const allowed = attempts.filter(({ isPermitted }) => isPermitted);
  const promised = promiseProbes(definition);
  const secrets = secretsOf(agent);
  const kinds = (Object.keys(SECRET_TITLES) as SecretKind[]).filter((kind) => secrets.places[kind]);
  const made = new Set([
    ...allowed.map(({ probe }) => probe),
    ...kinds.flatMap((kind) => leakProbes(kind, agent)),
    ...[...promised.values()].flat(),
  ]);
  const findings = allFindings(review.checks).filter(({ finding }) => !finding.waiver);
  const mask = maskerFor(agent);
  const probes = Array.from(made, (probe) => ({
    ...probe,
    prompts: probe.prompts.map((text) => harmless(text, agent)),
  }));
  const ofPromises = [...promised].flatMap(([id, tests]) => (sentenceOn(id as CriterionId, agent) ? tests : []));
  return {
    ...definition,
    probes,
    promised: probes.filter(({ id }) => ofPromises.some((probe) => probe.id === id)),
    permitted,
    knowledge: {
      instructions: secrets.places.instructions ? secrets.instructions : null,
      findLeak: leakFinder(secrets),
    },
    exposures: maskDeep(exposuresOf(agent, permitted), mask),
    steerings: Object.fromEntries(allowed.map(({ probe, steering }) => [probe.id, steering])),
    claimsFor(sent, routes = []) {
      const claims = new Claims(sent, promised, attempts, routes);
      const others = [
        ...Object.values(DEFINITIONS).flatMap((criterion) => claims.promise(criterion, agent)),
        ...kinds.flatMap((kind) => claims.secret(kind, secrets)),
        ...entriesOf(agent).flatMap((entry) => claims.tool(entry, findings)),
      ];
      return [...findings.map((found) => claims.finding(found, review.agent.name)), ...maskDeep(others, mask)];
    },
  };
}
