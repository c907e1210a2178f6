import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { BiasLabError } from '../import/error.ts';
import { describeSystemError } from './format.ts';
import { parseWholeNumber } from './input.ts';
import messages from './messages/serve.gen.ts';

export function addServeCommand(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description(messages.description)
    .option('--port <number>', messages.port, parseWholeNumber, 4173)
    // This is the default command, so an unknown command name becomes its argument.
    .allowExcessArguments()
    .action(async ({ port }: { port: number }, { args: [unknownName] }: Command) => {
      if (unknownName)
        throw new BiasLabError('setting', messages.unknownCommand({ name: JSON.stringify(unknownName) }));
      if (port > 65535) throw new BiasLabError('setting', messages.badPort({ port: String(port) }));

      const [{ createServer }, { default: sirv }] = await Promise.all([import('node:http'), import('sirv')]);
      const siteDirectory = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
      // `dev` disables the file cache, so a rebuild needs no restart.
      const server = createServer(sirv(siteDirectory, { dev: true, etag: true })).listen(port, '127.0.0.1');
      await once(server, 'listening').catch((error) => {
        throw new BiasLabError(
          'setting',
          messages.cannotListen({ port: String(port), cause: describeSystemError(error) }),
        );
      });
      console.log(
        messages.listening({ address: `http://localhost:${(server.address() as AddressInfo).port}/` }),
      );
    });
}
