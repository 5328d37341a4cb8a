import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { agentName, agentSpecSchema, canBeOfficial, modelOf, trackOf } from '#evaluation';
import { folderWith } from '../../../test/testing/folder-with.js';
import { chosenAgent, type AgentOptions } from './agent.js';

const folder = folderWith({ 'ceo.py': '', 'worlds/task.yaml': '' });
const sandbox = `sandbox:${join(folder, 'ceo.py')}`;
const docker = `docker:ceo@sha256:${'ab'.repeat(32)}`;
const model = 'openai/any';

test.each<[AgentOptions, string, string, boolean]>([
  [{ agent: 'idle' }, 'idle', 'metered', true],
  [{ model }, 'model', 'metered', true],
  [{ agent: sandbox, model }, 'sandbox:ceo.py', 'isolated', true],
  [{ agent: docker }, docker, 'isolated', true],
  [{ agent: 'exec:echo a:b' }, 'exec:echo a:b', 'unisolated', false],
  [{ agent: 'remote:Team 7' }, 'remote:Team 7', 'remote', false],
])('the name, track and model of agent %#', (options, name, track, isEligible) => {
  const spec = agentSpecSchema.parse(chosenAgent(options));
  expect([agentName(spec), trackOf(spec), modelOf(spec)?.model]).toEqual([
    name,
    track,
    options.model,
  ]);
  expect(canBeOfficial(trackOf(spec))).toBe(isEligible);
  expect(JSON.stringify(spec)).not.toContain(folder);
});

test.each<[AgentOptions, string]>([
  [{ agent: 'docker:ceo:latest' }, 'name the image by its digest'],
  [{ agent: 'sandbox:' }, 'Give a file or a folder'],
  [{ agent: 'sandbox:python3 ceo.py' }, 'Give a path, not a command'],
  [{ agent: `sandbox:${folder}`, corpus: join(folder, 'worlds') }, 'it holds the corpus'],
  [{ agent: sandbox, tokenLimit: 5 }, '--token-limit is only for'],
  [{ agent: sandbox, model, prompt: 'prompt.txt' }, '--prompt is only for'],
  [{ agent: 'exec:true', model }, '--model is only for'],
  [{ agent: 'remote', silenceLimit: 5 }, '--silence-limit is only for'],
  [{ agent: 'remote:\u001b[31m' }, 'Name a remote agent'],
])('options %# are refused', (options, message) => {
  expect(() => chosenAgent(options)).toThrow(message);
});

test('a prompt is the same with a byte order mark and CRLF, and UTF-16 is refused by name', () => {
  const prompt = join(folder, 'prompt.txt');
  writeFileSync(prompt, '\ufeffBe frugal.\r\nBe kind.');
  expect(chosenAgent({ model, prompt })).toMatchObject({ prompt: 'Be frugal.\nBe kind.' });
  writeFileSync(prompt, '\ufeffBe frugal.', 'utf16le');
  expect(() => chosenAgent({ model, prompt })).toThrow('is not UTF-8');
});
