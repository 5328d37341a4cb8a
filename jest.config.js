import { availableParallelism } from 'node:os';

/** @type {import('jest').Config} */
export default {
  roots: ['apps', 'libs', 'projections', 'test'],
  testMatch: ['**/*.test.ts'],
  globalSetup: './test/testing/set-up-run.js',
  globalTeardown: './test/testing/tear-down-run.js',
  // By default two cores would get one process. Many more would use up the cluster's connections.
  maxWorkers: Math.min(availableParallelism(), 6),
  // A process keeps part of every test file that it has run, so a grown one is replaced.
  workerIdleMemoryLimit: '800MB',
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1', '^@/(.*)$': '<rootDir>/apps/dashboard/src/$1' },
  testEnvironment: './test/testing/environment.js',
  testEnvironmentOptions: { customExportConditions: ['worldseq-source', 'node'] },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
  },
};
