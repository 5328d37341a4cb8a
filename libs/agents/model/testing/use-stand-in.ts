// Stand-ins for tests in this process: each lasts one test, and its key is the only one in sight.
import type { ProviderName } from '../providers.js';
import { startStandIn, type Script, type StandIn, type StandInOptions } from './stand-in.js';

const running: StandIn[] = [];
const environment = process.env;

beforeEach(() => {
  const variables = Object.entries(environment).filter(([name]) => !name.endsWith('_API_KEY'));
  process.env = Object.fromEntries(variables);
});

afterEach(async () => {
  process.env = environment;
  await Promise.all(running.splice(0).map((standIn) => standIn.close()));
});

export async function useStandIn(provider: ProviderName, script: Script, options?: StandInOptions) {
  const standIn = await startStandIn(provider, script, options);
  running.push(standIn);
  Object.assign(process.env, standIn.env);
  return { ...standIn, settings: { model: standIn.model, baseUrl: standIn.baseUrl } };
}
