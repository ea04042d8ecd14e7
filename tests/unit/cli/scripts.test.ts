import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

// These run outside Vite, so an import that only Vite can resolve stops them before their first line.
test.each(['bench:app', 'bench:solver', 'bench:coach', 'bench:puzzles', 'puzzles', 'fit'])(
  'the script %s loads, and refuses an argument that it does not know',
  (name) => {
    const file = scripts[name].replace('tsx ', '');
    const ended = spawnSync(process.execPath, ['--import', 'tsx', file, 'nonsense']);
    expect(ended.status, `${ended.stderr}`).toBe(2);
  },
);
