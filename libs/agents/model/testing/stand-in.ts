// A loopback server that plays a model provider: it answers from a script, and with a 400 to any
// request that breaks the provider's rules.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { z } from 'zod';
import { TRIAL } from '../prompt.js';
import type { ProviderName } from '../providers.js';
import { anthropicMessages } from './anthropic-messages.js';
import { compatibleChat, openrouterChat } from './chat-completions.js';
import { demand, jsonObject, type Dialect, type ReadRequest, type Spent } from './dialect.js';
import { geminiContent } from './gemini-content.js';
import { checkHistory } from './history-rules.js';
import { openaiResponses } from './openai-responses.js';

export const STAND_IN_KEY = 'key-of-the-stand-in';
const BYTES_PER_TOKEN = 3;

const played: Record<ProviderName, [Dialect, keyVariable: string, model: string]> = {
  anthropic: [anthropicMessages, 'ANTHROPIC_API_KEY', 'claude-stand-in'],
  openai: [openaiResponses, 'OPENAI_API_KEY', 'gpt-5-stand-in'],
  google: [geminiContent, 'GOOGLE_GENERATIVE_AI_API_KEY', 'gemini-3-stand-in'],
  openrouter: [openrouterChat, 'OPENROUTER_API_KEY', 'maker/stand-in'],
  'openai-compatible': [compatibleChat, 'OPENAI_COMPATIBLE_API_KEY', 'maker/stand-in:8b'],
};

export interface ScriptedReply {
  text?: string;
  reasoning?: string;
  /** `argumentsText` is sent as it is, in place of `input`. */
  calls?: { tool: string; input?: unknown; argumentsText?: string; id?: string }[];
  /** By default the request's size, and 20 tokens of output. Null reports none. */
  spent?: Spent | null;
  /** The provider's own word for why the reply ended. */
  stop?: string;
}

export interface RawAnswer {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface SeenRequest extends ReadRequest {
  body: Record<string, unknown>;
  tokens: number;
}

export type Step = ScriptedReply | RawAnswer;
/** A list is used up in order, across conversations; cases that run at once need a callback. */
export type Script = readonly Step[] | ((request: SeenRequest) => Step | Promise<Step>);

export interface StandInOptions {
  /** Longer requests are refused. */
  contextWindowTokens?: number;
  /** The answer to the trial call of `prepareModel`, which never uses up the script. */
  trial?: Step;
}

export interface StandIn {
  baseUrl: string;
  /** `provider/model`. */
  model: string;
  /** The variable that gives the client its key. */
  env: Record<string, string>;
  /** Every request that kept the rules. */
  requests: SeenRequest[];
  /** Why each of the others was refused. */
  refusals: string[];
  close(): Promise<void>;
}

/** A script that plays any task to its end. */
export const alwaysAdvance: Script = () => ({ calls: [{ tool: 'advance', input: { days: 90 } }] });

/** An error that the SDKs of all five providers can read. It asks for no wait before a retry. */
export function errorAnswer(status: number, message: string, type = 'api_error'): RawAnswer {
  const body = { type: 'error', error: { type, code: status, status: type, message } };
  return { status, body, headers: { 'retry-after-ms': '0' } };
}

export async function startStandIn(
  provider: ProviderName,
  script: Script,
  { contextWindowTokens = Infinity, trial = { calls: [{ tool: 'observe' }] } }: StandInOptions = {},
): Promise<StandIn> {
  const [dialect, keyVariable, model] = played[provider];
  const requests: SeenRequest[] = [];
  const refusals: string[] = [];
  let stepsUsed = 0;

  async function answer(incoming: IncomingMessage): Promise<RawAnswer> {
    const { url = '', headers } = incoming;
    const sent = await readText(incoming);
    if (!dialect.path.test(url)) return errorAnswer(404, `There is nothing at ${url}`);
    const body = jsonObject.parse(JSON.parse(sent));
    const read = dialect.read(body, headers, url);
    const keyless = provider === 'openai-compatible' && read.key === undefined;
    if (read.key !== STAND_IN_KEY && !keyless) {
      return errorAnswer(401, `Incorrect API key provided: ${String(read.key)}`);
    }
    const sign = checkHistory(read);
    const tokens = Math.ceil(Buffer.byteLength(sent) / BYTES_PER_TOKEN);
    demand(tokens <= contextWindowTokens, `The prompt is too long: ${tokens} tokens`);
    const request = { ...read, body, tokens };
    const number = requests.push(request);

    const [first] = read.entries;
    let step: Step | undefined = trial;
    if (first?.kind !== 'user' || first.text !== TRIAL) {
      step = typeof script === 'function' ? await script(request) : script[stepsUsed++];
    }
    demand(step, 'The script has run out');
    if ('status' in step) return step;
    const { text = '', reasoning = 'Weighing it up.', stop } = step;
    const { spent = { input: tokens, cacheRead: 0, cacheWrite: 0, output: 15, reasoning: 5 } } =
      step;
    const calls = (step.calls ?? []).map(({ tool, input = {}, argumentsText, id }, index) => ({
      id: id ?? `call_${number}_${index}`,
      tool,
      argumentsText: argumentsText ?? JSON.stringify(input),
    }));
    const reply = { text, reasoning, signature: sign(reasoning), calls, spent, stop };
    return { status: 200, body: dialect.write(reply) };
  }

  const server = createServer((incoming, outgoing) => {
    void answer(incoming)
      .catch((error: unknown) => {
        refusals.push(String(error));
        return errorAnswer(400, String(error), 'invalid_request_error');
      })
      .then(({ status, body = '', headers }) => {
        outgoing.writeHead(status, { 'content-type': 'application/json', ...headers });
        outgoing.end(typeof body === 'string' ? body : JSON.stringify(body));
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = z.object({ port: z.int() }).parse(server.address());
  return {
    baseUrl: `http://127.0.0.1:${port}/v1`,
    model: `${provider}/${model}`,
    env: { [keyVariable]: STAND_IN_KEY },
    requests,
    refusals,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
