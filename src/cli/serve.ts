import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { quote } from '../lib/words/sentences';
import { readArguments } from './arguments';
import { BadInput } from './bad-input';
import { isBuilt, serveSite } from './serve-site';

const USAGE = `Open Castle: Siegecraft and Stronghold solitaire, and their family.

  open-castle [--port 4173] [--host 127.0.0.1]
      Serve the game and print its address. Port 0 takes any free port.

  open-castle solve --game <id> (--deal N | --deals A-B | --board FILE...)
      Say whether games can be won. See open-castle solve --help.
  open-castle replay --game <id> (--deal N | --board FILE) --moves FILE
      Check a solution. See open-castle replay --help.
  open-castle analyse with the same options
      Say it of every legal move as well.

  open-castle --help | --version`;

/** This file runs from dist/, which lies beside the site. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../build', import.meta.url));

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly help: boolean;
  readonly version: boolean;
}

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const HIGHEST_PORT = 65535;
const SEE_HELP = 'See open-castle --help.';

export function parseServeOptions(args: string[]): ServeOptions {
  const given = { port: '4173', host: '127.0.0.1', help: '', version: '' };
  for (const { flag, value } of readArguments(args, FLAGS, SEE_HELP)) {
    if (flag === null) throw new BadInput(`Unknown command ${quote(value)}. ${SEE_HELP}`);
    given[flag] = value ?? 'yes';
  }
  const { port, host, help, version } = given;
  if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
    throw new BadInput(`--port must be a number from 0 to ${HIGHEST_PORT}, not ${quote(port)}.`);
  }
  return { port: Number(port), host, help: Boolean(help), version: Boolean(version) };
}

function explain(error: NodeJS.ErrnoException, { port, host }: ServeOptions): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port.`;
    case 'EACCES':
      return `You may not listen on port ${port}. Choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host ${quote(host)} is not an address of this machine.`;
    default:
      return `Cannot serve the game: ${error.message}`;
  }
}

/** Resolves to the exit status once the server listens; the server then keeps the process alive. */
export async function runServe(args: string[]): Promise<number> {
  const options = parseServeOptions(args);
  if (options.help || options.version) {
    console.log(options.help ? USAGE : version);
    return 0;
  }
  if (!isBuilt(SITE)) throw new BadInput('The game is not built. Run npm run build first.');
  try {
    const { url } = await serveSite(SITE, options.port, options.host);
    console.log(`Open Castle is at ${url}`);
    return 0;
  } catch (error) {
    throw new BadInput(explain(error as NodeJS.ErrnoException, options));
  }
}
