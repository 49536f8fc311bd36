import type { Command, CommandUnknownOpts } from '@commander-js/extra-typings';
import product from '../../../package.json' with { type: 'json' };
import { addClientCommands } from './client/commands/index.ts';
import { addDemoCommand } from './demo/commands/index.ts';
import { addOperatorCommands } from './operator/commands/index.ts';
import { addServerCommands } from './server/commands/index.ts';
import { HoldfastCommand } from './shared/holdfast-command.ts';
import { addVpnNodeCommand } from './vpn-node/commands/index.ts';

/** The top-level list has names alone. A group's list has arguments and options too, which its default command needs. */
function subcommandTerm(command: CommandUnknownOpts): string {
  if (!command.parent?.parent) return command.name();
  const options = command.options.filter(({ mandatory }) => !mandatory).map(({ flags }) => `[${flags}]`);
  const args = command.usage().replace('[options]', options.join(' ').length > 40 ? '[options]' : options.join(' '));
  return `${command.name()} ${args.trim()}`.trim();
}

function addHelpCommands(group: CommandUnknownOpts): void {
  group.helpCommand('help [command]', 'Print a command’s help, as its --help does');
  for (const command of group.commands) if (command.commands.length > 0) addHelpCommands(command);
}

/** Every command's arguments, options and help. None of their code is loaded until one runs. */
export function createProgram(): Command {
  // Subcommands inherit these settings, so they come first.
  const program = new HoldfastCommand('holdfast')
    .exitOverride()
    .enablePositionalOptions()
    .configureHelp({ subcommandTerm })
    .helpOption('-h, --help', 'Print this help')
    .description(product.description)
    .version(product.version, '--version', 'Print the version')
    .addHelpText(
      'after',
      '\nSettings are environment variables, such as PORT and HOLDFAST_DATA_DIR.\nSee docs/operator/settings.md.',
    );

  addClientCommands(program);
  program.commandsGroup('For operators, to run a server:');
  addServerCommands(program);
  addDemoCommand(program);
  addVpnNodeCommand(program);
  program.commandsGroup('For operators, to manage a running server:');
  addOperatorCommands(program);
  addHelpCommands(program.commandsGroup('Help:'));
  return program;
}
