//! `--help` in Korean.

use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::{Command, CommandFactory};

use super::phrases::{CLAPS_OWN, HELP};
use crate::commands::cli::Cli;

/// The help that `args` ask for, with its styles.
pub fn in_korean(args: &[OsString]) -> String {
    let asked = translated(Cli::command()).try_get_matches_from(args).err();
    let help = asked.map(|help| help.render().ansi().to_string()).unwrap_or_default();
    CLAPS_OWN.iter().fold(help, |help, (english, korean)| help.replace(english, korean))
}

fn translated(command: Command) -> Command {
    let [about, long_about, after_help] =
        [command.get_about(), command.get_long_about(), command.get_after_help()].map(korean);
    (command.about(about).long_about(long_about).after_help(after_help))
        .mut_args(|arg| {
            let [help, long_help] = [arg.get_help(), arg.get_long_help()].map(korean);
            arg.help(help).long_help(long_help)
        })
        .mut_subcommands(translated)
}

fn korean(english: Option<&StyledStr>) -> clap::builder::Resettable<StyledStr> {
    let translate = |paragraph: &str| {
        let known = HELP.iter().find(|(english, _)| *english == paragraph.trim_end_matches('.'));
        known.map_or(paragraph, |(_, korean)| korean).to_owned()
    };
    let paragraphs =
        |text: String| text.split("\n\n").map(translate).collect::<Vec<_>>().join("\n\n");
    english.map(|text| StyledStr::from(paragraphs(text.to_string()))).into()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn paragraphs(command: &Command) -> Vec<String> {
        let of_args = command.get_arguments().flat_map(|arg| [arg.get_help(), arg.get_long_help()]);
        let own = [command.get_about(), command.get_long_about(), command.get_after_help()];
        let texts: Vec<_> = of_args.chain(own).flatten().map(ToString::to_string).collect();
        (texts.iter().flat_map(|text| text.split("\n\n")))
            .map(|paragraph| paragraph.trim_end_matches('.').to_owned())
            .chain(command.get_subcommands().flat_map(paragraphs))
            .collect()
    }

    #[test]
    fn the_phrases_are_those_of_the_help() {
        let used = BTreeSet::from_iter(paragraphs(&Cli::command()));
        let known = HELP.iter().map(|(english, _)| (*english).to_owned()).collect();
        let odd: Vec<_> = used.symmetric_difference(&known).collect();
        assert!(odd.is_empty(), "add these to phrases.rs, or remove them from it: {odd:#?}");
    }
}
