// The last step of a build: ships the source hash beside the compiled code.
import { chmodSync, writeFileSync } from 'node:fs';
import { hashSources, packagePath, SOURCE_HASH_FILE } from '#integrity';

writeFileSync(packagePath(SOURCE_HASH_FILE), hashSources(packagePath()));
chmodSync(packagePath('dist/apps/cli/main.js'), 0o755);
