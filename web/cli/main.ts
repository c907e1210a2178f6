#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { BiasLabError } from '../import/error.ts';
import { addAuditCommand } from './audit.ts';
import { addDescribeCommand } from './describe.ts';
import messages from './messages/program.gen.ts';
import { sanitizeLine } from './output.ts';
import { addPoliceCommand } from './police.ts';
import { addProxiesCommand } from './proxies.ts';
import { addServeCommand } from './serve.ts';
import { addTreeCommand } from './tree.ts';

/** The arguments of each command's examples. */
const EXAMPLES: Record<string, string[]> = {
  serve: ['', 'serve --port 8080'],
  describe: ['describe hiring.csv', 'describe grants.xlsx --sheet 2024 --first-line 3'],
  tree: ['tree hiring.csv --outcome passed --positive yes --max-depth 3'],
  audit: [
    'audit hiring.csv --group gender --decision passed --positive yes',
    'audit loans.csv --group sex --score score --threshold 600 --outcome repaid --positive yes',
  ],
  proxies: ['proxies hiring.csv --group gender'],
  police: ['police --policy records --history-bias 2'],
};

const getExamples = (command: Command) => EXAMPLES[command.name()] ?? [];
const formatExamples = (examples: string[]) =>
  ['', messages.examplesHeading, ...examples.map((example) => `  biaslab ${example}`.trimEnd())].join('\n');

const printError = (text: string) =>
  process.stderr.write(`${messages.error({ message: sanitizeLine(text.trim()) })}\n`);

const program = new Command('biaslab')
  .description(messages.description)
  .version(version)
  .configureOutput({ outputError: (text) => printError(text.replace(/^error: /, '')) });
for (const addCommand of [
  addServeCommand,
  addDescribeCommand,
  addTreeCommand,
  addAuditCommand,
  addProxiesCommand,
  addPoliceCommand,
])
  addCommand(program);

for (const command of program.commands) command.addHelpText('after', formatExamples(getExamples(command)));
program.addHelpText(
  'after',
  formatExamples(program.commands.flatMap((command) => getExamples(command).slice(0, 1))),
);

// A consumer such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof BiasLabError)) throw error;
  printError(error.message);
  process.exitCode = 1;
}
