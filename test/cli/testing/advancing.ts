// A stand-in model's reply that lets time pass, and spends 200 tokens of four kinds.
import type { ScriptedReply } from '../../../libs/agents/model/testing/stand-in.js';

export function advancing(days: number) {
  return {
    calls: [{ tool: 'advance', input: { days } }],
    spent: { input: 100, cacheRead: 50, cacheWrite: 0, output: 30, reasoning: 20 },
  } satisfies ScriptedReply;
}
