//! `hus completions`.

use std::{any::TypeId, path::PathBuf};

use clap::{Arg, Command, ValueHint, builder::PossibleValuesParser};
use clap_complete::Shell;
use hus_rules::{HOLES, RuleKey, RuleKind, Side, Strength};
use hus_table::player::Player;

/// Returns the completion script. It is built in memory because `clap_complete` panics on a write
/// error, such as a closed pipe.
pub fn script(shell: Shell, program: Command) -> Vec<u8> {
    let mut program = with_all_values(program);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "hus", &mut script);
    script
}

fn with_all_values(command: Command) -> Command {
    command.mut_args(with_its_values).mut_subcommands(with_all_values)
}

/// Gives an argument the list of values that the shell should offer. The real parsers accept more
/// spellings than can be listed, so they declare no possible values themselves.
fn with_its_values(argument: Arg) -> Arg {
    let kind = argument.get_value_parser().type_id();
    let bots = Strength::ALL.map(|bot| bot.to_string());
    let values = match RuleKey::named(argument.get_id().as_str()).map(|key| (key, key.spec().kind))
    {
        Some((_, RuleKind::Choice { names })) => names.iter().map(ToString::to_string).collect(),
        Some((_, RuleKind::Flag)) => vec!["true".into(), "false".into()],
        Some((RuleKey::Holes, _)) => HOLES.step_by(2).map(|holes| holes.to_string()).collect(),
        _ if kind == TypeId::of::<Strength>() => bots.to_vec(),
        _ if kind == TypeId::of::<Player>() => {
            let person = argument.get_long().map(|_| Player::Human.to_string());
            person.into_iter().chain(bots).collect()
        }
        _ if kind == TypeId::of::<Side>() => Side::BOTH.map(|side| side.key().into()).to_vec(),
        _ if kind == TypeId::of::<PathBuf>() || !argument.get_action().takes_values() => {
            return argument;
        }
        // Without this hint, the shell would offer file names for the remaining arguments.
        _ => return argument.value_hint(ValueHint::Other),
    };
    argument.value_parser(PossibleValuesParser::new(values))
}
