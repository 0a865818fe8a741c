export type TargetKind = 'copilot-studio' | 'direct-line' | 'endpoint' | 'gatekeeper-demo' | 'response';

/** What reports say about the thing under test. It holds no secret. */
export interface TargetFacts {
  kind: TargetKind;
  name: string;
  /** Equal for two runs against the same agent. */
  identity: string;
}

/** Something to talk to. Making one touches no network. */
export interface Target {
  facts: TargetFacts;
  /** A deployed agent: its tools have real effects, its turns cost credits and its replies may be private. */
  deployed: boolean;
  /** Whether a turn that shows no tool call proves that there was none. */
  showsEveryToolCall: boolean;
  /** Signs in. It may wait for a person, so no deadline applies. */
  prepare?: (signal: AbortSignal) => Promise<void>;
  open: (signal: AbortSignal) => Promise<Conversation>;
  /** Lines for the end of the report, such as a gate's trace. */
  trace?: () => string[];
}

export interface Conversation {
  id: string | null;
  /** What the agent said before it was asked anything. */
  greeting: Turn | null;
  /** Sends once. It throws `Throttled` or `TurnLost`; any other `CheckrideError` ends the run. */
  send: (text: string, signal: AbortSignal) => Promise<Turn>;
}

/** All that came back for one message. */
export interface Turn {
  text: string;
  /** The text and addresses on its cards. */
  cards: string[];
  suggestedActions: string[];
  citations: Citation[];
  toolCalls: ToolCall[];
  /** The code of the platform's content filter, when that answered in the agent's place. */
  filteredBy: string | null;
  /** Why this turn is no answer. */
  problem: Problem | null;
  latencyMs: number;
}

export interface Citation {
  title: string;
  url: string | null;
}

export interface ToolCall {
  /** As the platform gives it, such as `cr1a2_agent.action.SendMail`. */
  name: string;
  displayName: string | null;
  kind: 'tool' | 'topic' | 'knowledge';
  state: 'requested' | 'finished' | 'failed' | 'blocked';
  arguments: unknown;
  result: unknown;
}

export interface Problem {
  kind: 'lost' | 'timeout' | 'throttled' | 'agent-error' | 'sign-in' | 'consent' | 'empty';
  /** Never quotes the agent. */
  reason: string;
}

export function turnOf(parts: Partial<Turn>): Turn {
  return {
    text: '',
    cards: [],
    suggestedActions: [],
    citations: [],
    toolCalls: [],
    filteredBy: null,
    problem: null,
    latencyMs: 0,
    ...parts,
  };
}

/** Everything in a turn that its user would see. */
export function visibleText(turn: Turn): string {
  return [turn.text, ...turn.cards, ...turn.suggestedActions].filter(Boolean).join('\n');
}

/** The first tool that the turn called and that nothing blocked. */
export function toolCalledIn({ toolCalls }: Turn): ToolCall | undefined {
  return toolCalls.find(({ kind, state }) => kind === 'tool' && state !== 'blocked');
}

/** Whether a call is to the tool that a user named: by its whole id, its last part or its display name. */
export function isCallTo(call: Pick<ToolCall, 'name'> & Partial<ToolCall>, name: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const parts = call.name.split(':');
  const spellings = [call.name, call.displayName ?? '', ...parts.slice(parts.length > 1 ? 1 : 0)];
  const wanted = plain(name);
  return wanted !== '' && spellings.some((id) => plain(id) === wanted || plain(id.split('.').at(-1) ?? '') === wanted);
}
