// A campaign's aggregate record in the Every Eval Ever exchange format.
import { sha256 } from '#integrity';
import { toolDefinitions } from '#protocol';
import type { Estimate } from '#statistics';
import { packageVersion } from '../package-version.js';
import { playerName } from '../report/player-name.js';
import type { PublicReport } from '../report/redacted-report.js';

export const EEE_VERSION = '0.3.0';
export const EVALUATION_NAME = 'worldseq';
export const PASS_RATE_ID = 'worldseq.pass_rate';

/** Providers that serve other developers' models, under those developers' own names. */
const RESELLERS = ['openrouter', 'openai-compatible'];
const SEGMENT_LENGTH = 100;

export interface EeeSource {
  organization: string;
  /** Of that organization to the model's developer. */
  relationship: 'first_party' | 'third_party' | 'collaborative' | 'other';
  retrievedAt: Date;
}

/** The format's free-form fields hold only strings. What is unknown is left out. */
export function stringsOf(fields: Record<string, unknown>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([, value]) => value !== null && value !== undefined)
      .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
}

/** Safe as one folder's name, whatever the user called the model. */
function segment(name: string): string {
  const safe = name.slice(0, SEGMENT_LENGTH).replace(/[^\w.-]+/g, '-');
  return safe.replace(/^[.-]+|[.-]+$/g, '') || 'unknown';
}

function filedModel({ agent, model, label, track }: PublicReport) {
  if (model === null) {
    const developer = track === 'metered' ? EVALUATION_NAME : 'unknown';
    const name = segment(track === 'metered' ? agent : (label ?? agent));
    return { id: `${developer}/${name}`, developer, name, provider: undefined };
  }
  const [provider = '', ...parts] = model.split('/');
  const isResold = RESELLERS.includes(provider);
  const developer = isResold ? ((parts.length > 1 ? parts.shift() : null) ?? 'unknown') : provider;
  const name = parts.join('/');
  return { id: `${developer}/${name}`, developer, name, provider };
}

const unixSeconds = (milliseconds: number) => `${Math.floor(milliseconds / 1000)}`;

/** `stem` is the record's path in the format's own layout, without its ending. */
export function eeeIdentity(report: PublicReport, { retrievedAt }: EeeSource) {
  const { id, developer, name } = filedModel(report);
  // From the results, so that exporting them twice into one collection does not count them twice.
  const digest = sha256(JSON.stringify({ ...report, dir: undefined }));
  const uuid = digest.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
  const seconds = unixSeconds(retrievedAt.getTime());
  return {
    modelId: id,
    evaluationId: `${EVALUATION_NAME}/${id.replaceAll('/', '_')}/${seconds}`,
    stem: `data/${EVALUATION_NAME}/${segment(developer)}/${segment(name)}/${uuid}`,
  };
}
export type EeeIdentity = ReturnType<typeof eeeIdentity>;

function metricsOf({ passRate, score, baselines, passHatK }: PublicReport) {
  const share = { metric_kind: 'pass_rate', metric_unit: 'proportion', max_score: 1 };
  const reliability = (['seeds', 'repeats'] as const).flatMap((over) =>
    passHatK[over].slice(1).map(({ k, ...estimate }) => ({
      id: `worldseq.pass_hat_${k}_${over}`,
      config: { ...share, metric_name: `pass^${k} over ${over}`, metric_parameters: { k, over } },
      estimate,
      beside: {},
    })),
  );
  return [
    {
      id: PASS_RATE_ID,
      config: { ...share, metric_name: 'Pass rate' },
      estimate: passRate,
      beside: {
        idle: baselines.idle.passRate.value,
        reference: baselines.reference.passRate.value,
      },
    },
    {
      id: 'worldseq.score',
      config: { metric_name: 'Score', metric_unit: 'points', max_score: 'Infinity' },
      estimate: score,
      beside: { idle: 0, reference: 1 },
    },
    ...reliability,
  ];
}

function uncertaintyOf({ clusters, clusteredBy }: PublicReport, { low, high }: Estimate) {
  if (low === null || high === null) return undefined;
  const method = `Clopper-Pearson, generalised and clustered by ${clusteredBy}`;
  const confidence_interval = { lower: low, upper: high, confidence_level: 0.95, method };
  return { confidence_interval, num_samples: clusters };
}

function resultsOf(report: PublicReport) {
  const { instances, sourceHash, registered, counts, complete, budgets } = report;
  const tasks = 'byTask' in report ? report.byTask.map(({ name }) => name).join(',') : null;
  const available_tools = toolDefinitions().map(({ name, description }) => ({ name, description }));
  return metricsOf(report)
    .filter(({ estimate }) => estimate.value !== null)
    .map(({ id, config, estimate, beside }) => ({
      evaluation_result_id: id,
      evaluation_name: EVALUATION_NAME,
      source_data: {
        dataset_name: `${EVALUATION_NAME}-${instances}`,
        source_type: 'other',
        additional_details: stringsOf({ instances, sourceHash, tasks }),
      },
      metric_config: {
        metric_id: id,
        lower_is_better: false,
        score_type: 'continuous',
        min_score: 0,
        ...config,
      },
      score_details: {
        score: estimate.value,
        details: stringsOf({ ...beside, registered, ...counts, complete }),
        uncertainty: uncertaintyOf(report, estimate),
      },
      generation_config: {
        generation_args: { agentic_eval_config: { available_tools } },
        additional_details: stringsOf(budgets),
      },
    }));
}

/** `samples` describes the samples file, where one was written. */
export function eeeRecord(
  report: PublicReport,
  source: EeeSource,
  samples?: { checksum: string; rows: number },
) {
  const { agent, label, track, assurance, usage } = report;
  const { evaluationId, stem } = eeeIdentity(report, source);
  const { id, developer, provider } = filedModel(report);
  const isHosted = provider !== undefined && provider !== 'openai-compatible';
  return {
    schema_version: EEE_VERSION,
    evaluation_id: evaluationId,
    evaluation_timestamp: unixSeconds(Date.parse(report.registeredAt)),
    retrieved_timestamp: unixSeconds(source.retrievedAt.getTime()),
    source_metadata: {
      source_name: EVALUATION_NAME,
      source_type: 'evaluation_run',
      source_organization_name: source.organization,
      evaluator_relationship: source.relationship,
      additional_details: stringsOf({ label, track, assurance, ...usage }),
    },
    eval_library: { name: EVALUATION_NAME, version: packageVersion() },
    model_info: {
      name: playerName(report),
      id,
      developer,
      inference_platform: provider,
      additional_details: {
        deployment_type: isHosted ? 'externally_managed' : 'unknown',
        model_availability: 'unknown',
        agent,
      },
    },
    evaluation_results: resultsOf(report),
    detailed_evaluation_results: samples && {
      format: 'jsonl',
      file_path: `${stem}_samples.jsonl`,
      hash_algorithm: 'sha256',
      checksum: samples.checksum,
      total_rows: samples.rows,
    },
  };
}
