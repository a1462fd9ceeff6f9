//! `bt-agent`: the commands that need no ROS.

mod answer;
mod bench;
mod check;
mod generate;
mod models;
mod run;

use answer::{Answer, BadInput};
use clap::{Parser, Subcommand};
use std::process::ExitCode;
use tracing_subscriber::EnvFilter;

/// A robot agent in its text world. Exit status: 0 done, 1 any other ending, 2 bad input.
#[derive(Parser)]
#[command(name = "bt-agent", version)]
struct Arguments {
    /// Print one JSON value, for bad input too
    #[arg(long, global = true, overrides_with = "json")]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Check(check::Check),
    Bench(bench::Bench),
    Merge(bench::Merge),
    Generate(generate::Generate),
    Models(models::Models),
    Episodes(bt_agent_episodes::Export),
}

impl Command {
    fn execute(self, json: bool) -> Result<Answer, BadInput> {
        match self {
            Self::Run(run) => run.execute(json),
            Self::Check(check) => Ok(check.execute()),
            Self::Bench(bench) => bench.execute(),
            Self::Merge(merge) => merge.execute(),
            Self::Generate(generate) => generate.execute(),
            Self::Models(models) => models.execute(),
            Self::Episodes(export) => {
                let exported = export.run()?;
                Ok(Answer::new(
                    &exported,
                    format!("{} episodes, {} tokens", exported.episodes, exported.tokens),
                ))
            }
        }
    }
}

fn main() -> ExitCode {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("warn"));
    tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).without_time().init();
    // Read apart from the parser, since a line that does not parse must be answered in JSON too.
    let json =
        std::env::args_os().take_while(|argument| argument != "--").any(|argument| argument == "--json");
    let result = match Arguments::try_parse() {
        Ok(arguments) => arguments.command.execute(json),
        Err(error) if !json => error.exit(),
        Err(error) if error.use_stderr() => {
            Err(BadInput::from(error.to_string().trim_start_matches("error: ").trim_end()))
        }
        Err(help) => Ok(Answer::new(&serde_json::json!({"help": help.to_string()}), String::new())),
    };
    answer::deliver(result, json)
}
