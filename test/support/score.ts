export function scoreOf(verdicts: readonly { outcome: 'found' | 'missed' | 'false' }[]) {
  const [found, missed, wrong] = ['found', 'missed', 'false'].map(
    (outcome) => verdicts.filter((verdict) => verdict.outcome === outcome).length,
  );
  return { found, missed, wrong, f1: (2 * found) / (2 * found + missed + wrong) || 0 };
}
