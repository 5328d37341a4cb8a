// A test service's admissions, and all that a viewer or an evaluator can learn of them.
import { AdmissionsClient } from '#client';
import { EVALUATOR_ROLE, withConnection } from '#postgres';
import { routesOf, send } from './requests.js';
import type { TestService } from './test-service.js';

export function admissionsOf({ controlUrl: url, controlToken, viewerToken }: TestService) {
  const clientOf = (token: string) => new AdmissionsClient({ url, token, patienceSeconds: 0 });
  return { client: clientOf(controlToken), viewer: clientOf(viewerToken) };
}

/** Every row of every table and view that the evaluators' role may read, by name. */
export function evaluatorRows({ databaseUrl }: TestService) {
  return withConnection(databaseUrl, async (client) => {
    await client.query(`set role ${EVALUATOR_ROLE}`);
    const { rows } = await client.query<{ name: string }>(
      `select table_schema || '.' || table_name as name from information_schema.tables
      where table_schema not in ('pg_catalog', 'information_schema')`,
    );
    const read: Record<string, Record<string, unknown>[]> = {};
    for (const { name } of rows) {
      read[name] = (await client.query<Record<string, unknown>>(`select * from ${name}`)).rows;
    }
    return read;
  });
}

/** The answer or the refusal of each route about admissions that the OpenAPI document lists. */
export async function viewerAnswers(
  service: TestService,
  names: Record<'id' | 'task' | 'case', string>,
) {
  const answers: Record<string, { status: number; text: string }> = {};
  for (const { path: route, method } of await routesOf(service.controlUrl)) {
    if (!route.includes('admission') || method !== 'GET') continue;
    const path = Object.entries(names).reduce(
      (filled, [name, value]) => filled.replace(`{${name}}`, value),
      route,
    );
    const query = route.endsWith('frames') ? '?limit=200' : '';
    const url = service.controlUrl + path + query;
    const { status, text } = await send(url, { token: service.viewerToken });
    answers[route] = { status, text };
  }
  return answers;
}
