// A model's settings: plain data that can be stored, and so never holds a key.
import { InputError } from '#protocol';
import { excerpt } from '../excerpt.js';
import { DEFAULT_PROMPT } from './prompt.js';
import { isProviderName, providerNames, providers } from './providers.js';
import type { Provider, Target } from './providers.js';
import { estimateTokens } from './tokens.js';

export const DEFAULT_CONTEXT_WINDOW_TOKENS = 128_000;
/** Below this the tools, the briefing and the notes would leave no room to play. */
const LEAST_CONTEXT_WINDOW_TOKENS = 32_000;

export interface ModelSettings {
  /** `provider/model`. The model's own name may contain slashes. */
  model: string;
  baseUrl?: string;
  /** Replaces the default system prompt. */
  prompt?: string;
  reasoningEffort?: string;
  contextWindowTokens?: number;
}

export interface ResolvedSettings extends Target {
  /** `provider/model`, for messages. */
  name: string;
  provider: Provider;
  baseUrl: string;
  prompt: string;
}

function checkedBaseUrl(text: string | undefined, name: string): string {
  if (text === undefined) {
    throw new InputError(`${name} needs a base URL, as in --base-url http://localhost:8000/v1.`);
  }
  // The text is never repeated, in case it holds a secret.
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InputError('The base URL must start with http:// or https://.');
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new InputError(
      "The base URL is recorded, so it may hold no user, password, query or fragment. Put a key in the provider's variable.",
    );
  }
  return url.href;
}

export function resolveSettings(settings: ModelSettings): ResolvedSettings {
  const { reasoningEffort, prompt = DEFAULT_PROMPT } = settings;
  const { contextWindowTokens = DEFAULT_CONTEXT_WINDOW_TOKENS } = settings;
  const name = excerpt(settings.model, 200);
  const [providerName = '', ...path] = settings.model.split('/');
  const modelId = path.join('/');
  if (!isProviderName(providerName) || !modelId) {
    throw new InputError(
      `Cannot use the model "${name}". Write provider/model, where the provider is one of: ${providerNames.join(', ')}.`,
    );
  }
  const provider = providers[providerName];
  if (reasoningEffort !== undefined && !provider.reasoningEfforts.includes(reasoningEffort)) {
    throw new InputError(
      `The reasoning effort for ${providerName} must be one of: ${provider.reasoningEfforts.join(', ')}.`,
    );
  }
  if (!Number.isInteger(contextWindowTokens) || contextWindowTokens < LEAST_CONTEXT_WINDOW_TOKENS) {
    throw new InputError(
      `The context window must be a whole number of tokens, ${LEAST_CONTEXT_WINDOW_TOKENS} or more.`,
    );
  }
  if (!prompt.trim()) throw new InputError('The prompt is empty. Write one, or use the default.');
  if (estimateTokens(prompt) > contextWindowTokens / 10) {
    throw new InputError(
      `The prompt takes about ${estimateTokens(prompt)} tokens, over a tenth of the context window of ${contextWindowTokens}. Shorten it, or set a larger window.`,
    );
  }
  const baseUrl = checkedBaseUrl(settings.baseUrl ?? provider.baseUrl, name);
  return { name, provider, modelId, baseUrl, prompt, reasoningEffort, contextWindowTokens };
}

export function readKey({ name, provider }: ResolvedSettings): string | undefined {
  const key = provider.keyVariables.map((variable) => process.env[variable]?.trim()).find(Boolean);
  if (key || provider.keyOptional) return key;
  throw new InputError(
    `${name} needs a key. Set ${provider.keyVariables.join(' or ')} in the environment or in .env.`,
  );
}
