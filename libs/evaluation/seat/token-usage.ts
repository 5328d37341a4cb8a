// Adds up tokens. What a provider did not report stays unknown; it never becomes zero.
import type { TokenUsage } from '#protocol';

/**
 * One reply without its input or output count makes that sum unknown. The other counts are only
 * split off from those two when a provider reports them, so their sums skip the gaps.
 */
export function sumUsage(usages: readonly TokenUsage[]): TokenUsage {
  const known = (field: keyof TokenUsage) => {
    const counts = usages.flatMap((usage) => usage[field] ?? []);
    return counts.length === 0 ? null : counts.reduce((sum, count) => sum + count, 0);
  };
  const whole = (field: keyof TokenUsage) =>
    usages.some((usage) => usage[field] === null) ? null : known(field);
  return {
    inputTokens: whole('inputTokens'),
    cacheReadTokens: known('cacheReadTokens'),
    cacheWriteTokens: known('cacheWriteTokens'),
    outputTokens: whole('outputTokens'),
    reasoningTokens: known('reasoningTokens'),
  };
}

export function totalTokens(usage: TokenUsage): number | null {
  if (usage.inputTokens === null || usage.outputTokens === null) return null;
  const cached = (usage.cacheReadTokens ?? 0) + (usage.cacheWriteTokens ?? 0);
  return usage.inputTokens + cached + usage.outputTokens + (usage.reasoningTokens ?? 0);
}
