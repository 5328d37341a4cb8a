import { spawnSync } from 'node:child_process';

/** Runs the built library in a process where importing a model SDK throws. */
function withoutSdks(code: string) {
  const hook = `export function resolve(name, context, next) {
    if (/^(ai|undici|@ai-sdk.*)$/.test(name)) throw new Error('Loaded ' + name);
    return next(name, context);
  }`;
  const script = `import { register } from 'node:module';
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    const { modelAgent } = await import('#agents');
    const agent = modelAgent({ model: 'openai-compatible/any', baseUrl: 'http://127.0.0.1/v1' });
    ${code}`;
  return spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
}

test('no model SDK is loaded until a model plays', () => {
  expect(withoutSdks('')).toMatchObject({ status: 0, stderr: '' });
  expect(withoutSdks('await agent({ signal: AbortSignal.abort() })').stderr).toContain('Loaded ai');
});
