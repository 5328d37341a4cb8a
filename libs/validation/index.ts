export { admit, type AdmissionOptions } from './admission/admit.js';
export { admissionFolderName, isAdmission } from './admission/folder.js';
export type { Gate, GateName } from './admission/gate.js';
export { bindingOf, casesOf, inventoryOf, type Inventory } from './admission/inventory.js';
export { AdmissionPool } from './admission/pool.js';
export type { Receipt } from './admission/receipt.js';
export type { Judgement } from './admission/verdict.js';
export { verifyAdmission } from './admission/verify.js';
export { campaignCertificateProblems } from './instances/campaign-certificates.js';
export {
  checkIssuance,
  IssuanceRefused,
  type HeldInstance,
  type RefusalCode,
  type Trust,
} from './instances/issuance.js';
export { issueEvery } from './instances/issue-every.js';
export { copiedFrom } from './instances/public-worlds.js';
export { Registry, type BatchListing } from './instances/registry.js';
export { OBSERVER_LIMITS } from './observer/observer.js';
export { checkReferenceCases, type CasesCheck } from './reference-cases/check.js';
export { identityDifferences } from './release/identities.js';
export { qualify, type Qualification } from './release/qualify.js';
export { readReleaseReport, type ReleaseReport, type SuiteBaseline } from './release/report.js';
export { reproduce, type Reproduction } from './release/reproduce.js';
export {
  examineDeclaration,
  examineSentReceipt,
  examineWitness,
  readDocument,
} from './served/examine.js';
export { importAdmission, type ImportedAdmission } from './served/import.js';
export * from './served/records.js';
export type { Publication, ServiceChoice } from './served/service-link.js';
export { admissionResultsSchema } from './survey/admission-results.js';
export { calibrationOf, calibrationProblems, type Fit } from './survey/calibration.js';
export { provenanceOf } from './survey/provenance.js';
export { surveyCorpus } from './survey/survey.js';
export { deriveFromTraces, type Derivation } from './traces/derive.js';
export { TrialPool } from './tune/trial-pool.js';
export { STANDARD_ROLLOUTS, tune, type TuneResult } from './tune/tune.js';
export {
  envelopeSchema,
  signCertificate,
  signSeal,
  type Certificate,
} from './witness/certificate.js';
