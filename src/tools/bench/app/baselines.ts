/** The sites that the app is measured against: an empty page, and the last release. */

import { execSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, newFolder } from './phone';

/** What makes the stack: the same tools, configuration, page shell and service worker. No route imports the app. */
const KEPT = [
  'package.json',
  'svelte.config.js',
  'tsconfig.json',
  'vite.config.ts',
  'src/app.html',
  'src/cli',
  'src/lib',
  'src/routes/+layout.ts',
  'src/tools',
  'static',
];

const PAGE = `<script>
  import { onMount } from 'svelte';
  let status = $state();
  let taps = $state(0);
  onMount(() => {
    status = 'playing';
    if (!navigator.serviceWorker.controller) navigator.serviceWorker.register('/sw.js');
  });
</script>
<button data-status={status} onpointerup={() => taps++}>{taps}</button>`;

/** Builds a page of this stack with one button. Gives the site's path. */
export function buildEmptySite(): string {
  const folder = newFolder();
  for (const name of KEPT) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'src/routes/+page.svelte'), PAGE);
  execSync('npm run build:site', { cwd: folder, stdio: 'pipe' });
  return join(folder, 'build');
}

export const RELEASE = 'f58ca1d';

let release = process.env.RELEASE_BUILD;

/** Builds the release from the repository's history, once. Gives the site's path. */
export function releaseSite(): string {
  if (release) return release;
  const cwd = newFolder();
  const input = execSync(`git archive ${RELEASE}`, { cwd: ROOT, maxBuffer: 1e9 });
  execSync('tar -x', { cwd, input });
  execSync('npm ci && npm run build:site', { cwd, stdio: 'ignore' });
  return (release = join(cwd, 'build'));
}
