// A `docker` executable with no engine behind it. A container is a file that holds its labels, and
// like a real one it outlives a client that is killed.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { folderWith } from '../../../../test/testing/folder-with.js';

export const IMAGE = `registry.test/team/ceo@sha256:${'ab'.repeat(32)}`;

const SCRIPT = `#!/bin/sh
cd "$(dirname "$0")" || exit 1
echo "$*" >>calls
if [ -e down ]; then echo 'Cannot connect to the daemon' >&2; exit 1; fi
for last; do :; done
case $1 in
  image) if [ "$last" = '${IMAGE}' ]; then cat config; else echo 'No such image' >&2; exit 1; fi ;;
  run)
    id=$(printf %064d $$)
    while [ $# -gt 0 ]; do [ "$1" = --label ] && echo "label=$2"; shift; done >"$id"
    sh ./agent.sh; code=$?
    rm -f "$id"; exit $code ;;
  ps) grep -lsxF -- "$last" [0-9]*; exit 0 ;;
  rm)
    if [ -e busy ]; then rm busy; echo 'Removal is already in progress' >&2; exit 1; fi
    shift 3; rm "$@" ;;
esac`;

export class MockDocker {
  readonly folder: string;
  readonly env: { PATH: string };

  /** `agent` is the shell script that every container runs. */
  constructor(agent: string) {
    this.folder = folderWith({ docker: SCRIPT, 'agent.sh': agent, config: '{}', calls: '' });
    this.env = { PATH: `${this.folder}${delimiter}${process.env.PATH ?? ''}` };
  }

  /** The arguments of each call. */
  get calls(): string[] {
    return readFileSync(join(this.folder, 'calls'), 'utf8').split('\n').filter(Boolean);
  }

  get containers(): string[] {
    return readdirSync(this.folder)
      .filter((name) => /^\d{64}$/.test(name))
      .sort();
  }

  /** `down` fails every call, `busy` the next removal; `config` is the image's; `agent.sh` is played. */
  set(name: 'down' | 'busy' | 'config' | 'agent.sh', content = ''): void {
    writeFileSync(join(this.folder, name), content);
  }

  /** Adds a container that was already there, and returns its id. */
  add(...labels: string[]): string {
    const id = String(this.containers.length).padStart(64, '9');
    writeFileSync(join(this.folder, id), labels.map((label) => `label=${label}\n`).join(''));
    return id;
  }
}
