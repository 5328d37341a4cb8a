// Requests to one model. Every failure leaves here as a ProviderFault with the key taken out.
import { APICallError, generateText, jsonSchema, RetryError, wrapLanguageModel } from 'ai';
import type { ModelMessage, ToolSet } from 'ai';
import { Agent as Dispatcher, fetch as undiciFetch, type RequestInit } from 'undici';
import { ProviderFault } from '#protocol';
import { excerpt } from '../excerpt.js';
import { readReply, type Reply } from './reply.js';
import { readKey, type ResolvedSettings } from './settings.js';
import { estimateTokens } from './tokens.js';

const REPLY_MILLISECONDS = 20 * 60_000;
const ERROR_CHARACTERS = 600;
/** The codes of OpenAI, Anthropic and Google for a limit that waiting minutes will not clear. */
const EXHAUSTED_QUOTA =
  /insufficient_quota|credit_balance_exhausted|enforced_spend_limit_reached|PerDayPerProject/;

// The SDK would print to stdout, which belongs to results. Its warnings go to the attempt's log.
globalThis.AI_SDK_LOG_WARNINGS = false;

// Node's own limit is five minutes, which a model that reasons at length can exceed.
const dispatcher = new Dispatcher({
  headersTimeout: REPLY_MILLISECONDS,
  bodyTimeout: REPLY_MILLISECONDS,
});
const patientFetch: typeof fetch = async (url, request) => {
  // Following a redirect would take the key to an address that the user did not name.
  const options = { ...(request as RequestInit), dispatcher, redirect: 'manual' } as const;
  const answer = await undiciFetch(url instanceof Request ? url.url : url, options);
  const { status, statusText, headers } = answer;
  return new Response(await answer.arrayBuffer(), { status, statusText, headers: [...headers] });
};

export interface Connection {
  /** An estimate of what the prompt and the tools add to every request. */
  overheadTokens: number;
  /** The features that the SDK has had to leave out of requests so far. */
  unsupported: ReadonlySet<string>;
  ask(messages: ModelMessage[]): Promise<Reply>;
}

export interface ConnectionOptions {
  maxRetries: number;
  signal: AbortSignal;
  log: (text: string) => void;
}

function quotaIsExhausted(error: APICallError): boolean {
  return error.statusCode === 402 || EXHAUSTED_QUOTA.test(error.responseBody ?? '');
}

function worthRetrying(error: APICallError): boolean {
  if (quotaIsExhausted(error)) return false;
  const advice = error.responseHeaders?.['x-should-retry'];
  // A failure under status 200 is a reply that broke off, or a gateway's report of its upstream.
  return advice ? advice === 'true' : error.isRetryable || error.statusCode === 200;
}

function explain(error: unknown, settings: ResolvedSettings): string {
  if (RetryError.isInstance(error)) {
    return `after ${error.errors.length} attempts, ${explain(error.lastError, settings)}`;
  }
  if (!APICallError.isInstance(error)) return String(error);
  const { statusCode, message, responseBody = '' } = error;
  if (statusCode === undefined) return `no answer (check the base URL and the network): ${message}`;
  let advice = '';
  if (quotaIsExhausted(error)) advice = ' (the quota is exhausted: add credit, or wait for it)';
  else if (statusCode === 401) advice = ` (check ${settings.provider.keyVariables.join(' or ')})`;
  else if (statusCode === 404) advice = " (check the model's name and the base URL)";
  // Without `data` the SDK could not read the body, and its message is only the status phrase.
  return `HTTP ${statusCode}${advice}: ${message} ${error.data ? '' : responseBody}`;
}

export async function connect(
  settings: ResolvedSettings,
  { maxRetries, signal, log }: ConnectionOptions,
): Promise<Connection> {
  const apiKey = readKey(settings);
  const client = { apiKey, baseURL: settings.baseUrl, fetch: patientFetch };
  const { model, tools: offered, ...options } = await settings.provider.bind(client, settings);
  const describe = (error: unknown) => {
    const text = explain(error, settings);
    return excerpt(apiKey ? text.replaceAll(apiKey, '[key]') : text, ERROR_CHARACTERS);
  };

  // The schemas carry no validator: judging a call is the host's job.
  const tools: ToolSet = {};
  for (const { name, description, parameters } of offered) {
    tools[name] = { description, inputSchema: jsonSchema(parameters), strict: false };
  }

  // The SDK does the waiting; this logs each attempt and decides whether it earns another.
  const watched = wrapLanguageModel({
    model,
    middleware: {
      specificationVersion: 'v3',
      async wrapGenerate({ doGenerate }) {
        try {
          return await doGenerate();
        } catch (error) {
          if (signal.aborted || !APICallError.isInstance(error)) throw error;
          log(`A request failed: ${describe(error)}\n`);
          throw Object.assign(error, { isRetryable: worthRetrying(error) });
        }
      },
    },
  });

  const unsupported = new Set<string>();
  return {
    overheadTokens: estimateTokens(settings.prompt + JSON.stringify(offered)),
    unsupported,
    async ask(messages) {
      const generated = await generateText({
        ...options,
        model: watched,
        system: settings.prompt,
        messages,
        tools,
        maxRetries,
        abortSignal: signal,
      }).catch((error: unknown) => {
        signal.throwIfAborted();
        // No `cause`: the SDK's error holds the whole request and the answer as it came.
        throw new ProviderFault(`${settings.name} failed: ${describe(error)}`);
      });
      for (const warning of generated.warnings ?? []) {
        if (warning.type !== 'unsupported' || unsupported.has(warning.feature)) continue;
        unsupported.add(warning.feature);
        log(`The AI SDK left out ${warning.feature}. ${warning.details ?? ''}\n`);
      }
      return readReply(generated);
    },
  };
}
