import { parseArgs } from 'node:util';
import { fail, ok, quote, type Result } from '../lib/engine/result';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly help: boolean;
  readonly version: boolean;
}

const FLAGS = {
  port: { type: 'string', default: '4173' },
  host: { type: 'string', default: '127.0.0.1' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const HIGHEST_PORT = 65535;

export function parseServeOptions(args: string[]): Result<ServeOptions> {
  // Not strict, as Node's own complaints run to several lines.
  const { values, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === 'positional') {
      return fail('command', `Unknown command ${quote(token.value)}. See open-castle --help.`);
    }
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(FLAGS, token.name)) {
      return fail('flag', `Unknown option ${quote(token.rawName)}. See open-castle --help.`);
    }
    const takesValue = FLAGS[token.name as keyof typeof FLAGS].type === 'string';
    if (takesValue && (!token.value || token.value.startsWith('--'))) {
      return fail('flag', `${token.rawName} needs a value.`);
    }
  }
  const port = String(values.port);
  if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
    return fail('port', `--port must be a number from 0 to ${HIGHEST_PORT}, not ${quote(port)}.`);
  }
  return ok({
    port: Number(port),
    host: String(values.host),
    help: Boolean(values.help),
    version: Boolean(values.version),
  });
}
